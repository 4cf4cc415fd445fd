"""Dice notation: a small parser and roller whose work is bounded before anything is rolled.

A formula is a sum of whole numbers and groups of dice, in any letter case and spacing:
`2d6+3`, `d%`, `2W6`, `4d6kh3`, `2d20kl1`, `4d6dl1`, `3d6!` (exploding) and `1d20+5 adv` or `dis`.
"""

import re
from functools import lru_cache
from random import Random
from unicodedata import normalize

from refrega.model.errors import MalformedError
from refrega.model.records import frozen, replace
from refrega.model.words import N_

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000
MAX_EXPLOSIONS = 20
"""How often one die may roll again."""

_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
_TERM = re.compile(
    r"""\s*(?P<signs>[+-]\s*-?)?\s*
    (?:(?P<count>\d+)?\s*[dw]\s*(?P<sides>\d+|%)
       \s*(?P<explodes>!)?
       (?:\s*(?P<pick>[kd]\s*[hl]|k)\s*(?P<picked>\d+)?)?
       \s*(?P<explodes_last>!)?
      |(?P<number>\d+))
    (?:\s*(?P<edge>adv(?:antage)?|dis(?:advantage)?))?\s*""",
    re.VERBOSE | re.ASCII,
)


@frozen
class Die:
    """One die as it fell. One that exploded is followed by those that it brought."""

    sides: int
    face: int
    kept: bool = True


@frozen
class Roll:
    """What the dice showed. `text` lists every die and reads the same in any language.

    A total that was `typed` in from real dice has no `dice`.
    """

    total: int
    text: str
    dice: tuple[Die, ...] = ()
    typed: bool = False

    @property
    def is_fixed(self) -> bool:
        """Whether it was a plain number, and no roll at all."""
        return not (self.dice or self.typed)

    @property
    def discarded(self) -> tuple[Die, ...]:
        return tuple(replace(die, kept=False) for die in self.dice)


@frozen
class Group:
    """Dice of one size. `edge` is +1 for the better of two throws of the group, and -1 for the worse."""

    sign: int
    count: int
    sides: int
    keep: int
    highest: bool = True
    explodes: bool = False
    edge: int = 0

    def __str__(self) -> str:
        keep = "" if self.keep == self.count else f"k{'h' if self.highest else 'l'}{self.keep}"
        edge = {1: " adv", 0: "", -1: " dis"}[self.edge]
        return f"{self.count}d{self.sides}{'!' * self.explodes}{keep}{edge}"

    def roll(self, random: Random) -> Roll:
        if not self.edge:
            return self._throw(random)
        first, second = self._throw(random), self._throw(random)
        if (second.total - first.total) * self.edge > 0:
            return Roll(second.total, f"({first.text}) {second.text}", first.discarded + second.dice)
        return Roll(first.total, f"{first.text} ({second.text})", first.dice + second.discarded)

    def _throw(self, random: Random) -> Roll:
        dice = [self._die(random) for _ in range(self.count)]
        ranked = sorted(range(self.count), key=lambda index: sum(dice[index]), reverse=self.highest)
        kept = set(ranked[: self.keep])
        faces = ["!+".join(map(str, die)) for die in dice]
        shown = ", ".join(face if index in kept else f"({face})" for index, face in enumerate(faces))
        fallen = tuple(Die(self.sides, face, index in kept) for index, die in enumerate(dice) for face in die)
        return Roll(sum(die.face for die in fallen if die.kept), f"[{shown}]", fallen)

    def _die(self, random: Random) -> list[int]:
        faces = [random.randint(1, self.sides)]
        while self.explodes and faces[-1] == self.sides and len(faces) <= MAX_EXPLOSIONS:
            faces.append(random.randint(1, self.sides))
        return faces


