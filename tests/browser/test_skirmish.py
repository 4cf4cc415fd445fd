"""A GM and two players, each at their own browser, by what their screens say."""

import re

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import open_panel
from tests.support.scene import foe, hero


def test_a_move_a_refusal_an_appeal_and_a_charge_are_told_to_everybody(server, visit):
    models = [hero("ana", (10, 20), name="Ana", speed=30), foe("orc", (28, 20), name="Orc"), hero("bo", (10, 8))]
    gm = server.create({"map": {"width": 60, "height": 40}, "models": models, "order": ["ana", "orc", "bo"]})
    master, alice, bob = visit.gm(gm), visit.player(gm, "Alice", "ana"), visit.player(gm, "Bob", "bo")
    logs = [open_panel(page, "Log").locator(".log-entry") for page in (master, bob)]

    def expect_told(text):
        for log in logs:
            expect(log.first).to_contain_text(text)

    def appeal():
        board.drag(alice, (15, 20), (22, 20))
        board.expect_ruling(alice, "refused")
        board.ruling(alice).get_by_role("button", name="Appeal").click()
        expect_told("Ana appeals")
        expect(alice.locator(".prompt")).to_contain_text("Waiting for the GM")
        expect(master.locator(".prompt")).to_contain_text("Zone of Control")
        expect(bob.locator(".prompt")).to_have_count(0)

    board.drag(alice, (10, 20), (15, 20))
    expect_told("Ana moves 5")
    expect(bob.locator(".announcements")).to_contain_text("Ana moves 5")
    board.expect_sent(alice)

    appeal()
    master.get_by_role("button", name="Deny").click()
    expect_told("denied")
    assert gm.view()["models"]["ana"]["at"][0] < 16

    appeal()
    master.get_by_role("button", name="Allow").click()
    expect_told("Overridden")
    expect(alice.locator(".prompt")).to_have_count(0)

    board.drag(alice, (22, 20), (28, 20))
    expect_told(re.compile("Ana charges.*Orc"))
    expect(open_panel(master, "Models")).to_contain_text("Engaged with Orc")

    # The attack that came with the charge has rolled dice, so only the GM can take it back.
    expect(alice.get_by_role("button", name="Undo")).to_be_disabled()
    master.get_by_role("button", name="Undo").click()
    expect(bob.locator(".log-entry.undone")).to_contain_text(re.compile("Ana charges.*Ana attacks"))
    expect(master.locator(".dock")).not_to_contain_text("Engaged with Orc")
    master.keyboard.press("Control+Shift+z")
    expect(master.locator(".dock")).to_contain_text("Engaged with Orc")
