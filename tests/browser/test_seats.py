"""Joining, keeping a seat through a restart, and the GM's say over seats and models."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.axe import violations
from tests.browser.visitors import PHONE, open_panel
from tests.support.scene import hero
from tests.support.server import Server

GLADE = {
    "map": {"width": 60, "height": 40},
    "models": [hero("ana", (10, 20), name="Ana"), hero("bo", (10, 8), name="Bo")],
}


def test_a_player_joins_by_code_and_keeps_the_seat_through_a_restart(tmp_path, visit):
    visit.expect_error("status of 404|WebSocket connection|net::ERR_")
    with Server(tmp_path / "data") as server:
        gm = server.create(GLADE)
        page = visit.stranger(server, **PHONE)
        page.get_by_label("Table code").fill("WRONG0")
        page.get_by_label("Your name").fill("<i>Alice</i>")
        page.get_by_role("button", name="Take a seat").tap()
        expect(page.get_by_role("alert")).to_contain_text("code")
        assert violations(page) == []

        page.get_by_label("Table code").fill(gm.join_code.lower())
        page.get_by_role("button", name="Take a seat").tap()
        page.get_by_role("region", name="Choose your character").get_by_role("button", name="Ana").tap()
        expect(page.get_by_role("region", name="Selected model")).to_contain_text("<i>Alice</i>")

        server.kill()
        expect(page.get_by_text("Offline. Reconnecting")).to_be_visible()
        server.start()
        gm.do("place", model="bo", at=[30, 30])
        expect(page.get_by_text("Offline. Reconnecting")).to_be_hidden()
        expect(open_panel(page, "Models")).to_contain_text("At 30; 30")

        page.reload()
        expect(open_panel(page, "Models")).to_contain_text("<i>Alice</i>")
        expect(page.locator(".claim")).to_have_count(0)


def test_the_gm_adds_hides_and_removes_a_model_and_then_a_seat(server, visit):
    gm = server.create(GLADE)
    master, alice = visit.gm(gm), visit.player(gm, "Alice", "ana")
    seen = open_panel(alice, "Models")

    def from_card(item):
        master.get_by_role("button", name="More for this model").click()
        master.get_by_role("menuitem", name=item, exact=True).click()

    open_panel(master, "Models").get_by_role("button", name="Add a model").click()
    master.get_by_label("Name", exact=True).fill("Troll")
    master.get_by_label("Base diameter").fill("0")
    master.get_by_role("button", name="Place it").click()
    expect(master.get_by_role("alert")).to_have_text("Enter a number from 0.1 to 100.")
    master.get_by_label("Base diameter").fill("4,5")
    master.get_by_role("button", name="Place it").click()
    expect(master.get_by_text("Choose where Troll stands")).to_be_visible()
    board.click(master, (30, 20))
    expect(seen).to_contain_text("Troll")
    assert [model["width"] for model in gm.view()["models"].values() if model["name"] == "Troll"] == [4.5]

    from_card("Hide from the players")
    expect(seen).not_to_contain_text("Troll")
    from_card("Edit")
    master.get_by_label("Name", exact=True).fill("Ogre")
    master.get_by_role("switch", name="Hide from the players").click()
    master.get_by_role("button", name="Save").click()
    expect(seen).to_contain_text("Ogre")
    from_card("Remove")
    expect(seen).not_to_contain_text("Ogre")

    master.get_by_role("button", name="Invite").click()
    expect(master.locator(".seats")).to_contain_text("Online")
    master.get_by_role("button", name="Characters and seat of Alice").click()
    master.get_by_role("menuitemcheckbox", name="Bo").click()
    expect(master.locator(".seats")).to_contain_text("Ana and Bo")

    master.get_by_role("button", name="Renew the code").click()
    master.get_by_role("button", name="Renew", exact=True).click()
    expect(master.locator(".invite-code")).not_to_have_text(gm.join_code)

    master.get_by_role("button", name="Characters and seat of Alice").click()
    master.get_by_role("menuitem", name="Remove from the table").click()
    master.get_by_role("button", name="Remove", exact=True).click()
    expect(alice.get_by_role("heading", name="This table is closed to you")).to_be_visible()
