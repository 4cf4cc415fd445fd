"""The GM changes house rules and the encounter's texts, at any time."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from refrega.model.declarations import Help, PartOf, declared
from refrega.model.house_rules import Rules
from refrega.model.records import Json, record, replace
from refrega.model.requests import GM_ONLY, Command, Role
from refrega.model.values import Text
from refrega.model.words import N_, Phrase
from refrega.rules.core.hooks import OBJECTIONS
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule
from refrega.rules.effects.conditions import require_hazard_condition

RULE = Rule()

RULE_CHANGED = Phrase("rule_changed", N_("A house rule is changed: {label:term}"))
RULES_CHANGED = Phrase("rule_changed.many", N_("The house rules are changed"))
_NAMED_AT_MOST = 3


@record
class SetRules(Command, tag="set_rules"):
    """Sets any few house rules, and leaves the others as they are."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    rules: Annotated[Mapping[str, Json], PartOf(Rules)]


@record
class Describe(Command, tag="describe"):
    """Sets the `description` that everybody reads, or the `notes` that only the GM does."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY

    description: Text | None = None
    notes: Text | None = None


@RULE.handles(SetRules)
def set_rules(play: Play, command: SetRules) -> None:
    old = play.encounter.rules
    play.change(rules=replace(old, **command.rules))
    for index, kind in enumerate(play.encounter.rules.terrain_kinds):
        if kind not in old.terrain_kinds:
            require_hazard_condition(play.encounter.rules, kind.hazard, f"rules.terrain_kinds[{index}]")
    if reasons := play.ruleset.gather(OBJECTIONS, play.encounter):
        play.refuse(*reasons)
        raise Impossible(reasons[0])
    changed = [name for name, value in command.rules.items() if value != getattr(old, name)]
    labels = [help.label for name in changed if (help := declared(Rules)[name].mark(Help))]
    if len(labels) > _NAMED_AT_MOST:
        play.tell(RULES_CHANGED())
    else:
        play.tell(*(RULE_CHANGED(label=label) for label in labels))


@RULE.handles(Describe)
def describe(play: Play, command: Describe) -> None:
    texts = {"description": command.description, "notes": command.notes}
    play.change(**{name: text for name, text in texts.items() if text is not None})
