"""What a save needs, and who rolls it: the referee at once, a player with real dice, or the table by itself."""

from collections.abc import Iterable, Iterator

from refrega.geometry.bases import Base
from refrega.geometry.plane import Point
from refrega.model.consequences import DiceTest
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import frozen, record, replace
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import net_edge, stat, test_dice
from refrega.rules.core.ruleset import Hook, Ruleset
from refrega.rules.terrain.cover import cover_from

OWN_DICE = Phrase("own_dice", N_("Roll real dice for {by:model}?"), rule="dice")


@record
class SaveCalled(ModelEvent):
    line: Remark

    def lines(self) -> Iterator[Remark]:
        yield self.line


@frozen
class SaveModifier:
    bonus: int = 0
    edge: int = 0
    fails: bool = False


# Asked with the model, the stat in lower case, and the point from which the danger comes, if there is one.
SAVE_MODIFIERS: Hook[[Encounter, Model, str, Point | None], Iterable[SaveModifier]] = Hook()


def save_bonus(model: Model, name: str) -> int:
    """Its `saves` come before its `stats`. What effects add to the stat counts either way."""
    listed = next((bonus for key, bonus in model.saves.items() if key == name.casefold()), None)
    return stat(model if listed is None else replace(model, stats={name: listed}), name)


def save_test(
    ruleset: Ruleset, encounter: Encounter, model: Model, name: str, dc: int, origin: Point | None = None
) -> DiceTest:
    modifiers = ruleset.gather(SAVE_MODIFIERS, encounter, model, name.casefold(), origin)
    modifiers += _cover(encounter, model, name, origin)
    return DiceTest(
        dice=test_dice(encounter),
        bonus=save_bonus(model, name) + sum(one.bonus for one in modifiers),
        edge=net_edge(one.edge for one in modifiers),
        needs=dc,
        fails=any(one.fails for one in modifiers),
    )


def _cover(encounter: Encounter, model: Model, name: str, origin: Point | None) -> list[SaveModifier]:
    if origin is None or name.casefold() != "dexterity" or not cover_from(encounter, Base(origin, 0.0), model):
        return []
    rules = encounter.rules
    return [SaveModifier(bonus=rules.cover_bonus) if rules.cover_saves == "bonus" else SaveModifier(edge=1)]


def roll_or_ask(play: Play, model_id: str, test: Remark, roll: Task, *, secret: bool = False) -> bool:
    """Announces a test, and says whether to roll it now.

    A player who may roll real dice is asked first. Whatever they answer, `roll` then runs, with their total if they
    gave one. With `movement_only`, the announcement is all.
    """
    encounter, figure = play.encounter, play.encounter.figure_of(model_id)
    play.emit(SaveCalled(model=model_id, line=test))
    if encounter.rules.movement_only:
        return False
    if encounter.rules.players_type_rolls and figure in encounter.claims and not secret:
        play.ask(OWN_DICE(by=model_id), reasons=(test,), model=figure, accept=roll, decline=roll, rolls=True)
        return False
    return True
