import json
from random import Random

import pytest

from refrega.table.diffing.changes import Change, apply, as_patch, changes_between, reverse
from tests.support.sockets import patched


def random_json(random, depth=3):
    kind = random.randrange(5 if depth else 2)
    if kind < 2:
        return random.choice([None, 2, 3.5, "a", "b", True, False])
    if kind == 2:
        return {random.choice(["a", "b/c", "~1", "0", ""]): random_json(random, depth - 1) for _ in range(4)}
    return [random_json(random, depth - 1) for _ in range(random.randrange(6))]


def mutated(random, value):
    if random.random() < 0.15:
        return random_json(random, 2)
    if isinstance(value, dict):
        kept = {key: mutated(random, part) for key, part in value.items() if random.random() < 0.9}
        return kept | ({"new": 2} if random.random() < 0.2 else {})
    if isinstance(value, list):
        kept = [mutated(random, part) if random.random() < 0.3 else part for part in value if random.random() < 0.8]
        kept.insert(random.randint(0, len(kept)), random.choice([*value, random_json(random, 1)]))
        return random.sample(kept, len(kept)) if random.random() < 0.2 else kept
    return value


def test_changes_lead_there_and_back_also_as_a_json_patch():
    random = Random(1)
    for _ in range(1500):
        old = random_json(random)
        new, text = mutated(random, old), json.dumps(old)
        changes = [Change(*stored) for stored in json.loads(json.dumps(changes_between(old, new)))]
        assert apply(old, changes) == new
        assert apply(new, reverse(changes)) == old
        assert patched(old, as_patch(changes)) == new
        assert json.dumps(old) == text


@pytest.mark.parametrize("rebuilt", [False, True])
def test_removing_two_of_many_walls_is_two_changes(rebuilt):
    walls = [{"id": number} for number in range(100)]
    fewer = [dict(wall) if rebuilt else wall for wall in walls if wall["id"] not in (10, 70)]
    assert [(change.op, change.before) for change in changes_between(walls, fewer)] == [
        ("remove", {"id": 10}),
        ("remove", {"id": 70}),
    ]


def test_a_log_that_slides_on_drops_one_entry_and_adds_one():
    log = [{"seq": seq} for seq in range(51)]
    assert as_patch(changes_between(log[:50], log[1:])) == [
        {"op": "remove", "path": "/0"},
        {"op": "add", "path": "/49", "value": {"seq": 50}},
    ]


def test_what_did_not_change_stays_the_same_object():
    old = {"map": {"walls": []}, "models": {"ana": {"at": [1, 1]}}}
    assert apply(old, [Change("replace", ["models", "ana", "at"], [1, 1], [2, 2])])["map"] is old["map"]


def test_true_is_not_one():
    assert as_patch(changes_between({"a": 1}, {"a": True})) == [{"op": "replace", "path": "/a", "value": True}]


def test_one_change_among_many_keys_is_found():
    models = {f"orc{number}": {"hp": 5} for number in range(100)}
    assert changes_between(models, models | {"orc7": {"hp": 4}}) == [Change("replace", ("orc7", "hp"), 5, 4)]
