"""The points of a circle at which a route might best end."""

import numpy as np

from refrega.geometry.routing.obstacles import Obstacles
from refrega.geometry.routing.vectors import Numbers, Points, unit

DEGREES_APART = 2


def evenly_round(centre: complex, radius: float, first_degrees: float = 0) -> Points:
    return np.asarray(centre + radius * np.exp(1j * np.radians(first_degrees + np.arange(0, 360, DEGREES_APART))))


def meetings(centre: complex, radius: float, centres: Points, radii: Numbers, slack: float) -> Points:
    """Where a circle meets other circles, or misses them by no more than `slack`."""
    apart = np.abs(centres - centre)
    meets = (apart > slack) & (apart <= radius + radii + slack) & (apart >= np.abs(radius - radii) - slack)
    apart, radii, axes = apart[meets], radii[meets], unit(centres[meets] - centre)
    along = (apart**2 + radius**2 - radii**2) / (2 * apart)
    across = np.sqrt(np.maximum(radius**2 - along**2, 0))
    return np.asarray(centre + np.concatenate([axes * (along + 1j * across), axes * (along - 1j * across)]))


def nooks(obstacles: Obstacles, centre: complex, radius: float) -> Points:
    """Where a circle runs into an obstacle. If the mover only just fits, these are the only free points."""
    capsules, radii = obstacles.capsules, obstacles.capsule_radii
    near = np.abs(capsules.nearest(centre) - centre) < radius + radii + obstacles.tolerance
    capsules, radii = capsules.take(near), radii[near]
    at_ends = meetings(centre, radius, np.concatenate(capsules), np.tile(radii, 2), obstacles.tolerance)
    long = capsules.a != capsules.b
    axes = np.tile(unit(capsules.b - capsules.a)[long], 2)
    aside = ((np.tile(capsules.a[long], 2) - centre) * axes.conj()).imag + np.append(radii[long], -radii[long])
    along = np.sqrt(np.maximum(radius**2 - aside**2, 0))
    on_sides = np.concatenate([axes * (along + 1j * aside), axes * (-along + 1j * aside)])
    return np.append(at_ends, centre + radius * unit(on_sides))
