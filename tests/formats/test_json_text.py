import pytest

from refrega.formats import json_text
from refrega.formats.importing.reader import read_file
from refrega.formats.json_text import parse_json
from refrega.formats.limits import MAX_JSON_DEPTH, check_size
from refrega.model.errors import MalformedError, TooMuchError
from tests.support.files import said

BY_HAND = '{\r\n "name": "Ponte do Dragão",\r\n "map": {"width": 30, "height": 20, "wals": []}\r\n}\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_an_encounter_edited_by_hand_is_read_and_its_slip_named(encoding):
    imported = read_file(BY_HAND.encode(encoding))
    assert imported.encounter.name == "Ponte do Dragão"
    assert "“walls”" in said(imported.warnings)["unknown_key"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": 1,\n}', "comma too many"),
        ('{\n// the ford\n"a": 1}', "no comments: remove the one at line 2"),
        ("{'a': 1}", "straight double quotes"),
        ('{"a": [1, 2', "breaks off"),
        ('{"a": 1 "b": 2}', "line 1, column 9"),
        ('{"a": NaN}', "“NaN” is not a number"),
        ('{"a": 1e999}', "“1e999” is not a number"),
        ("9" * 5_000, "not a number"),
        ('{"a": 1, "a": 2}', "“a” is given twice"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_json(text)


def test_nesting_is_limited():
    assert parse_json("[" * MAX_JSON_DEPTH + "]" * MAX_JSON_DEPTH)
    for depth in (MAX_JSON_DEPTH + 1, 100_000):
        with pytest.raises(TooMuchError, match="64 levels"):
            parse_json("[" * depth + "]" * depth)


def test_the_number_of_values_is_limited(monkeypatch):
    monkeypatch.setattr(json_text, "MAX_JSON_VALUES", 3)
    assert parse_json("[1,2,3]") == [1, 2, 3]
    with pytest.raises(TooMuchError):
        parse_json("[1,2,3,4]")


def test_half_a_surrogate_pair_cannot_get_in():
    assert parse_json(r'["\ud83d", "\ud83d\udc09"]') == ["?", "🐉"]


def test_size_is_limited():
    check_size(b"1234", 4)
    with pytest.raises(TooMuchError):
        check_size(b"12345", 4)
    with pytest.raises(MalformedError, match="empty"):
        check_size(b"")
