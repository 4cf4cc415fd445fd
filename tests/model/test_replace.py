import dataclasses

import pytest

from refrega.model import records
from refrega.model.model import Model
from refrega.model.notes import Pin
from refrega.model.records import per_record, record, replace


@pytest.mark.parametrize("changes", [{}, {"at": (3.0, 4.0), "name": "Ana"}, {"hp": 0}, {"hp": 30}])
def test_replace_does_what_the_standard_one_does(changes):
    model = Model(id="ana", at=(1.0, 2.0), hp=10)
    assert vars(replace(model, **changes)) == vars(dataclasses.replace(model, **changes))
    assert model == Model(id="ana", at=(1.0, 2.0), hp=10)


def test_what_was_cached_on_a_record_does_not_pass_to_its_successor():
    spot_of, model = per_record(lambda model: model.at), Model(id="ana", at=(1.0, 2.0))
    assert (spot_of(model), spot_of(replace(model, at=(3.0, 4.0)))) == ((1, 2), (3, 4))


def test_an_unknown_field_is_refused():
    with pytest.raises(TypeError, match="no field 'spot'"):
        replace(Model(id="ana", at=(1.0, 2.0)), spot=(3.0, 4.0))


def test_a_record_behaves_as_a_frozen_dataclass_does():
    @dataclasses.dataclass(frozen=True, kw_only=True)
    class Standard:
        name: str
        tags: tuple = dataclasses.field(default_factory=tuple)
        notes: dict = dataclasses.field(default_factory=dict, hash=False)

    @record
    class Ours:
        name: str
        tags: tuple = dataclasses.field(default_factory=tuple)
        notes: dict = dataclasses.field(default_factory=dict, hash=False)

    ours, standard = Ours(notes={"a": 1}, name="Ana"), Standard(notes={"a": 1}, name="Ana")
    assert (repr(ours).replace("Ours", "Standard"), hash(ours)) == (repr(standard), hash(standard))
    assert ours == Ours(name="Ana", notes={"a": 1}) != Ours(name="Ana")
    assert ours != standard
    with pytest.raises(dataclasses.FrozenInstanceError):
        ours.name = "Bo"
    with pytest.raises(TypeError, match="needs the field 'name'"):
        Ours()
    with pytest.raises(TypeError, match="no field 'age'"):
        Ours(name="Ana", age=3)


def test_a_comparison_outlasts_what_another_thread_caches_meanwhile(monkeypatch):
    old = Pin(id="well", at=(1, 1))
    new, length = replace(old, title="The well"), per_record(lambda pin: len(pin.title))

    def compare_and_cache(one, other):
        length(old), length(new)
        return one is not other

    monkeypatch.setattr(records, "is_not", compare_and_cache)
    assert records.changed_fields(old, new) == ["title"]
