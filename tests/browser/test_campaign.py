"""A lone table gets a cellar and stairs. The party splits, and each screen shows its own scene."""

import re

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.axe import violations
from tests.browser.visitors import PHONE, from_menu, open_panel
from tests.support.campaigns import inn


def expect_scene(page, name):
    expect(page.get_by_role("heading", name=name, level=1)).to_be_attached()


def test_from_a_lone_table_to_a_split_party(server, visit):
    gm = server.create(inn())
    master, ana, screen = visit.gm(gm), visit.player(gm, "Ana", "ana", "bo", **PHONE), visit.screen(gm)
    tabs = master.get_by_role("navigation", name="Scenes")
    expect(tabs).to_be_hidden()

    from_menu(master, "Add a scene…").get_by_role("button", name="A blank map").click()
    master.get_by_label("Name").fill("Cellar")
    master.get_by_role("button", name="Create").click()
    master.get_by_label("Stairs and exits").click()
    expect(master.get_by_role("button", name="Invite")).to_have_accessible_description("1 player online")
    board.click(master, (30, 30))
    master.get_by_role("button", name="Link to a scene…").click()
    master.get_by_role("menuitem", name="Inn").click()
    expect(master.get_by_text("Choose where the way comes out.").first).to_be_visible()
    board.click(master, (11, 10))

    visit.at_table(screen).evaluate("window.isSamePage = true")
    ana.get_by_role("button", name="Go up").dblclick()
    expect_scene(ana, "Cellar")
    expect(ana.locator(".announcements")).to_contain_text("Ana enters the scene")
    ana.reload()
    expect(visit.at_table(ana).locator(".announcements")).not_to_contain_text("enters the scene")
    expect_scene(screen, "Inn")
    assert list(gm.view()["models"]) == ["bo"]

    tabs.get_by_role("button", name="All scenes").click()
    assert not violations(master, "dialog")
    master.get_by_role("button", name="More for Cellar").click()
    master.get_by_role("menuitem", name="Show on the shared screen").click()
    expect_scene(screen, "Cellar")
    assert screen.evaluate("window.isSamePage"), "a new page would have left full screen"

    master.get_by_role("dialog").get_by_role("button", name="Close").click()
    open_panel(ana, "Chat").get_by_role("textbox").fill("It is dark here")
    ana.keyboard.press("Enter")
    expect(master.locator("[aria-live]").get_by_text("A new message in “Cellar”.")).to_be_visible()
    expect(tabs.get_by_role("link", name="Cellar")).to_have_accessible_description(re.compile("^New message"))
    master.keyboard.press(">")
    expect_scene(master, "Cellar")
