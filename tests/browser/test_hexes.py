"""Hexes by mouse, finger and keyboard: a table is made, painted, lined up with its picture and played on."""

import pytest
from playwright.sync_api import expect

from refrega.geometry.hexes import CORNER, HEX_COLUMNS, HEX_ROWS, PITCH
from tests.browser import board
from tests.browser.test_preparing import enter_table, map_when, press
from tests.browser.visitors import PHONE
from tests.support.files import picture
from tests.support.scene import foe, hero


def about(*points):
    return [pytest.approx(point, abs=0.001) for point in points]


@pytest.mark.parametrize(("surface", "hexes"), [("hex_rows", HEX_ROWS), ("hex_columns", HEX_COLUMNS)])
def test_models_are_dragged_stepped_turned_and_tapped_from_hex_to_hex(server, visit, surface, hexes):
    at = hexes.numbered
    models = [hero("ana", at(2, 2)), hero("ox", at(2, 6), size="large"), foe("orc", at(12, 10))]
    gm = server.create({"map": {"surface": surface, "width": 16, "height": 14}, "models": models})
    page = visit.gm(gm)

    def comes_to(model, spot, page=page):
        board.settled(gm, lambda view: view["models"][model]["at"] == pytest.approx(spot, abs=0.001), page)

    board.fit(page)
    board.drag(page, at(2, 6), at(5, 7))
    comes_to("ox", at(5, 7))

    board.click(page, at(2, 2))
    for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    board.expect_ruling(page, "legal")
    page.keyboard.press("Enter")
    comes_to("ana", at(4, 3))
    facing = gm.view()["models"]["ana"]["facing"]
    page.keyboard.press("q")
    board.settled(gm, lambda view: view["models"]["ana"]["facing"] == pytest.approx((facing + 60) % 360), page)

    phone = visit.player(gm, "Pia", "ana", **PHONE)
    board.fit(phone)
    board.tap(phone, at(4, 3))
    board.tap(phone, at(8, 3))
    expect(board.ruling(phone)).to_contain_text("4 hexes")
    press(phone, "Confirm")
    comes_to("ana", at(8, 3), phone)


def test_a_blank_table_of_hexes_is_painted_walled_resized_and_switched(server, visit):
    at = HEX_ROWS.numbered
    page = visit.lobby(server)
    press(page, "Blank table")
    press(page, "Hexes in rows")
    page.get_by_label("Width").fill("14")
    page.get_by_label("Height").fill("12")
    press(page, "Create")
    gm = enter_table(server, visit, page)
    expect(page.locator(".dock")).to_contain_text("14 × 12 hexes")

    board.drag(page, (6.05, 2.55), (6.95, 4.4))
    wall = map_when(gm, page, lambda ground: ground["walls"])["walls"][0]["points"]
    assert wall == about((6, 2 * PITCH + 1.5 * CORNER), (7, 4 * PITCH + 1.5 * CORNER))
    press(page, "Terrain")
    board.drag(page, at(5, 7), at(7, 7))
    painted = map_when(gm, page, lambda ground: ground["terrain"])["terrain"][0]["squares"]
    assert sorted(painted) == about(at(5, 7), at(6, 7), at(7, 7))

    press(page, "Resize the map")
    page.get_by_label("Height").fill("14")
    page.get_by_label("Add or cut").last.select_option(label="At the bottom")
    press(page, "Apply")
    painted = map_when(gm, page, lambda ground: ground["height"] > 12)["terrain"][0]["squares"]
    assert sorted(painted) == about(at(5, 9), at(6, 9), at(7, 9))

    press(page, "Hexes in columns")
    map_when(gm, page, lambda ground: ground["surface"] == "hex_columns")


def test_a_picture_is_lined_up_by_dragging_from_hex_to_hex(server, visit):
    page = visit.lobby(server)
    page.locator(".drop-zone input").set_input_files(
        {"name": "glade.png", "mimeType": "image/png", "buffer": picture((600, 400))}
    )
    press(page, "Open the table")
    gm = enter_table(server, visit, page)
    press(page, "Hexes in rows")
    map_when(gm, page, lambda ground: ground["surface"] == "hex_rows")
    page.get_by_label("Steps from hex to hex").fill("4")
    board.drag(page, (14.3, 6.2), (22.3, 6.2))
    press(page, "Apply")
    frame = map_when(gm, page, lambda ground: ground["width"] < 20)["picture"]
    assert frame["width"] == pytest.approx(15, abs=0.1)
    start = frame["x"] + 14.3 / 30 * frame["width"], frame["y"] + 6.2 / 20 * frame["height"]
    assert start == pytest.approx(HEX_ROWS.cell_at(start), abs=0.05)


def test_on_a_phone_zoomed_far_out_a_tap_beside_a_model_plans_a_move(server, visit):
    at = HEX_ROWS.numbered
    models = [hero("ana", at(20, 20)), hero("bo", at(26, 20))]
    gm = server.create({"map": {"surface": "hex_rows", "width": 50, "height": 40}, "models": models})
    phone = visit.player(gm, "Pia", "ana", **PHONE)
    board.fit(phone)
    board.tap(phone, at(20, 20))
    board.tap(phone, at(25, 20))
    expect(board.ruling(phone)).to_contain_text("5 hexes")
