"""The GM reveals and covers ground by hand."""

from typing import Annotated, ClassVar

from refrega.model.declarations import Size
from refrega.model.encounter import MAX_VEILS
from refrega.model.errors import TooMuchError
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.sight import Veil
from refrega.model.tangles import refuse_tangled_outlines
from refrega.model.values import MAX_WAYPOINTS, Spot
from refrega.model.words import N_, Phrase, Told
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.sight.explored import MOST_SQUARES, is_too_much_to_explore, with_explored
from refrega.rules.sight.memory import memory_of, player_sides
from refrega.rules.sight.outlook import shape_of, veiled

RULE = Rule()

UNVEILED = Phrase("fog.revealed", N_("The GM reveals part of the map"), rule="fog", told=Told.NOBODY)
VEILED = Phrase("fog.covered", N_("The GM covers part of the map"), rule="fog", told=Told.NOBODY)
RESET = Phrase("fog.reset", N_("The fog closes in again"), rule="fog")


@record
class PaintFog(Command, tag="paint_fog"):
    """Reveals a polygon and whoever is in it to every side, or with `cover` hides it even from those who look."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    points: Annotated[tuple[Spot, ...], Size(3, MAX_WAYPOINTS)]
    cover: bool = False


@record
class ResetFog(Command, tag="reset_fog"):
    """Takes back all that was revealed or covered by hand. With `forget`, the sides also forget what they explored."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    forget: bool = False


@RULE.handles(PaintFog)
def paint_fog(play: Play, command: PaintFog) -> None:
    encounter, veil = play.encounter, Veil(points=command.points, covers=command.cover)
    refuse_tangled_outlines([veil.points])
    shape = shape_of(veil)
    kept = tuple(older for older in encounter.veils if not shape.covers(shape_of(older)))
    if len(kept) >= MAX_VEILS:
        raise TooMuchError(N_("The fog has been painted {most} times. Reset it first."), most=MAX_VEILS)
    if not command.cover and is_too_much_to_explore(encounter.map, veiled((*kept, veil)).revealed):
        raise TooMuchError(
            N_("At most {most} squares can be revealed by hand. To show the whole map, switch the fog off."),
            most=MOST_SQUARES,
        )
    memories = {
        side: with_explored(memory_of(encounter, side), encounter.map, shape, on=not command.cover)
        for side in player_sides(encounter)
    }
    play.change(veils=(*kept, veil), memories={**encounter.memories, **memories})
    play.tell(VEILED() if command.cover else UNVEILED())


@RULE.handles(ResetFog)
def reset_fog(play: Play, command: ResetFog) -> None:
    play.change(veils=())
    if command.forget:
        play.change(memories={})
        play.tell(RESET())
