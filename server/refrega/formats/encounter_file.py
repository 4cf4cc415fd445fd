"""The shape of an encounter file."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from refrega.formats.migrations.upgrade import FORMAT
from refrega.model.clock import Clock
from refrega.model.declarations import Between, PartOf, Size
from refrega.model.drafts import AreaDraft, ExitDraft, HandoutDraft, LightDraft, PinDraft, WallDraft
from refrega.model.encounter import MAX_VEILS
from refrega.model.house_rules import Rules
from refrega.model.map import MAX_EXITS, Backdrop, Extent, Frame, Picture, SurfaceKind
from refrega.model.marks import Drawing
from refrega.model.model import Model
from refrega.model.notes import MAX_HANDOUTS, MAX_PINS
from refrega.model.order import Combat
from refrega.model.records import Json, record
from refrega.model.sight import Memory, Veil
from refrega.model.values import MAX_AREAS, MAX_MODELS, MAX_WALLS, Id, Name, Text
from refrega.model.waiting import Prompt, Task


@record
class FileMap:
    """Lengths are cm on the `table` and squares on a `grid`. Without a `surface`, the preset's holds."""

    surface: SurfaceKind | None = None
    width: Extent
    height: Extent
    backdrop: Backdrop = "grass"
    walls: Annotated[tuple[WallDraft, ...], Size(0, MAX_WALLS)] = ()
    terrain: Annotated[tuple[AreaDraft, ...], Size(0, MAX_AREAS)] = ()
    lights: Annotated[tuple[LightDraft, ...], Size(0, MAX_AREAS)] = ()
    exits: Annotated[tuple[ExitDraft, ...], Size(0, MAX_EXITS)] = ()
    pins: Annotated[tuple[PinDraft, ...], Size(0, MAX_PINS)] = ()
    picture: Picture | None = None
    missing_picture: Frame | None = None


@record
class Progress:
    """Where a fight stands. Only Refrega reads this, and its shape may change."""

    combat: Combat | None = None
    models: Mapping[Id, Mapping[str, Json]] = field(default_factory=dict)
    prompts: tuple[Prompt, ...] = ()
    agenda: tuple[Task, ...] = ()
    memories: Mapping[Name, Memory] = field(default_factory=dict)
    veils: Annotated[tuple[Veil, ...], Size(0, MAX_VEILS)] = ()
    clock: Clock = field(default_factory=Clock)
    drawings: Mapping[Id, Drawing] = field(default_factory=dict)


@record
class EncounterFile:
    """A map, its models and its rules. With `order`, combat is on; a list within it shares one turn."""

    format: Annotated[int, Between(1, FORMAT)] = FORMAT
    name: Name = ""
    description: Text = ""
    notes: Text = ""
    rules: Annotated[Mapping[str, Json], PartOf(Rules)] = field(default_factory=dict)
    map: FileMap
    models: Annotated[tuple[Model, ...], Size(0, MAX_MODELS)] = ()
    order: Annotated[tuple[Id | Annotated[tuple[Id, ...], Size(1, MAX_MODELS)], ...], Size(0, MAX_MODELS)] | None = None
    handouts: Annotated[tuple[HandoutDraft, ...], Size(0, MAX_HANDOUTS)] = ()
    state: Progress | None = None
