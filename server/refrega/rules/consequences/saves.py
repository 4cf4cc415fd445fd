"""Who rolls a save: the referee at once, a player with real dice, or the table by itself."""

from refrega.model.waiting import Task
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.core.play import Play

OWN_DICE = Phrase("own_dice", N_("Roll real dice for {by:model}?"), rule="dice")


def roll_or_ask(play: Play, model_id: str, test: Remark, roll: Task, *, secret: bool = False) -> bool:
    """Announces a test, and says whether to roll it now.

    A player who may roll real dice is asked first. Whatever they answer, `roll` then runs, with their total if they
    gave one. With `movement_only`, the announcement is all.
    """
    encounter, figure = play.encounter, play.encounter.figure_of(model_id)
    play.tell(test)
    if encounter.rules.movement_only:
        return False
    if encounter.rules.players_type_rolls and figure in encounter.claims and not secret:
        play.ask(OWN_DICE(by=model_id), reasons=(test,), model=figure, accept=roll, decline=roll, rolls=True)
        return False
    return True
