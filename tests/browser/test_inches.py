from playwright.sync_api import expect

from tests.browser import board
from tests.browser.test_preparing import enter_table, press
from tests.browser.visitors import open_panel


def test_a_table_in_inches_is_sized_measured_and_ruled_in_them(server, visit):
    page = visit.lobby(server)
    press(page, "Blank table")
    page.get_by_label("Lengths in inches").check()
    press(page, "Create")
    gm = enter_table(server, visit, page)
    expect(page.locator(".dock")).to_contain_text("48 × 36 in")
    assert gm.view()["map"]["width"] == 121.92

    panel = open_panel(page, "Rules")
    panel.get_by_role("tab", name="House rules").click()
    panel.get_by_label("Find a house rule").fill("outer ring")
    field = panel.get_by_label("Outer ring")
    expect(field).to_have_value("1.97")
    field.fill("3")
    field.press("Enter")
    board.settled(gm, lambda view: view["rules"]["zone_cm"] == 7.62, page)
    panel.get_by_role("tab", name="Rulebook").click()
    expect(panel.locator("#zones")).to_contain_text("3 in")
    expect(panel.locator("#zones")).not_to_contain_text("cm")

    press(page, "Ruler")
    board.drag(page, (40, 40), (65.4, 40))
    expect(page.locator(".ruler-reading")).to_have_text("10 in")
