"""Pictures, stored once under the hash of their bytes and shared by all tables."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from refrega.model.errors import UnknownError
from refrega.model.words import N_
from refrega.table.storage.disk import write_whole

HASH = re.compile(r"[0-9a-f]{64}")


def hash_of(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()


class Pictures:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, picture: bytes) -> str:
        """Stores a picture that has been checked and re-encoded as WebP, and returns its hash."""
        name = hash_of(picture)
        if not self.has(name):
            write_whole(self._folder / f"{name}.webp", picture)
        return name

    @contextmanager
    def adding(self, pictures: Iterable[bytes]) -> Iterator[None]:
        """Stores pictures for something that the block makes. If that fails, the new ones are removed again."""
        added: list[str] = []
        try:
            for picture in pictures:
                if not self.has(hash_of(picture)):
                    added.append(self.put(picture))
            yield
        except Exception:
            for name in added:
                self.path(name).unlink()
            raise

    def has(self, name: str) -> bool:
        return bool(HASH.fullmatch(name)) and (self._folder / f"{name}.webp").is_file()

    def path(self, name: str) -> Path:
        if not self.has(name):
            raise UnknownError(N_("There is no such picture."))
        return self._folder / f"{name}.webp"

    def get(self, name: str) -> bytes:
        return self.path(name).read_bytes()
