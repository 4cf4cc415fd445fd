"""Measures the real server over websockets, and prints a Markdown table: `python -m tests.bench [PART ...]`."""

import argparse
import os
import platform
import select
import sys
import tempfile
import time
from collections import Counter
from heapq import nlargest
from operator import attrgetter
from pathlib import Path
from statistics import median

from refrega.formats.encounter import load_encounter
from refrega.rules.standard import REFEREE
from tests.bench.big_map import longest_waits
from tests.bench.campaigns import SCENES, STARTS, opening_times
from tests.bench.club_night import club_night
from tests.bench.duels import READY, duel, faults, ready, suggestion_times
from tests.bench.forecasts import ford, forecasting, refusals, threat_times
from tests.bench.long_history import long_history_seconds
from tests.bench.party import Party, listening, percentile, timed
from tests.bench.scaling import growth
from tests.bench.tables import BLAST, HEROES, cave, crowded_cave
from tests.bench.worst_requests import worst_costs
from tests.bench.worst_tables import OTHER_STAGES, STAGES
from tests.support.server import Server
from tests.support.sockets import Socket

ROUNDS = 6
LONG_GAME = 10_000
LONGEST_GAME = 20_000
MOST_WAIT_MS = 50
FRAME_SECONDS = 1 / 60


def row(what, figure, target="", is_met=None):
    print(f"| {what} | {figure} | {target} | {'' if is_met is None else 'yes' if is_met else '**no**'} |", flush=True)


def under(what, figure, most, unit="ms"):
    row(
        what,
        f"{figure:.{0 if figure >= 100 else 1 if figure >= 1 else 2}f} {unit}",
        f"under {most} {unit}",
        figure < most,
    )


def within(what, figure, base, base_name, most):
    row(what, f"{figure:.2f} ms, {figure / base:.1f}× {base_name}", f"within {most}×", figure <= most * base)


def moves(server):
    """The tables take turns, so that a change in the machine's mood touches them all alike."""
    veteran = _long_game(server)
    with Server(server.data.with_name("relay"), [sys.executable, "-m", "tests.bench.relay"]) as relay:
        games = {"large": cave(10), "dense": cave(walls_per_rock=50), "usual": cave(), "fog": cave(fog=True)}
        parties = {name: Party.at_table(server, encounter) for name, encounter in games.items()}
        parties |= {"relay": Party.at_relay(relay), "long": Party.join(veteran, cave())}
        rounds = [{name: party.time_round() for name, party in parties.items()} for _ in range(ROUNDS)]
    p50 = {name: median(time for one in rounds for time in one[name]) for name in parties}
    row("Relay: a message saved and with all 8 players, p50", f"{p50['relay']:.2f} ms")
    within("A move judged, saved and with all 8 players, p50", p50["usual"], p50["relay"], "the relay", 2)
    within("The same with fog", p50["fog"], p50["relay"], "the relay", 4)
    within("The same on the large table", p50["large"], p50["usual"], "the usual", 1.5)
    within(f"The same after {LONG_GAME:,} commands", p50["long"], p50["usual"], "the usual", 1.5)
    row("The same on the dense table", f"{p50['dense']:.2f} ms, {p50['dense'] / p50['usual']:.1f}× the usual")
    under("The largest patch for one move", parties["usual"].patch_bytes / 1000, 2, "kB")
    _crowds(parties["large"])
    for party in parties.values():
        party.close()
    starts, openings = [], []
    for _ in range(3):
        server.stop()
        starts.append(timed(lambda: server.start().request("GET", "/")))
        openings.append(timed(veteran.view))
    under("Start to first page, median of 3", median(starts) / 1000, 1.5, "s")
    under(f"Opening a table with {LONG_GAME:,} commands, median of 3", median(openings) / 1000, 0.5, "s")


def _crowds(party):
    """The two commands that concern every model of the large table."""
    endings = []
    for _ in range(3):
        party.gm.do("end_turn")
        endings.append(timed(party.gm.do, "end_turn"))
    under("Ending a turn that 992 models share, median of 3", median(endings), 300)
    under("Switching fog on with 1,000 models", timed(lambda: party.gm.do("set_rules", rules={"fog": True})), 500)


def _long_game(server):
    """The GM moves all the heroes, eight times each a round."""
    gm = server.create(encounter := cave())
    with listening(Socket.of(gm)) as socket:
        party, seq = Party([socket] * len(HEROES), [model["at"] for model in encounter["models"]], gm), 0
        while seq < LONG_GAME:
            for _ in range(8 * len(HEROES)):
                answer = socket.call("command", party.next_move()[1])
                assert answer["ruling"]["legal"], answer
            seq = answer["seq"]
            party.next_round()
    return gm


