"""Models' pictures, their menu on the board, and where the camera looks."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.axe import violations
from tests.browser.visitors import PHONE, open_panel
from tests.support.scene import foe, hero

MODELS = [hero("ana", (4, 4)), foe("bob", (6, 6), creature_type="undead"), foe("orc", (50, 30))]
FIELD = {"map": {"surface": "grid", "width": 60, "height": 40}, "models": MODELS, "order": ["orc", "ana", "bob"]}


def test_the_menu_opens_by_mouse_key_and_finger_and_changes_the_picture(server, visit):
    gm = server.create(FIELD)
    page, phone = visit.gm(gm), visit.player(gm, "Alice", "ana", **PHONE)
    face = phone.locator(".order-token[aria-label^=bob] img")
    expect(face).to_have_attribute("src", "/static/vendor/game-icons/skeleton.svg")

    board.fit(page)
    board.click(page, (6.5, 6.5), button="right")
    expect(page.get_by_role("menu", name="bob")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press(".")
    page.get_by_role("menuitem", name="More").press("ArrowRight")
    page.get_by_role("menuitem", name="Choose a picture").click()
    page.get_by_label("Find a picture").fill("spinne")
    assert violations(page) == []
    page.get_by_role("button", name="Spider").click()
    expect(face).to_have_attribute("src", "/static/vendor/game-icons/long-legged-spider.svg")
    board.expect_state(phone, "net/session.js", "!('creature_type' in it.view.value.models.bob)")

    gm.do("end_turn")
    expect(phone.get_by_role("button", name="End turn")).to_be_visible()
    fingers, menu = board.Fingers(phone), phone.get_by_role("menu")
    fingers.down(board.pixel(phone, (6.5, 6.5)))
    expect(menu).to_contain_text("Attack with ana")
    fingers.up()
    expect(menu).to_be_visible()
    phone.keyboard.press("Escape")

    start, end = board.pixel(phone, (4.5, 4.5)), board.pixel(phone, (4.5, 6.5))
    fingers.down(start)
    expect(menu).to_be_visible()
    fingers.move(end)
    expect(menu).to_be_hidden()
    fingers.up()
    board.settled(gm, lambda view: view["models"]["ana"]["at"] == [4, 6], phone)


def test_the_camera_opens_on_the_party_and_follows_what_can_be_seen(server, visit):
    gm = server.create({**FIELD, "models": [*MODELS, foe("spy", (30, 35), hidden=True)]})
    page = visit.player(gm, "Alice", "ana", **PHONE)

    def expect_in_sight(x, y):
        board.expect_state(
            page, "board/camera.js", f"(([w, s, e, n]) => w < {x} && {x} < e && s < {y} && {y} < n)(it.visibleBox())"
        )

    def move(model, to):
        assert gm.do("move", model=model, path=[to], override=True)["legal"]
        board.settled(gm, lambda view: view["models"][model]["at"] == to, page)

    board.expect_state(page, "board/camera.js", "it.camera.value.scale >= 36")
    move("spy", [31, 35])
    expect_in_sight(4.5, 4.5)
    move("orc", [49, 30])
    expect_in_sight(49.5, 30.5)
    board.pixel(page, (49.5, 30.5))  # As good as a hand on the map.
    move("bob", [7, 6])
    expect_in_sight(49.5, 30.5)


def test_the_map_moves_out_from_under_the_editors_cards(server, visit):
    page = visit.gm(server.create({"map": FIELD["map"]}))
    board.pixel(page, (0, 0))
    page.keyboard.press("b")
    dock = open_panel(page, "Map").bounding_box()
    card = page.locator(".tool-options").bounding_box()
    assert card["x"] + card["width"] <= board.pixel(page, (0, 0))[0] < board.pixel(page, (60, 40))[0] <= dock["x"]
