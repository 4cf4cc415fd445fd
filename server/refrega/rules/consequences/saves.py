"""Who rolls a save: the referee at once, a player with real dice, or the table by itself."""

from refrega.model.effects import Effect
from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.core.play import Play
from refrega.rules.core.rolls import roll_check, roll_with_bonus
from refrega.rules.effects.applying import ACTS

OWN_DICE = Phrase("own_dice", N_("Roll real dice for {by:model}?"), rule="dice")


def roll_or_ask(play: Play, model_id: str, test: Remark, roll: Task, *, secret: bool = False) -> bool:
    """Announces a test, and says whether to roll it now.

    A player who may roll real dice is asked first. Whatever they answer, `roll` then runs, with their total if they
    gave one. With `movement_only`, the announcement is all.
    """
    encounter = play.encounter
    play.tell(test)
    if encounter.rules.movement_only:
        return False
    if encounter.rules.players_type_rolls and model_id in encounter.claims and not secret:
        play.ask(OWN_DICE(by=model_id), reasons=(test,), model=model_id, accept=roll, decline=roll, rolls=True)
        return False
    return True


def passes(play: Play, model_id: str, effect: Effect, bonus: int, dc: int, dice: str) -> bool:
    """Rolls a test that an effect asks for. Only the GM sees the roll for a secret one."""
    if not effect.secret:
        return roll_check(play, model_id, bonus, dc, dice=dice).passed
    throw = roll_with_bonus(play, dice, bonus)
    play.tell(ACTS(model_id, effect, roll=throw.text))
    return throw.total >= dc
