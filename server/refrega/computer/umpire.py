"""How the computer answers the questions that are put to the GM. It favours no side."""

from refrega.computer.sheets import share_left
from refrega.model.encounter import Encounter
from refrega.model.waiting import Prompt
from refrega.rules.actions.pace import RollManoeuvre
from refrega.rules.consequences.luck import Stress
from refrega.rules.core.prompts import Answer
from refrega.rules.fight.below import DartUnder
from refrega.rules.fight.courage_offer import tests_in


def ruling_on(encounter: Encounter, prompt: Prompt) -> Answer:
    """A manoeuvre is rolled, and a strike from below or stress gets the first choice, which is the mildest.

    Whatever else is left to the GM's discretion, such as tripping or an appeal, is declined.
    """
    if tests_in(prompt):
        shaken = _who_is_tested(encounter, prompt)
        return Answer(prompt=prompt.id, accept=shaken is not None, choice=shaken)
    if isinstance(prompt.accept, DartUnder | Stress):
        return Answer(prompt=prompt.id, accept=True, choice=prompt.choices[0].id)
    return Answer(prompt=prompt.id, accept=isinstance(prompt.accept, RollManoeuvre))


def _who_is_tested(encounter: Encounter, prompt: Prompt) -> str | None:
    """Courage is asked of the one who is worse hurt than its enemy."""
    models = encounter.models
    losing = (
        test.model for test in tests_in(prompt) if share_left(models[test.model]) < share_left(models[test.enemy])
    )
    return next(losing, None)
