"""The guesses of an import are shown, and the GM corrects them on the page."""

from playwright.sync_api import expect

from tests.browser.test_preparing import drop, enter_table, press
from tests.support.files import watabou


def test_a_dungeon_and_a_roster_whose_guesses_are_corrected(server, visit):
    page = visit.lobby(server)
    page.locator(".drop-zone").wait_for()
    drop(page, "vault.json", watabou())
    expect(page.get_by_role("dialog")).to_contain_text("only the GM sees: 1")
    press(page, "Open the table")
    enter_table(server, visit, page)

    drop(page, "foes.csv", 'Name,HP,DEX,Speed\nВедьма,2d8+2,14,"30 ft., fly 60 ft."'.encode("cp1251"))
    dialog = page.get_by_role("dialog")
    models = dialog.locator(".roster-models")
    expect(models).to_contain_text("Ведьма")
    expect(models).to_contain_text("Dexterity +2")
    dialog.get_by_label("Strength, Dexterity and the like").select_option(label="Bonuses, as written")
    expect(models).to_contain_text("Dexterity +14")
    dialog.get_by_label("Text encoding").select_option(label="Windows-1252 (ãéü)")
    expect(models).to_contain_text("Âåäüìà")
