"""From the server's start to the GM's first view: one table alone, and the same table as one scene of many."""

from statistics import median

from tests.bench.party import timed
from tests.bench.tables import HEROES, cave
from tests.support.server import Server

SCENES = 50
STARTS = 15


def opening_times(lone):
    """The medians for the table and for the campaign, in ms. They take turns, so that noise touches them alike."""
    with Server(lone.data.with_name("campaign-of-many")) as other:
        gms = [_with_players(lone), _with_players(other)]
        _add_scenes(gms[1])
        for gm in gms:
            gm.server.stop()
        times = [[_time_opening(gm) for gm in gms] for _ in range(STARTS)]
    return [median(column) for column in zip(*times, strict=True)]


def _with_players(server):
    gm = server.create(cave())
    for hero in HEROES:
        gm.join(hero, hero)
    return gm


def _add_scenes(gm):
    """Each is the usual table without its heroes."""
    server, encounter = gm.server, cave()
    scene = encounter | {"models": encounter["models"][len(HEROES) :], "order": []}
    tables = [server.create(scene | {"name": f"Cave {number}"}).table for number in range(1, SCENES)]
    server.api("POST", "/campaigns", {"name": "Caves", "tables": [gm.table, *tables]}).ok()


def _time_opening(gm):
    time = timed(lambda: (gm.server.start(), gm.view()))
    gm.server.stop()
    return time
