"""Whatever is done to a file, its importer gives something that can be saved and played, or a worded refusal."""

import json
from random import Random

import pytest

from refrega.formats.derive import load
from refrega.formats.encounter import dump_encounter, load_encounter
from refrega.formats.importing.reader import read_file
from refrega.formats.rosters.reader import read_roster
from refrega.formats.rosters.roster import Scale
from refrega.model.errors import RefregaError
from refrega.model.model import Model
from refrega.rules.standard import REFEREE
from refrega.views.wording import word_error
from tests.formats.creatures.test_databases import REED_STALKER
from tests.support.files import (
    foundry,
    line,
    old_workbook,
    open_workbook,
    picture,
    portal,
    said,
    uvtt,
    watabou,
    workbook,
)

ODD = [
    None,
    True,
    "",
    "x",
    "nan",
    "1e9",
    "٣",
    "\x00",
    "{0}",
    "é" * 300,
    0,
    -1,
    1e-12,
    0.5,
    1e7,
    1e300,
    10**30,
    [],
    {},
    [[]],
    [1],
    {"x": 1},
]
LIGHT = {"position": {"x": 2, "y": 2}, "range": 3, "intensity": 1, "color": "ffffffff"}
MAPS = {
    "uvtt": uvtt(
        line_of_sight=[line((1, 1), (6, 1), (6, 5))],
        portals=[portal((2, 1), (3, 1), closed=True)],
        lights=[LIGHT],
        image="",
    ),
    "foundry": foundry(
        walls=[{"c": [0, 0, 300, 0], "move": 20, "sight": 20, "door": 1, "ds": 0}],
        lights=[{"x": 50, "y": 50, "config": {"dim": 10, "color": "#ffffff"}}],
        tokens=[{"name": "Orc", "x": 100, "y": 100, "width": 1, "height": 1, "rotation": 0, "disposition": 1}],
    ),
    "watabou": watabou(),
    "encounter": json.dumps(
        {
            "rules": {"preset": "pool", "zone_cm": 5},
            "map": {
                "width": 9,
                "height": 9,
                "walls": [{"points": [[0, 0], [3, 3]]}],
                "terrain": [{"squares": [[1, 1]]}],
            },
            "models": [{"id": "a", "at": [1, 2], "hp": 3, "pc": True}],
            "order": ["a"],
        }
    ).encode(),
}
ROWS = [
    ["Name", "HP", "Speed", "Size", "Damage", "AC", "Qty", "DEX", "CON save", "Attacks", "Fly", "Side"],
    ["Orc", "4/9", "7,5 m swim 3 m", "M", "1d6+2", "13", "2", "14", "+3", "2", "9 m", "Enemy"],
]


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def with_odd_value(document, random):
    document = json.loads(document)
    parent, key = random.choice(list(places(document)))
    parent[key] = random.choice(ODD)
    return json.dumps(document).encode()


def with_odd_bytes(data, random):
    at = random.randrange(len(data))
    noise = bytes(random.choices(b'\x00\xff\xc3"\n\r,;{[\\-9', k=random.randint(1, 4)))
    return random.choice([data[:at], data[:at] + noise + data[at:], data[:at] + noise + data[at + len(noise) :]])


def play_map(data):
    imported = read_file(data, "odd")
    said(imported.warnings + imported.found)
    saved = json.dumps(dump_encounter(REFEREE.open(imported.encounter)), allow_nan=False, ensure_ascii=False).encode()
    assert load_encounter(json.loads(saved))[0].map == imported.encounter.map


def play_roster(data):
    roster = read_roster(data, Scale("table"))
    said(roster.warnings)
    for model in roster.models:
        try:
            load(Model, {key: value for key, value in model.items() if key != "count"} | {"id": "a", "at": [0, 0]})
        except RefregaError as error:
            pytest.fail(f"{model} cannot be placed: {error}")


def outcomes(play, files):
    seen = set()
    for data in files:
        try:
            play(data)
            seen.add("read")
        except RefregaError as error:
            seen.add("refused" if word_error(error, "en") and error.status in (400, 413) else repr(error))
    return seen


@pytest.mark.parametrize("kind", MAPS)
def test_maps(kind):
    random = Random(kind)
    files = [spoil(MAPS[kind], random) for spoil in (with_odd_value, with_odd_value, with_odd_bytes) * 60]
    assert outcomes(play_map, files) == {"read", "refused"}


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "AVIF"])
def test_pictures(kind):
    random, whole = Random(kind), picture((40, 30), kind)
    assert outcomes(play_map, [whole, *(with_odd_bytes(whole, random) for _ in range(40))]) == {"read", "refused"}


@pytest.mark.parametrize("data", [b'{"notes": [], "version": 3}', b"[1, 2]"])
def test_unknown_json_is_told_what_is_read(data):
    with pytest.raises(RefregaError, match="Universal VTT maps, Foundry scenes"):
        read_file(data)


def test_srd():
    random, whole = Random(1), json.dumps([REED_STALKER]).encode()
    files = [spoil(whole, random) for spoil in (with_odd_value, with_odd_value, with_odd_bytes) * 100]
    assert outcomes(play_roster, files) == {"read", "refused"}


def test_delimited_text():
    random = Random(2)

    def spoilt():
        rows = json.loads(with_odd_value(json.dumps(ROWS), random))
        text = "\n".join(";".join(map(str, row)) if isinstance(row, list) else str(row) for row in rows).encode()
        return with_odd_bytes(text, random) if random.random() < 0.5 else text

    assert outcomes(play_roster, [spoilt() for _ in range(300)]) == {"read", "refused"}


@pytest.mark.parametrize("save", [lambda rows: workbook(Foes=rows), old_workbook, open_workbook])
def test_workbooks(save):
    random, whole = Random(3), save(ROWS)
    assert outcomes(play_roster, [whole, *(with_odd_bytes(whole, random) for _ in range(30))]) == {"read", "refused"}
