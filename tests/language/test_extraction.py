import pytest

from refrega.language.extraction import map_messages, python_messages, script_messages, template_messages


def test_python_texts_are_joined_as_python_joins_them():
    assert list(python_messages('x = Phrase("key", N_("One "\n"sentence"))')) == ["One sentence"]


def test_script_texts_are_found_inside_nested_templates():
    source = """html`<p title=${t("Say \\"hi\\"")}>${on && html`<b>${t(\n  'A “b”',\n { x })}</b>`}</p>`"""
    assert list(script_messages(source)) == ['Say "hi"', "A “b”"]


def test_a_counted_text_has_both_its_forms():
    assert list(script_messages('tn("{n} orc", "{n} orcs", count)')) == [("{n} orc", "{n} orcs")]


def test_other_functions_are_left_alone():
    assert list(script_messages('list.at("x"); split("y"); a.t("z"); function t(text) {}')) == []


@pytest.mark.parametrize("call", ["t(name)", "t(`a ${b}`)", 't("a" + b)', 'tn("one", many, 2)'])
def test_a_script_text_that_is_no_plain_literal_is_an_error(call):
    with pytest.raises(ValueError, match="line 2"):
        list(script_messages(f"\n{call}"))


def test_a_python_text_that_is_no_plain_literal_is_an_error():
    with pytest.raises(ValueError, match="line 1"):
        list(python_messages('N_(f"{name} moves")'))


def test_templates_and_ready_maps_have_texts_too():
    assert list(template_messages('<p>{{ _("Hello") }}</p>')) == ["Hello"]
    assert list(map_messages('{"name": "Ford", "models": [{"id": "a", "name": "Orc"}, {"id": "b"}]}')) == [
        "Ford",
        "Orc",
    ]


def test_a_maps_weapons_and_own_sides_are_texts_and_its_built_in_sides_are_not():
    source = '{"models": [{"side": "neutral"}, {"side": "wolves", "weapons": [{"name": "Bite", "kind": "melee"}]}]}'
    assert list(map_messages(source)) == ["wolves", "Bite"]
