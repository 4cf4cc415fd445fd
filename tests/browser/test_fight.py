"""A whole fight, played through the page alone."""

import re

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import PHONE, open_panel
from tests.support.scene import foe, hero

# The numbers leave the dice no say: Ana always hits, for 3, and the orc can neither miss nor be noticed.
AMBUSH = {
    "map": {"width": 50, "height": 36},
    "models": [
        hero("ana", (14, 18), name="Ana", hp=12, stats={"combat": 9}, weapons=[{"name": "Sabre", "damage": "3"}]),
        foe("orc", (26, 18), name="Orc", hp=8, stats={"combat": 9, "stealth": 9}, weapons=[{"damage": "2"}]),
    ],
}


def act(page, action):
    page.locator(".action-bar").get_by_role("button", name=action, exact=True).click()


def attack(page):
    act(page, "Attack")
    card = page.get_by_role("form", name="Aim")
    expect(card).to_contain_text("Rolls 2d6+9")
    card.get_by_role("button", name="Roll to hit").click()
    expect(card).to_be_hidden()
    board.expect_state(page, "net/session.js", "!it.onTheWay.value.length")


def expect_turn(page, round, name):
    expect(page.locator(".order-round")).to_have_text(f"Round {round}")
    expect(page.locator(".order-token[aria-current]")).to_contain_text(name)
    expect(page.locator(".action-head")).to_contain_text(name)


def start_with_an_ambush(gm):
    gm.get_by_role("button", name="Start a fight").click()
    panel = gm.locator(".dock")
    panel.get_by_role("switch", name="Foes").check()
    panel.get_by_role("button", name="Roll Stealth").click()
    expect(panel.get_by_role("switch", name="Ana")).to_be_checked()
    panel.get_by_role("button", name="Next").click()
    panel.get_by_role("button", name="Next").click()
    panel.get_by_label("Initiative of Orc").fill("30")
    panel.get_by_role("button", name="Roll initiative").click()
    expect(panel.get_by_role("button", name="Roll again")).to_be_visible()
    panel.get_by_role("button", name="Begin the fight").click()
    return panel


def test_a_fight_from_surprise_to_victory(server, visit):
    table = server.create(AMBUSH)
    gm, ana = visit.gm(table), visit.player(table, "Bia", "ana", **PHONE)
    databook = start_with_an_ambush(gm)

    expect_turn(gm, 1, "Orc")
    board.drag(gm, (26, 18), (14, 18))
    board.expect_sent(gm)
    expect(databook.get_by_role("article", name="Ana")).to_contain_text("10 / 12 HP")
    act(gm, "End turn")
    expect(ana.locator(".turn-banner")).to_contain_text("Surprised")
    expect(ana).to_have_title(re.compile("Your turn"))
    expect(ana.locator(".action-bar").get_by_role("button", name="Attack")).to_have_accessible_description(
        "Ana is surprised"
    )
    act(ana, "End turn")

    expect_turn(gm, 2, "Orc")
    expect(ana).not_to_have_title(re.compile("Your turn"))
    act(gm, "End turn")
    expect_turn(ana, 2, "Ana")
    attack(ana)
    orc = open_panel(ana, "Fight").get_by_role("article", name="Orc")
    expect(orc).to_contain_text("Hurt")
    expect(orc).not_to_contain_text("HP")
    act(ana, "End turn")

    expect_turn(gm, 3, "Orc")
    board.drag(gm, (16.5, 18), (24, 18))
    ana.locator(".prompt").get_by_role("button", name="Yes").click()
    expect(databook.get_by_role("article", name="Orc")).to_contain_text("2 / 8 HP")
    act(gm, "End turn")
    expect_turn(ana, 3, "Ana")
    ana.get_by_role("navigation").get_by_role("button", name="Fight").click()
    board.drag(ana, (14, 18), (24, 18))
    board.expect_sent(ana)

    expect(gm.locator(".turn-banner")).to_contain_text("Only one side stands: Heroes")
    gm.locator(".turn-banner").get_by_role("button", name="End combat").click()
    expect(ana.locator(".turn-banner")).to_have_text("Victory")
    expect(ana.locator(".order-strip")).to_be_hidden()
    table.do("say", text="Well fought")
    expect(ana.locator(".latest-line[data-text*='Well fought']")).to_be_visible()
    table.do("undo")
    expect(ana.locator(".turn-banner.ending")).to_be_hidden()
    table.do("redo")
    expect(ana.locator(".turn-banner")).to_have_text("Victory")


def test_the_sheet_dice_and_whispers(server, visit):
    table = server.create(AMBUSH | {"order": ["ana", "orc"]})
    gm, ana = visit.gm(table), visit.player(table, "Bia", "ana")
    open_panel(gm, "Fight").get_by_role("button", name="More for Orc").click()
    gm.get_by_role("menuitem", name="Sheet").click()
    sheet = gm.get_by_role("dialog")
    sheet.get_by_label("Defence").fill("3")
    sheet.get_by_role("tab", name="Resources").click()
    sheet.get_by_role("button", name="Add a resource").click()
    sheet.get_by_role("textbox", name="Resource").fill("Rage")
    sheet.get_by_label("Now").fill("4")
    sheet.get_by_role("button", name="Save").click()
    expect(gm.get_by_role("article", name="Orc")).to_contain_text("Rage 4")
    assert table.view()["models"]["orc"]["stats"]["defence"] == 3
    with gm.expect_download() as saved:
        gm.get_by_role("button", name="Download as a spreadsheet").click()
    assert "Rage 4" in saved.value.path().read_text(encoding="utf-8")

    chat, heard = open_panel(gm, "Chat"), open_panel(ana, "Chat")
    chat.get_by_label("Audience").select_option(label="Secret: for my eyes only")
    chat.get_by_label("Message or dice").fill("3d1 + 4")
    chat.get_by_role("button", name="Roll", exact=True).click()
    expect(chat.locator(".message-total")).to_have_text("7")
    chat.get_by_label("Audience").select_option(label="Whisper to Bia")
    chat.get_by_label("Message or dice").fill("<b>Duck</b>")
    gm.keyboard.press("Enter")
    expect(heard.locator(".message")).to_have_text([re.compile("<b>Duck</b>")])


def test_a_long_order_of_turns_shows_where_it_goes_on_and_follows_the_wheel(server, visit):
    models = [foe(f"orc{n}", (5 + 5 * (n % 10), 5 + 5 * (n // 10))) for n in range(40)]
    order = [model["id"] for model in models]
    page = visit.gm(server.create({"map": {"width": 60, "height": 40}, "models": models, "order": order}))
    strip = page.locator(".order-strip ol")
    expect(strip).to_have_attribute("data-more-after", "")
    expect(strip).not_to_have_attribute("data-more-before", "")

    strip.hover()
    page.mouse.wheel(0, 5000)
    expect(strip.get_by_role("button").last).to_be_in_viewport(ratio=1)
    expect(strip).to_have_attribute("data-more-before", "")
    expect(strip).not_to_have_attribute("data-more-after", "")
