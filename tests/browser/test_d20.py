"""The ready d20 dungeon, through the page alone."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.test_presets import ready
from tests.browser.visitors import PHONE, open_panel


def test_a_drop_attacks_a_dash_goes_further_and_a_death_save_shows(server, visit):
    gm = ready(server, "sunken-chapel")
    page = visit.gm(gm)
    board.hold(page, (6.5, 11.5), (12.5, 11.5))
    expect(board.ruling(page)).to_contain_text("Attack Drowned one 1")
    page.mouse.up()
    hedda = board.settled(gm, lambda view: view["models"]["hedda"]["budget"]["actions"] == 0, page)["models"]["hedda"]
    assert hedda["at"][0] == 11
    page.keyboard.press("Control+z")
    view = board.settled(gm, lambda view: view["models"]["hedda"]["at"] == [6, 11], page)
    assert (view["models"]["hedda"]["budget"]["actions"], view["models"]["drowned-1"]["hp"]) == (1, 13)

    board.drag(page, (6.5, 11.5), (14.5, 12.5))
    board.ruling(page).get_by_role("button", name="Dash").click()
    board.expect_ruling(page, "legal")
    page.keyboard.press("Escape")

    gm.do("set_rules", rules={"players_type_rolls": True})
    pip = visit.player(gm, "Paula", "pip", **PHONE)
    gm.do("damage", model="pip", amount="21")
    gm.do("end_turn")
    gm.do("end_turn")
    expect(pip.locator(".prompt")).to_contain_text("death save")
    gm.do("answer", prompt=gm.view()["prompts"][0]["id"], accept=True, rolled=1)
    tally = "Death saves: 0 passed, 2 failed"
    expect(open_panel(page, "Fight").get_by_role("img", name=tally)).to_be_visible()
