"""Models as they are sent."""

from collections.abc import Mapping
from functools import cache
from operator import itemgetter

from refrega.model.declarations import Mark, Seen, declared
from refrega.model.encounter import Encounter
from refrega.model.map import Map
from refrega.model.model import Model
from refrega.model.records import Json, Same, changed_fields
from refrega.model.revisions import changed_keys, revised, swapped_keys
from refrega.model.values import MAX_MODELS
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
        # Those that went out of sight, with their views. Under fog, every turn of a head brings some back.
        self._lost: dict[str, tuple[Model, Json]] = {}

    def of(self, known: Encounter, ground: Map, reader: Reader) -> dict[str, Json]:
        """`ground` is the true map. The known one grows with every step into the fog, which changes no model."""
        handed = known.autoplay.models, known.autoplay.solo and (dict(known.claims), known.clock.absent)
        stage = (Same(known.rules), Same(ground), known.combat and known.combat.round, handed)
        outdated = {key for key in self._naming_others if key in known.models}
        outdated.update(changed_keys(self._models, known.models) if stage == self._stage else known.models)
        is_same_cast = swapped_keys(self._models, known.models) is not None
        if stage != self._stage or len(self._lost) > MAX_MODELS:
            self._lost.clear()
        elif not is_same_cast:
            gone = self._models.keys() - known.models.keys() - self._naming_others
            self._lost.update((key, (self._models[key], self._views[key])) for key in gone)
        rebuilt = {key: self._view(known, known.models[key], reader) for key in outdated}
        if not is_same_cast:
            self._views = {key: rebuilt.get(key) or self._views[key] for key in known.models}
        elif rebuilt:
            self._views = revised(self._views, rebuilt)
        self._stage, self._models = stage, known.models
        return self._views

    def _view(self, known: Encounter, model: Model, reader: Reader) -> Json:
        lost, view = self._lost.pop(model.id, (None, None))
        return view if lost is model else self._build(known, model, reader)

    def _build(self, known: Encounter, model: Model, reader: Reader) -> dict[str, Json]:
        self._naming_others.discard(model.id)

        def find(model_id: str) -> Acquaintance | None:
            if model_id != model.id:
                self._naming_others.add(model.id)
            return reader.find(model_id)

        clearance = self._clearance(model)
        own = _facts(known, model, clearance)
        own["name"] = reader.local(model.label)
        return self._sheet(model, clearance, reader) | dict(plain(own, reader._replace(find=find)))

    def _clearance(self, model: Model) -> Seen:
        return Seen.GM if self._sides is None else clearance_of_sides(self._sides, model)

    def _sheet(self, model: Model, clearance: Seen, reader: Reader) -> dict[str, Json]:
        """The fields that are sent as they are. Those that have not changed are taken from the last view."""
        names, old = fields_sent(clearance), self._models.get(model.id)
        if old is None or self._clearance(old) is not clearance:
            return dict(plain({name: getattr(model, name) for name in names}, reader))
        sheet = dict(zip(names, itemgetter(*names)(self._views[model.id]), strict=True))
        for name in changed_fields(old, model):
            if name in sheet:
                sheet[name] = plain(getattr(model, name), reader)
        return sheet


def _facts(known: Encounter, model: Model, clearance: Seen) -> dict[str, Json]:
    """What is worked out about a model, as against read from its sheet."""
    facts: dict[str, Json] = {
        "auto": known.is_auto(model.id),
        "width": width_of(known, model),
        "left": round(budget.allowance(known, model).left, 6) if clearance >= Seen.SIDE else None,
    }
    if not (model.icon or model.portrait):  # The page then picks a picture by it, the same for everybody.
        facts["creature_type"] = model.creature_type
    for more in RULESET.call(MODEL_FACTS, known, model, clearance):
        facts.update(more)
    return facts
