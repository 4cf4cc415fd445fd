"""One card for each action, and the beats that the board plays."""

from refrega.computer.selfplay import play_out
from refrega.formats.derive import dump, load
from refrega.model.requests import GM
from refrega.views.log_view import Account, account_of, word_account
from refrega.views.shapes import LogEntry
from tests.bench.duels import READY, ready
from tests.support.grid import area, east, grid
from tests.support.loaded_dice import LoadedDice
from tests.support.scene import Scene, foe, hero
from tests.views.test_shapes import faults

SWORD = {"name": "Sword", "damage": "1d8+2", "damage_type": "Slashing"}
FIREBALL = {
    "name": "Fireball",
    "cost": {"resource": "Spell slots"},
    "target": {"shape": "circle", "range": 20, "size": 4},
    "save": {"stat": "dexterity", "dc": 14, "halves": True},
    "damage": "2d6",
    "damage_type": "fire",
}
SHIELD = {"name": "Shield", "trigger": "attacked", "target": {"shape": "self"}, "effect": {"modifiers": {"ac": 5}}}
SLOTS = [{"name": "Spell slots", "value": 2}]


def duel(ana=(), orc=(), **rules):
    ana = {"hp": 20, "weapons": [SWORD], "stats": {"attack": 5, "ac": 13}, **dict(ana)}
    orc = {"hp": 20, "weapons": [{"name": "Axe", "damage": "1d6"}], "stats": {"ac": 15}, **dict(orc)}
    return grid("d20", hero("ana", (0, 0), **ana), foe("orc", (1, 0), **orc), **rules)


def rolling(scene, *faces):
    scene.random = LoadedDice(*faces)
    return scene


def cards(scene, by=GM):
    """Those of the last entry in short: the heading, the rolls that are for all rows, and each row."""

    def texts(results):
        return ", ".join(result["text"] for result in results)

    return [
        [
            card.get("heading", {}).get("text"),
            *filter(None, [texts(card["rolls"])]),
            *(f"{row['name']}: {texts(row['results'])}" for row in card["rows"]),
        ]
        for card in scene.entries(by)[-1].get("cards", ())
    ]


def beats(scene, by=GM):
    return scene.entries(by)[-1].get("beats", [])


def loose_lines(scene):
    entry = scene.entries()[-1]
    on_cards = {index for card in entry.get("cards", ()) for index in card["lines"]}
    return [line["text"] for index, line in enumerate(entry["lines"]) if index not in on_cards]


def test_an_attack_has_its_dice_and_each_side_sees_only_its_own_numbers():
    scene = rolling(duel(), 3, 17, 4)
    ana, orc = scene.player("ana"), scene.player("orc")
    scene.do("attack", model="ana", target="orc", edge=1)

    heading = "ana attacks orc (Sword)"
    assert cards(scene) == [[heading, "orc: Roll to hit: 22, advantage, against 15, Hit, Damage roll: 6, 6 damage"]]
    assert cards(scene, ana) == [[heading, "orc: Roll to hit: 22, advantage, Hit, Damage roll: 6, 6 damage"]]
    assert cards(scene, orc) == [[heading, "orc: against 15, Hit, 6 damage"]]
    to_hit = scene.entries(ana)[-1]["cards"][0]["rows"][0]["results"][0]
    assert to_hit["dice"] == [{"sides": 20, "face": 3, "kept": False}, {"sides": 20, "face": 17, "kept": True}]
    assert loose_lines(scene) == []
    assert beats(scene, orc) == [
        {"kind": "strike", "who": "ana", "whom": "orc", "hit": True, "damage_type": "slashing"},
        {"kind": "damage", "whom": "orc", "amount": 6, "damage_type": "slashing"},
    ]


def test_a_critical_shot_with_real_dice_fells():
    scene = rolling(duel({"weapons": [{"kind": "ranged", "damage": "1d8"}]}, {"hp": 9}), 5, 5)
    scene.do("attack", model="ana", target="orc", rolled=20)

    results = scene.entries()[-1]["cards"][0]["rows"][0]["results"]
    assert results[0] == {"kind": "to_hit", "text": "Roll to hit: 25", "amount": 25, "dice": [], "typed": True}
    assert [result["kind"] for result in results][-5:] == ["hit", "critical", "damage_roll", "damage", "defeated"]
    strike, damage, fall = beats(scene)
    assert (strike["ranged"], strike["critical"], damage["critical"]) == (True, True, True)
    assert fall == {"kind": "fall", "whom": "orc"}


