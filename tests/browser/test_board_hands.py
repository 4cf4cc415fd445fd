"""Whole turns with one thumb, and with the keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import PHONE, PHONE_SIDEWAYS, from_menu
from tests.support.scene import foe, hero


def test_a_turn_by_touch(server, visit):
    models = [hero("ana", (15, 10), facing=90, speed=40), foe("orc", (15, 36), facing=270)]
    gm = server.create({"map": {"width": 30, "height": 45}, "models": models, "order": ["ana", "orc"]})
    page = visit.player(gm, "Alice", "ana", **PHONE)
    bubble, fingers = board.ruling(page), board.Fingers(page)
    expect(page.get_by_role("button", name="End turn")).to_be_visible()
    board.fit(page)

    finger = board.pixel(page, (15, 15))
    fingers.down(board.pixel(page, (15, 10)))
    fingers.move(finger)
    board.expect_ruling(page, "legal")
    board.await_layout(page)
    box = bubble.bounding_box()
    assert box["y"] + box["height"] < finger[1] - 40, "the finger must not hide the ruling"
    fingers.up()
    board.expect_sent(page)
    assert gm.view()["models"]["ana"]["at"] == pytest.approx([15, 15], abs=0.3)

    board.tap(page, (22, 18))
    bubble.get_by_role("button", name="Add a waypoint").tap()
    expect(bubble.get_by_role("button", name="Remove the last waypoint")).to_be_visible()
    board.tap(page, (15, 36))
    expect(bubble).to_contain_text("Charge orc")
    assert all(
        min(button.bounding_box()[side] for side in ("width", "height")) >= 44
        for button in bubble.get_by_role("button").all()
    )
    assert gm.view()["models"]["ana"]["engaged_with"] == [], "taps only plan"
    bubble.get_by_role("button", name="Confirm").tap()
    board.expect_sent(page)
    view = gm.view()
    assert view["models"]["ana"]["engaged_with"] == ["orc"]
    assert view["log"][-1]["moves"][0]["path"][1] == pytest.approx([22, 18], abs=0.3)

    before = board.scale(page)
    fingers.down((170, 380), (220, 380))
    fingers.move((145, 380), (245, 380))
    fingers.up()
    board.expect_state(page, "board/camera.js", f"Math.abs(it.camera.value.scale / {before} - 2) < 0.01")

    page.get_by_role("button", name="End turn").tap()
    board.settled(gm, lambda view: view["turn"] == "orc", page)


def test_a_new_player_keeps_their_model_in_reach_either_way_up(server, visit):
    models = [hero("ana", (20, 50)), foe("orc", (34, 50)), foe("far", (110, 5))]
    gm = server.create({"map": {"width": 120, "height": 90}, "models": models, "order": ["ana", "orc"]})
    page = visit.player(gm, "Alice", **PHONE)
    page.locator(".claim-choices button").tap()
    expect(page.locator(".model-card")).to_be_visible()
    for size in (PHONE["viewport"], PHONE_SIDEWAYS["viewport"]):
        page.set_viewport_size(size)
        is_clear = 'document.elementFromPoint(...it.toScreen([20, 50]))?.matches(".board")'
        board.expect_state(page, "board/camera.js", f"it.viewport.value.width === {size['width']} && {is_clear}")


def test_the_lesson_goes_on_for_a_learner_who_charges_straight_away(server, visit):
    models = [hero("ana", (20, 20)), foe("orc", (34, 20))]
    gm = server.create({"map": {"width": 60, "height": 40}, "models": models, "order": ["ana", "orc"]})
    page = visit.gm(gm)
    from_menu(page, "Learn it in two minutes")
    coach = page.get_by_role("region", name="Lesson")
    expect(coach).to_contain_text("Move a model")
    board.drag(page, (7, 23), (25, 23))
    expect(coach).to_contain_text("End the turn")


def test_a_turn_by_keyboard_on_a_grid(server, visit):
    ground = {"surface": "grid", "width": 20, "height": 12}
    models = [hero("ana", (2, 5), speed=12), foe("ogre", (10, 5), size="large")]
    gm = server.create({"map": ground, "models": models, "order": ["ana", "ogre"]})
    page = visit.player(gm, "Alice", "ana")
    end_turn = page.get_by_role("button", name="End turn")
    expect(end_turn).to_be_visible()

    for key in ("n", "n", "ArrowRight", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    board.expect_state(page, "board/drag.js", "String(it.drag.value?.ruling?.steps) === '1,2'")
    expect(page.locator(".announcements")).to_contain_text("2 squares")
    page.keyboard.press("Enter")
    board.expect_sent(page)
    assert gm.view()["models"]["ana"]["at"] == [4, 6]

    facing = gm.view()["models"]["ana"]["facing"]
    page.keyboard.press("q")
    board.settled(gm, lambda view: view["models"]["ana"]["facing"] == (facing + 45) % 360, page)

    for key in ("r", "ArrowLeft", "ArrowRight", "Enter", *["ArrowRight"] * 6, "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".ruler-reading")).to_have_text("5 squares")
    for key in ("Escape", "Escape", "v"):
        page.keyboard.press(key)

    page.keyboard.press("c")
    expect(board.ruling(page)).to_contain_text("Charge ogre")
    page.keyboard.press("Enter")
    board.expect_sent(page)
    assert gm.view()["models"]["ana"]["engaged_with"] == ["ogre"]

    for _ in range(60):
        page.keyboard.press("Tab")
        if end_turn.evaluate("(button) => button === document.activeElement"):
            break
    page.keyboard.press("Enter")
    board.settled(gm, lambda view: view["turn"] == "ogre", page)
