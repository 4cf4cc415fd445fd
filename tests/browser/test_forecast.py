from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.visitors import open_panel
from tests.forecast.duels import duel

# Workers give way to everything else on the machine.
WORKERS_MS = 120_000


def test_the_gm_forecasts_changes_a_monster_compares_and_watches(server, visit):
    gm = server.create(duel(abilities=[{"name": "Parley", "text": "Talks its way out."}]))
    page = visit.gm(gm)
    expect(page.get_by_role("navigation").get_by_role("button", name="Forecast")).to_be_hidden()
    panel = open_panel(page, "Fight")
    panel.get_by_role("button", name="Forecast").click()
    panel.get_by_label("How many fights").select_option(label="1000 fights")
    panel.get_by_role("button", name="Run the forecast").click()
    expect(panel.get_by_role("region", name="Who wins")).to_contain_text("±", timeout=WORKERS_MS)
    panel.get_by_role("button", name="Stop").click()
    expect(panel).to_contain_text("from a fresh initiative")
    expect(panel).to_contain_text("Orc never uses what is only text: Parley")

    gm.do("edit_model", model="orc", fields={"hp": 90, "max_hp": 90})
    expect(panel).to_contain_text("The table has changed since")
    panel.get_by_role("button", name="Run again").click()
    ana = panel.get_by_role("region", name="Who falls").get_by_role("row", name="Ana")
    expect(ana.get_by_role("cell").nth(2)).to_have_text("100%", timeout=WORKERS_MS)
    panel.get_by_role("button", name="Stop").click()

    panel.get_by_role("link", name="The worst for Heroes").click()
    page.get_by_role("slider").press("End", timeout=WORKERS_MS)
    expect(page.locator(".replay-story")).to_contain_text("The computer")
    page.get_by_label("Back to the table").click()
    expect(panel.get_by_role("columnheader", name="Before").first).to_be_visible()
    assert gm.view()["round"] is None
    assert violations(page, ".dock") == []
