import dataclasses

import pytest

from refrega.model.model import Model
from refrega.model.records import changed_keys, per_record, replace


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


def test_changed_keys_go_by_identity_whatever_the_order():
    one, other = [], []
    assert list(changed_keys({"a": one, "b": other}, {"a": one, "b": []})) == ["b"]
    assert list(changed_keys({"a": one, "b": other}, {"b": one, "a": other})) == ["b", "a"]
    assert list(changed_keys({"a": one}, {"a": one, "c": one})) == ["c"]
