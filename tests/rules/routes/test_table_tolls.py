from random import Random

import numpy as np
import pytest

from refrega.rules.costs.ground_costs import ground_costs_for
from refrega.rules.routes.table_costs import ground_in
from tests.support.scene import Scene, hero


@pytest.mark.parametrize("seed", range(8))
def test_a_search_prices_low_walls_and_ledges_as_the_judge_does(seed):
    random = Random(seed)

    def corners(count):
        """On few whole numbers, so that walls and ledges run along each other and share corners."""
        return [[5 * random.randrange(1, 8), 5 * random.randrange(1, 8)] for _ in range(count)]

    walls = [{"kind": "low", "points": [*corners(2), [2, 2 + count]]} for count in range(3)]
    terrain = [{"kind": "level", "level": random.randint(1, 2), "points": corners(3)} for _ in range(4)]
    terrain += [{"kind": kind, "points": corners(3)} for kind in ("difficult", "stairs", "cliff")]
    encounter = Scene(hero("a", (20, 20)), size=(40, 40), surface="table", walls=walls, terrain=terrain).encounter
    judge = ground_costs_for(encounter, encounter.models["a"])
    search = ground_in(judge, (0, 0, 40, 40), "cost")
    starts, ends = np.random.default_rng(seed).uniform(1, 39, (2, 300, 2))
    starts[:50] = corners(50)
    ends[50:100] = 1.02 * np.array(corners(50)) - 0.02 * starts[50:100]  # Through a corner.

    untolled = search.least_costs(starts, ends)
    costs = search.with_tolls(starts, ends, untolled)

    assert (costs > untolled + 1).any()
    excess = costs - judge.stretch_costs(starts, ends)
    assert excess.min() > -0.2
    # The judge lets off a stretch that crosses a wall within its tolerance of stairs.
    assert (excess > 0.2).sum() <= 1
