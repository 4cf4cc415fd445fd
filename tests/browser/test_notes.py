"""The GM pins a note and shows a letter. A player on a phone and the TV see only what is shown."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.axe import violations
from tests.browser.visitors import PHONE, from_menu, open_panel
from tests.support.files import picture
from tests.support.scene import foe, hero

MARKUP = "<b>Keep out</b> <img src=x>"


def test_a_pin_and_a_handout_from_writing_to_taking_back(server, visit):
    models = [hero("ana", (20, 20)), foe("orc", (23, 22))]
    gm = server.create({"map": {"width": 40, "height": 40}, "models": models, "order": ["orc", "ana"]})
    master, ana, screen = visit.gm(gm), visit.player(gm, "Ana", "ana", **PHONE), visit.screen(gm)

    master.get_by_role("button", name="Pins", exact=True).click()
    board.click(master, (12, 28))
    master.get_by_label("Title").fill("The well")
    master.get_by_label("Text").fill(MARKUP)
    master.get_by_role("button", name="Save").click()
    expect(master.get_by_role("dialog")).to_be_hidden()
    board.drag(master, (12, 28), (18, 26))
    (pin,) = board.settled(gm, lambda view: view["map"]["pins"][0]["at"][0] > 17, master)["map"]["pins"]
    expect(ana.locator("[data-panel=notes]")).to_have_count(0)
    board.click(master, pin["at"])
    master.get_by_role("button", name="Show to the players").click()
    expect(ana.locator("[data-panel=notes]")).to_be_visible()
    board.tap(ana, pin["at"])
    expect(ana.get_by_role("dialog", name="The well")).to_contain_text(MARKUP)
    master.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(ana.get_by_role("dialog")).to_be_hidden()

    from_menu(master, "Pins and handouts")
    master.get_by_role("button", name="New handout").click()
    master.get_by_label("Title").fill("A letter")
    master.get_by_label("Text").fill(MARKUP)
    master.keyboard.press("Escape")
    expect(master.get_by_role("dialog", name="Discard what you have written?")).to_be_visible()
    master.keyboard.press("Escape")
    expect(master.get_by_label("Text")).to_be_focused()
    assert not master.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))"), "a reload asks first"
    file = {"name": "letter.png", "mimeType": "image/png", "buffer": picture((600, 400))}
    master.get_by_role("dialog").locator("[type=file]").set_input_files(file)
    expect(master.locator(".handout-thumbnail")).to_be_visible()
    master.get_by_role("button", name="Save").click()

    def show(item):
        master.locator(".dock").get_by_role("button", name="Show", exact=True).click()
        master.get_by_role("menu").get_by_text(item).click()

    assert gm.do("move", model="orc", path=[[33, 22]])["outcome"] == "waiting"
    show("Ana")
    letter = ana.get_by_role("dialog", name="A letter")
    expect(letter).to_contain_text(MARKUP)
    expect(letter.locator("img")).to_have_js_property("naturalWidth", 600)
    assert not violations(ana, ".handout") + violations(master, ".dock")
    ana.locator(".prompts").get_by_role("button").last.click(trial=True)

    frame, fingers = letter.locator(".zoomable-frame").bounding_box(), board.Fingers(ana)
    x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
    fingers.down((x - 20, y), (x + 20, y))
    fingers.move((x - 80, y), (x + 80, y))
    fingers.up()
    board.eventually(ana, lambda: letter.locator("img").bounding_box()["width"] > 3 * frame["width"])

    ana.reload()
    panel = open_panel(ana, "Notes")
    expect(letter).to_be_hidden()
    panel.get_by_role("button", name="A letter").click()
    expect(letter).to_be_visible()
    expect(screen.locator(".screen-handout")).to_be_hidden()
    show("Shared screen")
    expect(screen.locator(".screen-handout img")).to_have_js_property("naturalWidth", 600)
    show("Take it back")
    expect(letter).to_be_hidden()
    expect(screen.locator(".screen-handout")).to_be_hidden()
