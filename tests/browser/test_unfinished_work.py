"""What a user has begun, or has saved, is not lost by a slip."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import open_panel
from tests.support.scene import foe, hero

MODELS = [hero("ana", (10, 20), name="Ana"), foe("orc", (50, 25), name="Orc")]


def test_drafts_outlast_a_reload_and_whispers_stay_private(server, visit):
    visit.expect_error("409")
    gm = server.create({"map": {"width": 60, "height": 40}, "models": MODELS})
    bia, cy = gm.join("Bia Lima", "ana"), gm.join("Cy")
    page = visit.gm(gm)
    panel = open_panel(page, "Chat")
    field = panel.get_by_label("Message or dice")
    panel.get_by_label("Audience").select_option(label="Whisper to Bia Lima")
    field.fill("It is a mimic")
    open_panel(page, "Fight").get_by_role("switch", name="Foes").check()
    panel.get_by_role("button", name="Initiative").first.click()
    panel.get_by_label("Initiative of Orc").fill("17")

    page.reload()
    expect(open_panel(page, "Fight").get_by_label("Initiative of Orc")).to_have_value("17")
    panel.get_by_role("button", name="Surprise").click()
    expect(panel.get_by_role("switch", name="Foes")).to_be_checked()
    open_panel(page, "Chat")
    field.press("Enter")
    panel.get_by_label("Audience").select_option(label="To everybody")
    for text in ("/w bia lima Run", "/gmroll 1d1", "/whsiper Cy Hide"):
        field.fill(text)
        field.press("Enter")
    expect(panel.get_by_role("alert")).to_contain_text("no such command")
    expect(field).to_have_value("/whsiper Cy Hide")
    expect(panel.locator(".message.private")).to_have_count(3)
    field.fill("/r 2x")
    field.press("Enter")
    expect(panel.get_by_role("alert")).to_contain_text("Cannot read “x” as dice")
    expect(field).to_have_value("/r 2x")

    def heard(player):
        return [line["said"] for entry in player.view()["log"] for line in entry["lines"] if "said" in line]

    assert (heard(bia), heard(cy)) == (["It is a mimic", "Run"], [])

    server.api("POST", "/rule-sets", {"name": "Precious", "rules": {"zone_cm": 9}}).ok()
    open_panel(page, "Rules").get_by_role("tab", name="House rules").click()
    for answer, zone in (("Cancel", 9), ("Replace", gm.view()["rules"]["zone_cm"])):
        panel.get_by_role("button", name="Save these house rules").click()
        page.get_by_role("dialog").get_by_label("Name").fill("Precious")
        page.keyboard.press("Enter")
        page.get_by_role("dialog", name="Replace the saved set?").get_by_role("button", name=answer).click()
        expect(panel.get_by_role("button", name="Save these house rules")).not_to_have_attribute("aria-busy", "true")
        sets = server.api("GET", "/rule-sets").ok()["sets"]
        assert [each["rules"]["zone_cm"] for each in sets if each["name"] == "Precious"] == [zone]


def test_a_door_slides_along_its_wall_and_a_huge_edit_is_saved(server, visit):
    walls = [
        {"id": "left", "points": [[2, 5], [8, 5]]},
        {"id": "door", "kind": "door", "points": [[8, 5], [9, 5]]},
        {"id": "right", "points": [[9, 5], [18, 5]]},
    ]
    gm = server.create({"map": {"surface": "grid", "width": 20, "height": 14, "walls": walls}})
    page = visit.gm(gm)
    board.fit(page)
    page.evaluate("import('/static/tools/editor/state.js').then((editor) => editor.edit('select'))")
    board.drag(page, (8.5, 5), (12.5, 5))
    page.keyboard.press("Control+ArrowLeft")
    page.keyboard.press("Control+ArrowLeft")
    board.expect_state(page, "net/session.js", "!it.onTheWay.value.length")
    walls = gm.view()["map"]["walls"]
    spans = sorted((*sorted(x for x, _ in wall["points"]), wall["kind"]) for wall in walls)
    assert [span for span in spans if span[2] == "door"] == [(10, 11, "door")]
    assert [2, *(span[1] for span in spans)] == [*(span[0] for span in spans), 18]

    # Over the socket's limit of 1 MB.
    script = "(walls) => import('/static/tools/editor/changes.js').then((editor) => editor.save({ walls }))"
    heights = (6 + n / 2000 for n in range(10_500))
    drawn = [{"id": "left".ljust(60, "-"), "kind": "wall", "points": [[2, y], [8, y]]} for y in heights]
    assert page.evaluate(script, drawn)
    assert len(gm.view()["map"]["walls"]) == len(walls) + 1
