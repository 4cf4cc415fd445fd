"""The whole state of one table's game."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from refrega.model.clock import Clock
from refrega.model.house_rules import Rules
from refrega.model.map import Door, Map
from refrega.model.marks import Drawing
from refrega.model.model import Model
from refrega.model.order import Combat
from refrega.model.records import HANDED_ON, Size, record
from refrega.model.requests import Actor
from refrega.model.sight import Memory, Veil
from refrega.model.values import MAX_MODELS, Id, Name, Text
from refrega.model.waiting import Prompt, Task

# The fields of an encounter that undo leaves as they are.
NEVER_UNDONE = frozenset({"claims", "clock", "drawings"})
MAX_VEILS = 500


@record
class Encounter:
    """Nothing in it is ever changed in place, so a part that `is` the old one has not changed.

    `claims` gives the seat that holds a model, `memories` what each side remembers under fog, and `notes` is the GM's.
    """

    name: Name = ""
    description: Text = ""
    notes: Text = ""
    rules: Rules = field(default_factory=Rules)
    map: Map
    doors: Mapping[Id, Door] = field(default_factory=dict)
    models: Annotated[Mapping[Id, Model], Size(0, MAX_MODELS)] = field(default_factory=dict)
    combat: Combat | None = None
    prompts: tuple[Prompt, ...] = ()
    agenda: tuple[Task, ...] = ()
    memories: Mapping[Name, Memory] = field(default_factory=dict)
    veils: Annotated[tuple[Veil, ...], Size(0, MAX_VEILS)] = ()
    claims: Mapping[Id, Id] = field(default_factory=dict)
    clock: Clock = field(default_factory=Clock)
    drawings: Mapping[Id, Drawing] = field(default_factory=dict)

    def __post_init__(self) -> None:
        vars(self).setdefault(HANDED_ON, {})

    def __setstate__(self, fields: dict[str, object]) -> None:
        vars(self).update(fields)
        self.__post_init__()

    @property
    def is_waiting(self) -> bool:
        return any(prompt.blocking for prompt in self.prompts)

    def is_turn_of(self, model_id: str) -> bool:
        return self.combat is not None and model_id in self.combat.active

    def obeys(self, model_id: str, actor: Actor) -> bool:
        """Whether that model takes the actor's orders."""
        return actor.is_gm or (actor.seat is not None and self.claims.get(model_id) == actor.seat)
