"""What there is for the computer to do at a table just now."""

from collections.abc import Collection, Iterator

from refrega.computer.selfplay import MOST_ROUNDS, sides_standing
from refrega.model.encounter import Encounter
from refrega.model.waiting import Prompt
from refrega.rules.appeals import Allow
from refrega.rules.fight.courage_offer import tests_in


def is_wanted(encounter: Encounter) -> bool:
    """Whether the computer may have something to do, now or once a player has gone offline."""
    combat = encounter.combat
    if combat and combat.paused:
        return False
    if encounter.autoplay.solo:
        return combat is not None
    return bool(encounter.autoplay.models and (next(questions_due(encounter), None) or turn_due(encounter)))


def questions_due(encounter: Encounter, away: Collection[str] = ()) -> Iterator[Prompt]:
    """The open prompts that the computer answers. It also stands in for the seats that are `away`."""
    for prompt in encounter.prompts:
        if prompt.id not in encounter.autoplay.held and _answers(encounter, prompt, away):
            yield prompt


def turn_due(encounter: Encounter, away: Collection[str] = ()) -> str | None:
    """The model whose turn the computer plays next."""
    combat = encounter.combat
    if combat is None or combat.paused or encounter.is_waiting or combat.turn_id in encounter.autoplay.held:
        return None
    model = next((model for model in combat.active if _plays(encounter, model, away)), None)
    if model is None or has_given_up(encounter) or (is_decided(encounter) and _is_alone(encounter)):
        return None
    return model


def is_held(encounter: Encounter) -> bool:
    """Whether the computer would be playing or answering, but for an undo."""
    combat, held = encounter.combat, encounter.autoplay.held
    if combat and combat.turn_id in held and any(map(encounter.is_auto, combat.active)):
        return True
    return any(prompt.id in held and _answers(encounter, prompt, ()) for prompt in encounter.prompts)


def is_decided(encounter: Encounter) -> bool:
    return encounter.combat is not None and len(sides_standing(encounter)) <= 1


def has_given_up(encounter: Encounter) -> bool:
    """Left to itself for long enough, the computer takes it that the fight cannot end."""
    combat = encounter.combat
    return bool(combat and combat.round - encounter.autoplay.since > MOST_ROUNDS and _is_alone(encounter))


def _is_alone(encounter: Encounter) -> bool:
    """Whether no person has a turn to come."""
    order = encounter.combat.order if encounter.combat else ()
    return all(encounter.is_auto(model) or encounter.models[model].defeated for model in order)


def _plays(encounter: Encounter, model_id: str, away: Collection[str]) -> bool:
    return encounter.is_auto(model_id) or encounter.claims.get(model_id) in away


def _answers(encounter: Encounter, prompt: Prompt, away: Collection[str]) -> bool:
    if encounter.autoplay.solo and (prompt.gm_only or prompt.model is None):
        return all(seat in away for seat in prompt.put_to)
    # Where there is a GM, an appeal is theirs, and so is a test of Courage that concerns somebody's own model.
    concerned = [prompt.model, *(test.model for test in tests_in(prompt))]
    return not isinstance(prompt.accept, Allow) and all(one and _plays(encounter, one, away) for one in concerned)
