"""Floors, rock and furniture in the editor, and the shared screen under real miniatures."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import PHONE
from tests.support.scene import foe, hero

MODELS = [hero("ana", (4, 4)), foe("orc", (10, 7))]
TABLE = {"map": {"surface": "grid", "width": 14, "height": 10}, "models": MODELS, "order": ["ana", "orc"]}


def test_a_room_is_furnished_on_a_phone_and_keeps_still_on_a_flat_screen(server, visit):
    gm = server.create(TABLE)
    page = visit.gm(gm, **PHONE)
    card = page.locator(".tool-options")

    def press(name):
        card.get_by_role("button", name=name, exact=True).click()

    def table_with(corner):
        return board.settled(gm, lambda view: any(corner in area["points"] for area in view["map"]["terrain"]), page)

    page.keyboard.press("b")
    for name in ("Walls and doors", "Room", "Wooden floor"):
        press(name)
    card.get_by_label("Rock outside").click()
    assert board.pixel(page, (0, 0))[1] < card.bounding_box()["y"]
    board.tap(page, (2, 2))
    board.tap(page, (12, 9))
    press("Furniture")
    board.tap(page, (7.5, 5.5))
    ground = table_with([9, 6])["map"]
    assert (ground["backdrop"], [area["kind"] for area in ground["terrain"]]) == ("rock", ["floor_wood", "obstacle"])
    board.tap(page, (7.5, 5.5))
    press("Turn the furniture")
    table_with([8, 4])
    board.drag(page, (7.5, 5.5), (5.9, 6.3))
    assert table_with([6, 5])["map"]["terrain"][1]["points"] == [[5, 7], [5, 5], [6, 5], [6, 7]]

    screen = visit.screen(gm)
    screen.get_by_role("button", name="Settings").click()
    screen.get_by_label("Real miniatures on a flat screen").check()
    screen.get_by_label("Length of this bar").fill("15")
    screen.get_by_label("Panels on this screen").select_option("left")
    screen.keyboard.press("Escape")
    assert screen.locator(".screen-order").bounding_box()["y"] > screen.viewport_size["height"] / 2
    board.expect_state(screen, "board/screen/active-reach.js", "it.activeReach.value?.model === 'ana'")
    board.expect_state(screen, "board/camera.js", "it.isInView([4.5, 4.5])")
    place = screen.locator(".board").get_attribute("data-camera")
    assert board.scale(screen) == 300 / 15 * 2.5
    board.drag(screen, (3, 3), (6, 6))
    gm.do("end_turn")
    board.expect_state(screen, "board/screen/active-reach.js", "it.activeReach.value === null")
    screen.reload()
    expect(screen.locator(".board")).to_have_attribute("data-camera", place)
    screen.get_by_role("button", name="Lock the map in place").click()
    board.drag(screen, (3, 3), (6, 6))
    expect(screen.locator(".board")).not_to_have_attribute("data-camera", place)
