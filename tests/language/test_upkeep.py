import pytest
from babel.messages import Catalog

from refrega.language import browser_catalogue, catalogues, translate, upkeep
from refrega.language.upkeep import problems, save, updated

MOVES = "{by:model} moves 50% of {far}"
ORCS = ("{n} orc", "{n} orcs")


def catalogue(texts, place="static/page.js", **options):
    made = Catalog(locale="de")
    for message_id, translation in texts.items():
        made.add(message_id, translation, [(place, None)], **options)
    return made


@pytest.fixture
def scratch_catalogues(tmp_path, monkeypatch):
    for module in (catalogues, upkeep):
        monkeypatch.setattr(module, "catalogue_path", lambda language: tmp_path / f"{language}.po")
    caches = (catalogues.finished_messages, browser_catalogue)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


@pytest.mark.parametrize(
    ("translation", "problem"),
    [
        ("{far}: {by:model} zieht", None),
        ("", "missing"),
        ("{by:model} zieht", "placeholders differ"),
        ("{by} zieht {far}", "placeholders differ"),
        ("{by:model} zieht {weit}", "placeholders differ"),
        ("{by:model} zieht {far} }", "placeholders differ"),
    ],
)
def test_a_translation_must_be_there_with_the_same_placeholders(translation, problem):
    found = list(problems(catalogue({MOVES: translation}), catalogue({MOVES: None})))
    assert found == ([f"{problem}: {MOVES}"] if problem else [])


def test_a_fuzzy_or_half_done_translation_is_missing():
    assert list(problems(catalogue({"Go": "Los"}, flags=["fuzzy"]), catalogue({"Go": None}))) == ["missing: Go"]
    assert list(problems(catalogue({ORCS: ("{n} Ork", "")}), catalogue({ORCS: None}))) == ["missing: {n} orc"]


def test_a_text_that_scripts_have_begun_to_use_needs_an_update():
    old, template = catalogue({"Go": "Los"}, "refrega/rule.py"), catalogue({"Go": None})
    assert list(problems(old, template)) == ["not yet listed for scripts: Go"]
    assert list(problems(updated(old, template), template)) == []


@pytest.mark.usefixtures("scratch_catalogues")
def test_an_update_keeps_translations_drops_old_texts_and_reaches_readers():
    old = catalogue({"Go": "Los", "Stop": "Halt", "Gone": "Weg", ORCS: ("{n} Ork", "{n} Orks")})
    template = catalogue({"Go": None, "New": None, ORCS: None})
    template.add("Stop", locations=[("refrega/rule.py", None)])
    save("de", updated(old, template))

    assert [translate("de", text) for text in ("Go", "Stop", "New", "Gone")] == ["Los", "Halt", "New", "Gone"]
    assert browser_catalogue("de") == {"Go": "Los", "{n} orc": ["{n} Ork", "{n} Orks"]}
    assert translate("en", "Go") == translate("es", "Go") == "Go"
