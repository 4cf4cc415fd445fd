from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import open_panel
from tests.support.scene import foe, hero

CELLAR = {
    "map": {"width": 100, "height": 60, "walls": [{"points": [[60, 0], [60, 60]]}]},
    "models": [hero("ana", (40, 20), name="Ana"), foe("ghoul", (80, 20), name="Ghoul")],
}


def test_the_gm_switches_fog_on_looks_through_a_players_eyes_and_reveals_a_room(server, visit):
    gm = server.create(CELLAR)
    page, ana = visit.gm(gm), visit.player(gm, "Rita", "ana")
    ghoul = open_panel(ana, "Models").get_by_text("Ghoul", exact=True)
    expect(ghoul).to_be_visible()

    page.get_by_role("button", name="Fog and light").click()
    page.get_by_role("switch", name="Fog of war").click()
    expect(ghoul).to_be_hidden()

    page.get_by_role("button", name="See as a player").click()
    page.get_by_role("menuitemcheckbox", name="Rita").click()
    board.expect_state(page, "net/view.js", "!it.view.value.models.ghoul")
    page.get_by_role("button", name="Back to my view").click()
    board.expect_state(page, "net/view.js", "it.view.value.models.ghoul")

    board.drag(page, (70, 10), (90, 30))
    expect(ghoul).to_be_visible()
