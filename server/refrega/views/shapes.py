"""The shape of a view and of a ruling. The browser's types and the OpenAPI description are both made from it.

A rule declares the fields that it adds itself, as the return type of its `MODEL_FACTS` or `TABLE_FACTS` hook.
"""

from typing import Literal, NotRequired, TypedDict

from refrega.geometry.plane import Path, Point
from refrega.model.declarations import Public
from refrega.model.house_rules import Rules
from refrega.model.map import Backdrop, ExitKind, Frame, Light, Picture, SurfaceKind, WallKind
from refrega.model.marks import Drawing
from refrega.model.notes import Pin
from refrega.model.requests import Role
from refrega.model.ruling import Details, Outcome
from refrega.model.sight import LastSeen
from refrega.model.terrain import Area
from refrega.views.cards.stored import BeatKind, ResultKind

# Each ring of an area as SVG path data, in hundredths of the surface's unit.
Rings = list[str]


class DieView(TypedDict):
    sides: Public[int]
    face: Public[int]
    kept: Public[bool]


class Said(TypedDict):
    """A reason, a note or a line of the log. `by` is the model concerned, `at` the point on the path."""

    code: Public[str]
    text: Public[str]
    by: NotRequired[Public[str]]
    at: NotRequired[Public[Point]]
    rule: NotRequired[Public[str]]
    # On a line that tells of a roll, the dice as they fell; on the note `odds`, the formula.
    dice: NotRequired[Public[list[DieView] | str]]


class Verdict(Details):
    """A ruling. `path` includes the start; `cost` and `left` are in the surface's unit."""

    legal: Public[bool]
    outcome: Public[Outcome]
    overridden: Public[bool]
    can_override: bool
    cost: Public[float]
    left: Public[float | None]
    path: Public[Path]
    reasons: Public[list[Said]]
    notes: Public[list[Said]]


class Sender(TypedDict):
    role: Public[Role]
    seat: Public[str | None]
    name: Public[str]


class You(Sender):
    models: list[str]
    sides: list[str]


class SeenMove(TypedDict):
    model: str
    path: Path


class ResultView(TypedDict):
    """A roll, with its `dice` and its total as the `amount`, or something that came of one. Real dice are `typed`."""

    kind: ResultKind
    text: str
    amount: NotRequired[int]
    dice: NotRequired[list[DieView]]
    typed: NotRequired[bool]


class RowView(TypedDict):
    """What befell one model. It waits for as long as the `prompt` is open."""

    model: NotRequired[str]
    name: str
    weapon: NotRequired[str]
    results: list[ResultView]
    prompt: NotRequired[str]


class CardView(TypedDict):
    """One action. It stands for those of its entry's `lines`, which are given by their indices.

    One that `resumes` finishes the last card of the same `thread`, which waited for an answer.
    """

    heading: NotRequired[Said]
    model: NotRequired[str]
    rolls: list[ResultView]
    rows: list[RowView]
    lines: list[int]
    thread: NotRequired[str]
    resumes: NotRequired[bool]


# The origin of a blast. Its name is a keyword of Python's.
_Origin = TypedDict("_Origin", {"from": Point}, total=False)


class BeatView(_Origin):
    """One thing for the board to show. `who` and `whom` are figures, and `move` is an index of the entry's `moves`."""

    kind: BeatKind
    move: NotRequired[int]
    forced: NotRequired[bool]
    who: NotRequired[str]
    whom: NotRequired[str]
    targets: NotRequired[list[str]]
    area: NotRequired[list[Path]]
    ranged: NotRequired[bool]
    hit: NotRequired[bool]
    critical: NotRequired[bool]
    passed: NotRequired[bool]
    amount: NotRequired[int]
    damage_type: NotRequired[str]
    dying: NotRequired[bool]


class LogEntry(TypedDict):
    """What the reader witnessed of one command."""

    seq: Public[int]
    who: Public[Sender]
    lines: Public[list[Said]]
    moves: list[SeenMove]
    cards: NotRequired[list[CardView]]
    beats: NotRequired[list[BeatView]]
    overridden: Public[bool]
    undone: Public[bool]


class ModelView(TypedDict):
    """A model as the reader knows it. `left` is the movement that remains this round, where they may know it."""

    id: Public[str]
    name: Public[str]
    side: Public[str]
    at: Public[Point]
    facing: Public[float]
    width: float
    left: Public[float | None]
    engaged_with: Public[list[str]]
    auto: Public[bool]


class ChoiceView(TypedDict):
    id: str
    text: str