@frozen
class Dice:
    """A parsed formula. `str()` gives its tidy spelling, which parses to an equal formula."""

    groups: tuple[Group, ...]
    modifier: int = 0

    def __str__(self) -> str:
        return self._sum([str(group) for group in self.groups], gap="")

    @property
    def lowest(self) -> int:
        """The smallest total, were no die to explode."""
        return self.modifier + sum(g.keep if g.sign > 0 else -g.keep * g.sides for g in self.groups)

    @property
    def highest(self) -> int:
        """The largest total, were no die to explode."""
        return self.modifier + sum(g.keep * g.sides if g.sign > 0 else -g.keep for g in self.groups)

    def can_show(self, total: int) -> bool:
        """Whether real dice could have given this total."""
        exploding = {group.sign for group in self.groups if group.explodes}
        return (total >= self.lowest or -1 in exploding) and (total <= self.highest or 1 in exploding)

    def plus(self, bonus: int) -> "Dice":
        return replace(self, modifier=self.modifier + bonus)

    def doubled(self) -> "Dice":
        """With twice the dice, if a roll may have that many."""
        groups: list[Group] = []
        for group in self.groups:
            is_plain = group.keep == group.count and not group.edge
            groups += [replace(group, count=group.count * 2, keep=group.keep * 2)] if is_plain else [group, group]
        twice = replace(self, groups=tuple(groups))
        return twice if sum(group.count for group in groups) <= MAX_DICE and len(str(twice)) <= MAX_LENGTH else self

    def with_edge(self, edge: int) -> "Dice":
        """The first group at advantage (above 0) or disadvantage (below 0)."""
        if not edge or not self.groups:
            return self
        return replace(self, groups=(replace(self.groups[0], edge=1 if edge > 0 else -1), *self.groups[1:]))

    def roll(self, random: Random) -> Roll:
        """Roll, as in `4d6kh3+1: [4, (1), 6, 2] + 1 = 13`. Dice in round brackets do not count."""
        if not self.groups:
            return Roll(self.modifier, str(self.modifier))
        rolls = [group.roll(random) for group in self.groups]
        total = self.modifier + sum(group.sign * roll.total for group, roll in zip(self.groups, rolls, strict=True))
        text = f"{self}: {self._sum([roll.text for roll in rolls], gap=' ')} = {total}"
        return Roll(total, text, tuple(die for roll in rolls for die in roll.dice))

    def _sum(self, parts: list[str], gap: str) -> str:
        terms = [(group.sign, part) for group, part in zip(self.groups, parts, strict=True)]
        if self.modifier or not terms:
            terms.append((self.modifier, str(abs(self.modifier))))
        (first_sign, first), *rest = terms
        tail = "".join(f"{gap}{'-' if sign < 0 else '+'}{gap}{part}" for sign, part in rest)
        return ("-" if first_sign < 0 else "") + first + tail


@lru_cache(maxsize=256)
def parse_dice(text: str) -> Dice:
    """Read a formula, or raise `MalformedError` with the cause."""
    if len(text) > MAX_LENGTH:
        raise MalformedError(N_("A roll may be at most {most} characters long."), most=MAX_LENGTH)
    # Folding widths lets a full-width keyboard through, but would turn "d6²" into "d62".
    plain = "".join(c if c.isdigit() and not c.isdecimal() else normalize("NFKC", c) for c in text)
    plain = plain.translate(_DASHES).lower().strip()
    if not plain:
        raise MalformedError(N_("Write the dice to roll, such as 2d6+3."))
    dice, position = Dice(()), 0
    while position < len(plain):
        term = _TERM.match(plain, position)
        if term is None or (position > 0 and not term["signs"]):
            raise MalformedError(N_("Cannot read “{rest}” as dice. Try 2d6+3 or 4d6kh3."), rest=plain[position:])
        dice, position = _add_term(dice, term), term.end()
    if sum(group.count for group in dice.groups) > MAX_DICE:
        raise MalformedError(N_("A roll may have at most {most} dice."), most=MAX_DICE)
    return dice


def _add_term(dice: Dice, term: re.Match[str]) -> Dice:
    # A macro that fills in a negative bonus writes "1d20 + -1".
    sign = -1 if (term["signs"] or "").count("-") == 1 else 1
    edge = {"a": 1, "d": -1}[term["edge"][0]] if term["edge"] else 0
    if term["number"] is None:
        return replace(dice, groups=(*dice.groups, _group(term, sign, edge)))
    dice = dice.plus(sign * int(term["number"]))
    if abs(dice.modifier) > MAX_NUMBER:
        raise MalformedError(N_("A number in a roll may be at most {most}."), most=MAX_NUMBER)
    return dice.with_edge(edge)


def _group(term: re.Match[str], sign: int, edge: int) -> Group:
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    explodes = bool(term["explodes"] or term["explodes_last"])
    pick, picked = "".join((term["pick"] or "").split()), int(term["picked"] or 1)
    keep = count if not pick else picked if pick.startswith("k") else count - picked
    if not 1 <= sides <= MAX_SIDES:
        raise MalformedError(N_("A die has from 1 to {most} sides."), most=MAX_SIDES)
    if not 1 <= keep <= count:
        raise MalformedError(N_("A roll must keep at least one die, and no more than it throws."))
    if explodes and sides == 1:
        raise MalformedError(N_("A die with one side would explode for ever."))
    return Group(sign, count, sides, keep, keep == count or pick not in ("kl", "dh"), explodes, edge)
