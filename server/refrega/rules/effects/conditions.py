"""Laying conditions on, and what follows from bearing them. `rules/conditions` answers what they forbid."""

from refrega.model.effects import Effect
from refrega.model.errors import MalformedError
from refrega.model.house_rules import Rules
from refrega.model.terrain import Hazard
from refrega.model.words import N_
from refrega.rules.conditions.binding import bound_by, kind_of, kinds_of
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.durations import for_rounds

RULE = Rule()


def name_for(rules: Rules, name: str, condition: str | None) -> str:
    """An effect without a name goes by that of its condition."""
    kind = kind_of(rules, condition)
    return name if name.strip() else kind.label if kind else ""


def plain_effect(play: Play, bearer_id: str, name: str, condition: str | None, rounds: int | None) -> Effect | None:
    """The effect of an area or a hazard, if it has one."""
    if not (name := name_for(play.encounter.rules, name, condition)):
        return None
    duration = for_rounds(play.encounter, bearer_id, rounds) if rounds else None
    return Effect(id=play.new_id(), name=name, condition=condition, duration=duration)


def require_condition(rules: Rules, condition: str | None, field: str = "condition") -> None:
    if condition and not kind_of(rules, condition):
        known = ", ".join(kind.id for kind in kinds_of(rules).values())
        raise MalformedError(
            N_("There is no condition “{name}”. The table knows: {known}."), name=condition, known=known
        ).in_field(field)


def require_hazard_condition(rules: Rules, hazard: Hazard | None, owner: str) -> None:
    require_condition(rules, hazard.condition if hazard else None, f"{owner}.hazard.condition")


@RULE.hooks(SETTLE)
def _lay_prone(play: Play) -> None:
    for model in play.changed_models():
        if not model.prone and bound_by(play.encounter, model, "prone"):
            play.update(model.id, prone=True, kneeling=False)


@RULE.hooks(SETTLE)
def _slip_away(play: Play) -> None:
    """A model that cannot be seen, and has given away where it stands, is lost again once it moves."""
    for model in play.changed_models():
        before = play.settled.models.get(model.id)
        if model.given_away and before and before.given_away and before.at != model.at:
            play.update(model.id, given_away=False)
