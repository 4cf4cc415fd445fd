"""How much a file may hold. The limits on walls and models are the encounter's own, in `model.values`."""

from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.words import N_

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_PIXELS = 200_000_000
MAX_JSON_DEPTH = 64
MAX_JSON_VALUES = 3_000_000
MAX_ROSTER_BYTES = 10 * MEGABYTE
MAX_WORKBOOK_UNPACKED_BYTES = 50 * MEGABYTE
MAX_SHEETS = 50
MAX_ROSTER_ROWS = 5_000
MAX_ROSTER_COLUMNS = 200


def check_size(data: bytes, most: int = MAX_FILE_BYTES) -> None:
    """Refuses an empty file, and one of more than `most` bytes."""
    if not data:
        raise MalformedError(N_("The file is empty."))
    if len(data) > most:
        raise TooMuchError(N_("The file is larger than the limit of {most} MB."), most=most // MEGABYTE)
