import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import open_panel
from tests.support.files import picture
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


def expect_colour(page, spot, band):
    """Waits until the board is mostly red (0) or blue (2) there."""
    x, y = board.pixel(page, spot)

    def has_colour():
        shot = page.screenshot(clip={"x": x, "y": y, "width": 2, "height": 2})
        colour = Image.open(io.BytesIO(shot)).getpixel((0, 0))
        return colour[band] > colour[2 - band] + 50

    board.eventually(page, has_colour)


def test_a_player_explores_a_pictured_map_and_the_fight_begins_with_those_who_were_met(server, visit):
    gm = server.create(CELLAR | {"rules": {"fog": True}})
    server.upload(f"/tables/{gm.table}/picture", "cellar.png", picture((500, 300))).ok()
    ana = visit.player(gm, "Rita", "ana")
    fetched = []

    def note(request):
        fetched.append(request.url)

    ana.on("request", note)
    board.fit(ana)
    expect_colour(ana, (55, 10), 2)

    board.hold(ana, (40, 20), (25, 25))
    expect(board.ruling(ana)).to_contain_text("Goes into unexplored ground")
    ana.mouse.up()
    expect_colour(ana, (10, 45), 0)
    ana.remove_listener("request", note)
    assert any("/tiles/" in address for address in fetched)
    assert not any("/pictures/" in address for address in fetched)

    page = visit.gm(gm)
    panel = open_panel(page, "Fight")
    panel.get_by_role("button", name="Positions").click()
    expect(panel).to_contain_text("not met yet")
    panel.get_by_role("button", name="Begin at once").click()
    assert board.settled(gm, lambda view: view["round"], page)["order"] == ["ana"]
