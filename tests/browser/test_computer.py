"""The computer on the page: a GM's monsters, and a game without a GM."""

from playwright.sync_api import expect

from tests.browser.board import settled
from tests.browser.visitors import PHONE, open_panel
from tests.support.club import skirmish
from tests.support.scene import foe, hero
from tests.support.server import Caller


def test_the_gm_plays_a_suggestion_hands_a_side_over_and_takes_it_back(server, visit):
    models = [hero("ana", (10, 10), name="Ana", hp=90), foe("orc", (22, 10), name="Orc", facing=180)]
    gm = server.create(skirmish(models=models, order=["ana", "orc"]))
    page = visit.gm(gm)
    bar = page.locator(".suggestion")
    expect(page.locator(".action-bar")).to_be_visible()
    expect(bar).to_be_hidden()

    gm.do("end_turn")
    expect(bar.get_by_role("button", name="Do it")).to_be_enabled()
    gm.do("say", text="Mere talk does not outdate it")
    settled(gm, lambda view: True, page)
    expect(bar).to_contain_text("Ana")
    page.keyboard.press("a")
    log = settled(gm, lambda view: view["turn"] == "ana", page)["log"]
    assert any(entry["lines"][0]["code"] == "why" for entry in log)
    gm.do("end_turn")

    open_panel(page, "Fight").get_by_role("button", name="Autoplay").click()
    page.get_by_role("menuitemcheckbox", name="Autoplay the side: Foes").click()
    settled(gm, lambda view: view["turn"] == "ana", page)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".turn-banner")).to_contain_text("The computer waits after the undo")
    page.get_by_role("button", name="Take over").click()
    expect(bar).to_be_visible()
    expect(open_panel(page, "Log")).to_contain_text("Computer")


def test_one_tap_starts_a_game_without_a_gm_that_a_friend_joins_and_that_ends_clearly(server, visit):
    page = visit.lobby(server, **PHONE)
    page.locator(".ready-map", has_text="The ford").get_by_role("button", name="Play against the computer").tap()
    visit.at_table(page)
    expect(page.locator(".turn-banner")).to_contain_text("Your turn")
    gm = Caller(server, page.url.rpartition("/")[2], server.key, "")
    page.get_by_role("button", name="More for this model").tap()
    page.get_by_role("menuitem", name="Hint").tap()
    expect(page.get_by_role("button", name="Do it")).to_be_enabled()

    gm.join_code = gm.api("GET", "/invitation").ok()["join_code"]
    friend = visit.player(gm, "Bea")
    friend.get_by_role("button", name="Raiders").click()
    expect(friend.locator(".claim")).to_be_hidden()
    for model in gm.view()["models"].values():
        if model["side"] == "raiders":
            gm.do("edit_model", model=model["id"], fields={"defeated": True})
    expect(page.locator(".outcome")).to_contain_text("Victory")
    expect(friend.locator(".outcome")).to_contain_text("Defeat")

    page.get_by_role("button", name="Play again").tap()
    expect(page.locator(".turn-banner")).to_contain_text("Your turn")
    expect(friend.locator(".outcome")).to_be_hidden()
