"""Tells the formats of creatures apart, and makes a roster of them."""

from collections.abc import Callable

from refrega.formats.creatures.bestiary import spellbook
from refrega.formats.creatures.databases import is_database_monster, read_database_monster
from refrega.formats.creatures.fivetools import is_fivetools_monster, read_fivetools_monster
from refrega.formats.creatures.fivetools_copies import with_copies_filled
from refrega.formats.creatures.foundry import is_foundry_actor, read_foundry_actor
from refrega.formats.creatures.sheet import SheetMaker
from refrega.formats.creatures.spellcasting import Spellbook
from refrega.formats.creatures.stat_block import StatBlock
from refrega.formats.importing.nodes import Node
from refrega.formats.rosters.roster import Roster, Scale, check_model_count
from refrega.formats.rosters.rows import NAMELESS
from refrega.model.errors import MalformedError
from refrega.model.records import Json
from refrega.model.words import N_, Remark

_FORMATS: tuple[tuple[Callable[[Json], bool], Callable[[Node], StatBlock]], ...] = (
    (is_database_monster, read_database_monster),
    (is_fivetools_monster, read_fivetools_monster),
    (is_foundry_actor, read_foundry_actor),
)


def monsters_in(document: Json) -> list[Json]:
    """The monsters of a list, of a page of results, or of a file that holds just one. Empty for anything else."""
    if isinstance(document, dict):
        document = document.get("results") or document.get("monsters") or document.get("monster") or [document]
    found = document if isinstance(document, list) else []
    return found if any(_reader_of(one) for one in found) else []


def blocks_of(monsters: list[Json]) -> list[StatBlock]:
    check_model_count(len(monsters))
    whole = with_copies_filled(monsters)
    return [(_reader_of(one) or read_database_monster)(Node(one, f"[{index}]")) for index, one in enumerate(whole)]


def read_creatures(blocks: list[StatBlock], scale: Scale, book: Spellbook | None = None) -> Roster:
    """Spells are looked up in the bestiary's own book, unless another is given."""
    check_model_count(len(blocks))
    models: list[Json] = []
    warnings: list[Remark] = []
    for row, block in enumerate(blocks, 1):
        if not block.name:
            warnings.append(NAMELESS(row=row))
            continue
        maker = SheetMaker(block, row, book or spellbook())
        models.append(maker.fields(scale))
        warnings += maker.warnings
    if not models:
        raise MalformedError(N_("None of these monsters has a “name”."))
    return Roster(models, warnings)


def _reader_of(record: Json) -> Callable[[Node], StatBlock] | None:
    return next((read for fits, read in _FORMATS if isinstance(record, dict) and fits(record)), None)
