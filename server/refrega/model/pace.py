"""The data of pace and burden: a model's build, and the table of paces."""

from typing import Annotated, Literal

from refrega.model.declarations import Between, Help
from refrega.model.fighting import Formula
from refrega.model.labels import Labels
from refrega.model.records import record
from refrega.model.words import N_

PaceName = Literal["walk", "jog", "run", "sprint", "fast_sprint", "dash"]
Grade = Literal["none", "routine", "easy", "light", "medium", "hard"]
Bonus = Annotated[float, Between(-500, 500)]
Limit = Annotated[float, Between(0, 1_000)]
Modifier = Annotated[int, Between(-200, 200)]

GRADES = {
    "none": N_("No manoeuvre"),
    "routine": N_("Routine"),
    "easy": N_("Easy"),
    "light": N_("Fairly easy"),
    "medium": N_("Moderate"),
    "hard": N_("Hard"),
}


@record
class Build:
    """`weight` and `carried` are in any one unit. The rest are bonuses, and `manoeuvre` is added to that roll."""

    height_cm: Annotated[float, Between(1, 10_000)] = 185.0
    weight: Annotated[float, Between(0.01, 1_000_000)] = 80.0
    carried: Annotated[float, Between(0, 1_000_000)] = 0.0
    quickness: Bonus = 0.0
    strength: Bonus = 0.0
    armour_penalty: Annotated[float, Between(0, 500)] = 0.0
    manoeuvre: Modifier = 0


Factor = Annotated[float, Between(0.1, 100), Help(N_("Factor"))]
Difficulty = Annotated[Grade, Help(N_("Manoeuvre")), Labels(**GRADES)]
OffersRoll = Annotated[bool, Help(N_("Offer the roll"))]
Stamina = Annotated[Limit, Help(N_("Stamina"))]
Rounds = Annotated[int, Between(1, 10_000), Help(N_("Every so many rounds"))]
BurdenLimit = Annotated[Limit | None, Help(N_("Burden that rules it out"))]
ArmourLimit = Annotated[Limit | None, Help(N_("Armour penalty that rules it out"))]


@record
class Pace:
    """One row of the table, here the walk. It costs `stamina` in every `rounds` rounds.

    Each faster pace is a class, so that a row which is given in part keeps the rest of its own figures.
    """

    factor: Factor = 1.0
    difficulty: Difficulty = "none"
    offers_roll: OffersRoll = False
    stamina: Stamina = 1.0
    rounds: Rounds = 60
    burden_limit: BurdenLimit = None
    armour_limit: ArmourLimit = None


@record
class Jog(Pace):
    factor: Factor = 1.5
    difficulty: Difficulty = "routine"
    rounds: Rounds = 30


@record
class Run(Pace):
    factor: Factor = 2.0
    difficulty: Difficulty = "easy"
    rounds: Rounds = 12


@record
class Sprint(Pace):
    factor: Factor = 3.0
    difficulty: Difficulty = "light"
    offers_roll: OffersRoll = True
    rounds: Rounds = 1
    burden_limit: BurdenLimit = 45.0


@record
class FastSprint(Sprint):
    factor: Factor = 4.0
    difficulty: Difficulty = "medium"
    stamina: Stamina = 10.0
    burden_limit: BurdenLimit = 30.0
    armour_limit: ArmourLimit = 20.0


@record
class Dash(Sprint):
    factor: Factor = 5.0
    difficulty: Difficulty = "hard"
    stamina: Stamina = 50.0
    burden_limit: BurdenLimit = 15.0
    armour_limit: ArmourLimit = 10.0


@record
class Paces:
    walk: Annotated[Pace, Help(N_("Walk"))] = Pace()
    jog: Annotated[Jog, Help(N_("Jog"))] = Jog()
    run: Annotated[Run, Help(N_("Run"))] = Run()
    sprint: Annotated[Sprint, Help(N_("Sprint"))] = Sprint()
    fast_sprint: Annotated[FastSprint, Help(N_("Fast sprint"))] = FastSprint()
    dash: Annotated[Dash, Help(N_("Dash"))] = Dash()


@record
class Grades:
    none: Annotated[Modifier, Help(GRADES["none"])] = 30
    routine: Annotated[Modifier, Help(GRADES["routine"])] = 30
    easy: Annotated[Modifier, Help(GRADES["easy"])] = 20
    light: Annotated[Modifier, Help(GRADES["light"])] = 10
    medium: Annotated[Modifier, Help(GRADES["medium"])] = 0
    hard: Annotated[Modifier, Help(GRADES["hard"])] = -10


@record
class PaceRules:
    pace_formula: Annotated[
        Literal["additive", "clamped"],
        Help(N_("Base rate formula"), N_("Only the additive one lets load and armour cut below the stride.")),
        Labels(additive=N_("Additive"), clamped=N_("Clamped")),
    ] = "additive"
    stride_ft: Annotated[Limit, Help(N_("Stride (ft)"), N_("Feet a round for a model of the usual height."))] = 50.0
    stride_height_cm: Annotated[Limit, Help(N_("Usual height (cm)"), N_("The height in cm that has that stride."))] = (
        185.0
    )
    cm_per_stride_ft: Annotated[
        float,
        Between(0.1, 100),
        Help(N_("Height per foot (cm)"), N_("The cm of height that add a foot to the stride.")),
    ] = 3.0
    free_load: Annotated[
        float, Between(0, 100), Help(N_("Free load (%)"), N_("The per cent of body weight that is no burden."))
    ] = 15.0
    negative_burden: Annotated[
        bool, Help(N_("A light load is a bonus"), N_("In the additive formula, burden may fall below 0."))
    ] = False
    paces: Annotated[Paces, Help(N_("Paces"), N_("What each pace gives and costs, and what bars it."))] = Paces()
    manoeuvre_dice: Annotated[
        Formula, Help(N_("Manoeuvre roll"), N_("Its result is the per cent of the distance that is covered."))
    ] = "1d100"
    manoeuvre_grades: Annotated[
        Grades, Help(N_("Manoeuvre difficulties"), N_("What each difficulty adds to the roll."))
    ] = Grades()
    best_manoeuvre: Annotated[
        int, Between(1, 1_000), Help(N_("Best manoeuvre (%)"), N_("The highest result that a roll can give."))
    ] = 100
    full_stamina: Annotated[
        float, Between(1, 10_000), Help(N_("Stamina"), N_("What a model starts with, and has after a rest."))
    ] = 100.0
    luck_per_level: Annotated[
        int, Between(0, 1_000), Help(N_("Luck per level"), N_("The points that come back with each level."))
    ] = 1
    grave_hit: Annotated[
        float,
        Between(0, 100),
        Help(N_("Grave hit (%)"), N_("Luck is offered when a hit takes this per cent of the hit points left.")),
    ] = 50.0
