from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import PHONE, open_panel

CAVE = {
    "rules": {"preset": "locations"},
    "map": {"surface": "grid", "width": 12, "height": 10},
    "models": [
        {"id": "ana", "name": "Ana", "side": "heroes", "pc": True, "at": [4, 5], "fly": 8, "stats": {"athletics": 50}},
        {"id": "orc", "name": "Orc", "side": "raiders", "at": [5, 5], "hp": 20, "reacted": True},
    ],
    "order": ["ana", "orc"],
}


def test_the_gm_defines_a_condition_and_it_binds(server, visit):
    gm = server.create(CAVE)
    page = visit.gm(gm)
    open_panel(page, "Rules")
    page.get_by_role("tab", name="House rules").click()
    page.get_by_placeholder("Find a house rule").fill("Stunned")
    page.get_by_role("button", name="Define a condition").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Webbed")
    dialog.get_by_role("switch", name="Cannot move").check()
    dialog.get_by_label("Attacks on it").select_option("advantage")
    dialog.get_by_label("Name").press("Enter")
    expect(dialog).to_be_hidden()

    board.fit(page)
    board.click(page, (4.5, 5.5))
    page.keyboard.press("k")
    dialog.get_by_label("Condition", exact=True).select_option("Webbed")
    dialog.get_by_label("Source").select_option("orc")
    dialog.get_by_role("button", name="Add a modifier").click()
    dialog.get_by_label("Adds to").select_option("ac")
    dialog.get_by_label("Amount").fill("-2")
    dialog.get_by_role("button", name="Apply").click()
    effects = page.locator(".model-card .effects")
    expect(effects).to_contain_text("Cannot move. Attacks on it: Advantage.")
    expect(effects).to_contain_text("Armour class −2")
    board.hold(page, (4.5, 5.5), (2.5, 5.5))
    expect(board.ruling(page)).to_contain_text("Ana cannot move: Webbed (source: Orc)")


def test_a_player_grapples_and_flies_by_finger_and_by_key(server, visit):
    gm = server.create(CAVE)
    page = visit.player(gm, "Bia", "ana", **PHONE)
    page.get_by_role("button", name="More actions").tap()
    page.get_by_role("menuitem", name="Grapple").tap()
    board.tap(page, (5.5, 5.5))
    page.get_by_role("button", name="Orc", exact=True).tap()
    expect(page.get_by_role("button", name="Release the captive")).to_be_visible()
    assert gm.view()["models"]["orc"]["effects"][0]["condition"] == "grappled"

    altitude = page.get_by_role("region", name="Altitude")
    page.get_by_role("button", name="Fly higher").tap()
    expect(altitude).to_contain_text("Altitude: 5")
    page.keyboard.press("u")
    expect(altitude).to_contain_text("Altitude: 10")
    altitude.get_by_role("button", name="Land").tap()
    expect(altitude).to_contain_text("On the ground")
