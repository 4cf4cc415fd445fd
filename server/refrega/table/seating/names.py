"""Players' names, made so that nobody passes for the GM or for another player."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from refrega.language import translate
from refrega.language.choice import TITLES
from refrega.model.errors import MalformedError
from refrega.model.words import N_

_PLAYER = N_("{name} (player)")
# A name has at most 120 characters, and must have room for what is added to it.
_LONGEST_STEM = 100


def tidy_name(typed: str) -> str:
    """Without control characters and runs of spaces."""
    name = " ".join("".join(letter for letter in typed if letter.isspace() or letter >= " ").split())
    if not name:
        raise MalformedError(N_("name: type a name."))
    return name


def distinct_name(name: str, others: Iterable[str], language: str) -> str:
    """The name as it is if it can be, else "GM (player)" or "Ana (2)"."""
    if _claims_to_be_gm(name):
        name = translate(language, _PLAYER).format(name=name[:_LONGEST_STEM])
    taken = {other.casefold() for other in others}
    numbered = (name if number == 1 else f"{name[:_LONGEST_STEM]} ({number})" for number in count(1))
    return next(candidate for candidate in numbered if candidate.casefold() not in taken)


def _claims_to_be_gm(name: str) -> bool:
    """Readers have different languages, so the GM's title in any of them counts."""
    if any(name.endswith(f" {player}") for _, player in TITLES.values()):
        return False
    titles = {gm.casefold() for gm, _ in TITLES.values()}
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())
    return not titles.isdisjoint((*words, "".join(words)))
