import re
from pathlib import Path

import refrega.rules.standard  # noqa: F401 - declares every phrase
from refrega.assets import asset_folder
from refrega.formats.derive import load
from refrega.model.declarations import declared
from refrega.model.house_rules import Rules
from refrega.model.labels import Term
from refrega.model.words import Phrase
from refrega.views.rule_form import rule_fields, rule_form
from refrega.views.rulebook.book import CHAPTERS
from refrega.views.rulebook.departures import DEPARTURES

ENTRIES = [entry for chapter in CHAPTERS for entry in chapter.entries]
SLUGS = [entry.slug for entry in ENTRIES]


def leaves(fields):
    for field in fields:
        yield from leaves(field["fields"]) if field["type"] == "group" else [field]


def test_every_rule_that_is_cited_has_one_entry():
    cited = {phrase.rule for phrase in Phrase.known.values() if phrase.rule}
    for script in Path(asset_folder("static")).rglob("*.js"):
        cited |= set(re.findall(r'RuleLink} rule="([\w-]+)"', script.read_text(encoding="utf-8")))
    assert cited - set(SLUGS) == set()
    assert len(SLUGS) == len(set(SLUGS))


def test_the_rulebook_shows_the_value_of_every_house_rule():
    assert {name for entry in ENTRIES for name in entry.settings.split()} == rule_fields().keys()


def test_every_house_rule_is_on_the_form_with_a_line_of_help():
    fields = [field for section in rule_form()["sections"] for field in section["fields"]]
    with_own_forms = {"preset", "terrain_kinds", "conditions", "condition_kinds"}
    assert declared(Rules).keys() - {field["name"] for field in fields} == with_own_forms
    assert [field["name"] for field in fields if not field["help"]] == []


def test_every_number_has_a_range_and_every_choice_its_labels():
    for field in leaves(rule_fields().values()):
        assert isinstance(field["label"], Term)
        if field["type"] in ("number", "integer"):
            assert field["min"] < field["max"]
        assert all(option["label"] != option["value"] for option in field.get("options", ())), field["name"]


def test_the_prose_follows_every_switch_of_vision_cover_courage_and_the_clock():
    for entry in (entry for entry in ENTRIES if entry.slug in ("vision", "cover", "courage", "clock")):
        switches = {name for name in entry.settings.split() if isinstance(getattr(Rules(), name), bool | str)}
        assert switches <= {departure.setting for departure in DEPARTURES[entry.slug]}


def test_each_departure_is_a_possible_value_of_a_rule_that_its_entry_shows():
    entries = {entry.slug: entry for entry in ENTRIES}
    for slug, departures in DEPARTURES.items():
        for departure in departures:
            assert departure.setting in entries[slug].settings.split()
            assert departure.instead_of in (None, *range(len(entries[slug].ours)))
            for value in departure.values:
                load(Rules, {departure.setting: value})
