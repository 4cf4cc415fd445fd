from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import open_panel
from tests.support.scene import foe, hero

DUEL = {"map": {"width": 60, "height": 40}, "models": [hero("a", (15, 20)), foe("e", (30, 20))], "order": ["a", "e"]}


def test_a_house_rule_is_changed_and_a_refusal_leads_to_it(server, visit):
    gm = server.create(DUEL)
    page = visit.gm(gm)
    panel = open_panel(page, "Rules")
    panel.get_by_role("tab", name="House rules").click()
    panel.get_by_label("Find a house rule").fill("outer ring")
    field = panel.get_by_label("Outer ring")
    field.fill("99")
    field.press("Enter")
    expect(panel.get_by_role("alert")).to_contain_text("from 0 to 50")
    field.fill("7.5")
    field.press("Enter")
    expect(panel.get_by_text("Changed", exact=True)).to_be_visible()

    board.drag(page, (15, 20), (22, 20))
    board.ruling(page).locator(".reason").first.get_by_label("Read the rule").click()
    expect(panel.locator(".rule.wanted")).to_be_in_viewport()
    expect(panel.locator("#zones")).to_contain_text("7.5 cm")


def test_the_gm_defines_a_hazard_and_a_condition_and_saves_the_set(server, visit):
    gm = server.create(DUEL)
    page = visit.gm(gm)
    panel = open_panel(page, "Rules")
    panel.get_by_role("tab", name="Hazards").click()
    panel.get_by_role("button", name="Add a kind of terrain").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Lava")
    dialog.get_by_role("switch", name="Hazard").check()
    dialog.get_by_label("Damage on failure").fill("3d6")
    dialog.get_by_label("Damage on failure").press("Enter")
    expect(dialog).to_be_hidden()
    panel.get_by_label("Condition", exact=True).fill("Hail")
    panel.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator(".conditions")).to_contain_text("Hail: difficulty +2")
    (lava,) = gm.view()["rules"]["terrain_kinds"]
    assert (lava["name"], lava["hazard"]["damage"]) == ("Lava", "3d6")

    panel.get_by_role("tab", name="House rules").click()
    panel.get_by_role("button", name="Save these house rules").click()
    dialog.get_by_label("Name").fill("Volcano")
    dialog.get_by_label("Name").press("Enter")
    expect(dialog).to_be_hidden()
    panel.get_by_label("Preset").select_option("pool")
    board.settled(gm, lambda view: view["rules"]["budget"] == "pool", page)
    gm.do("set_rules", rules={"fog": True, "ambient_light": "dark"})
    panel.get_by_role("listitem").filter(has_text="Volcano").get_by_role("button", name="Use").click()
    rules = board.settled(gm, lambda view: view["rules"]["budget"] == "mobility", page)["rules"]
    assert (rules["fog"], rules["ambient_light"]) == (True, "dark")


def test_the_rulebook_opens_by_itself_at_a_rule(server, visit):
    page = visit.stranger(server, "/rules#squeeze")
    expect(page.locator("#squeeze").get_by_role("img")).to_be_in_viewport()
