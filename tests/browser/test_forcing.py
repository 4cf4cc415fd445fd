"""The GM pushes and throws models, and the rulebook tells how this table moves."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import PHONE, open_panel
from tests.support.positions import box, wall
from tests.support.scene import foe, hero

LEDGE = {
    "rules": {"preset": "locations"},
    "map": {
        "width": 10,
        "height": 8,
        "walls": [wall((7, 0), (7, 8))],
        "terrain": [box("difficult", 4, 0, 5, 8, hazard={"damage": "3"})],
    },
    "models": [hero("ana", (1, 1)), foe("orc", (2, 4), hp=20)],
    "order": ["ana", "orc"],
}


def expect_orc(gm, page, at, hp):
    board.settled(gm, lambda view: (view["models"]["orc"]["at"], view["models"]["orc"]["hp"]) == (at, hp), page)


def test_by_mouse_and_by_keyboard(server, visit):
    gm = server.create(LEDGE)
    page = visit.gm(gm)
    page.get_by_role("button", name="Free placement").click()
    page.get_by_role("button", name="Push", exact=True).click()
    board.hold(page, (2.5, 4.5), (8.5, 4.5))
    board.expect_ruling(page, "legal")
    expect(board.ruling(page)).to_contain_text("a hazard")
    expect(board.ruling(page)).to_contain_text("stopped by what is in the way")
    page.mouse.up()
    expect_orc(gm, page, [6, 4], 17)

    page.keyboard.press("Shift+G")
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    board.expect_ruling(page, "legal")
    expect(board.ruling(page)).to_contain_text("Throw")
    page.keyboard.press("Enter")
    expect_orc(gm, page, [3, 4], 17)


def test_the_rulebook_follows_the_tables_diagonals(server, visit):
    page = visit.gm(server.create({"rules": {"diagonals": "alternate"}, "map": LEDGE["map"]}))
    open_panel(page, "Rules")
    page.get_by_role("searchbox", name="Search the rules").fill("eight neighbours")
    expect(page.locator("#grid")).to_contain_text("cost 1, 2, 1, 2")
    expect(page.locator("#grid")).not_to_contain_text("costs the same")


def test_by_finger(server, visit):
    gm = server.create(LEDGE)
    page = visit.gm(gm, **PHONE)
    page.get_by_role("button", name="Tools").tap()
    page.get_by_role("button", name="Free placement").tap()
    page.get_by_role("button", name="Throw", exact=True).tap()
    board.fit(page)
    board.tap(page, (2.5, 4.5))
    board.tap(page, (4.5, 4.5))
    expect(board.ruling(page)).to_contain_text("a hazard")
    board.ruling(page).get_by_role("button", name="Confirm").tap()
    expect_orc(gm, page, [4, 4], 17)

    board.tap(page, (1.5, 1.5))
    for spot in ((4.5, 7.5), (8.5, 6.5), (4.5, 2.5)):
        board.tap(page, spot)
        board.expect_ruling(page, "legal")
        board.await_layout(page)
        bar, bubble = page.locator(".placing-notice").bounding_box(), board.ruling(page).bounding_box()
        assert bubble["y"] >= bar["y"] + bar["height"] or bubble["y"] + bubble["height"] <= bar["y"]
        board.ruling(page).get_by_role("button", name="Cancel").tap()
        board.tap(page, (1.5, 1.5))
