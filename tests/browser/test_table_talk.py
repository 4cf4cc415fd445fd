"""Drawings, templates and pings, and the shared screen."""

import pytest
from playwright.sync_api import expect

from tests.browser import board
from tests.support.scene import foe, hero

MODELS = [hero("ana", (10, 20), hp=20), foe("orc", (40, 20), hp=20), foe("spy", (44, 20), hp=20, hidden=True)]
TABLE = {"map": {"width": 60, "height": 40}, "models": MODELS, "order": ["ana", "orc"]}


def test_the_gm_draws_erases_and_burns_those_under_a_template(server, visit):
    gm = server.create(TABLE)
    page = visit.gm(gm)

    page.keyboard.press("x")
    board.drag(page, (25, 8), (35, 8))
    [stroke] = board.settled(gm, lambda view: view["drawings"], page)["drawings"].values()
    assert stroke["points"][-1] == pytest.approx([35, 8], abs=0.2)
    expect(page.get_by_role("button", name="Erase all")).to_be_visible()
    page.get_by_role("button", name="Erase", exact=True).click()
    board.click(page, (30, 8))
    board.settled(gm, lambda view: not view["drawings"], page)

    page.keyboard.press("t")
    board.drag(page, (40, 20), (46, 20))
    expect(page.locator(".touched li")).to_have_text(["orc", "spy"])
    page.get_by_role("button", name="Apply to them").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Damage", exact=True).fill("6")
    dialog.get_by_label("Effect").fill("Burning")
    dialog.get_by_role("button", name="Apply").click()
    expect(dialog).to_be_hidden()
    models = gm.view()["models"]
    assert [models[key]["hp"] for key in ("ana", "orc", "spy")] == [20, 14, 14]
    assert models["orc"]["effects"][0]["name"] == "Burning"


def test_the_shared_screen_shows_the_order_follows_the_gm_and_keeps_real_size(server, visit):
    gm = server.create({**TABLE, "map": {"width": 300, "height": 200}})
    screen, master = visit.screen(gm), visit.gm(gm)
    expect(screen.locator(".screen-order li")).to_have_text(["ana", "orc"])
    expect(screen.locator(".screen-invitation")).to_contain_text(gm.join_code)
    gm.do("end_turn")
    expect(screen.locator(".screen-order [aria-current]")).to_have_text("orc")

    screen.get_by_role("button", name="Settings").click()
    screen.get_by_label("Camera").select_option("gm")
    master.keyboard.press("f")
    board.expect_state(screen, "board/camera.js", "it.visibleBox()[2] > 300")

    screen.get_by_label("Real size", exact=True).check()
    screen.get_by_label("Length of this bar").fill("15")
    bar = screen.locator(".calibration-bar").bounding_box()["width"]
    board.expect_state(screen, "board/camera.js", f"Math.abs(it.camera.value.scale * 15 - {bar}) < 3")

    master.keyboard.press("p")
    master.get_by_label("Pull everybody to the spot").check()
    board.click(master, (250, 150))
    board.expect_state(screen, "board/camera.js", "it.camera.value.x > 240")
