import json

import numpy as np
import pytest

from refrega.model.labels import Term
from refrega.table.diffing import json_text
from refrega.table.diffing.changes import Change
from refrega.table.diffing.json_text import Written, from_text, spliced, to_text, to_text_in_slices

WALLS = [{"id": f"w“{number}", "points": [[number, 0.5], (1, None)]} for number in range(300)]
MAP = {"name": 'The "ford"', "walls": WALLS, "by_id": {wall["id"]: wall for wall in WALLS}, "lights": [], "more": {}}


@pytest.mark.parametrize(
    "value", [None, "a", [], {}, WALLS, MAP, [("replace", ("map",), MAP, MAP)], [[[[[MAP]]]]], [*WALLS, MAP]]
)
def test_slices_add_up_to_the_same_text(value):
    assert to_text_in_slices(value) == to_text(value)


def test_subclasses_and_huge_numbers_are_written_as_what_they_are():
    value = {"term": Term("Prone"), "numpy": np.float64(0.1), "whole": 10**30, "change": Change("add", ("a",), None, 1)}
    assert json.loads(to_text(value)) == json.loads(json.dumps(value))


def test_only_a_value_with_many_parts_counts_as_big_whatever_its_classes():
    small = Change("add", ("a",), None, {"term": Term("Prone"), "numpy": np.float64(0.1), "ready": Written({"a": 1})})
    assert not json_text._is_big([small])
    assert json_text._is_big([small._replace(after=MAP)])


def test_a_long_text_reads_as_a_short_one_does():
    text = to_text([MAP] * 10)
    assert repr(from_text(text)) == repr(json.loads(text))


def test_a_ready_text_is_spliced_in_and_not_written_again():
    entry = {"seq": 2, "command": Written({"map": MAP})}
    assert spliced(entry) == to_text(entry)
    assert json.loads(spliced({"seq": 2, "command": Written({}, '"ready"')})) == {"seq": 2, "command": "ready"}
