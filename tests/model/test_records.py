import pickle
from dataclasses import FrozenInstanceError

import pytest

from refrega.model.records import frozen, per_record, replace, values_of
from refrega.model.requests import Actor


@frozen
class Blow:
    weapon: str
    damage: int = 1


def test_fields_may_be_given_in_order_or_by_name():
    assert Blow("axe", 2) == Blow("axe", damage=2) == Blow(damage=2, weapon="axe") != Blow("axe")
    assert len({Blow("axe"), Blow("axe", 1)}) == 1


@pytest.mark.parametrize(
    ("in_order", "by_name"), [((), {}), (("axe", 2, 3), {}), (("axe",), {"weapon": "bow"}), (("axe",), {"reach": 2})]
)
def test_missing_spare_and_doubled_fields_are_refused(in_order, by_name):
    with pytest.raises(TypeError):
        Blow(*in_order, **by_name)


def test_a_stored_record_takes_its_fields_only_by_name():
    with pytest.raises(TypeError):
        Actor("gm")


def test_a_record_is_changed_only_by_copying_and_a_copy_has_none_of_its_caches():
    doubled, blow = per_record(lambda one: 2 * one.damage), Blow("axe", 2)
    with pytest.raises(FrozenInstanceError):
        blow.damage = 3
    assert (doubled(blow), doubled(replace(blow, damage=3))) == (4, 6)
    assert vars(pickle.loads(pickle.dumps(blow))) == values_of(blow) == {"weapon": "axe", "damage": 2}
