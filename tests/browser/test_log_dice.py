"""Rolls are drawn as dice, with the faces that the server threw, and wounds as numbers."""

from playwright.sync_api import expect

from tests.browser.visitors import open_panel
from tests.support.scene import hero


def faces(dice):
    expect(dice.first).to_be_attached()
    return dice.evaluate_all("(dice) => dice.map((die) => [+die.dataset.sides, +die.dataset.face])")


def test_a_roll_shows_its_dice_over_the_board_and_in_the_log(server, visit):
    models = [hero("ana", (10, 20), name="Ana"), hero("bo", (12.5, 20), name="Bo", side="foes", hp=50)]
    gm = server.create({"map": {"width": 60, "height": 40}, "models": models})
    page = visit.player(gm, "Alice", "ana", viewport={"width": 360, "height": 640})
    gm.do("attack", model="ana", target="bo", override=True)
    lines = gm.view()["log"][-1]["lines"]
    thrown = [[die["sides"], die["face"]] for line in lines for die in line.get("dice", ())]
    assert thrown

    assert faces(page.locator(".latest .action-card .thrown-die")) == thrown
    assert faces(open_panel(page, "Log").locator(".thrown-die")) == thrown


RECORD_TEXTS = """() => {
  window.drawn = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    drawn.add(text);
    fillText.call(this, text, ...rest);
  };
}"""


def test_lost_hit_points_rise_from_the_model(server, visit):
    models = [hero("ana", (10, 20), hp=20), hero("bo", (12.5, 20), side="foes", facing=180)]
    gm = server.create({"map": {"width": 60, "height": 40}, "models": models})
    page = visit.player(gm, "Alice", "ana", reduced_motion="no-preference")
    page.evaluate(RECORD_TEXTS)
    gm.do("attack", model="bo", target="ana", rolled=12, override=True)
    lost = 20 - gm.view()["models"]["ana"]["hp"]
    assert lost > 0
    page.wait_for_function("(text) => drawn.has(text)", arg=f"−{lost}")
