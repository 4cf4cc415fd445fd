import pytest

from refrega.views.rule_form import rule_fields
from refrega.views.wording import unit_of
from tests.support.scene import Scene, foe, hero


@pytest.mark.parametrize(
    ("surface", "rules", "unit"),
    [
        ("table", {}, ("cm", 1)),
        ("table", {"inches": True}, ("in", 1 / 2.54)),
        ("grid", {"inches": True}, ("squares", 1)),
        ("grid", {"inches": True, "square": {"length": 5.08, "unit": "cm"}}, ("in", 2)),
        ("hex_rows", {}, ("hexes", 1)),
        ("hex_columns", {"inches": True, "square": {"length": 5, "unit": "ft"}}, ("ft", 5)),
    ],
)
def test_inches_stand_in_for_centimetres_and_hexes_for_squares(surface, rules, unit):
    assert unit_of(Scene(hero("ana", (5, 5)), surface=surface, **rules).encounter) == unit


def test_inches_change_a_rulings_words_and_none_of_its_numbers():
    scene = Scene(hero("ana", (10, 30), speed=15), foe("orc", (80, 30)))
    before = scene.preview("move", model="ana", path=[[35.4, 30]])
    scene.do("set_rules", rules={"inches": True})
    after = scene.preview("move", model="ana", path=[[35.4, 30]])
    assert (after["cost"], after["left"], after.why) == (before["cost"], before["left"], before.why)
    assert "cm" in before["reasons"][0]["text"]
    assert "cm" not in after["reasons"][0]["text"]
    assert "5.9 in" in after["reasons"][0]["text"]


def test_every_house_rule_that_is_a_length_on_the_table_can_be_read_in_inches():
    fields = rule_fields()
    unmarked = {name for name, field in fields.items() if name.endswith("_cm") and not field.get("in_cm")}
    assert unmarked == {"stride_height_cm"}  # A body's height.
    assert all(size["in_cm"] for size in fields["sizes"]["fields"])
