"""axe-core on every page, panel and menu dialog. They are found on the page, so a new one cannot be forgotten."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.visitors import PHONE
from tests.support.scene import foe, hero

ENCOUNTER = {
    "name": "Glade",
    "map": {"width": 40, "height": 30},
    "models": [hero("ana", (10, 15), hp=9), foe("orc", (28, 15), hp=9)],
    "order": ["ana", "orc"],
}

# The menu items that open no dialog.
ACT_AT_ONCE = {
    "Forecast",
    "Hide from the players",
    "Hint",
    "Keep in the library",
    "Learn it in two minutes",
    "Pins and handouts",
    "Surrender",
    "Turn left",
    "Turn right",
}

_SMALL_TARGETS = """() => [...document.querySelectorAll(".hud :is(button, a, select, summary)")]
    .filter((target) => target.checkVisibility())
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
    .map((target) => target.outerHTML)"""


def in_each_panel(page):
    for tab in page.locator(".rail-tab").all():
        tab.click()
        expect(page.locator(".dock-body > *").first).to_be_attached()
        yield


def with_each_tool(page):
    """Ends with the first tool in hand again."""
    for tool in reversed(page.locator(".tools [data-tool]").all()):
        tool.click()
        expect(tool).to_have_attribute("aria-pressed", "true")
        if page.locator(".tool-options").is_visible():
            yield


def in_each_dialog_of(page, menu):
    """Stops in the dialog of each item of a menu that is no link, switch or removal."""
    items = page.locator("button.menu-item[role=menuitem]:not(.danger, :disabled, .menu-group-head)")

    def unfold():
        menu.click()
        expect(items.first).to_be_visible()
        page.locator(".menu-group-head").evaluate_all("(groups) => groups.forEach((group) => group.click())")
        expect(page.locator(".menu-group-head[aria-expanded=false]")).to_have_count(0)

    unfold()
    labels = items.all_inner_texts()
    assert violations(page, ".menu") == []
    page.keyboard.press("Escape")
    for label in sorted(set(labels) - ACT_AT_ONCE):
        unfold()
        page.get_by_role("menuitem", name=label, exact=True).click()
        expect(page.get_by_role("dialog"), f"“{label}” opens no dialog: add it to ACT_AT_ONCE").to_be_visible()
        yield
        page.locator(".dialog-close").click()


def test_the_gms_table_by_day(server, visit):
    gm = server.create(ENCOUNTER)
    gm.join("Alice", "ana").do("appeal", command={"type": "move", "model": "ana", "path": [[23, 15]]})
    page = visit.gm(gm)
    expect(page.locator(".prompt")).to_be_visible()
    found = violations(page)
    for _ in in_each_panel(page):
        found += violations(page, ".dock")
    for _ in with_each_tool(page):
        found += violations(page, ".stage")
    page.locator(".rail-tab[data-panel=models]").click()
    page.locator(".model-row").first.click()
    found += violations(page, ".model-card")
    for menu in (".header-start [aria-haspopup]", ".model-card-head [aria-haspopup]"):
        for _ in in_each_dialog_of(page, page.locator(menu)):
            found += violations(page, "dialog")
    page.get_by_role("button", name="Invite").click()
    expect(page.locator(".invite-code")).to_be_visible()
    assert found + violations(page) == []


def test_a_players_phone_by_night(server, visit):
    page = visit.player(server.create(ENCOUNTER), "Alice", **PHONE, color_scheme="dark")
    found = violations(page)
    page.locator(".claim-choices button").tap()
    page.get_by_role("button", name="Details").tap()
    page.get_by_role("button", name="Tools").tap()
    found += violations(page) + page.evaluate(_SMALL_TARGETS)
    for _ in in_each_panel(page):
        found += violations(page, ".dock") + page.evaluate(_SMALL_TARGETS)
    assert found == []


def test_the_shared_screen_the_rulebook_and_an_error(server, visit):
    visit.expect_error("status of 404")
    page = visit.screen(server.create(ENCOUNTER))
    expect(page.locator(".board")).to_be_visible()
    found = violations(page)
    for path in ("/rules", "/nowhere"):
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        found += violations(page)
    assert found == []
