"""Small grids for tests of budgets and the ground."""

from tests.support.scene import Scene


def grid(preset, *models, **options):
    return Scene(*models, **{"size": (30, 12), "surface": "grid", "preset": preset, **options})


def area(kind, *squares, **fields):
    return {"kind": kind, "squares": [list(square) for square in squares], **fields}


def strip(kind, left, right, **fields):
    """A band of terrain right across an open table."""
    return {"kind": kind, "points": [[left, 0], [right, 0], [right, 60], [left, 60]], **fields}


def east(steps, start=0, y=0):
    """The squares of a walk along one row."""
    return [[start + step + 1, y] for step in range(steps)]
