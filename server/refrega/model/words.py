"""Things to tell a reader, kept as a key and parameters so that each reader gets them in their own language."""

from collections.abc import Mapping
from dataclasses import field
from enum import Enum
from string import Formatter
from typing import TYPE_CHECKING, Annotated, ClassVar

from refrega.geometry.plane import Point
from refrega.lazy import cached_property
from refrega.model.declarations import Size
from refrega.model.records import Json, frozen, record, replace
from refrega.model.values import Id, Spot

if TYPE_CHECKING:
    from refrega.model.dice import Roll


def N_(text: str) -> str:  # noqa: N802 - the name that gettext tools look for
    """Marks a text for translation without translating it yet."""
    return text


@record
class Remark:
    """One reason, note or line of the log. A `Phrase` makes it."""

    key: Annotated[str, Size(1, 120)]
    params: Mapping[str, Json] = field(default_factory=dict)
    by: Id | None = None
    at: Spot | None = None

    @property
    def code(self) -> str:
        """The public code: the key up to its first dot."""
        return self.key.partition(".")[0]

    def showing(self, roll: "Roll") -> "Remark":
        """With the dice of the roll that it tells of."""
        faces = [[die.sides, die.face, die.kept] for die in roll.dice]
        return replace(self, params={**self.params, "faces": faces}) if faces else self


class Told(Enum):
    """Who, beside the GM, is told a remark."""

    WITNESSES = "whoever knows of every model that it names"
    ANY_WITNESS = "whoever knows of one model that it names; the others are called 'someone'"
    SIDE = "witnesses who may read the sheet of its `by` model"
    SEATS = "the seats in its `seats` parameter"
    NOBODY = "the GM alone"


@frozen
class Phrase:
    """A sentence with placeholders. Its key is stored in logs, so a released phrase keeps its key and parameters.

    A placeholder's format says how to word it: `{by:model}` a model's id, `{ids:models}` several, `{cost:length}` a
    distance in the surface's unit, `{kind:term}` a text marked with `N_`. Without one, a number is written the
    reader's way and a text stays as it is. `rule` is the rulebook's section. Parameters named in `fields` are also sent
    beside the text, for programs.
    """

    key: str
    template: str
    rule: str | None = None
    told: Told = Told.WITNESSES
    fields: tuple[str, ...] = ()

    known: ClassVar[dict[str, "Phrase"]] = {}

    def __post_init__(self) -> None:
        if self.known.setdefault(self.key, self) != self:
            raise ValueError(f"two phrases have the key {self.key!r}")

    def __call__(self, *, by: str | None = None, at: Point | None = None, **params: Json) -> Remark:
        """`by` is the model concerned, `at` the point on the board; every other parameter must be plain JSON."""
        return Remark(key=self.key, params=params, by=by, at=at)

    @cached_property
    def formats(self) -> Mapping[str, str]:
        """Each placeholder's format, by name."""
        return {name: spec or "" for _, name, spec, _ in Formatter().parse(self.template) if name}
