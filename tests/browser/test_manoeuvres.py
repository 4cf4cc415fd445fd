"""The manoeuvres of a skirmish, played through the page."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.test_fight import act, expect_turn
from tests.browser.visitors import PHONE, from_menu
from tests.support.scene import foe, hero

# No test can fail and every weapon's damage is fixed, so hit points tell which one struck.
SURE = dict.fromkeys(("combat", "ranged", "riding", "agility"), 9)
ARMS = [{"name": "Sabre", "damage": "3"}, {"name": "Dagger", "damage": "1"}, {"kind": "ranged", "damage": "2"}]
FIELD = {
    "map": {"width": 60, "height": 44},
    "models": [
        hero("ana", (10, 34), name="Ana", stats=SURE | {"initiative": 90}, weapons=ARMS),
        foe("giant", (26, 34), name="Giant", size="huge", hp=30, stats={"initiative": 60}),
        hero("rui", (10, 14), name="Rui", stats=SURE | {"initiative": 30}, weapons=ARMS[:1]),
        hero("ash", (13.75, 14), name="Ash", pc=False, size="large", speed=25, rideable=True, trample="4"),
        foe("orc", (32, 14), name="Orc", hp=9),
    ],
}
COUNT_TONES = """() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
}"""


def answer(page, choice):
    page.locator(".prompt").get_by_role("button", name=choice, exact=True).click()


def test_a_reaction_shot_a_strike_from_below_a_flight_and_a_trample(server, visit):
    table = server.create(FIELD)
    gm, ana = visit.gm(table), visit.player(table, "Bia", "ana", **PHONE)
    from_menu(ana, "My settings").get_by_role("switch", name="Sounds").check()
    ana.keyboard.press("Escape")
    ana.evaluate(COUNT_TONES)
    gm.get_by_role("button", name="Start a fight").click()
    panel = gm.locator(".dock")
    giant = panel.get_by_role("article", name="Giant")
    panel.get_by_role("button", name="Shots").click()
    panel.get_by_label("Ana").select_option(label="Giant")
    panel.get_by_role("button", name="Begin the fight").click()

    expect_turn(ana, 1, "Ana")
    assert board.eventually(ana, lambda: ana.evaluate("tones")) == 2
    act(ana, "End turn")
    expect_turn(gm, 1, "Giant")
    board.drag(gm, (26, 34), (10, 34))
    answer(ana, "Yes")
    expect(giant).to_contain_text("28 / 30 HP")
    act(gm, "End turn")
    act(gm, "Mount: Ash")
    expect(panel.get_by_role("article", name="Rui")).to_contain_text("Ash")
    act(gm, "End turn")
    expect_turn(gm, 1, "Orc")
    act(gm, "End turn")

    act(ana, "Strike from below: Giant (Sabre)")
    answer(gm, "Difficulty 8")
    expect(giant).to_contain_text("25 / 30 HP")
    giant.get_by_role("button", name="More for Giant").click()
    gm.get_by_role("menuitem", name="Test Courage").click()
    gm.get_by_role("dialog").get_by_text("Flees", exact=True).click()
    gm.get_by_role("dialog").get_by_role("button", name="Continue").click()
    answer(ana, "Dagger")
    expect(giant).to_contain_text("24 / 30 HP")
    assert table.view()["models"]["giant"]["engaged_with"] == []
    act(ana, "End turn")
    expect_turn(gm, 2, "Giant")
    act(gm, "End turn")
    expect_turn(gm, 2, "Rui")
    board.drag(gm, (13.75, 14), (32, 14))
    act(gm, "Trample: Orc")
    expect(panel.get_by_role("article", name="Orc")).to_contain_text("5 / 9 HP")
