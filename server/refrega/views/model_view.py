"""Models as they are sent."""

from collections.abc import Mapping
from functools import cache

from refrega.model.encounter import Encounter
from refrega.model.map import Map
from refrega.model.model import Model
from refrega.model.records import Json, Mark, Same, Seen, changed_keys, declared, replace, swapped_keys
from refrega.rules.board.bases import width_of
from refrega.rules.budgets import budget
from refrega.rules.core.hooks import MODEL_FACTS
from refrega.rules.sight.knowledge import Sides, clearance_of_sides
from refrega.rules.standard import RULESET
from refrega.views.wording import Acquaintance, Reader, plain


@cache
def fields_sent(clearance: Seen) -> tuple[str, ...]:
    """A field that names nobody goes to the GM alone, unless it is the rules' own bookkeeping."""
    allowed = []
    for name, field in declared(Model).items():
        seen = field.mark(Seen)
        if (clearance is Seen.GM and Mark.PROGRESS not in field.marks) if seen is None else seen <= clearance:
            allowed.append(name)
    return tuple(allowed)


class ModelViews:
    """The models as one audience is sent them; None for the GM's. Only those that changed are built again."""

    def __init__(self, sides: Sides | None) -> None:
        self._sides = sides
        self._stage: object = None
        self._models: Mapping[str, Model] = {}
        self._views: dict[str, Json] = {}
        # The view of such a model also depends on what else the audience knows.
        self._naming_others: set[str] = set()

    def of(self, known: Encounter, ground: Map, reader: Reader) -> dict[str, Json]:
        """`ground` is the true map. The known one grows with every step into the fog, which changes no model."""
        handed = known.autoplay.models, known.autoplay.solo and (dict(known.claims), known.clock.absent)
        stage = (Same(known.rules), Same(ground), known.combat and known.combat.round, handed)
        outdated = known.models.keys() & self._naming_others
        outdated.update(changed_keys(self._models if stage == self._stage else {}, known.models))
        rebuilt = {key: self._build(known, known.models[key], reader) for key in outdated}
        views = {**self._views, **rebuilt}
        if swapped_keys(self._models, known.models) is None:
            views = {key: views[key] for key in known.models}
        self._stage, self._models, self._views = stage, known.models, views
        return views

    def _build(self, known: Encounter, model: Model, reader: Reader) -> dict[str, Json]:
        self._naming_others.discard(model.id)

        def find(model_id: str) -> Acquaintance | None:
            if model_id != model.id:
                self._naming_others.add(model.id)
            return reader.find(model_id)

        clearance = Seen.GM if self._sides is None else clearance_of_sides(self._sides, model)
        return _model_view(known, model, clearance, replace(reader, find=find))


def _model_view(known: Encounter, model: Model, clearance: Seen, reader: Reader) -> dict[str, Json]:
    fields = {name: getattr(model, name) for name in fields_sent(clearance)}
    fields["name"] = reader.local(model.label)
    if not (model.icon or model.portrait):  # The page then picks a picture by it, the same for everybody.
        fields["creature_type"] = model.creature_type
    fields["auto"] = known.is_auto(model.id)
    fields["width"] = width_of(known, model)
    fields["left"] = round(budget.allowance(known, model).left, 6) if clearance >= Seen.SIDE else None
    for facts in RULESET.call(MODEL_FACTS, known, model, clearance):
        fields.update(facts)
    return dict(plain(fields, reader))
