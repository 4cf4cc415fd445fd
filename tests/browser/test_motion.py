"""Actions are played on the board, from what the server really sends. Their timing is in static/motion.test.mjs."""

from tests.browser import board
from tests.browser.test_casting import BURST
from tests.browser.visitors import PHONE
from tests.support.scene import foe, hero

PLAYING = "board/motion/playing.js"
FIRE = BURST | {"cost": {"action": "free"}, "target": {"shape": "circle", "range": 40, "size": 2}}
FIELD = {
    "map": {"surface": "grid", "width": 60, "height": 40},
    "models": [
        hero("ana", (4, 4)),
        foe("witch", (50, 30), abilities=[FIRE]),
        foe("rat", (30, 30), hp=4),
        foe("spy", (30, 31), hp=4, hidden=True),
    ],
    "order": ["witch", "ana", "rat", "spy"],
}
# Notes the cues of each action. With `impatient` set, it presses a key at once and notes what is left.
WATCH = f"""async () => {{
    const {{ playing }} = await import("/static/{PLAYING}");
    const cues = () => playing.value.cues.map((cue) => [cue.kind, cue.model].filter(Boolean).join(" "));
    window.played = [];
    playing.subscribe((timeline) => {{
        if (!timeline.actors.size) return;
        played.push(cues());
        const card = () => document.querySelector(".latest-cards")?.checkVisibility({{ visibilityProperty: true }});
        requestAnimationFrame(() => (window.hadCard = card()));
        if (window.impatient) queueMicrotask(() => (dispatchEvent(new Event("keydown")), played.push(cues())));
    }});
}}"""
# Pans as by hand, until the blast's middle is at a pixel.
PAN = """async ([x, y]) => {
    const { panBy, toScreen } = await import("/static/board/camera.js");
    const now = toScreen([31, 31]);
    panBy(x - now[0], y - now[1]);
}"""


def test_a_blast_is_played_where_it_falls_can_be_skipped_and_is_not_played_again(server, visit):
    gm = server.create(FIELD)
    page = visit.player(gm, "Alice", "ana", **PHONE, reduced_motion="no-preference")
    page.evaluate(WATCH)

    def played_after(command, **fields):
        assert gm.do(command, **fields)["legal"]
        board.settled(gm, lambda view: True, page)
        board.expect_state(page, PLAYING, "!it.playing.value.cues.length")
        return page.evaluate("played.splice(0)")

    blast = {"model": "witch", "ability": FIRE["name"], "at": [31, 31]}
    [cues] = played_after("use", **blast)
    assert cues[:4] == ["cast witch", "bolt", "blast", "word rat"]
    assert "fall rat" in cues
    assert not [cue for cue in cues if "spy" in cue]
    board.expect_state(page, "board/camera.js", "it.isInView([31, 31])")

    assert played_after("undo") == played_after("redo") == played_after("undo") == []

    # The card comes with the deed, unless it would cover it.
    for height, has_card in ((500, True), (180, False)):
        page.evaluate(PAN, [195, height])
        played_after("use", **blast)
        assert page.evaluate("window.hadCard") == has_card
        played_after("undo")

    page.evaluate("window.impatient = true")
    assert played_after("use", **blast) == [cues, ["word rat"]]

    page.emulate_media(reduced_motion="reduce")
    board.expect_state(page, "state.js", "it.reducedMotion.value")
    assert played_after("undo") == played_after("use", **blast) == []


def test_the_shared_screen_follows_a_blast_unless_it_is_to_keep_still(server, visit):
    gm = server.create(FIELD)
    screen = visit.at_table(visit.screen(gm))
    board.expect_state(screen, "board/camera.js", "it.isInView([50, 30]) && !it.isInView([21, 31])")
    gm.do("use", model="witch", ability=FIRE["name"], at=[21, 31])
    board.expect_state(screen, "board/camera.js", "it.isInView([50, 30]) && it.isInView([21, 31])")

    # It backs off no further than to the whole map.
    gm.do("use", model="witch", ability=FIRE["name"], at=[4, 4], override=True)
    board.expect_state(screen, "board/camera.js", "it.camera.value.scale === it.wholeMap().scale")
    gm.do("undo")
    board.settled(gm, lambda view: True, screen)

    screen.get_by_role("button", name="Settings").click()
    screen.get_by_label("Camera").select_option("nothing")
    place = screen.locator(".board").get_attribute("data-camera")
    gm.do("end_turn")
    board.settled(gm, lambda view: view["turn"] == "ana", screen)
    assert screen.locator(".board").get_attribute("data-camera") == place
