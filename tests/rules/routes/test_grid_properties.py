"""The search against brute force, which knows nothing but the judge's verdict on whole paths."""

from itertools import pairwise, product
from random import Random

import pytest

from refrega.geometry.squares import SQUARES
from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.paths.barriers import Barriers
from refrega.rules.paths.charge import was_seen
from refrega.rules.paths.grid import GridSteps
from refrega.rules.paths.judge import judge_path
from refrega.rules.routes.search import find_charge, find_route
from tests.rules.routes.worlds import random_grid

# Broken rules that walking on may mend.
PASSING = {"zone.stop", "base.stop", "no_contact", "seen"}


def risk_of(scene, path):
    going = ground_costs_for(scene.encounter, scene["a"])
    return round(sum(going.step(a, b).risk for a, b in pairwise(path)), 6)


def brute_force(scene, targets=()):
    """The least (risk, cost) of a legal path to each square. Every path is tried that no other betters in all ways."""
    encounter, mover = scene.encounter, scene["a"]
    best, fronts, paths = {}, {}, [(mover.at,)]
    for path in paths:
        for dx, dy in product((-1, 0, 1), repeat=2):
            longer = (*path, (path[-1][0] + dx, path[-1][1] + dy))
            if longer[-1] in path:
                continue
            verdict = judge_path(encounter, mover, longer, targets=targets)
            broken = {reason.key for reason in verdict.reasons}
            if verdict.targets and not targets:
                # Stopping here would be a charge, so the way on is judged as a plain walk.
                walked = GridSteps(Barriers(encounter, mover)).along(longer)
                broken = {
                    "no_contact",
                    *("base.stop" if one.only_stopping else one.obstacle for one in walked.breaches),
                    *broken & {"too_far"},
                }
            if broken - PASSING:
                continue
            score = risk_of(scene, longer), round(verdict.cost, 6)
            if not broken:
                best[longer[-1]] = min(best.get(longer[-1], score), score)
            parity = (
                sum(SQUARES.is_diagonal(*step) for step in pairwise(longer))
                % 2
                * (encounter.rules.diagonals == "alternate")
            )
            seen = tuple(was_seen(encounter, mover, scene[target], longer) for target in targets)
            front = fronts.setdefault((longer[-1], parity, seen), [])
            if not any(risk <= score[0] and cost <= score[1] for risk, cost in front):
                front.append(score)
                paths.append(longer)
    return best


def score_of(scene, route, targets=()):
    verdict = judge_path(scene.encounter, scene["a"], route.path, targets=targets)
    if not route.failure:
        assert {reason.key for reason in verdict.reasons} <= {"too_far", "engaged.touched"}
    is_as_asked = verdict.legal and not route.failure and verdict.targets == tuple(targets)
    return (risk_of(scene, route.path), round(verdict.cost, 6)) if is_as_asked else None


@pytest.mark.parametrize("seed", [0])
@pytest.mark.parametrize("diagonals", ["equal", "alternate", "exact", "none"])
@pytest.mark.parametrize("preset", ["skirmish", "pool", "pace", "locations"])
def test_routes_and_reach_equal_brute_force(preset, diagonals, seed):
    scene = random_grid(Random(f"{preset} {diagonals} {seed}"), preset, diagonals=diagonals)
    encounter, mover, best = scene.encounter, scene["a"], brute_force(scene)
    goals = set(product(range(9), range(8))) - {mover.at}
    found = {goal: score for goal in goals if (score := score_of(scene, find_route(encounter, mover, goal)))}
    assert found == best
    reach = scene.ask("reach", model="a")
    plain = {(x, y): cost for x, y, cost in reach["squares"] if [x, y] not in reach["charging"]}
    assert plain == {mover.at: 0} | {square: cost for square, (_, cost) in best.items()}
    assert all(scene.preview("move", model="a", to=square).legal for square in reach["charging"])


@pytest.mark.parametrize("seed", range(4))
def test_charges_equal_brute_force(seed):
    diagonals = ["equal", "alternate", "exact", "none"][seed % 4]
    scene = random_grid(Random(seed), "skirmish", diagonals=diagonals)
    best = brute_force(scene, ["e0"])
    assert score_of(scene, find_charge(scene.encounter, scene["a"], [scene["e0"]]), ["e0"]) == min(
        best.values(), default=None
    )
    assert {tuple(square["at"]) for square in scene.ask("approaches", model="a", target="e0")["squares"]} == set(best)
