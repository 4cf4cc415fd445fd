"""The whole state of one table's game."""

from collections.abc import Callable, Mapping
from dataclasses import field
from functools import cache
from itertools import count
from operator import attrgetter
from typing import Annotated, Literal

from refrega.lazy import cached_property
from refrega.model.autoplay import Autoplay
from refrega.model.clock import Clock
from refrega.model.declarations import Size
from refrega.model.house_rules import Rules
from refrega.model.map import Door, Map
from refrega.model.marks import Drawing
from refrega.model.model import Model, mount_as_model
from refrega.model.notes import MAX_HANDOUTS, MAX_PINS, Handout, Pin
from refrega.model.order import Combat
from refrega.model.records import HANDED_ON, changed_fields, record, replace
from refrega.model.requests import Actor
from refrega.model.revisions import grouped, revised, swapped_keys, tracked
from refrega.model.sight import Memory, Veil
from refrega.model.values import MAX_MODELS, Id, Name, Text
from refrega.model.waiting import Prompt, Task

# The fields of an encounter that undo leaves as they are.
NEVER_UNDONE = frozenset({"autoplay", "claims", "drawings", "handouts"})
MAX_VEILS = 500
Ending = Literal["victory", "defeat"]
# The fields of a model that a plain move changes.
_FOOTWORK = frozenset({"at", "facing", "spent", "trail"})


@record
class Origin:
    """The ready map that an encounter was made from, and the language in which its texts were taken over."""

    map: Id
    language: Id


@record
class Encounter:
    """Nothing in it is ever changed in place, so a part that `is` the old one has not changed.

    `claims` gives the seat that holds a model, `memories` what each side remembers under fog, and `notes` is the GM's.
    `endings` says how the last fight went for each side of players, as far as that side could tell.
    `doors` and `pins` are kept apart from the map, so that a change to one leaves the map's indexes as they are.
    """

    name: Name = ""
    description: Text = ""
    notes: Text = ""
    origin: Origin | None = None
    rules: Rules = field(default_factory=Rules)
    map: Map
    doors: Mapping[Id, Door] = field(default_factory=dict)
    models: Annotated[Mapping[Id, Model], Size(0, MAX_MODELS)] = field(default_factory=dict)
    combat: Combat | None = None
    endings: Mapping[Name, Ending] = field(default_factory=dict)
    prompts: tuple[Prompt, ...] = ()
    agenda: tuple[Task, ...] = ()
    memories: Mapping[Name, Memory] = field(default_factory=dict)
    veils: Annotated[tuple[Veil, ...], Size(0, MAX_VEILS)] = ()
    claims: Mapping[Id, Id] = field(default_factory=dict)
    autoplay: Autoplay = field(default_factory=Autoplay)
    clock: Clock = field(default_factory=Clock)
    drawings: Mapping[Id, Drawing] = field(default_factory=dict)
    pins: Annotated[tuple[Pin, ...], Size(0, MAX_PINS)] = ()
    handouts: Annotated[Mapping[Id, Handout], Size(0, MAX_HANDOUTS)] = field(default_factory=dict)

    def __post_init__(self) -> None:
        vars(self)["models"] = tracked(self.models)
        vars(self).setdefault(HANDED_ON, {})

    def __setstate__(self, fields: dict[str, object]) -> None:
        vars(self).update(fields)
        self.__post_init__()

    @property
    def is_waiting(self) -> bool:
        return any(prompt.blocking for prompt in self.prompts)

    def with_models(self, *models: Model) -> "Encounter":
        """With those models added, or in the place of their earlier selves."""
        return replace(self, models=revised(self.models, {model.id: model for model in models}))

    def has_only_moved_since(self, earlier: "Encounter") -> bool:
        """Whether nothing differs but where models stand and face, the way they came, and what they have spent."""
        old, new = earlier.models, self.models
        if changed_fields(earlier, self) != ["models"] or (moved := swapped_keys(old, new)) is None:
            return False
        return all(_FOOTWORK.issuperset(changed_fields(old[key], new[key])) for key in moved)

    def models_with(self, field: str) -> list[Model]:
        """Those that have anything in that field, such as "effects". The others cost no time."""
        return [self.models[key] for key in grouped(self.models, _having(field)).get(True, ())]

    def models_of(self, side: str) -> list[Model]:
        return [self.models[key] for key in grouped(self.models, _side_of).get(side, ())]

    @cached_property
    def riders(self) -> Mapping[str, str]:
        """The id of each ridden mount, and its rider's. A mount whose own id is missing or taken is given another."""
        riders: dict[str, str] = {}
        for rider in self.models_with("mount"):
            if rider.mount:
                key, spare = rider.mount.id, (f"{rider.id[:50]}-mount{number or ''}" for number in count())
                while key is None or key in self.models or key in riders:
                    key = next(spare)
                riders[key] = rider.id
        return riders

    def creature(self, key: str) -> Model | None:
        """The model with that id, whether it stands on the map or is being ridden."""
        if key in self.models or key not in self.riders:
            return self.models.get(key)
        mount = mount_as_model(self.models[self.riders[key]])
        return mount if mount.id == key else replace(mount, id=key)

    def mount_of(self, rider_id: str) -> Model | None:
        return next((self.creature(key) for key, rider in self.riders.items() if rider == rider_id), None)

    def figure_of(self, key: str) -> str:
        """The model on the map that stands for a creature: a ridden mount's rider, or else itself."""
        return key if key in self.models else self.riders.get(key, key)

    def is_turn_of(self, model_id: str) -> bool:
        return self.combat is not None and model_id in self.combat.active

    def is_auto(self, model_id: str) -> bool:
        """Whether the computer plays that model. Without a GM, it plays all that have no player at the table."""
        if self.autoplay.solo and (model_id not in self.claims or model_id in self.clock.absent):
            return True
        return model_id in self.autoplay.models

    def obeys(self, model_id: str, actor: Actor) -> bool:
        """Whether that model takes the actor's orders."""
        if actor.side is not None:
            return model_id in self.models and self.models[model_id].side == actor.side
        return actor.is_gm or (actor.seat is not None and self.claims.get(model_id) == actor.seat)


_side_of = attrgetter("side")


@cache
def _having(field: str) -> Callable[[Model], bool | None]:
    return lambda model: True if getattr(model, field) else None
