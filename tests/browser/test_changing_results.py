"""Amending an attack, luck, and a ridden mount, played through the page."""

from playwright.sync_api import expect

from tests.browser.test_fight import act, expect_turn
from tests.browser.visitors import PHONE, open_panel
from tests.support.scene import foe, hero

# Everybody has AC 10.
FIELD = {
    "rules": {"preset": "locations", "players_type_rolls": True},
    "map": {"width": 12, "height": 8},
    "models": [
        hero("ana", (3, 3), name="Ana", hp=7, luck=1, weapons=[{"name": "Sabre", "damage": "1d6+2"}]),
        hero("ash", (4, 3), name="Ash", pc=False, hp=12, rideable=True, speed=10),
        foe("orc", (5, 3), name="Orc", hp=20, weapons=[{"name": "Axe", "damage": "9"}]),
    ],
    "order": ["ana", "ash", "orc"],
}


def pick_from_menu(page, name, item):
    page.locator(".dock").get_by_role("button", name=f"More for {name}").click()
    page.get_by_role("menuitem", name=item, exact=True).click()
    return page.get_by_role("dialog")


def test_a_rider_is_saved_by_luck_and_the_gm_changes_what_befell_her_horse(server, visit):
    table = server.create(FIELD)
    gm, ana = visit.gm(table), visit.player(table, "Bia", "ana", **PHONE)
    rider = open_panel(gm, "Fight").get_by_role("article", name="Ana")
    act(ana, "Mount: Ash")
    expect(rider).to_contain_text("12 / 12 HP")

    sheet = pick_from_menu(gm, "Ana", "Sheet")
    sheet.get_by_text("Ash", exact=True).click()
    sheet.get_by_label("At most").fill("8")
    sheet.get_by_role("button", name="Save").click()
    expect(rider).to_contain_text("8 / 8 HP")
    gm.get_by_role("button", name="More for this model").click()
    gm.get_by_role("menuitem", name="Movement").dblclick()
    gm.get_by_role("menuitem", name="How it moves").click()
    traits = gm.get_by_role("dialog")
    traits.get_by_text("Ash", exact=True).click()
    traits.get_by_role("switch", name="Swims").check()
    traits.get_by_role("button", name="Save").click()
    expect(traits).to_be_hidden()
    pair = table.view()["models"]["ana"]
    assert (pair["swims"], pair["mount"]["swims"]) == (False, True)
    gm.get_by_role("button", name="More for this model").click()
    gm.get_by_role("menuitem", name="Add an effect").click()
    effect = gm.get_by_role("dialog")
    effect.get_by_text("Ash", exact=True).click()
    effect.get_by_label("Name", exact=True).fill("Lame")
    effect.get_by_role("button", name="Apply").click()
    expect(rider).to_contain_text("Lame")
    act(ana, "End turn")

    expect_turn(gm, 1, "Orc")
    table.do("attack", model="orc", target="ana", rolled=10)
    question = ana.locator(".prompt")
    expect(question).to_contain_text("The roll to hit is made again")
    table.do("answer", prompt=table.view()["prompts"][0]["id"], accept=True, rolled=9)
    expect(rider).to_contain_text("7 / 7 HP")
    expect(rider).to_contain_text("8 / 8 HP")
    gm.locator(".prompt").get_by_role("button", name="I will apply it myself").click()

    table.do("attack", model="orc", target="ana", mount=True, rolled=10, override=True)
    amendment = pick_from_menu(gm, "Ash", "Change the last attack on it")
    amendment.get_by_label("Damage").fill("3")
    gm.keyboard.press("Enter")
    expect(rider).to_contain_text("5 / 8 HP")
    assert [effect.get("mount") for effect in table.view()["models"]["ana"]["effects"]] == [True]
    act(gm, "End turn")

    act(ana, "Attack")
    attack = ana.get_by_role("form", name="Aim")
    attack.get_by_role("button", name="Real dice").click()
    attack.get_by_label("Damage").fill("20")
    attack.get_by_role("button", name="Roll to hit").click()
    expect(attack.get_by_role("alert")).to_have_text("1d6+2 cannot show 20.")
