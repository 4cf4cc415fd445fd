"""On hexes, a house rule lets a model face only the sides of its hex."""

from refrega.geometry.plane import turn_between
from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.rules.core.hooks import SETTLE
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()


def allowed_facings(encounter: Encounter) -> tuple[float, ...]:
    """None at all if a model may face any way."""
    return encounter.map.geometry.sides if encounter.rules.hex_facing else ()


@RULE.hooks(SETTLE)
def _face_a_side(play: Play) -> None:
    """Whatever turned it. A facing that a file gave stays until then, or until the rule comes into force."""
    if not (sides := allowed_facings(play.encounter)):
        return
    is_new = sides != allowed_facings(play.before)
    for model in play.encounter.models.values() if is_new else play.changed_models():
        old = play.before.models.get(model.id)
        if model.facing not in sides and (is_new or old is None or old.facing != model.facing):
            # Of two that are equally near, the one anticlockwise.
            play.put(replace(model, facing=min(sides, key=lambda side: turn_between(model.facing + 1e-6, side))))
