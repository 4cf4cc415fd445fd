"""The board by mouse, on the open table."""

from playwright.sync_api import expect

from tests.browser import board
from tests.support.scene import foe, hero


def field(*models, order=None, walls=()):
    order = [model["id"] for model in models] if order is None else order
    return {"map": {"width": 60, "height": 40, "walls": list(walls)}, "models": list(models), "order": order}


def is_near(at, spot):
    return abs(at[0] - spot[0]) < 0.2 and abs(at[1] - spot[1]) < 0.2


def test_a_move_a_refusal_an_appeal_and_a_charge_show_on_every_screen(server, visit):
    gm = server.create(field(hero("ana", (10, 20), speed=30), foe("orc", (28, 20)), hero("bo", (10, 8))))
    master, ana, bo = visit.gm(gm), visit.player(gm, "Alice", "ana"), visit.player(gm, "Bob", "bo")
    others = master, bo

    def expect_everywhere(condition):
        for page in others:
            board.expect_state(page, "net/session.js", f"it.view.value.{condition}")

    board.hold(ana, (10, 20), (15, 20))
    board.expect_ruling(ana, "legal")
    expect(board.ruling(ana)).to_contain_text("5\u00a0cm, 25\u00a0cm left")
    for page in others:
        board.expect_state(page, "board/layers/moves.js", "it.othersDrags.value[0]?.name === 'Alice'")
    ana.mouse.up()
    board.expect_sent(ana)
    expect_everywhere("models.ana.at[0] > 14.8")
    board.expect_state(bo, "board/layers/moves.js", "it.othersDrags.value.length === 0")

    board.drag(ana, (15, 20), (22, 20))
    board.expect_ruling(ana, "refused")
    expect(board.ruling(ana)).to_contain_text("Zone of Control")
    board.ruling(ana).get_by_role("button", name="Appeal").click()
    board.expect_state(master, "net/session.js", "it.view.value.prompts[0]?.path.length > 1")
    master.get_by_role("button", name="Allow").click()
    expect_everywhere("models.ana.at[0] > 21.8")
    board.expect_state(ana, "net/session.js", "it.view.value.models.ana.at[0] > 21.8")

    board.hold(ana, (22, 20), (28, 20))
    expect(board.ruling(ana)).to_contain_text("Direct")
    ana.mouse.up()
    expect_everywhere("models.orc.engaged_with[0] === 'ana'")


def test_the_gm_overrides_places_freely_turns_and_measures(server, visit):
    gm = server.create(field(hero("ana", (10, 20)), foe("orc", (50, 20))))
    page = visit.gm(gm)

    board.drag(page, (10, 20), (30, 20))
    page.get_by_label("Reason (optional)").fill("A tail wind")
    board.ruling(page).get_by_role("button", name="Override").click()
    board.expect_sent(page)
    entry = gm.view()["log"][-1]
    assert entry["overridden"]
    assert any("A tail wind" in line["text"] for line in entry["lines"])

    page.keyboard.press("g")
    board.drag(page, (50, 20), (40, 20))
    view = board.settled(gm, lambda view: is_near(view["models"]["orc"]["at"], (40, 20)), page)
    assert not view["log"][-1]["overridden"]
    board.expect_sent(page)
    page.keyboard.press("g")

    board.click(page, (30, 20))
    rim = board.pixel(page, (31.25, 20))
    page.mouse.move(rim[0] + 30, rim[1])
    page.mouse.down()
    page.mouse.move(*board.pixel(page, (30, 30)), steps=2)
    page.mouse.up()
    board.settled(gm, lambda view: view["models"]["ana"]["facing"] == 90, page)

    page.keyboard.press("r")
    board.drag(page, (30, 20), (40, 20))
    expect(page.locator(".ruler-reading")).to_have_text("7.5\u00a0cm")


def test_waypoints_are_walked_and_a_drop_between_two_charges_both(server, visit):
    gm = server.create(field(hero("ana", (10, 20), speed=60), foe("a", (40, 21.5)), foe("b", (40, 18.5))))
    page = visit.gm(gm)
    board.hold(page, (10, 20), (15, 28))
    board.expect_ruling(page, "legal")
    page.keyboard.press("w")
    board.expect_state(page, "board/drag.js", "it.drag.value.legs.length === 1")
    page.mouse.move(*board.pixel(page, (39, 20)))
    page.mouse.up()
    board.expect_sent(page)
    view = gm.view()
    assert sorted(view["models"]["ana"]["engaged_with"]) == ["a", "b"]
    assert is_near(view["log"][-1]["moves"][0]["path"][1], (15, 28))


def test_outside_combat_the_gm_opens_a_door_and_drags_a_group(server, visit):
    door = {"id": "gate", "kind": "door", "points": [[40, 10], [40, 16]]}
    gm = server.create(field(foe("a", (10, 20)), foe("b", (14, 24)), foe("c", (30, 30)), order=[], walls=[door]))
    page = visit.gm(gm)
    board.click(page, (40, 13))
    board.settled(gm, lambda view: view["map"]["walls"][0]["open"], page)

    page.keyboard.down("Shift")
    board.drag(page, (6, 16), (18, 28))
    page.keyboard.up("Shift")
    board.drag(page, (10, 20), (15, 15))
    models = board.settled(gm, lambda view: is_near(view["models"]["b"]["at"], (19, 19)), page)["models"]
    assert is_near(models["a"]["at"], (15, 15))
    assert models["c"]["at"] == [30, 30]


def test_the_board_is_sharp_on_a_dense_screen_and_draws_nothing_at_rest(server, visit):
    page = visit.gm(server.create(field(hero("ana", (10, 20)), order=[])), device_scale_factor=2)
    top = page.locator(".board-sheet[style*='z-index: 300']").first
    expect(top).to_have_js_property("width", 2 * page.viewport_size["width"])
    longest_rest = page.evaluate(
        """async () => {
            const nextFrame = requestAnimationFrame;
            let rest = 0;
            window.requestAnimationFrame = (paint) => ((rest = 0), nextFrame(paint));
            for (let frame = 0; frame < 600 && rest < 30; frame++, rest++) await new Promise(nextFrame);
            return rest;
        }"""
    )
    assert longest_rest == 30
