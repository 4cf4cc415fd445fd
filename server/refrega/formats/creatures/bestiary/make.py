"""Writes the bestiary from the two files of 5e-bits, through the importer, and prints how much of it is enforced."""

import argparse
import json
import re
from pathlib import Path

from refrega.formats.creatures.actions import read_action, title_of
from refrega.formats.creatures.bestiary import MONSTERS, SPELLS
from refrega.formats.creatures.bestiary.spells import read_spell
from refrega.formats.creatures.reader import blocks_of, read_creatures
from refrega.formats.creatures.spellcasting import spell_key
from refrega.formats.creatures.stat_block import StatBlock
from refrega.formats.rosters.roster import Scale
from refrega.model.records import Json

_CREDIT = (
    "Names and numbers from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0, "
    "by way of the 5e-bits database. Converted for Refrega; see docs/bestiary.md."
)
_DEALS_DAMAGE = re.compile(r"(?:Hit:|tak(?:es?|ing)) [0-9]+ (?:\([^)]*\) )?\w+ damage")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("monsters", type=Path, help="5e-SRD-Monsters.json")
    parser.add_argument("spells", type=Path, help="5e-SRD-Spells.json")
    files = parser.parse_args()
    every_spell = json.loads(files.spells.read_bytes())
    spells = [spell for written in every_spell if (spell := read_spell(written))]
    blocks = blocks_of(json.loads(files.monsters.read_bytes()))
    roster = read_creatures(blocks, Scale(), {spell_key(spell["name"]): spell for spell in spells})
    # The notes are the only place where the importer keeps prose.
    monsters = [{key: value for key, value in model.items() if key != "notes"} for model in roster.models]
    _write(MONSTERS, "monsters", monsters)
    _write(SPELLS, "spells", spells)
    print(f"Monsters: {len(monsters)}", *_tally(blocks, monsters), sep="\n")
    print(f"Spells: {len(spells)} of {len(every_spell)}, {sum('in_part' not in one for one in spells)} of them whole")


def _write(path: Path, key: str, records: list[Json]) -> None:
    """A record a line, so that a change is easy to review."""
    lines = ",\n".join(re.sub(r"\.0\b", "", json.dumps(record, separators=(",", ":"))) for record in records)
    path.write_text(f'{{"credit":"{_CREDIT}","{key}":[\n{lines}\n]}}\n', encoding="utf-8")


def _tally(blocks: list[StatBlock], monsters: list[Json]) -> list[str]:
    """Of the actions, reactions and legendary actions, how many the referee carries out, and how many whole."""
    rows: dict[str, list[tuple[bool, bool]]] = {"Actions": [], "Actions that deal damage": []}
    for block, monster in zip(blocks, monsters, strict=True):
        abilities = {ability["name"].removesuffix(" (legendary)") for ability in monster.get("abilities", [])}
        for feature in (one for one in block.features if one.section != "trait"):
            action, name = read_action(feature), title_of(feature)
            whole = name not in monster.get("unenforced", [])
            rows["Actions"].append((bool(action) or name in abilities, whole))
            if _DEALS_DAMAGE.search(feature.text):
                rows["Actions that deal damage"].append(
                    ('"damage"' in json.dumps([action.weapons, action.abilities]), whole)
                )
    return [
        f"{title}: {sum(done for done, _ in row)} of {len(row)}, {sum(map(all, row))} of them whole"
        for title, row in rows.items()
    ]


if __name__ == "__main__":
    main()
