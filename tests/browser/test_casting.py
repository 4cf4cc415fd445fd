"""A player writes an ability on their sheet, and aims it on the board."""

import re

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.test_fight import act
from tests.browser.visitors import PHONE, from_menu, open_panel
from tests.support.scene import foe, hero

# Nobody can pass the save, and the damage is fixed.
BURST = {
    "name": "Ember burst",
    "cost": {"resource": "Chakra", "amount": 3},
    "target": {"shape": "circle", "range": 8, "size": 2},
    "save": {"stat": "dexterity", "dc": 30},
    "damage": "4",
    "damage_type": "fire",
    "push": 1,
}
DARTS = {"name": "Darts", "cost": {"action": "free"}, "target": {"count": 3, "repeats": True}, "damage": "1"}
CHAKRA = {"name": "Chakra", "value": 6, "max": 6}


def skirmish(*abilities):
    return {
        "map": {"surface": "grid", "width": 16, "height": 12},
        "rules": {"preset": "locations"},
        "models": [
            hero("ana", (2, 5), name="Ana", hp=12, abilities=list(abilities), resources=[CHAKRA], stats={"combat": 2}),
            hero("bo", (7, 4), name="Bo", hp=12),
            foe("orc", (8, 6), name="Orc", hp=20),
        ],
        "order": ["ana", "bo", "orc"],
    }


def open_sheet(page):
    page.evaluate("import('/static/panels/sheet/sheet.js').then((sheet) => void sheet.openSheet('ana'))")
    return page.get_by_role("dialog").first


def wounded(table, page, **hit_points):
    board.settled(table, lambda view: all(view["models"][key]["hp"] == hp for key, hp in hit_points.items()), page)


def test_a_player_writes_an_ability_until_the_sheets_are_locked(server, visit):
    table = server.create(skirmish())
    ana = visit.player(table, "Bia", "ana", **PHONE)
    sheet = open_sheet(ana)
    expect(sheet.get_by_role("group", name="These do nothing")).to_contain_text("Combat skill")
    sheet.get_by_role("tab", name="Abilities").tap()
    sheet.get_by_role("button", name="New ability").tap()
    sheet.get_by_label("Name", exact=True).fill("Gust")
    sheet.get_by_label("Target", exact=True).select_option(label="Cone")
    expect(sheet.get_by_role("img", name="Cone 15").locator(".area")).to_be_visible()
    sheet.get_by_role("button", name="Saving throw").tap()
    expect(sheet).to_contain_text("45% with +0")
    sheet.get_by_label("Damage", exact=True).fill("lots")
    sheet.get_by_role("tab", name="Numbers").tap()
    sheet.get_by_role("button", name="Save", exact=True).tap()
    damage = sheet.get_by_label("Damage", exact=True)
    expect(damage).to_have_accessible_description(re.compile("Cannot read “lots”"))
    damage.fill("2d6")
    sheet.get_by_role("button", name="Save", exact=True).tap()
    expect(ana.locator(".action-bar").get_by_role("button", name="Gust")).to_be_visible()

    table.do("set_rules", rules={"players_keep_sheets": False})
    board.settled(table, lambda view: not view["rules"]["players_keep_sheets"], ana)
    sheet = open_sheet(ana)
    expect(sheet).to_contain_text("The GM has locked the sheets.")
    expect(sheet).to_contain_text("Dexterity DC 12 · Damage 2d6")


def test_an_ability_goes_through_the_library_to_a_sheet_that_lacks_its_resource(server, visit):
    gm = visit.gm(server.create(skirmish(BURST)))
    sheet = open_sheet(gm)
    sheet.get_by_role("tab", name="Abilities").click()
    sheet.get_by_role("button", name="Ember burst").click()
    sheet.get_by_role("button", name="Keep in the library").click()
    expect(gm.get_by_text("Ember burst is in the library.")).to_be_visible()

    other = server.create({"map": {"width": 50, "height": 36}, "models": [hero("ana", (14, 18))]})
    gm.goto(f"/gm/{other.table}")
    sheet = open_sheet(visit.at_table(gm))
    sheet.get_by_role("tab", name="Abilities").click()
    sheet.get_by_role("button", name="From the library").click()
    gm.get_by_role("button", name="Ember burst").click()
    expect(sheet).to_contain_text("Circle 5 cm")
    sheet.get_by_role("button", name="Save", exact=True).click()
    resource = sheet.get_by_label("Resource", exact=True)
    expect(resource).to_have_accessible_description("There is no resource “Chakra” on this sheet.")
    resource.select_option(label="None")
    sheet.get_by_role("button", name="Save", exact=True).click()
    expect(sheet).to_be_hidden()

    spare = server.create(skirmish())
    gm.goto(f"/gm/{spare.table}")
    board.click(visit.at_table(gm), (2.5, 5.5))
    library = open_panel(gm, "Library")
    library.get_by_text("Abilities", exact=True).click()
    library.get_by_role("button", name="Ember burst").click()
    view = board.settled(spare, lambda view: view["models"]["ana"]["abilities"], gm)
    assert [ability["name"] for ability in view["models"]["ana"]["abilities"]] == ["Ember burst"]


def test_casting_by_finger_keyboard_and_mouse(server, visit):
    table = server.create(skirmish(BURST, DARTS))
    ana = visit.player(table, "Bia", "ana", **PHONE)
    card = ana.get_by_role("form", name="Aim")
    act(ana, "Ember burst")
    board.tap(ana, (8, 5.5))
    expect(card.get_by_role("listitem").filter(has_text="Bo")).to_contain_text(re.compile("Ally.*100%"))
    expect(card.get_by_role("listitem").filter(has_text="Orc")).to_have_text("Orc")
    card.get_by_role("button", name="Confirm").tap()
    wounded(table, ana, bo=8, orc=16)
    expect(ana.locator(".latest .card-head")).to_have_text("Ana uses Ember burst")
    log = open_panel(ana, "Log")
    expect(log.locator(".card-row").filter(has_text="Bo")).to_contain_text(re.compile("Failed.*4 damage"))
    expect(log.get_by_text("Bo takes 4 damage")).to_be_hidden()
    log.get_by_text("Details").tap()
    expect(log.get_by_text("Bo takes 4 damage")).to_be_visible()
    log.get_by_role("button", name="Close").tap()
    table.do("undo")
    wounded(table, ana, bo=12, orc=20)

    gm = visit.gm(table)
    card = gm.get_by_role("form", name="Aim")
    act(gm, "Darts")
    expect(card).to_contain_text("0 of 3")
    for key in ("ArrowRight", "Space", "ArrowRight", "Space", "Space", "Enter"):
        gm.keyboard.press(key)
    wounded(table, gm, bo=11, orc=18)

    act(gm, "Ember burst")
    gm.keyboard.press("Escape")
    expect(card).to_be_hidden()
    act(gm, "Ember burst")
    board.click(gm, (14, 5.5))
    expect(card).to_have_class(re.compile("refused"))
    card.get_by_role("button", name="Override").click()
    board.settled(table, lambda view: view["models"]["ana"]["resources"][0]["value"] == 3, gm)

    act(gm, "Darts")
    table.do("end_turn")
    expect(card).to_be_hidden()

    rest = from_menu(gm, "Grant everybody a rest")
    rest.get_by_role("button", name="Long rest").click()
    rest.get_by_role("button", name="Confirm").click()
    wounded(table, gm, bo=12)
