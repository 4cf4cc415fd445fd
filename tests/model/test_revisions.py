import pickle
from random import Random

import pytest

from refrega.model.revisions import changed_keys, grouped, revised, swapped_keys, tracked, without


def remainder(value):
    return value[0] % 4 or None


def test_changed_keys_go_by_identity_whatever_the_order():
    one, other = [], []
    assert list(changed_keys({"a": one, "b": other}, {"a": one, "b": []})) == ["b"]
    assert list(changed_keys({"a": one, "b": other}, {"b": one, "a": other})) == ["b", "a"]
    assert list(changed_keys({"a": one}, {"a": one, "c": one})) == ["c"]


def test_a_revision_answers_as_a_plain_dict_would_however_it_came_about():
    random = Random(0)
    versions = [tracked({f"key{number}": [number] for number in range(50)})]
    for step in range(600):
        # Mostly one long line of revisions, as in a game, with branches off it, as previews are.
        old = versions[-1] if random.random() < 0.98 else random.choice(versions)
        keys = random.sample(list(old), 40 if step % 150 == 0 else random.randrange(4))
        changes = {key: random.choice([[random.randrange(99)], old[key]]) for key in keys}
        new = revised(old, changes | ({f"new{step}": [step]} if step % 200 == 0 else {}))
        versions.append(new)
        assert grouped(new, remainder) == grouped(dict(new), remainder)
        for other in (old, random.choice(versions[-8:]), random.choice(versions)):
            assert swapped_keys(other, new) == (swapped_keys(dict(other), dict(new)) if other is not new else ())
            assert list(changed_keys(new, other)) == list(changed_keys(dict(new), dict(other)))


@pytest.mark.parametrize("at_once", [1, 3, 8])
def test_taking_keys_out_keeps_the_groups_right(at_once):
    mapping = tracked({f"key{number}": [number] for number in range(12)})
    shuffled = Random(0).sample([*mapping, "unknown"], 13)
    for keys in (set(shuffled[first : first + at_once]) for first in range(0, 13, at_once)):
        grouped(mapping, remainder)
        plain, mapping = {key: value for key, value in mapping.items() if key not in keys}, without(mapping, keys)
        assert list(mapping.items()) == list(plain.items())
        assert grouped(mapping, remainder) == grouped(plain, remainder)


def test_a_revision_is_pickled_without_its_groups():
    mapping = tracked({"a": [1]})
    grouped(mapping, lambda value: value[0])
    assert pickle.loads(pickle.dumps(mapping)) == {"a": [1]}