def previews(server):
    for name, encounter in (("usual", cave(speed=30)), ("dense", cave(walls_per_rock=50, speed=30))):
        party, firsts, others = Party.at_table(server, encounter), [], []
        party.time_move()
        for player, socket in enumerate(party.sockets):
            drag = []
            for step in reversed(range(60)):
                drag.append(timed(socket.call, "preview", party.drag(player, step, 24)))
                time.sleep(max(0.0, FRAME_SECONDS - drag[-1] / 1000))
            # The first aim that needs a bend builds the search, and that need not be the very first.
            firsts.append(max(drag))
            others += drag[1:]
            for other in party.sockets:
                other.settle()
        under(f"A drag preview with its route, {name} table, p95", percentile(others, 0.95), 8)
        under(f"The slowest, which builds the search, {name} table", max(firsts), 100)
        party.close()


def aims(server):
    for name, encounter in (("usual", cave()), ("dense", cave(walls_per_rock=50))):
        for model in encounter["models"][: len(HEROES)]:
            model["abilities"] = [BLAST]
        party, times = Party.at_table(server, encounter), []
        for player, socket in enumerate(party.sockets):
            for step in range(60):
                aim = {
                    "type": "use",
                    "model": HEROES[player],
                    "ability": "Blast",
                    "at": party.drag(player, step, 24)["to"],
                }
                times.append(timed(socket.call, "preview", aim))
                time.sleep(max(0.0, FRAME_SECONDS - times[-1] / 1000))
        under(f"An aim's preview with its area, {name} table, p95", percentile(times, 0.95), 8)
        party.close()


def reach(server):
    bystanders = Party.at_table(server, cave())
    bystanders.time_round()
    waits = []
    for name, rock, speed, most in (("usual", 20, 30, 150), ("usual", 20, 60, 500), ("dense", 50, 30, 150)):
        party, times = Party.at_table(server, cave(walls_per_rock=rock, speed=speed)), []
        for is_contended in (False, False, False, True):
            for _ in HEROES:  # Everybody steps aside, so that no answer comes from a cache.
                party.time_move()
            party.next_round()
            for hero, socket in zip(HEROES, party.sockets, strict=True):
                query = {"type": "reach", "model": hero}
                if is_contended:
                    waits += _moves_during(socket, query, bystanders)
                else:
                    times.append(timed(socket.call, "query", query))
        under(f"Reach at {speed} cm, {name} table, p95", percentile(times, 0.95), most)
        party.close()
    under("Another table's move meanwhile, p95", percentile(waits, 0.95), 40)
    bystanders.close()


def _moves_during(socket, query, bystanders):
    number, waits = socket.emit("query", query), []
    while number not in socket.acks:
        if select.select([socket.wire.sock], [], [], FRAME_SECONDS)[0]:
            socket.read()
        else:
            waits.append(bystanders.time_move())
            if bystanders.moves % 32 == 0:
                bystanders.next_round()
    return waits


def routes(_server):
    from tests.bench.route_quality import route_excess

    excess = route_excess(REFEREE.open(load_encounter(cave(speed=30))[0]), HEROES, seed=0, routes_each=6)
    under(f"Route cost over the best, p95 of {len(excess)}", 100 * percentile(excess, 0.95), 1, "%")


def frames(server):
    from tests.bench.frames import blast_frames, chromium, gesture_frames

    encounter, use = crowded_cave()
    with chromium() as browser:
        measured = gesture_frames(browser, server.create(cave()))
        blast, idle = blast_frames(browser, server.create(encounter), use)
    for gesture, doing in (("drag", "dragging"), ("pan", "panning")):
        under(f"A frame while {doing}, p95", percentile(measured[gesture][1], 0.95), 17)
        under("The same at 4× CPU throttle", percentile(measured[gesture][4], 0.95), 33)
    under("A frame of a blast on twenty models, with its card, p95", percentile(blast, 0.95), 17)
    row("Frames drawn while idle", idle, "none", idle == 0)


def charges(server):
    times = refusals(server)
    under(f"Refusing a charge that is too far, on The ford, median of {len(times)}", median(times), 5)
    under("The same, p95", percentile(times, 0.95), 5)


def forecast(server):
    first, rate, waits = forecasting(server, seconds=30)
    row("Fights of The ford in a minute", f"{rate:.0f}", "200 or more", rate >= 200)
    under("A forecast's first figures", first, 5, "s")
    under("Another table's move during a forecast, p95", percentile(waits, 0.95), 40)


