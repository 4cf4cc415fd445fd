"""How much longer the requests that concern a whole table take when the table is ten times as large."""

from statistics import median

from tests.bench.party import timed
from tests.bench.tables import HEROES, cave

_TRIES = 3


def growth(server):
    """For each request, its time on the large table over that on the usual one."""
    usual, large = ([dict(_times(server, cave(scale))) for _ in range(_TRIES)] for scale in (1, 10))
    return {step: median(one[step] for one in large) / median(one[step] for one in usual) for step in usual[0]}


def _times(server, encounter):
    tables, ids = [], [model["id"] for model in encounter["models"]]
    yield "making the table", timed(lambda: tables.append(server.create(encounter)))
    [gm] = tables
    player = gm.join("Ana", HEROES[0])
    yield "a first view", timed(player.view)
    yield "a backup", timed(lambda: gm.api("GET", "/backup"))
    for tag, fields in (
        ("end_turn", {}),
        ("set_rules", {"rules": {"fog": True}}),
        ("affect_area", {"models": ids, "damage": "1"}),
        ("end_combat", {}),
        ("start_combat", {}),
        ("scale_map", {"factor": 2}),
        ("undo", {}),
    ):
        yield f"`{tag}`", timed(_insist, gm, tag, fields)


def _insist(gm, tag, fields):
    assert (ruling := gm.do(tag, **fields))["legal"], ruling
