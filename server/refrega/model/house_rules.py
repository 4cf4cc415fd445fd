"""Every number and choice that a table plays by. Each family of rules declares its own, in its own file."""

from typing import Annotated, Literal

from refrega.model.clock import ClockRules
from refrega.model.conditions import ConditionRules
from refrega.model.d20 import D20Rules
from refrega.model.declarations import Between, Help
from refrega.model.effects import EffectRules
from refrega.model.fighting import FightRules
from refrega.model.footing import MovementRules
from refrega.model.labels import Labels
from refrega.model.mobility import BudgetRules
from refrega.model.records import record
from refrega.model.sight import SightRules
from refrega.model.sizes import Sizes
from refrega.model.terrain import GroundRules
from refrega.model.values import Id
from refrega.model.words import N_


@record
class Square:
    """What one square stands for."""

    length: Annotated[float, Between(0.01, 1_000), Help(N_("Length"))] = 1.0
    unit: Annotated[
        Literal["squares", "m", "ft", "cm"],
        Help(N_("Unit")),
        Labels(squares=N_("Squares"), m=N_("Metres"), ft=N_("Feet"), cm=N_("Centimetres")),
    ] = "squares"


@record
class Rules(
    MovementRules, BudgetRules, GroundRules, FightRules, D20Rules, EffectRules, ConditionRules, ClockRules, SightRules
):
    """`preset` only names where the values came from; no rule looks at it."""

    preset: Id = "skirmish"
    square: Annotated[Square, Help(N_("One square"), N_("The length that a square of the grid stands for."))] = Square()
    inches: Annotated[
        bool,
        Help(
            N_("Lengths in inches"),
            N_("What would be in cm is shown and typed in inches. The rules keep their values."),
        ),
    ] = False
    sizes: Annotated[Sizes, Help(N_("Bases"), N_("How wide a model of each size is."))] = Sizes()
    players_type_rolls: Annotated[
        bool, Help(N_("Players roll real dice"), N_("Players may type in the totals of their own dice."))
    ] = False
    hints: Annotated[
        bool, Help(N_("Hints"), N_("On their turn, players may ask what the computer would do in their place."))
    ] = True
    players_keep_sheets: Annotated[
        bool,
        Help(N_("Players keep their sheets"), N_("Turn it off to lock the sheets, so that only the GM edits them.")),
    ] = True
