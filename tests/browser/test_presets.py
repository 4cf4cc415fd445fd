"""A turn of each preset, on its ready encounter, through the page alone."""

import json

import pytest
from playwright.sync_api import expect

from refrega.assets import asset_folder
from tests.browser import board


def ready(server, name):
    return server.create(json.loads((asset_folder("maps") / f"{name}.json").read_text(encoding="utf-8")))


def end_turn(gm, page, following):
    page.get_by_role("button", name="End turn").click()
    return board.settled(gm, lambda view: view["turn"] == following, page)


def test_a_skirmish_turn_advances_and_charges(server, visit):
    gm = ready(server, "the-ford")
    page = visit.gm(gm)
    page.get_by_role("button", name="Advance").click()
    board.settled(gm, lambda view: view["models"]["ana"]["left"] > 15, page)
    board.drag(page, (23, 30), (37, 31))
    board.settled(gm, lambda view: view["models"]["ana"]["engaged_with"] == ["grub"], page)
    end_turn(gm, page, "bram")


def test_a_pool_turn_shows_what_a_drag_would_still_buy(server, visit):
    gm = ready(server, "smugglers-marsh")
    page = visit.gm(gm)
    page.get_by_role("button", name="Skill").click()
    expect(page.locator(".pool-gauge")).to_contain_text("15 / 20")
    board.hold(page, (7.5, 9.5), (18.5, 10.5))
    expect(board.ruling(page)).to_contain_text("4 left: 1 attack, a spell")
    page.mouse.up()
    board.expect_sent(page)
    assert end_turn(gm, page, "hale")["models"]["ilse"]["left"] == 4


def test_a_pace_turn_picks_a_pace_and_is_told_why_another_is_barred(server, visit):
    gm = ready(server, "race-to-the-gate")
    gm.do("end_turn")
    page = visit.gm(gm)
    page.get_by_role("button", name="Pace: Walk").click()
    expect(page.get_by_role("button", name="Fast sprint")).to_contain_text("armour penalty of 20")
    page.get_by_role("dialog").get_by_role("button", name="Run").click()
    expect(page.get_by_role("button", name="Pace: Run")).to_be_visible()
    board.drag(page, (9.5, 12.5), (21.5, 12.5))
    board.expect_sent(page)
    assert end_turn(gm, page, "mats")["models"]["leopold"]["at"] == [21, 12]


def test_a_locations_turn_lists_a_climb_and_rolls_it(server, visit):
    gm = ready(server, "watch-hill")
    gm.do("end_turn")
    page = visit.gm(gm)
    board.hold(page, (11.5, 10.5), (15.5, 14.5))
    expect(board.ruling(page)).to_contain_text("A climb: check against 12")
    page.mouse.up()
    board.expect_sent(page)
    lines = [line["code"] for entry in end_turn(gm, page, "pilar")["log"] for line in entry["lines"]]
    assert {"climbs", "test"} <= set(lines)


def test_a_move_that_was_let_go_is_made_before_the_turn_ends(server, visit):
    gm = ready(server, "the-ford")
    page = visit.gm(gm)
    board.hold(page, (23, 30), (25, 30))
    board.expect_ruling(page, "legal")
    # All in one task, so that the referee cannot have answered the last aim, as on a slow network.
    page.get_by_role("button", name="End turn").evaluate(
        """(button, [clientX, clientY]) => {
            const board = document.querySelector(".board");
            for (const type of ["pointermove", "pointerup"])
                board.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX, clientY }));
            button.click();
        }""",
        list(board.pixel(page, (27, 30))),
    )
    view = board.settled(gm, lambda view: view["turn"] == "bram", page)
    assert view["models"]["ana"]["at"] == pytest.approx([27, 30], abs=0.2)