def suggestions(server):
    for name, encounter, most in (("The ford", ford(), 100), ("the usual table", cave(), 300)):
        times = suggestion_times(server, encounter)
        under(f"A suggestion on {name}, p95 of {len(times)}", percentile(times, 0.95), most)
        row("The slowest, which charts the ground", f"{max(times):.0f} ms")


def duels(_, count=400):
    results = Counter(map(duel, range(count)))
    share = 100 * results["won"] / count
    figure = f"{share:.0f}%, with {results['drawn']} drawn"
    row(f"Wins against “charge the nearest, hit the weakest”, in {count} mirror fights", figure, "70%", share >= 70)


def selfplay(_, count=1000):
    encounters = [ready(path) for path in READY]
    found = sum((faults(encounters[seed % len(encounters)], seed) for seed in range(count)), Counter())
    what = f"Refused commands and stalled turns, in {count:,} fights over all ready encounters"
    figure = f"{found['refused']} of {found['commands']:,}, and {found['stalled']}; {found['drawn']} fights drawn"
    row(what, figure, "none", not (found["refused"] or found["stalled"]))


def campaign(server):
    alone, among_many = opening_times(server)
    row(f"Start to the GM's first view of one table, median of {STARTS}", f"{alone / 1000:.2f} s")
    figure = f"{among_many / 1000:.2f} s, {among_many / alone:.2f}× one table"
    row(f"The same of a campaign of {SCENES} scenes", figure, "no longer", among_many <= alone)


def club(server):
    night = club_night(server, seconds=20)
    under("Club night: a move, p95", percentile(night.moves, 0.95), 50)
    under("Club night: a drag preview, p95", percentile(night.drags, 0.95), 50)
    under("Club night: the server's memory", night.megabytes, 400, "MB")


def imports(server):
    for step, wait in longest_waits(server).items():
        under(f"A 20,000-wall map: another table's slowest move while {step}", wait, MOST_WAIT_MS)


def history(server):
    imported, written = long_history_seconds(server, LONGEST_GAME)
    under(f"Importing a backup of {LONGEST_GAME:,} commands", imported, 3, "s")
    under("Its `log.txt`", written, 3, "s")


def scaling(server):
    factors = growth(server)
    what, factor = max(factors.items(), key=lambda pair: pair[1])
    figure = f"{median(factors.values()):.1f}× in the median; {factor:.1f}× for {what}"
    row(f"Ten times the table, over {len(factors)} requests", figure, "about 10×", round(factor) <= 10)


def threats(server):
    times = threat_times(server)
    under(f"`threats` with `further` on The ford, median of its {len(times)} models", median(times), 300)
    under("The slowest", max(times), 300)


def worst(server, stages=STAGES):
    costs = list(worst_costs(server, stages))
    waits, what = (
        [cost.wait for cost in costs],
        f"Another table's slowest move during each of {len(costs)} worst requests",
    )
    under(f"{what}, p95", percentile(waits, 0.95), MOST_WAIT_MS)
    for cost in nlargest(3, costs, key=attrgetter("wait")):
        under(f"The same during {cost.name}", cost.wait, MOST_WAIT_MS)
    row("A worst request's own time, p95", f"{percentile([cost.seconds for cost in costs], 0.95):.1f} s")
    for cost in nlargest(2, costs, key=attrgetter("seconds")):
        row(f"The same for {cost.name}", f"{cost.seconds:.1f} s")
    for cost in nlargest(2, costs, key=attrgetter("megabytes")):
        row(f"Memory taken by {cost.name}", f"{cost.megabytes:.0f} MB")


def worst_elsewhere(server):
    worst(server, OTHER_STAGES)


PARTS = {
    part.__name__: part
    for part in (
        moves,
        previews,
        aims,
        reach,
        routes,
        charges,
        forecast,
        suggestions,
        duels,
        selfplay,
        frames,
        campaign,
        club,
        imports,
        history,
        scaling,
        threats,
        worst,
        worst_elsewhere,
    )
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--fights", type=int, metavar="N", help="for duels and selfplay; by default 400 and 1,000")
    arguments = parser.parse_args()
    parts = arguments.parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| What | Measured | Target | Met |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        # An installed server starts from cached bytecode, also where this shell would have it compile every time.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder) / "bytecode")
        for name in parts:
            with Server(Path(folder) / name) as server:
                counts = [arguments.fights] if arguments.fights and PARTS[name] in (duels, selfplay) else []
                PARTS[name](server, *counts)


if __name__ == "__main__":
    main()
