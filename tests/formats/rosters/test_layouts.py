"""What a roster's columns and cells mean, and the ways in which people lay a sheet out."""

import pytest

from tests.formats.rosters.test_spreadsheets import read
from tests.support.files import said

PAIR = [{"name": "Orc", "hp": 15, "stats": {"ac": 13}}, {"name": "Wolf", "hp": 11, "stats": {"ac": 12}}]


def only(text, **corrections):
    (model,) = read(text, **corrections).models
    return model


@pytest.mark.parametrize(
    "text", ["DEX,CON\nWitch,14,16", "DEX,CON\nWitch,+2,+3", "Dex mod,KON\nWitch,2,16 (+3)", "DES,CON\nWitch,2,3"]
)
def test_scores_and_bonuses_give_the_same_saves_and_initiative(text):
    witch = only(f"Name,{text}")
    assert witch["saves"] == {"dexterity": 2, "constitution": 3}
    assert (witch["stats"]["initiative"], witch["stats"]["constitution"]) == (2, 3)


def test_the_guess_at_abilities_is_said_and_can_be_corrected():
    roster = read("Name,STR\nRat,3")
    assert (roster.abilities, list(said(roster.warnings))) == ("bonuses", ["guessed_abilities"])
    assert only("Name,STR\nRat,3", abilities="scores")["saves"] == {"strength": -4}


def test_a_column_of_its_own_beats_what_a_score_implies():
    mage = only("Name,DEX save,Init,DEX\nMage,5,7,14")
    assert (mage["saves"], mage["stats"]["initiative"]) == ({"dexterity": 5}, 7)


def test_sides_in_any_letter_case_or_language():
    written = ["Enemy", "enemy", "INIMIGOS", "Neutral", "Héroes", "Reds", "reds", "Орда", "Стража"]
    sides = [model["side"] for model in read("Name,Side\n" + "\n".join(f"Bo,{side}" for side in written)).models]
    assert sides == ["foes", "foes", "foes", "neutral", "heroes", "Reds", "Reds", "Орда", "Стража"]


def test_the_best_column_wins_and_not_the_first():
    owl = only("Name,HP (temp),HP (rolled),HP,Speed (fly),Speed (walk),Armor,AC\nOwl,5,9,20,60 ft,5 ft,feathers,11")
    assert owl == {"name": "Owl", "hp": 20, "fly": 12, "speed": 1, "stats": {"ac": 11}}


def test_hit_dice_several_speeds_and_attacks():
    eel = only('Name,HP,Speeds,Attacks,Damage\nEel,2d8+2,"40, swim 30 fly 10",2,1W+4')
    assert eel.items() >= {"hp": 11, "speed": 8, "swims": True, "fly": 2, "attacks": 2}.items()
    assert eel["weapons"] == [{"damage": "1d6+4"}]


@pytest.mark.parametrize(("title", "squares"), [('Move (")', 6.096), ("Move (in)", 6.096), ("Speed in m", 4)])
def test_a_title_may_name_inches(title, squares):
    assert only(f"Name;{title}\nBo;6")["speed"] == squares


@pytest.mark.parametrize(
    "text",
    [
        "Name,Orc,Wolf\nHP,15,11\nAC,13,12",
        "The ford\n,Orc,Wolf\nHP,15,11\nAC,13,12",
        "Name,Numbers,\n,HP,AC\nOrc,15,13\nWolf,11,12",
        "Name,HP,AC\nOrc,15,13\n\nName,AC,HP\nWolf,12,11",
    ],
)
def test_however_it_is_laid_out_it_gives_the_same_models(text):
    assert read(text).models == PAIR


def test_a_title_may_span_two_columns():
    owl = only("Name,HP,,Speed,\n,current,max,walk,fly\nOwl,4,9,5 ft,60 ft")
    assert owl == {"name": "Owl", "hp": 4, "max_hp": 9, "speed": 1, "fly": 12}


def test_a_turned_sheet_is_said_and_can_be_turned_back():
    text = "Name,Orc,Wolf\nHP,15,11\nAC,13,12"
    assert "turned" in said(read(text).warnings)
    assert [model["name"] for model in read(text, turned=False).models] == ["HP", "AC"]


@pytest.mark.parametrize("text", ["Bo,9,Party\nOrc,3,Enemy", "Name,,Size\nBo,shield,M\nOrc,,L"])
def test_a_creatures_words_are_not_taken_for_titles(text):
    assert [model["name"] for model in read(text).models] == ["Bo", "Orc"]


def test_headings_give_sides_and_names_give_counts():
    roster = read("Name,HP\nHeroes\nBo,9\nEnemies\n3x Rat,1\nUpstairs\nOrc (x2),15")
    found = [(model["name"], model["side"], model.get("count")) for model in roster.models]
    assert found == [("Bo", "heroes", None), ("Rat", "foes", 3), ("Upstairs", "foes", None), ("Orc", "foes", 2)]
    assert "“Upstairs”" in said(roster.warnings)["only_name"]
