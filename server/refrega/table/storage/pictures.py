"""Pictures, stored once under the hash of their bytes and shared by all tables. The name is also the checksum."""

import hashlib
import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from refrega.model.errors import UnknownError
from refrega.model.words import N_
from refrega.table.services import Offload, inline
from refrega.table.storage.disk import write_whole

HASH = re.compile(r"[0-9a-f]{64}")


def hash_of(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()


class Pictures:
    """A damaged picture is mended from its spare copy. Without a sound spare, it counts as missing."""

    def __init__(self, folder: Path, spares: Path) -> None:
        self._folder = folder
        self._spares = spares
        # The size and the time of each file when it was last found sound, so that it is hashed once a run.
        self._sound: dict[Path, tuple[int, int]] = {}
        # The new files that nothing has kept yet, and how many uploads of each are under way.
        self._on_trial: Counter[Path] = Counter()
        self._lock = threading.Lock()

    def put(self, picture: bytes) -> str:
        """Stores a picture that has been checked and re-encoded as WebP, and returns its hash."""
        with self.adding([picture]):
            return hash_of(picture)

    @contextmanager
    def adding(self, pictures: Iterable[bytes], offload: Offload = inline) -> Iterator[None]:
        """Stores pictures for something that the block makes. If that fails, those that nobody else wants go again."""
        files: list[Path] = []
        has_failed = True
        try:
            for picture in pictures:
                offload(self._store, picture, files)
            yield
            has_failed = False
        finally:
            for file in files:
                self._settle(file, has_failed)

    def _store(self, picture: bytes, files: list[Path]) -> None:
        file = self._file(hash_of(picture))
        with self._lock:
            if file in self._on_trial or not file.exists():
                self._on_trial[file] += 1
                files.append(file)
        if not self._is_sound(file):
            write_whole(file, picture)

    def _settle(self, file: Path, has_failed: bool) -> None:
        with self._lock:
            if not has_failed:
                del self._on_trial[file]
            elif self._on_trial[file] > 1:
                self._on_trial[file] -= 1
            elif self._on_trial.pop(file, None):
                file.unlink(missing_ok=True)

    def has(self, name: str) -> bool:
        if not HASH.fullmatch(name):
            return False
        file = self._file(name)
        if not self._is_sound(file) and self._is_sound(spare := self._spares / file.name):
            write_whole(file, spare.read_bytes())
        return self._is_sound(file)

    def path(self, name: str) -> Path:
        if not self.has(name):
            raise UnknownError(N_("There is no such picture."))
        return self._file(name)

    def get(self, name: str) -> bytes:
        return self.path(name).read_bytes()

    def back_up(self) -> None:
        """Gives each sound picture a spare copy."""
        for name in self._names():
            if self.has(name) and not self._is_sound(spare := self._spares / self._file(name).name):
                write_whole(spare, self.get(name))

    def damaged(self) -> set[str]:
        """The pictures that cannot be mended, but by uploading them again."""
        return {name for name in self._names() if not self.has(name)}

    def _names(self) -> list[str]:
        return [file.stem for file in self._folder.glob("*.webp") if HASH.fullmatch(file.stem)]

    def _file(self, name: str) -> Path:
        return self._folder / f"{name}.webp"

    def _is_sound(self, file: Path) -> bool:
        try:
            status = file.stat()
            stamp = status.st_size, status.st_mtime_ns
            if self._sound.get(file) != stamp and hash_of(file.read_bytes()) != file.stem:
                return False
        except FileNotFoundError:
            return False
        self._sound[file] = stamp
        return True
