"""Shorthands for laying out and walking a small position."""

from itertools import pairwise

from tests.support.scene import Scene


def wall(*points, **fields):
    return {"points": [list(point) for point in points], **fields}


def box(kind, left, bottom, right, top, **fields):
    return {"kind": kind, "points": [[left, bottom], [right, bottom], [right, top], [left, top]], **fields}


def table(*models, **setup):
    """An open table where the referee only notes who attacks."""
    return Scene(*models, **{"movement_only": True, **setup})


def grid(*models, **setup):
    return table(*models, **{"surface": "grid", "size": (24, 16), **setup})


def steps(*corners):
    """Every square after the first corner, along straight or diagonal lines."""
    path = []
    for (x, y), (to_x, to_y) in pairwise(corners):
        while (x, y) != (to_x, to_y):
            x, y = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
            path.append([x, y])
    return path


def tries(scene, *path, model="a", **fields):
    return scene.preview("move", model=model, path=[list(point) for point in path], **fields)


def walks(scene, *path, model="a", **fields):
    return scene.do("move", model=model, path=[list(point) for point in path], **fields)


def charges(scene, targets, *path, model="a", **fields):
    """A preview. `targets` is a string of one-letter ids."""
    return scene.preview("charge", model=model, targets=list(targets), path=[list(at) for at in path], **fields)


def provokers(ruling):
    return [note["by"] for note in ruling.notes if note["code"] == "provokes"]


def end_turns(scene, count=1):
    for _ in range(count):
        assert scene.do("end_turn").legal
