"""What the rulebook says instead when a table's house rules depart from its prose."""

from collections.abc import Mapping

from refrega.model.records import Json, frozen
from refrega.model.words import N_


@frozen
class Departure:
    """`text` is shown while `setting` has one of the `values`. It hides the entry's choice number `instead_of`."""

    setting: str
    values: tuple[Json, ...]
    text: str
    instead_of: int | None = None


def _on(setting: str, text: str, instead_of: int | None = None) -> Departure:
    return Departure(setting, (True,), text, instead_of)


def _off(setting: str, text: str = N_("This rule is switched off."), instead_of: int | None = None) -> Departure:
    return Departure(setting, (False,), text, instead_of)


# By the entry's slug.
DEPARTURES: Mapping[str, tuple[Departure, ...]] = {
    "coordinates": (_on("inches", N_("Lengths are read in inches, at 2.54 cm each.")),),
    "grid": (
        Departure("diagonals", ("alternate",), N_("A turn's diagonal steps cost 1, 2, 1, 2 and so on."), 0),
        Departure("diagonals", ("exact",), N_("A diagonal costs its true length, about 1.41 squares."), 0),
        Departure("diagonals", ("none",), N_("Diagonal steps are not allowed, which leaves four neighbours."), 0),
        _off("pass_allies", N_("Allies cannot be passed.")),
    ),
    "terrain": (Departure("terrain_stacking", ("worst",), N_("Of several kinds, only the worst counts.")),),
    "mobility": (_on("charge_blow", N_("A charge brings a free blow."), 0),),
    "zones": (_off("zones"), _on("zones_cross_walls", N_("A zone reaches through walls and closed doors."), 1)),
    "squeeze": (
        _off("squeeze"),
        _on("charge_after_squeeze", N_("A charge cannot use a lane, but it may follow a squeeze."), 1),
    ),
    "charge": (
        Departure("charge_targets", (1,), N_("A charge has only one target.")),
        Departure("charge_targets", tuple(range(3, 9)), N_("A charge may have more than two targets.")),
        _off("bent_charges", N_("A charge is one straight line."), 0),
        _on("charge_touched", N_("A model may charge an enemy that it touched when its turn began."), 1),
    ),
    "screens": (_off("charge_ranks", N_("A charge may cross only its targets' zones.")),),
    "vision": (
        Departure("vision_deg", (360,), N_("Models see all round, so only an unseen charger can take the flank."), 0),
        _off("engaged_watch", N_("A model in a melee is too busy to see a charge coming.")),
    ),
    "courage": (_off("flee_at_once", N_("The GM calls the test, and moves the model that fails it."), 0),),
    "reaction-shot": (
        _off("reaction_shots"),
        _on("engaged_shots", N_("An engaged character may take the shot too."), 0),
        _on("repeat_shots", N_("The shot may be taken more than once a round."), 0),
    ),
    "strike-from-below": (_off("below_needs_initiative", N_("Initiative makes no difference."), 0),),
    "penalties": (_on("steep_needs_support", N_("A slope of 60° needs climbing support too.")),),
    "pace": (_on("negative_burden", N_("In the additive formula a light load is a bonus."), 1),),
    "minimum-move": (_off("minimum_move"),),
    "checks": (_off("failed_climb_stops", N_("A model that fails a climb may try again."), 0),),
    "difficult": (
        _off("enter_unpaid", N_("Every square must be paid for in full.")),
        _on("rough_adds_up", N_("Difficult ground, obstacles, low walls, ledges and cliffs each count."), 0),
    ),
    "trees": (_off("own_tree_covers", N_("The target's own tree square gives it no cover."), 0),),
    "cover": (
        Departure("cover_saves", ("bonus",), N_("Cover adds its bonus to Dexterity saves, without advantage.")),
        _off("prone_full_cover", N_("Lying prone gives no full cover."), 0),
        Departure(
            "full_cover_squares", tuple(range(1, 101)), N_("Full cover reaches only so far behind the obstacle.")
        ),
        _off("full_cover_both_ways", N_("Full cover stops only shots, and a model in it may still shoot."), 0),
    ),
    "leaving-reach": (_off("leaving_reach"),),
    "drop": (_on("hard_drops", N_("A drop allows no check, and leaves the model prone.")),),
    "criticals": (_off("criticals"),),
    "dash": (_off("dash", instead_of=0),),
    "dodge": (_off("dodge"),),
    "help": (_off("help"),),
    "fighting-prone": (_off("prone_edges"),),
    "dying": (_off("death_saves"),),
    "surprise": (_off("surprise_takes_turn", N_("A surprised model keeps its first turn."), 0),),
    "reactions": (_off("one_reaction", N_("A model may react more than once between its turns.")),),
    "effects": (_off("order_effects", N_("Nobody is asked for the order of effects that fall together.")),),
    "clock": (
        Departure("clock", ("off",), N_("This rule is switched off."), 0),
        Departure("clock", ("turn",), N_("The time runs from the start of each player's own turn.")),
        _on("skip_online", N_("The clock also skips a player who is online, after the grace."), 0),
    ),
}
