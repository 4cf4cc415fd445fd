"""One model as it is sent."""

from functools import cache

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json, Mark, Seen, declared
from refrega.rules.board.bases import width_of
from refrega.rules.budgets import budget
from refrega.rules.moments import MODEL_FACTS
from refrega.views.wording import Reader, plain


@cache
def _allowed(clearance: Seen) -> tuple[str, ...]:
    """A field that names nobody goes to the GM alone, unless it is the rules' own bookkeeping."""
    allowed = []
    for name, field in declared(Model).items():
        seen = field.mark(Seen)
        if (clearance is Seen.GM and Mark.PROGRESS not in field.marks) if seen is None else seen <= clearance:
            allowed.append(name)
    return tuple(allowed)


def model_view(known: Encounter, model: Model, clearance: Seen, reader: Reader) -> dict[str, Json]:
    fields = {name: getattr(model, name) for name in _allowed(clearance)}
    fields["name"] = model.label
    fields["width"] = width_of(known, model)
    fields["left"] = round(budget.allowance(known, model).left, 6) if clearance >= Seen.SIDE else None
    for facts in MODEL_FACTS(known, model, clearance):
        fields.update(facts)
    return dict(plain(fields, reader))
