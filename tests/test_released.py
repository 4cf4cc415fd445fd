"""Names that programs and saved tables rely on. `released.txt` may only grow: add to it at each release with

python -m tests.test_released
"""

from dataclasses import is_dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import get_args

import refrega
from refrega.model.declarations import declared
from refrega.model.encounter import Encounter
from refrega.model.requests import Command, Query
from refrega.model.waiting import Task
from refrega.model.words import Phrase
from refrega.table.seating.card import Card
from refrega.table.storage.entry import Entry
from refrega.web.endpoints import API, ENDPOINTS
from refrega.web.sockets import EVENTS

RELEASED = Path(__file__).with_name("released.txt")
# Stored fields and tasks that a migration turns into something else, by the start of their names.
MIGRATED = (
    "stored encounter.models.effects.duration.in_rounds",
    "stored encounter.models.effects.duration.whole",
    "stored encounter.models.last_blow.",
)


def fields_within(hint, prefix):
    """Every field of a record, and of the records that it holds, as a dotted name."""
    if isinstance(hint, type) and is_dataclass(hint) and hint not in (Command, Task):
        for name, field in declared(hint).items():
            if not (issubclass(hint, Command) and name in declared(Command)):
                yield f"{prefix}.{name}"
                yield from fields_within(field.hint, f"{prefix}.{name}")
    for part in get_args(hint):
        yield from fields_within(part, prefix)


def names():
    # Everything registers itself on import, and the server puts some imports off.
    for module in walk_packages(refrega.__path__, "refrega."):
        import_module(module.name)
    yield from (f"route {route.method} {route.rule}" for route in ENDPOINTS if route.rule.startswith(API))
    yield from (f"event {name}" for name in EVENTS)
    yield from (f"phrase {key}" for key in Phrase.known)
    yield from (f"command *.{name}" for name in declared(Command))
    for stored in (Encounter, Entry, Card):
        yield from fields_within(stored, f"stored {stored.__name__.lower()}")
    for family in (Command, Query, Task):
        for tag, kind in family.kinds.items():
            yield (name := f"{family.__name__.lower()} {tag}")
            yield from fields_within(kind, name)


def test_no_released_name_is_gone():
    released = set(RELEASED.read_text("utf-8").splitlines())
    assert len(released) > 1000
    assert all(name.startswith(("stored ", "task ")) for name in MIGRATED)
    assert {name for name in released - set(names()) if not name.startswith(MIGRATED)} == set()


if __name__ == "__main__":
    RELEASED.write_text("\n".join(sorted({*RELEASED.read_text("utf-8").splitlines(), *names()})) + "\n", "utf-8")
