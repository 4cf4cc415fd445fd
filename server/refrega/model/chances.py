"""The exact distribution of a roll, worked out and never sampled."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from refrega.model.dice import MAX_EXPLOSIONS, Group, parse_dice

# Rolls far beyond any game's would hold up a preview, and get no odds.
MAX_TOTALS = 10_000
MAX_STEPS = 10_000

Shares = NDArray[np.float64]


class Chances(NamedTuple):
    """Every total that a roll can come to, and the chance of each."""

    totals: NDArray[np.int64]
    shares: Shares


@lru_cache(maxsize=256)
def chances_of(formula: str) -> Chances | None:
    dice = parse_dice(formula)
    if sum(group.keep * _faces(group) for group in dice.groups) > MAX_TOTALS:
        return None
    if sum(_faces(group) * group.keep**2 for group in dice.groups if group.keep < group.count) > MAX_STEPS:
        return None
    lowest, shares = dice.modifier, np.ones(1)
    for group in dice.groups:
        own = _with_edge(_throw(group), group.edge)
        lowest -= (len(own) - 1) * (group.sign < 0)
        shares = np.convolve(shares, own[:: group.sign])
    return Chances(np.arange(lowest, lowest + len(shares)), shares)


def _faces(group: Group) -> int:
    return group.sides * (MAX_EXPLOSIONS + 1 if group.explodes else 1)


def _die(group: Group) -> Shares:
    """From here on, an array's index is the total."""
    shares = np.zeros(_faces(group) + 1)
    shares[1:] = (1 / group.sides) ** (np.arange(_faces(group)) // group.sides + 1)
    shares[group.sides : -1 : group.sides] = 0
    return shares


def _throw(group: Group) -> Shares:
    die, shares = _die(group), np.ones(1)
    if group.keep < group.count:
        return _kept(group, die)
    for _ in range(group.count):
        shares = np.convolve(shares, die)
    return shares


def _kept(group: Group, die: Shares) -> Shares:
    """Deals out the faces from the best to the worst. Row `n` of `sums` is for the ways in which n dice have one."""
    faces = [int(face) for face in np.flatnonzero(die)[:: -1 if group.highest else 1]]
    sums = np.zeros((group.keep + 1, group.keep * (len(die) - 1) + 1))
    sums[0, 0] = 1
    for face in faces:
        share, worse = die[face], (die[:face] if group.highest else die[face + 1 :]).sum()
        for dealt in reversed(range(group.keep)):
            left, wanted = group.count - dealt, group.keep - dealt
            for more in range(1, wanted):
                sums[dealt + more] += np.roll(sums[dealt], more * face) * comb(left, more) * share**more
            enough = sum(comb(left, more) * share**more * worse ** (left - more) for more in range(wanted, left + 1))
            sums[-1] += np.roll(sums[dealt], wanted * face) * enough
    kept: Shares = sums[-1]
    return kept


def _with_edge(shares: Shares, edge: int) -> Shares:
    if not edge:
        return shares
    at_most = np.cumsum(shares)
    return np.diff(at_most**2 if edge > 0 else 1 - (1 - at_most) ** 2, prepend=0)
