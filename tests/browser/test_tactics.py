from playwright.sync_api import expect

from tests.browser import board
from tests.support.scene import foe, hero

FIGHT = {
    "map": {"width": 90, "height": 60, "walls": [{"points": [[22, 41], [37, 41]]}]},
    "models": [hero("ana", (26, 44), name="Ana", speed=25), foe("orc", (36, 34), name="Orc")],
    "order": ["ana", "orc"],
}


def answer(page, name):
    """Waits until the page has that answer of the referee, and returns it."""
    script = f"import('/static/board/tactics/answers.js').then((it) => it.{name}.value)"
    return board.eventually(page, lambda: page.evaluate(script))


def test_a_player_sees_the_reach_and_goes_as_far_as_possible(server, visit):
    gm = server.create(FIGHT)
    page = visit.player(gm, "Ana", "ana")
    assert answer(page, "reach")["outline"]
    assert answer(page, "furtherReach")["outline"]
    board.drag(page, (26, 44), (66, 44))
    board.expect_ruling(page, "refused")
    page.get_by_role("button", name="Go as far as possible").click()
    board.expect_ruling(page, "legal")
    page.get_by_role("button", name="Confirm").click()
    board.expect_sent(page)
    x, y = gm.view()["models"]["ana"]["at"]
    assert (round(x), round(y)) == (51, 44)


def test_a_player_is_warned_of_a_threat_and_takes_the_rear_unseen(server, visit):
    gm = server.create(FIGHT)
    page = visit.player(gm, "Ana", "ana")
    page.get_by_role("button", name="Threats").click()
    expect(page.get_by_text("where enemies could get at Ana next turn")).to_be_visible()
    board.hold(page, (26, 44), (44, 44))
    expect(board.ruling(page)).to_contain_text("Orc could charge here next turn")
    page.keyboard.press("Escape")
    page.mouse.up()

    page.get_by_role("button", name="Charge", exact=True).click()
    page.get_by_role("menuitem", name="Orc").click()
    page.get_by_role("button", name="Take the rear unseen").click()
    expect(board.ruling(page)).to_contain_text("from the rear")
    page.get_by_role("button", name="Confirm").click()
    board.expect_sent(page)
    assert gm.view()["models"]["ana"]["engaged_with"] == ["orc"]
