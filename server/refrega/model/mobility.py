"""How far a model goes and how much it may do: its own traits, what it has spent, and the house rules."""

from typing import Annotated, Literal

from refrega.model.declarations import Between, Help, Mark, Seen
from refrega.model.fighting import Formula
from refrega.model.labels import InCm, Labels
from refrega.model.pace import Build, PaceName, PaceRules
from refrega.model.records import record
from refrega.model.terrain import Penalty
from refrega.model.values import Distance, Id, Spot
from refrega.model.words import N_

MAX_COUNT = 1_000_000

Count = Annotated[int, Between(0, MAX_COUNT)]
Amount = Annotated[float, Between(0, 1e12)]
Hindrance = Annotated[int, Between(0, 3)]
Cost = Annotated[float, Between(0, 1_000)]
Actions = Annotated[int, Between(0, 10)]
Result = Annotated[int, Between(0, 1_000)]
CheckSkill = Literal["best", "athletics", "acrobatics"]


@record
class Spent:
    """What a model has used in this round. `movement` and `advance` are in the surface's unit.

    `movement` also holds what was paid out of movement for other things, such as a pool's actions.
    """

    movement: Amount = 0.0
    has_moved: bool = False
    halted: bool = False
    reckless: bool = False
    # The paths of its centre on which it was reckless.
    rushed: tuple[tuple[Spot, ...], ...] = ()
    charge_blow: bool = False
    actions: Count = 0
    attacks: Count = 0
    bonus: Count = 0
    interaction: Count = 0
    dashes: Count = 0
    death_save: bool = False
    advance: Amount | None = None
    pace: PaceName | None = None
    result: Result | None = None
    stamina: Amount = 0.0


@record
class Mobility:
    """`fatigue` is the stamina used since the last rest. `hiding` is set while its own Stealth hides a model."""

    prone: Annotated[bool, Seen.ALL] = False
    kneeling: Annotated[bool, Seen.ALL] = False
    in_canopy: Annotated[bool, Seen.ALL] = False
    load: Annotated[Literal["none", "light", "medium", "heavy", "full"], Seen.SIDE] = "none"
    wounded: Annotated[Hindrance, Seen.SIDE] = 0
    afflicted: Annotated[Hindrance, Seen.SIDE] = 0
    swims: Annotated[bool, Seen.SIDE] = False
    climbs: Annotated[bool, Seen.SIDE] = False
    fly: Annotated[Distance | None, Seen.SIDE] = None
    check_with: Annotated[CheckSkill, Seen.SIDE] = "best"
    has_bonus_action: Annotated[bool, Seen.SIDE] = False
    build: Annotated[Build | None, Seen.SIDE] = None
    fatigue: Annotated[Amount, Seen.SIDE] = 0.0
    luck: Annotated[Count, Seen.SIDE] = 0
    max_luck: Annotated[Count | None, Seen.SIDE] = None
    luck_per_level: Annotated[Count | None, Seen.SIDE] = None
    hiding: Annotated[bool, Seen.SIDE, Mark.PROGRESS] = False
    spent: Annotated[Spent, Mark.PROGRESS] = Spent()


@record
class PoolCosts:
    attack: Annotated[Cost, Help(N_("Attack"))] = 3.0
    spell: Annotated[Cost, Help(N_("Spell"))] = 4.0
    skill: Annotated[Cost, Help(N_("Skill"))] = 5.0
    defend: Annotated[Cost, Help(N_("Defend"))] = 2.0
    stand: Annotated[Cost, Help(N_("Stand up from prone"))] = 6.0
    rise: Annotated[Cost, Help(N_("Stand up from kneeling"))] = 2.0
    disengage: Annotated[Cost, Help(N_("Disengage"))] = 2.0
    hide: Annotated[Cost, Help(N_("Hide"))] = 5.0
    mount: Annotated[Cost, Help(N_("Mount or dismount"))] = 5.0
    trample: Annotated[Cost, Help(N_("Trample"))] = 3.0


@record
class ActionCosts:
    attack: Annotated[Actions, Help(N_("Attack"))] = 1
    spell: Annotated[Actions, Help(N_("Spell"))] = 1
    skill: Annotated[Actions, Help(N_("Skill"))] = 1
    defend: Annotated[Actions, Help(N_("Defend"))] = 1
    stand: Annotated[Actions, Help(N_("Stand up from prone"))] = 1
    disengage: Annotated[Actions, Help(N_("Disengage"))] = 1
    hide: Annotated[Actions, Help(N_("Hide"))] = 1
    mount: Annotated[Actions, Help(N_("Mount or dismount"))] = 1
    trample: Annotated[Actions, Help(N_("Trample"))] = 1


@record
class OwnPenalties:
    medium: Annotated[Penalty, Help(N_("Medium load"))] = 1.0
    heavy: Annotated[Penalty, Help(N_("Heavy load"))] = 2.0
    full: Annotated[Penalty, Help(N_("Full load"))] = 3.0
    crawling: Annotated[Penalty, Help(N_("Crawling"))] = 3.0


@record
class PoolRules:
    pool_costs: Annotated[PoolCosts, Help(N_("Action costs"), N_("What each action takes from the pool."))] = (
        PoolCosts()
    )
    own_penalties: Annotated[OwnPenalties, Help(N_("A model's own penalties"), N_("What each adds to every step."))] = (
        OwnPenalties()
    )
    minimum_move: Annotated[
        bool, Help(N_("Minimum move"), N_("A model that has done nothing else can always take one step."))
    ] = True


@record
class AllowanceRules:
    budget: Annotated[
        Id, Help(N_("Movement budget"), N_("What decides how far a model goes, and how much it does."))
    ] = "mobility"
    usual_speed: Annotated[
        Cost, Help(N_("Usual speed (squares)"), N_("In squares, for a model that has no speed of its own."))
    ] = 6.0
    actions: Annotated[
        int, Between(1, 10), Help(N_("Actions with a mobility rate"), N_("How many a turn. Moving takes one."))
    ] = 2
    plain_actions: Annotated[
        int, Between(1, 10), Help(N_("Actions beside movement"), N_("How many a turn, with a speed or a pace."))
    ] = 1
    action_costs: Annotated[
        ActionCosts, Help(N_("Actions needed"), N_("How many each of these takes, except with a speed pool."))
    ] = ActionCosts()
    charge_blow: Annotated[
        bool, Help(N_("Free blow on a charge"), N_("A charge brings one extra attack, which costs nothing."))
    ] = False
    advance_dice: Annotated[Formula, Help(N_("Advance"), N_("The squares that an advance adds to the rate."))] = "1d6"
    advance_cm: Annotated[
        float,
        Between(0.1, 100),
        InCm(),
        Help(N_("Advance on the table"), N_("The length of each square of an advance.")),
    ] = 2.5
    enter_unpaid: Annotated[
        bool, Help(N_("Last square on credit"), N_("With one square left, a model may enter a dearer one, and stops."))
    ] = False
    standing_up: Annotated[
        Literal["action", "half_speed"],
        Help(N_("Standing up"), N_("What it costs, except with a speed pool.")),
        Labels(action=N_("An action"), half_speed=N_("A share of the speed")),
    ] = "action"
    standing_share: Annotated[
        float,
        Between(0, 100),
        Help(N_("Share to stand up (%)"), N_("Used when standing up costs a share of the speed.")),
    ] = 50.0


@record
class BudgetRules(PaceRules, PoolRules, AllowanceRules):
    pass
