"""What reading a roster takes and gives."""

from dataclasses import field
from typing import Annotated, Literal

from refrega.formats.limits import MAX_ROSTER_COLUMNS
from refrega.formats.rosters.speeds import Unit, in_squares
from refrega.formats.text import ENCODINGS
from refrega.model.declarations import Between, Size, Validate
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.house_rules import Square
from refrega.model.map import SurfaceKind
from refrega.model.records import Json, frozen, record
from refrega.model.values import CM_PER_SQUARE, MAX_MODELS, Name
from refrega.model.words import N_, Remark

Abilities = Literal["scores", "bonuses"]


def _known_encoding(name: str | None) -> None:
    if name is not None and name not in ENCODINGS:
        raise MalformedError(N_("“{name}” is not an encoding that can be chosen."), name=name)


@record
class Corrections:
    """The GM's word on what was guessed. `header_row` 0 is no header; a null in `columns` skips that column.

    A `turned` sheet has a creature in each column.
    """

    sheet: Name | None = None
    header_row: Annotated[int, Between(0, 2_000_000)] | None = None
    columns: Annotated[tuple[Name | None, ...], Size(0, MAX_ROSTER_COLUMNS)] | None = None
    unit: Unit | None = None
    abilities: Abilities | None = None
    turned: bool | None = None
    encoding: Annotated[Name, Validate(_known_encoding)] | None = None


@frozen
class Scale:
    """How the table that a roster is read for measures."""

    surface: SurfaceKind = "grid"
    square: Square = field(default_factory=Square)

    @classmethod
    def of(cls, encounter: Encounter) -> "Scale":
        return cls(encounter.map.surface, encounter.rules.square)

    @property
    def unit(self) -> Unit:
        return "cm" if self.surface == "table" else "squares"

    def convert(self, amount: float, unit: Unit) -> float:
        """A length in the surface's unit."""
        return round(in_squares(amount, unit, self.square) * (CM_PER_SQUARE if self.surface == "table" else 1), 3)


@frozen
class Column:
    title: str
    meaning: str | None
    samples: list[str]


@frozen
class Roster:
    """Each model has fields of an encounter file's, and perhaps a `count`. The rest is the guess, to be corrected.

    `unit` is what lengths without one were taken to be in; None if there were no such lengths. `abilities`
    and `encoding` are None too where nothing was in doubt.
    """

    models: list[Json]
    warnings: list[Remark]
    columns: list[Column] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    sheet: str = ""
    header_row: int = 0
    unit: Unit | None = None
    abilities: Abilities | None = None
    turned: bool = False
    encoding: str | None = None


def check_model_count(count: int) -> None:
    if count > MAX_MODELS:
        raise TooMuchError(N_("The roster has {count} models; the limit is {most}."), count=count, most=MAX_MODELS)