class PromptView(TypedDict):
    """An open question, to be answered with the command `answer` if it is `yours`."""

    id: Public[str]
    code: Public[str]
    model: Public[str | None]
    yours: Public[bool]
    asked: bool
    blocking: bool
    # These go only to whoever asked or answers.
    rolls: NotRequired[bool]
    gm_only: NotRequired[bool]
    choices: NotRequired[list[ChoiceView]]
    path: NotRequired[Path]
    reasons: NotRequired[list[Said]]


class WallView(TypedDict):
    """Only a door has a state, and only the GM learns whether it is locked or secret."""

    id: str
    kind: WallKind
    points: Path
    open: NotRequired[bool]
    locked: NotRequired[bool]
    see_through: NotRequired[bool]
    secret: NotRequired[bool]


class ExitView(TypedDict):
    """Only the GM learns whether it is locked or hidden."""

    id: str
    at: Point
    kind: ExitKind
    facing: float
    locked: NotRequired[bool]
    hidden: NotRequired[bool]


class MapView(TypedDict):
    surface: SurfaceKind
    width: float
    height: float
    backdrop: Backdrop
    walls: list[WallView]
    terrain: list[Area]
    lights: list[Light]
    exits: list[ExitView]
    pins: Public[list[Pin]]
    picture: Picture | None
    missing_picture: NotRequired[Frame | None]


class TilesView(TypedDict):
    """`versions` is by "column,row"."""

    side: float
    versions: dict[str, str]


class FogView(TypedDict):
    """`explored` is by side and patch, and `sight` by the model that sees."""

    cell: float
    explored: dict[str, dict[str, str]]
    sight: dict[str, Rings]
    revealed: Rings
    covered: Rings
    tiles: TilesView | None
    unmet: list[str]
    last_seen: dict[str, LastSeen]


class LightView(TypedDict):
    at: Point
    range: float
    colour: str
    rings: Rings


class AreaView(TypedDict):
    """A lasting area, as rings that are filled even-odd. It ends with that `effect` on its user."""

    effect: str
    name: str
    area: list[Path]


class UnitView(TypedDict):
    """A length on the surface, times `per`, is in `name`."""

    name: Literal["cm", "in", "m", "ft", "squares", "hexes"]
    per: float


class HandoutView(TypedDict):
    """`picture` is a version, which changes with the picture. Only the GM learns to whom a handout is shown."""

    id: str
    title: str
    text: str
    picture: str | None
    shown: NotRequired[bool]
    to: NotRequired[list[str]]
    on_screen: NotRequired[bool]


class SeatView(TypedDict):
    id: str
    name: str
    models: list[str]


class CharacterView(TypedDict):
    id: str
    name: str
    seat: str | None


class SceneView(TypedDict):
    """The GM is told of every character, and a player of their own.

    A scene `awaits_you` with a question, an appeal or a turn. `last_message` is the `seq` of a player's latest words.
    """

    table: Public[str]
    name: Public[str]
    characters: list[CharacterView]
    round: NotRequired[int | None]
    damaged: NotRequired[bool]
    exits: NotRequired[list[str]]
    awaits_you: NotRequired[bool]
    last_message: NotRequired[int]


class CampaignView(TypedDict):
    """`scenes` are those that the reader may open. The rest is for the GM: see `GET /campaigns/ID`."""

    id: Public[str]
    name: Public[str]
    scenes: Public[list[SceneView]]
    party: NotRequired[str]
    screen: NotRequired[str | None]
    mended: NotRequired[float | None]


class View(TypedDict):
    """All that the reader knows. `round` and `turn` are null outside combat; `map` has the encounter file's shape."""

    seq: Public[int]
    name: str
    description: str
    notes: NotRequired[str]
    local_names: dict[str, str]
    round: Public[int | None]
    turn: Public[str | None]
    turn_id: Public[str | None]
    active: list[str]
    order: Public[list[str]]
    rules: Public[Rules]
    unit: UnitView
    map: Public[MapView]
    models: Public[dict[str, ModelView]]
    areas: list[AreaView]
    concentrating: dict[str, list[str]]
    claims: dict[str, str]
    drawings: dict[str, Drawing]
    handouts: list[HandoutView]
    fog: FogView | None
    lighting: list[LightView]
    prompts: Public[list[PromptView]]
    you: You
    log: Public[list[LogEntry]]
    seats: list[SeatView]
    campaign: NotRequired[Public[CampaignView]]
    can_undo: bool
    can_redo: bool
