"""Whom an area template touches."""

from typing import TypedDict

from refrega.model.errors import MalformedError
from refrega.model.marks import TEMPLATE_KINDS, Sketch
from refrega.model.records import record
from refrega.model.requests import Query
from refrega.model.words import N_
from refrega.rules.board.areas import is_sheltered, models_touched
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.talk.drawings import check_shape

RULE = Rule()


@record
class Touched(Query, Sketch, tag="touched"):
    """The standing models with any part of their base inside a template, nearest to its origin first.

    Each is `{model, sheltered}`; it is sheltered if a wall stands between the origin and its centre. A cone or a line
    spares the model that it starts from.
    """


class TouchedModel(TypedDict):
    model: str
    sheltered: bool


class TouchedAnswer(TypedDict):
    models: list[TouchedModel]


@RULE.handles(Touched)
def touched(inquiry: Inquiry, template: Touched) -> TouchedAnswer:
    known = inquiry.known
    if template.kind not in TEMPLATE_KINDS:
        raise MalformedError(N_("kind: only a circle, a cone or a line touches anybody."))
    check_shape(template)
    models = models_touched(known, template)
    return {"models": [{"model": model.id, "sheltered": is_sheltered(known, template, model)} for model in models]}
