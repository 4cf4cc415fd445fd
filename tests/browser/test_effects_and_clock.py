from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import PHONE

DUEL = {
    "map": {"width": 60, "height": 40},
    "models": [
        {"id": "orc", "name": "Orc", "side": "raiders", "at": [45, 20], "facing": 180, "hp": 20},
        {"id": "ana", "name": "Ana", "side": "heroes", "pc": True, "at": [20, 20], "hp": 20},
    ],
    "order": ["orc", "ana"],
}


def test_the_gm_sets_an_effect_that_hurts_and_then_lapses(server, visit):
    gm = server.create(DUEL)
    page = visit.gm(gm)
    board.click(page, (20, 20))
    page.get_by_role("button", name="More for this model").click()
    page.get_by_role("menuitem", name="Add an effect").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name", exact=True).fill("Burning")
    dialog.get_by_label("Lasts").select_option("end")
    dialog.get_by_role("button", name="Damage, healing, save or upkeep").click()
    dialog.get_by_label("Amount").fill("3")
    dialog.get_by_role("button", name="Apply").click()
    effects = page.locator(".model-card .effects")
    expect(effects).to_contain_text("Start of turn: 3 damage")
    expect(effects).to_contain_text("Until the next turn of Ana ends")

    gm.do("end_turn")
    expect(effects).to_contain_text("Until this turn ends")
    gm.do("end_turn")
    expect(effects).to_be_hidden()
    assert (gm.view()["models"]["ana"]["hp"], gm.view()["models"]["ana"]["effects"]) == (17, [])


def test_a_player_declares_a_turn_by_touch_and_it_is_played(server, visit):
    orc, ana = DUEL["models"]
    abilities = [
        {"name": "Dart", "damage": "3"},
        {"name": "Blast", "damage": "9", "target": {"shape": "cone", "size": 9}},
    ]
    rat = {"id": "rat", "name": "Rat", "side": "raiders", "at": [55, 35], "hp": 20}
    gm = server.create(DUEL | {"models": [orc, ana | {"abilities": abilities}, rat]})
    page = visit.player(gm, "Bia", "ana", **PHONE)
    expect(page.get_by_role("button", name="The clock: 40 min left")).to_be_visible()
    page.get_by_role("button", name="Declare a turn").tap()
    page.get_by_label("Note for the GM").fill("I hide")
    page.get_by_label("After the move").select_option(label="Dart")
    expect(page.get_by_label("After the move")).not_to_contain_text("Blast")
    page.get_by_label("Target").select_option(label="Rat")
    page.get_by_role("button", name="Plan on the board").tap()
    board.tap(page, (20, 30))
    board.expect_ruling(page, "legal")
    page.get_by_role("button", name="Confirm").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Moves along the planned path")
    page.get_by_role("button", name="Declare", exact=True).tap()
    expect(page.get_by_role("button", name="Change the declared turn")).to_be_visible()
    page.get_by_role("button", name="The clock").tap()
    page.get_by_role("switch", name="Away").tap()
    expect(page.get_by_role("switch", name="Away")).to_be_checked()
    page.get_by_role("button", name="Close").tap()

    gm.do("end_turn")
    expect(page.get_by_role("group", name="I hide")).to_be_visible()
    assert round(gm.view()["models"]["ana"]["at"][1]) == 30
    assert [gm.view()["models"][key]["hp"] for key in ("orc", "rat")] == [20, 17]


def test_a_declared_charge_strikes_and_the_gm_is_then_offered_courage(server, visit):
    gm = server.create(DUEL | {"models": [DUEL["models"][0] | {"at": [32, 20]}, DUEL["models"][1]]})
    page = visit.player(gm, "Bia", "ana", **PHONE)
    page.get_by_role("button", name="Declare a turn").tap()
    page.get_by_label("After the move").select_option(label="Attack")
    page.get_by_role("button", name="Plan on the board").tap()
    board.tap(page, (32, 20))
    board.expect_ruling(page, "legal")
    page.get_by_role("button", name="Confirm").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Charges Orc")
    page.get_by_role("button", name="Declare", exact=True).tap()
    page.get_by_role("button", name="The clock").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Attacks Orc")
    page.get_by_role("button", name="Close").tap()

    gm.do("end_turn")
    page.get_by_role("group", name="End it?").get_by_role("button", name="Yes").tap()
    screen = visit.gm(gm)
    gm.do("attack", model="orc", target="ana")
    screen.get_by_role("button", name="Test Orc").click()
    screen.get_by_label("Difficulty").fill("2")
    screen.get_by_role("dialog").get_by_role("button", name="Roll").click()
    expect(screen.get_by_role("button", name="Test Orc")).to_be_hidden()
    expect(screen.get_by_role("button", name="Test Ana")).to_be_visible()
