import pytest
from playwright.sync_api import expect

from tests.browser import board
from tests.browser.axe import violations
from tests.browser.visitors import PHONE, open_panel
from tests.support.scene import foe, hero
from tests.support.server import Server

MODELS = [hero("ana", (2, 2)), foe("orc", (4, 9), side="raiders"), foe("mule", (3, 2), side="neutral")]
YARD = {"map": {"surface": "grid", "width": 20, "height": 14}, "rules": {"preset": "d20"}, "models": MODELS}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server whose library no other test has filled."""
    with Server(tmp_path_factory.mktemp("bestiary") / "data") as running:
        yield running


def placed(gm, page, name):
    view = board.settled(gm, lambda view: any(one["name"] == name for one in view["models"].values()), page)
    return next(one for one in view["models"].values() if one["name"] == name)


def test_the_route_searches_in_squares_and_a_table_gets_its_own_unit(server):
    gm = server.create({"map": {"width": 60, "height": 40}})
    found = server.api("GET", "/bestiary?q=WOLF").ok()["models"]
    assert (found[0]["name"], found[0]["speed"], len(found) > 3) == ("Wolf", 8, True)
    assert gm.api("GET", "/bestiary?q=wolf").ok()["models"][0]["speed"] == 20
    spells = {spell["name"]: spell for spell in gm.api("GET", "/bestiary/spells").ok()["abilities"]}
    assert spells["Fireball"]["target"]["size"] == 10
    assert {"Bless", "Fireball"} & set(gm.api("GET", "/bestiary/spells").ok()["in_part"]) == {"Bless"}


def test_a_monster_is_found_read_and_placed_by_mouse_and_keyboard(server, visit):
    gm = server.create(YARD)
    page = visit.gm(gm)
    library = open_panel(page, "Library")
    expect(library).to_contain_text("CC BY 4.0")
    library.get_by_label("Type").select_option(label="Dragon")
    library.get_by_label("Challenge", exact=True).select_option(label="17")
    library.get_by_label("Search").fill("red")
    expect(library.get_by_role("listitem")).to_have_count(1)
    x, y = board.pixel(page, (10.5, 8.5))
    library.get_by_text("Adult Red Dragon").drag_to(page.locator(".board"), target_position={"x": x, "y": y})
    assert placed(gm, page, "Adult Red Dragon")["side"] == "raiders"

    library.get_by_label("Side").select_option(label="Neutral")
    library.get_by_role("button", name="Adult Red Dragon").first.press("Enter")
    block = page.get_by_role("dialog")
    expect(block).to_contain_text("18d6 Fire")
    expect(block).to_contain_text("Legendary Resistance")
    assert violations(page) == []
    block.get_by_role("button", name="Place it").press("Enter")
    expect(page.get_by_text("Choose a spot for")).to_be_visible()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    view = board.settled(gm, lambda view: len(view["models"]) == 5, page)
    assert list(view["models"].values())[-1]["side"] == "neutral"


def test_a_monster_is_placed_by_finger(server, visit):
    gm = server.create(YARD)
    page = visit.gm(gm, **PHONE)
    library = open_panel(page, "Library")
    library.get_by_label("Search").fill("wight")
    expect(library).to_contain_text("Tap it to read")
    library.get_by_text("Wight", exact=True).tap()
    expect(page.get_by_role("dialog")).to_contain_text("against every weapon")
    page.get_by_role("dialog").get_by_role("button", name="Close").tap()
    library.get_by_label("Search").fill("mage")
    library.get_by_text("Mage", exact=True).tap()
    expect(page.get_by_role("dialog")).to_contain_text("Counterspell")
    page.get_by_role("button", name="Place it").tap()
    expect(page.get_by_text("Choose a spot for")).to_be_visible()
    board.tap(page, (10.5, 6.5))
    assert "Counterspell" in placed(gm, page, "Mage")["unenforced"]
