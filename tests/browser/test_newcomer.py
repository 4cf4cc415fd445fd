"""A new player's first minutes on a small phone."""

import re

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.axe import violations
from tests.browser.lesson import follow_arrow, take_the_lesson
from tests.browser.visitors import PHONE, from_menu, open_panel
from tests.support.scene import foe, hero

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}


def is_in_reach(control):
    """Whether a finger on the control's middle would touch it."""
    return control.evaluate(
        """(control) => {
            const { x, y, width, height } = control.getBoundingClientRect();
            return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height")))


def test_a_player_learns_on_a_private_board_and_is_called_back_for_their_turn(server, visit):
    gm = server.gm_of(server.api("POST", "/maps/the-ford/tables").ok())
    page = visit.player(gm, "Alice", **SMALL_PHONE)
    assert is_in_reach(open_panel(page, "Log").get_by_role("button", name="Close"))
    page.get_by_role("button", name="Close").tap()
    before = gm.view()

    page.get_by_role("button", name="Learn it in two minutes").tap()
    coach = page.get_by_role("region", name="Lesson")
    follow_arrow(page, "Move a model")
    expect(coach).to_contain_text("Be refused")
    page.reload()
    expect(coach).to_contain_text("Be refused")
    assert violations(page) == []
    page.set_viewport_size({"width": 640, "height": 360})
    board.await_layout(page)
    follow_arrow(page, "Be refused")
    page.set_viewport_size(SMALL_PHONE["viewport"])
    board.ruling(page).get_by_role("button", name="Cancel").tap()
    coach.get_by_role("button", name="Start again").tap()
    take_the_lesson(page)
    assert gm.view() == before
    assert next(line for line in server.api("GET", "/tables").ok()["tables"] if line["id"] == gm.table)["online"] == 1

    gm.do("assign", model="ana", seat=before["seats"][0]["id"])
    coach.get_by_role("link", name="Your table is waiting for you").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("The ford")


def test_a_player_who_takes_a_character_sees_it_in_the_middle_with_the_nearest_enemy(server, visit):
    gm = server.gm_of(server.api("POST", "/maps/the-ford/tables").ok())
    page = visit.player(gm, "Alice", **SMALL_PHONE)
    page.locator(".claim").get_by_role("button", name="Ana").tap()
    expect(page.locator(".turn-banner")).to_contain_text("Your turn")
    ana, grub = (gm.view()["models"][name]["at"] for name in ("ana", "grub"))
    board.expect_state(page, "board/camera.js", f"it.isInView({ana}, 60) && it.isInView({grub}, 60)")
    board.await_layout(page)
    assert 240 < board.pixel(page, ana)[1] < 400


def test_a_refusal_gives_one_reason_and_covers_neither_the_model_nor_the_rule(server, visit):
    guards = [foe(f"guard-{x}-{y}", (x, y)) for x in (26, 32) for y in (1.5, 4.5)]
    models = [hero("ana", (18, 3), speed=25), *guards, foe("chief", (38, 3))]
    gm = server.create({"map": {"width": 50, "height": 6}, "models": models, "order": ["ana", "chief"]})
    page = visit.player(gm, "Alice", "ana", **SMALL_PHONE)
    board.fit(page)
    board.drag(page, (18, 3), (38, 3))
    board.expect_ruling(page, "refused")
    bubble = board.ruling(page)
    expect(bubble.get_by_role("listitem")).to_have_count(1)
    assert page.evaluate("(at) => document.elementFromPoint(...at).matches('.board')", board.pixel(page, (18, 3)))

    bubble.get_by_role("button", name="Read the rule").tap()
    expect(page.locator(".dock")).to_contain_text("Zone of Control")
    board.await_layout(page)
    assert not overlap(bubble, page.locator(".dock"))

    page.locator(".dock").get_by_role("button", name="Close").tap()
    page.set_viewport_size({"width": 640, "height": 360})
    bubble.get_by_role("button", name="more").tap()
    expect(bubble.locator(".reason").nth(5)).to_be_attached()
    expect(bubble.get_by_role("button", name="Appeal")).to_be_in_viewport(ratio=1)


def test_a_player_goes_on_from_another_device_with_one_link(server, visit):
    gm = server.create({"map": {"width": 60, "height": 40}, "models": [hero("ana", (10, 20), name="Ana")]})
    phone = visit.player(gm, "Alice", "ana", **SMALL_PHONE)
    gm.do("say", text="The key is under the mat", to=[gm.view()["seats"][0]["id"]])
    gm.do("say", text="On and on. " * 180)
    assert phone.locator(".latest-line[data-text*='On and on']").bounding_box()["height"] < 100
    gm.do("start_combat", places=[{"models": ["ana"]}])
    expect(phone.get_by_role("button", name="End turn")).to_be_visible()
    assert is_in_reach(open_panel(phone, "Chat").get_by_role("button", name="Close"))
    assert phone.locator(".chat").bounding_box()["height"] > 150

    link = from_menu(phone, "Go on from another device").get_by_label("Or open this link there").input_value()
    assert violations(phone) == []
    laptop = visit.at_table(
        visit.stranger(server, link[link.index("/pass/") :], viewport={"width": 1280, "height": 800})
    )
    expect(open_panel(laptop, "Chat")).to_contain_text("The key is under the mat")
    assert laptop.locator(".chat").bounding_box()["height"] > 400
    assert [(seat["name"], seat["models"]) for seat in gm.view()["seats"]] == [("Alice", ["ana"])]


def test_a_bad_entry_is_explained_under_its_control_without_the_fields_name(server, visit):
    visit.expect_error("status of 404")
    weapons = [{"name": name, "kind": "melee", "damage": "1d6"} for name in ("Axe", "Club")]
    gm = server.create({"map": {"width": 60, "height": 40}, "models": [hero("ana", (10, 20), weapons=weapons)]})
    guest = visit.stranger(server, "/join/WRONG0", locale="de", **SMALL_PHONE)
    guest.locator("[name=name]").fill("Alice")
    guest.locator("[type=submit]").tap()
    expect(guest.locator("[name=join_code]")).to_have_accessible_description(re.compile("^Kein Tisch"))

    page = visit.gm(gm)
    page.evaluate("import('/static/panels/sheet/sheet.js').then((sheet) => void sheet.openSheet('ana'))")
    page.get_by_role("tab", name="Weapons").click()
    damage = page.get_by_label("Damage", exact=True).last
    damage.fill("lots")
    page.get_by_role("button", name="Save").click()
    expect(damage).to_have_accessible_description("Cannot read “lots” as dice. Try 2d6+3 or 4d6kh3.")
    expect(damage).to_be_focused()
    damage.fill("2d6")
    expect(page.get_by_role("alert")).to_have_count(0)
