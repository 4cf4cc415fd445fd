"""The ways that a fleeing model could take. `stay` is its course if it takes none."""

import heapq
from collections.abc import Iterator, Sequence

from refrega.geometry.plane import Path, Point, distance, heading, point_along, towards, without_repeats
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.rules.board.scale import tolerance
from refrega.rules.budgets import budget
from refrega.rules.paths.barriers import Barriers
from refrega.rules.paths.course import Course
from refrega.rules.paths.grid import GridSteps
from refrega.rules.paths.judge import judge
from refrega.rules.paths.price import costs_of

DIRECTIONS = 36
# A flight on a grid looks at no more squares than this, whatever the model's rate.
MAX_SQUARES = 2_000


def on_table(encounter: Encounter, stay: Course, enemies: Sequence[Model]) -> Iterator[Path]:
    """Straight lines all round, each cut short at the first rule that it would break."""
    start, rate = stay.model.at, budget.rate(encounter, stay.model)
    away = heading(enemies[0].at, start) if enemies else stay.model.facing
    for turn in range(DIRECTIONS):
        line = without_repeats((start, towards(start, away + turn * 360 / DIRECTIONS, rate)))
        verdict = judge(encounter, Course(stay.model, line, "flight", stay.targets))
        affordable = distance(start, verdict.shortfall.at) if verdict.shortfall else rate
        free = min([affordable, *(breach.after for breach in verdict.breaches)])
        yield without_repeats((start, point_along(line, free)))


def on_grid(encounter: Encounter, stay: Course, enemies: Sequence[Model]) -> list[Path]:
    """The cheapest way to each square in reach."""
    model = stay.model
    steps, rate = GridSteps(Barriers(encounter, model)), budget.rate(encounter, model) + tolerance(encounter)
    ways: dict[Point, Path] = {}
    queue: list[tuple[float, float, Path]] = [(0.0, 0.0, (model.at,))]
    while queue and len(ways) < MAX_SQUARES:
        _, length, way = heapq.heappop(queue)
        if way[-1] in ways:
            continue
        ways[way[-1]] = way
        for square in encounter.map.geometry.neighbours(way[-1]):
            if square not in ways and not steps.blocked(way[-1], square):
                longer = (*way, square)
                if (cost := sum(costs_of(encounter, model, longer))) <= rate:
                    heapq.heappush(queue, (cost, length + distance(way[-1], square), longer))
    return list(ways.values())
