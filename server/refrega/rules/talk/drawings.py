"""Drawing on the board and rubbing out. Neither is part of the game, so neither is undone or waits for a turn."""

from dataclasses import fields
from typing import Annotated

from refrega.model.declarations import Size
from refrega.model.errors import ForbiddenError, MalformedError, TooMuchError
from refrega.model.marks import MAX_DRAWINGS, MAX_DRAWINGS_A_PLAYER, TEMPLATE_KINDS, Drawing, Sketch
from refrega.model.records import record
from refrega.model.requests import Command
from refrega.model.values import Id
from refrega.model.words import N_
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()


@record
class Draw(Command, Sketch, tag="draw"):
    """Puts a stroke, a label or an area template on the board, for all to see. The ruling's `drawing` is its id."""

    is_game = False


@record
class EraseDrawings(Command, tag="erase_drawings"):
    """Rubs out drawings: those named, or else all that the sender may. A player may erase only their own."""

    is_game = False

    drawings: Annotated[tuple[Id, ...], Size(0, MAX_DRAWINGS)] | None = None


def check_shape(sketch: Sketch) -> None:
    if sketch.kind in TEMPLATE_KINDS and not len(sketch.points) == len(set(sketch.points)) == 2:
        raise MalformedError(N_("points: a template needs two different points."))
    if sketch.kind == "label" and not (sketch.text.strip() and len(sketch.points) == 1):
        raise MalformedError(N_("text: a label needs some text and one point."))


@RULE.handles(Draw)
def draw(play: Play, command: Draw) -> None:
    check_shape(command)
    drawings, seat = play.encounter.drawings, play.actor.seat
    own = sum(drawing.seat == seat for drawing in drawings.values())
    if len(drawings) >= MAX_DRAWINGS or (not play.actor.is_gm and own >= MAX_DRAWINGS_A_PLAYER):
        raise TooMuchError(N_("There is no room for more drawings. Erase some first."))
    sketch = {field.name: getattr(command, field.name) for field in fields(Sketch)}
    drawing = Drawing(id=play.new_id(), seat=seat, **sketch)
    play.change(drawings={**drawings, drawing.id: drawing})
    play.details["drawing"] = drawing.id


@RULE.handles(EraseDrawings)
def erase(play: Play, command: EraseDrawings) -> None:
    drawings = play.encounter.drawings
    erasable = {key for key, drawing in drawings.items() if play.actor.is_gm or drawing.seat == play.actor.seat}
    # A drawing that somebody else has just erased is no error.
    unwanted = erasable if command.drawings is None else drawings.keys() & command.drawings
    if not unwanted <= erasable:
        raise ForbiddenError(N_("You may erase only your own drawings."))
    if unwanted:
        play.change(drawings={key: drawing for key, drawing in drawings.items() if key not in unwanted})
