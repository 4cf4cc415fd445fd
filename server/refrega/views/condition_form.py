"""The parts of a condition as a form, read off their annotations, and the conditions that every table knows."""

from refrega.model.conditions import CONDITIONS, ConditionKind
from refrega.model.declarations import Declared, Help, declared
from refrega.model.labels import Labels, Term
from refrega.model.records import Json, replace


def condition_form() -> Json:
    blank = ConditionKind(id="new")
    return {
        "conditions": [replace(kind, name=Term(kind.name)) for kind in CONDITIONS.values()],
        "condition_parts": [
            {"name": name, "label": Term(told.label), "usual": getattr(blank, name), "options": _options(field)}
            for name, field in declared(ConditionKind).items()
            if (told := field.mark(Help))
        ],
    }


def _options(field: Declared) -> Json:
    """A switch has none."""
    labels = field.mark(Labels)
    return [{"value": value, "label": Term(label)} for value, label in labels.labels.items()] if labels else []
