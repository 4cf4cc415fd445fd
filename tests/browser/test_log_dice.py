"""Rolls are drawn as dice, with the faces that the server threw."""

from playwright.sync_api import expect

from tests.browser.visitors import open_panel
from tests.support.scene import hero


def faces(dice):
    return dice.evaluate_all("(dice) => dice.map((die) => [+die.dataset.sides, +die.dataset.face])")


def test_a_roll_shows_its_dice_over_the_board_and_in_the_log(server, visit):
    models = [hero("ana", (10, 20), name="Ana"), hero("bo", (12.5, 20), name="Bo", side="foes", hp=50)]
    gm = server.create({"map": {"width": 60, "height": 40}, "models": models})
    page = visit.player(gm, "Alice", "ana", viewport={"width": 360, "height": 640})
    gm.do("attack", model="ana", target="bo", override=True)
    lines = gm.view()["log"][-1]["lines"]
    thrown = [[die["sides"], die["face"]] for line in lines for die in line.get("dice", ())]
    assert thrown

    brief = page.locator(".latest-line .thrown-die")
    expect(brief).to_have_count(len(thrown))
    assert faces(brief) == thrown
    assert faces(open_panel(page, "Log").locator(".thrown-die")) == thrown
