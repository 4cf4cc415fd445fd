"""Seeded random positions, small and crowded. The mover is `a`, and it is its turn."""

import math

from tests.support.scene import Scene, foe, hero

KINDS = {
    "skirmish": ["difficult", "difficult", "impassable"],
    "pace": ["difficult", "impassable"],
    "pool": ["mud", "water_waist", "slope_60", "water_deep", "thicket"],
    "locations": ["difficult", "obstacle", "cliff", "stairs", "level", "level", "impassable"],
}


def random_table(random, **rules):
    """Models and walls fall where they will, so the mover often starts in a zone or on a wall."""

    def spot():
        return [round(random.uniform(2, 58), 2), round(random.uniform(2, 43), 2)]

    def wall():
        points = [spot()]
        for _ in range(random.randint(1, 3)):
            points.append([round(value + random.uniform(-6, 6), 2) for value in points[-1]])
        return {"kind": random.choice(["wall", "wall", "wall", "window", "curtain"]), "points": points}

    def area():
        (x, y), corners = spot(), random.randint(3, 7)
        reaches = [(random.uniform(2, 7), math.tau * corner / corners) for corner in range(corners)]
        points = [[round(x + far * math.cos(turn), 2), round(y + far * math.sin(turn), 2)] for far, turn in reaches]
        return {"kind": random.choice(KINDS["skirmish"]), "points": points}

    def looks():
        return {"size": random.choice(["small", "medium", "medium", "large"]), "facing": random.randrange(360)}

    start = random.uniform(20, 40), random.uniform(15, 30)
    models = [hero("a", start, speed=random.choice([15, 25]), **looks())]
    models += [foe(f"e{index}", spot(), **looks()) for index in range(random.randint(2, 5))]
    models += [hero(f"h{index}", spot(), **looks()) for index in range(random.randint(0, 3))]
    walls, terrain = [wall() for _ in range(random.randint(0, 8))], [area() for _ in range(random.randint(0, 4))]
    return Scene(*models, size=(60, 45), surface="table", walls=walls, terrain=terrain, **rules)


def random_grid(random, preset, **rules):
    def square():
        return [random.randrange(9), random.randrange(8)]

    def wall():
        (x, y), length = square(), random.randint(1, 3)
        end = random.choice([[x + length, y], [x, y + length], [x + 1.3, y + 1.7]])
        return {"kind": random.choice(["wall", "wall", "low"]), "points": [[x, y], end]}

    def area():
        (x, y), kind = square(), random.choice(KINDS[preset])
        squares = [[x + dx, y + dy] for dx in range(random.randint(1, 3)) for dy in range(random.randint(1, 3))]
        return {"kind": kind, "squares": squares} | ({"level": random.randint(1, 2)} if kind == "level" else {})

    size, speed = random.choice(["medium", "medium", "large"]), random.randint(2, 6)
    models = [hero("a", (random.randint(2, 5), random.randint(2, 4)), size=size, speed=speed)]
    models += [foe(f"e{index}", square(), facing=45 * random.randrange(8)) for index in range(random.randint(1, 2))]
    models += [hero("h", square())]
    walls, terrain = [wall() for _ in range(4)], [area() for _ in range(5)]
    return Scene(*models, size=(9, 8), surface="grid", walls=walls, terrain=terrain, preset=preset, **rules)


def random_walk(random, start, longest):
    """A path of up to four stretches, with its start."""
    path, legs = [tuple(start)], random.randint(1, 4)
    for _ in range(legs):
        (x, y), turn, length = path[-1], random.uniform(0, math.tau), random.uniform(0, 1.5 * longest / legs)
        path.append((round(x + length * math.cos(turn), 2), round(y + length * math.sin(turn), 2)))
    return path
