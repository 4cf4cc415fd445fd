"""An action is one card: over the board, on the shared screen, in the log and for a screen reader."""

from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import PHONE, open_panel
from tests.support.scene import foe, hero

SHIELD = {"name": "Shield", "trigger": "attacked", "target": {"shape": "self"}, "effect": {"modifiers": {"ac": 5}}}
COUNT_QUERIES = """async () => {
  const { socket } = await import("/static/net/socket.js");
  window.queries = 0;
  socket.onAnyOutgoing((event) => { window.queries += event === "query"; });
}"""


def test_an_attack_that_waits_for_an_answer_is_one_card_everywhere(server, visit):
    models = [hero("ana", (2, 0), name="Ana", hp=20, abilities=[SHIELD]), foe("orc", (3, 0), name="Orc", hp=20)]
    ground = {"surface": "grid", "width": 40, "height": 24}
    gm = server.create({"map": ground, "rules": {"preset": "d20"}, "models": models, "order": ["orc", "ana"]})
    phone, screen = visit.player(gm, "Bia", "ana", **PHONE), visit.at_table(visit.screen(gm))
    brief = phone.locator(".latest .action-card")

    gm.do("attack", model="orc", target="ana", outcome="hit", damage=3)
    expect(brief).to_contain_text("Waiting…")
    phone.locator(".prompt").get_by_role("button", name="No", exact=True).tap()
    for page in (phone, screen):
        expect(page.locator(".latest .action-card [data-kind=damage]")).to_contain_text("−3")
    expect(phone.locator(".announcements p", has_text="3 damage")).to_have_count(1)
    # The fight is in the lower left, where the screen's card would otherwise lie.
    expect(screen.locator(".screen-news")).to_have_attribute("data-corner", "top left")
    news = screen.locator(".screen-news").bounding_box()
    assert news["y"] + news["height"] < board.pixel(screen, (2.5, 1))[1]
    assert brief.evaluate("(card) => getComputedStyle(card).pointerEvents") == "none"

    log = open_panel(phone, "Log")
    expect(log.locator(".action-card")).to_have_count(1)
    expect(log.get_by_text("Ana does not react")).to_be_visible()
    gm.do("undo")
    expect(log.locator(".undone .action-card")).to_contain_text("−3")
    expect(screen.locator(".latest .action-card [data-kind=damage]")).to_be_hidden()

    gm.do("redo")
    gm.do("end_turn")
    log.get_by_role("button", name="Close").tap()
    expect(phone.get_by_role("button", name="Attack", exact=True)).to_be_enabled()
    phone.evaluate(COUNT_QUERIES)
    for text in ("Hello", "Anybody there?"):
        gm.do("say", text=text)
        expect(phone.locator(".announcements")).to_contain_text(text)
    assert phone.evaluate("queries") == 0