def test_a_fireball_on_twenty_is_one_card_with_a_row_for_each():
    goblins = [foe(f"g{n}", (9 + n % 5, 3 + n // 5), hp=8, resists=["fire"] * (n == 6)) for n in range(20)]
    scene = grid("d20", hero("ana", (0, 5), abilities=[FIREBALL], resources=SLOTS), *goblins)
    rolling(scene, 4, 4, 2, *[15] * 19).do("use", model="ana", ability="Fireball", at=[11, 5])

    [[heading, damage, *rows]] = cards(scene)
    assert (heading, damage, len(rows)) == ("ana uses Fireball", "Damage roll: 8", 20)
    assert rows[0] == "g6: Must save, Save: 2, against 14, Failed, Resistant, 4 damage"
    assert loose_lines(scene) == []
    assert "ana spends 1 of its Spell slots" in scene.log()
    cast, blast, *rest = beats(scene)
    assert cast == {"kind": "cast", "who": "ana", "targets": [], "damage_type": "fire"}
    assert (blast["kind"], len(blast["area"]), [beat["kind"] for beat in rest]) == ("blast", 1, ["save", "damage"] * 20)


def test_a_multiattack_that_waits_for_a_reaction_goes_on_in_the_answer():
    twice = {"name": "Frenzy", "multiattack": [{"name": "Axe", "count": 2}]}
    scene = duel({"abilities": [SHIELD]}, {"abilities": [twice]}, order=["orc", "ana"])
    scene.do("use", model="orc", ability="Frenzy", targets=["ana"])
    [begun] = scene.entries()[-1]["cards"]
    waiting = {"model": "ana", "name": "ana", "weapon": "Axe", "results": [], "prompt": scene.encounter.prompts[0].id}
    assert (begun["rows"], beats(scene)) == ([waiting], [])

    rolling(scene, 15, 15, 3).answer()
    assert cards(scene) == [
        ["ana uses Shield", "ana: Shield"],
        [
            "orc attacks ana",
            "ana: Roll to hit: 15, against 18, Miss",
            "ana: Roll to hit: 15, against 13, Hit, Damage roll: 3, 3 damage",
        ],
    ]
    finished = scene.entries()[-1]["cards"][1]
    assert (finished["resumes"], finished["thread"]) == (True, begun["thread"])


def test_a_declined_ability_gets_a_line():
    scene = duel({"abilities": [SHIELD]}, order=["orc", "ana"])
    scene.do("attack", model="orc", target="ana")
    rolling(scene, 2).answer(False)
    assert loose_lines(scene) == ["ana does not react"]


def test_a_save_with_real_dice_finishes_the_card_of_the_area():
    scene = rolling(duel(players_type_rolls=True), 6, 1)
    ana = scene.player("ana")
    scene.do("affect_area", models=["ana", "orc"], damage="1d6", save={"dc": 10})
    assert cards(scene, ana) == [["Area effect", "ana: Must save", "orc: 6 damage"]]
    scene.answer(by=ana, rolled=12)
    assert cards(scene, ana) == [[None, "ana: Save: 12, against 10, Passed, 3 damage"]]
    first, second = (entry["cards"][0] for entry in scene.entries(ana))
    assert (second["resumes"], second["thread"]) == (True, first["thread"])


def test_an_opportunity_attack_comes_between_the_two_halves_of_a_walk():
    scene = rolling(duel(orc={"standing_answers": {"opportunity": "always"}}), 2)
    scene.do("move", model="ana", path=[[0, 1], [0, 2], [0, 3]])
    assert cards(scene) == [["orc gets an opportunity attack on ana", "ana: Roll to hit: 2, against 13, Miss"]]
    assert [(beat["kind"], beat.get("move")) for beat in beats(scene)] == [("walk", 0), ("strike", None), ("walk", 1)]


def test_a_charge_shares_its_card_with_the_attack():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (20, 30), hp=99))
    scene.do("go_and_attack", model="ana", targets=["orc"])
    [[heading, row]] = cards(scene)
    assert (heading, row[:17]) == ("ana charges orc head on", "orc: Roll to hit:")


def test_a_shove_has_both_rolls_and_a_forced_walk():
    scene = rolling(duel(), 12, 5)
    scene.do("shove", model="ana", target="orc")
    assert cards(scene) == [["ana tries to shove orc", "Roll: 12", "orc: Roll: 5, Pushed"]]
    assert beats(scene) == [
        {"kind": "strike", "who": "ana", "whom": "orc"},
        {"kind": "walk", "move": 0, "forced": True},
    ]


def test_healing_is_aimed_at_its_target():
    cure = {"name": "Cure", "target": {"range": 1}, "heal": "1d8"}
    scene = rolling(duel({"abilities": [cure]}, {"hp": 5, "max_hp": 20}), 7)
    scene.do("use", model="ana", ability="Cure", targets=["orc"])
    assert cards(scene) == [["ana uses Cure", "orc: Healing roll: 7, 7 HP regained"]]
    assert beats(scene) == [
        {"kind": "cast", "who": "ana", "targets": ["orc"]},
        {"kind": "heal", "whom": "orc", "amount": 7},
    ]


def test_a_hazard_and_the_luck_point_that_answers_it():
    lava = area("difficult", (1, 0), hazard={"dc": 10, "damage": "1d10"})
    scene = rolling(grid("pace", hero("ana", (0, 0), hp=10, luck=1), terrain=[lava]), 2, 18)
    scene.do("move", model="ana", path=east(2))
    [[heading, row]] = cards(scene)
    assert (heading.partition(":")[0], row) == ("ana enters a hazard", "ana: Save: 2, against 10, Failed")
    scene.answer()
    assert cards(scene) == [[None, "ana: Save: 18, against 10, Passed, Luck point"]]
    assert scene.entries()[-1]["cards"][0]["resumes"]
    rolling(scene, 3).answer(choice="1d4")
    assert cards(scene) == [["Stress critical", "ana: Damage roll: 3, 3 damage"]]


def test_a_blow_is_rolled_again_by_luck_and_then_amended():
    scene = rolling(duel({"hp": 6, "luck": 1}, order=["orc", "ana"]), 18, 5, 2)
    scene.do("attack", model="orc", target="ana")
    scene.answer()
    again = "ana: Roll to hit: 2, against 13, Miss, Luck point, 0 damage instead of 5"
    assert (cards(scene), beats(scene)) == ([["ana spends a luck point", again]], [])
    scene.do("amend", model="ana", damage=6)
    assert cards(scene) == [["The last attack on ana is changed", "ana: 6 damage instead of 0, Dying"]]


def test_a_pulse_a_check_of_concentration_and_a_death_save_each_have_a_card():
    scene = duel({"hp": 1, "max_hp": 20})
    scene.do("add_effect", model="orc", name="Rage", concentration=True)
    scene.do("add_effect", model="orc", name="Burning", pulses=[{"kind": "damage", "amount": "1d4", "when": "start"}])
    rolling(scene, 3, 4).do("end_turn")
    assert cards(scene) == [
        ["Burning", "orc: Damage roll: 3, 3 damage"],
        ["Concentration on Rage", "orc: Must save, Save: 4, against 10, Failed, Rage ends"],
    ]
    scene.do("damage", model="ana", amount="2")
    assert cards(scene) == [[None, "ana: 2 damage, Dying"]]
    rolling(scene, 12).do("end_turn")
    assert cards(scene) == [["Death save", "ana: Must save, Save: 12, 1 passed, 0 failed"]]


def test_an_attack_on_a_mount_has_its_row_and_strikes_the_rider_on_the_board():
    scene = rolling(duel(orc={"mount": {"name": "Warg", "hp": 9}}), 15, 1)
    scene.do("attack", model="ana", target="orc", mount=True)
    [[_, row]] = cards(scene)
    assert (row[:5], row[-8:], [beat["whom"] for beat in beats(scene)]) == ("Warg:", "3 damage", ["orc", "orc"])


def test_a_plain_move_and_an_entry_from_before_cards_are_sent_as_they_were():
    scene = grid("d20", hero("ana", (0, 0)))
    scene.do("move", model="ana", path=east(2))
    assert scene.entries()[-1].keys() == {"lines", "moves"}

    scene = duel()
    scene.do("attack", model="ana", target="orc")
    stored = {name: part for name, part in dump(scene.accounts[-1]).items() if name not in ("cards", "beats")}
    assert word_account(load(Account, stored), GM, frozenset(), "en") == {
        "lines": scene.entries()[-1]["lines"],
        "moves": [],
    }


def test_the_cards_of_a_whole_fight_are_stored_whole_and_fit_their_shapes():
    before, count = ready(next(path for path in READY if path.stem == "sunken-chapel")), 0
    about = {"seq": 1, "who": {"role": "gm", "seat": None, "name": ""}, "overridden": False, "undone": False}
    for step in play_out(before, 0, rounds=2):
        account, before = account_of(before, step.decision), step.decision.encounter
        if account.cards:
            story = word_account(account, GM, frozenset(), "de")
            assert word_account(load(Account, dump(account)), GM, frozenset(), "de") == story
            assert not faults(LogEntry, about | story)
            indices = [index for card in story["cards"] for index in card["lines"]]
            assert len(indices) == len(set(indices))
            count += 1
    assert count > 3
