"""Nothing that a user does is lost or doubled, however slow or broken the network."""

import pytest
from playwright.sync_api import expect

from tests.browser import board
from tests.browser.visitors import HOST, PHONE, from_menu, open_panel
from tests.support.scene import foe, hero

ORCS = [foe(f"orc{n}", (10 + 8 * n, 10), name=f"Orc {n}") for n in range(5)]
PARTY = [hero("ana", (10, 20), name="Ana"), hero("bo", (10, 30), name="Bo"), foe("orc", (50, 25))]
FIGHT = {"map": {"width": 60, "height": 40}, "models": PARTY, "order": ["ana", "bo", "orc"]}


@pytest.fixture
def network(visit, network):
    """The browser itself logs each connection that fails."""
    visit.expect_error(r"WebSocket|net::ERR_")
    network.address = {"base_url": f"http://{HOST}:{network.port}"}
    return network


def answered(page):
    board.expect_state(page, "net/session.js", "!it.onTheWay.value.length")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def lines(caller, code):
    return [line for entry in caller.view()["log"] for line in entry["lines"] if line["code"] == code]


def test_quick_gestures_all_arrive_though_answers_are_late(server, visit, network):
    gm = server.create({"map": {"width": 60, "height": 40}, "models": ORCS})
    page = visit.gm(gm, **network.address)
    board.fit(page)
    network.delay = 0.4
    for orc in ORCS:
        board.drag(page, orc["at"], (orc["at"][0], 20))
    answered(page)
    assert [model["at"][1] for model in gm.view()["models"].values()] == pytest.approx([20] * 5, abs=0.2)

    before = gm.view()["models"]
    press(page, "n", "ArrowUp", "Enter", "ArrowUp", "Enter", "n", "ArrowUp", "Enter", "n", "q", "q", "n", "e")
    answered(page)
    after = gm.view()["models"]
    assert [after[key]["at"][1] - before[key]["at"][1] for key in after] == pytest.approx([2, 1, 0, 0, 0], abs=0.02)
    assert [after[key]["facing"] for key in ("orc2", "orc3")] == [120, 75]

    dialog = from_menu(page, "Checkpoints")
    dialog.get_by_label("Name this moment").fill("Lined up")
    press(page, "Enter", "Enter")
    expect(dialog.get_by_role("listitem")).to_have_count(1)
    assert len(gm.api("GET", "/checkpoints").ok()["checkpoints"]) == 1


def test_a_turn_ends_once_and_after_what_was_done_in_it(server, visit, network):
    gm = server.create(FIGHT)
    page = visit.player(gm, "Bia", "ana", "bo", **network.address)
    seq = gm.view()["seq"]
    page.get_by_role("button", name="Advance").dblclick(delay=150)
    answered(page)
    assert gm.view()["seq"] == seq + 1
    end_turn = page.get_by_role("button", name="End turn")
    end_turn.dblclick(delay=60)
    expect(end_turn).to_be_enabled()
    assert gm.view()["turn"] == "bo"

    network.hold_answers()
    press(page, *["Shift+ArrowRight"] * 6, "Shift+Enter")
    network.mend()
    expect(page.get_by_text("The turn was not ended")).to_be_visible()
    board.expect_ruling(page, "refused")
    expect(end_turn).to_be_enabled()

    press(page, "Escape", "r", "ArrowUp", "Enter", "ArrowUp", "Enter", "v")
    network.delay = 0.4
    press(page, "q", "ArrowUp", "Shift+Enter")
    answered(page)
    view = gm.view()
    assert (view["turn"], view["models"]["bo"]["at"]) == ("orc", [10, 31])
    assert len(lines(gm, "turns_round")) == 1


def test_a_silent_network_is_noticed_and_nothing_is_lost_or_doubled(server, visit, network):
    gm = server.create(FIGHT)
    page = visit.player(gm, "Bia", "ana", **PHONE, **network.address)
    chat = open_panel(page, "Chat")
    field = chat.get_by_label("Message or dice")

    network.hold_answers()
    for text in ("/r 1d6", "Wait for me", "Never mind"):
        field.fill(text)
        press(page, "Enter", "Enter")
    expect(page.get_by_text("Offline. Reconnecting")).to_be_visible()
    expect(chat.locator(".on-its-way")).to_have_count(3)
    chat.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Do not send").tap()
    open_panel(page, "Chat")
    assert len(lines(gm, "roll")) == 1

    network.cut()
    gm.do("say", text="The chest is trapped", to=[gm.view()["seats"][0]["id"]])
    for step in range(55):
        gm.do("place", model="orc", at=[50, 10 + step % 2])
    gm.do("end_turn")
    network.mend()
    expect(chat.locator(".message.private")).to_contain_text("The chest is trapped")
    answered(page)
    expect(chat.locator(".message.own")).to_have_count(2)

    network.fall_silent()
    field.fill("Before the reload")
    field.press("Enter")
    network.cut()
    page.goto("about:blank")
    network.mend()
    page.go_back()
    expect(open_panel(page, "Chat").locator(".message.own:not(.on-its-way)").last).to_contain_text("Before the reload")
    assert [line["said"] for line in lines(gm, "say")] == ["Wait for me", "Before the reload"]


def test_a_move_is_tapped_out_and_confirmed_while_offline(server, visit, network):
    gm = server.create(FIGHT)
    page = visit.player(gm, "Bia", "ana", **PHONE, **network.address)
    network.cut()
    expect(page.get_by_text("Offline. Reconnecting")).to_be_visible()
    board.tap(page, (16, 20))
    board.ruling(page).get_by_role("button", name="Confirm").tap()
    network.mend()
    view = board.settled(gm, lambda now: now["models"]["ana"]["at"] != [10, 20], page)
    assert view["models"]["ana"]["at"] == pytest.approx([16, 20], abs=0.2)


def test_a_phone_that_wakes_on_a_dead_socket_catches_up_at_once(server, visit, network):
    gm = server.create(FIGHT)
    page = visit.player(gm, "Bia", "bo", **PHONE, **network.address)
    network.fall_silent()
    gm.do("end_turn")
    woken = page.evaluate(
        """async () => {
            const { online } = await import("/static/net/socket.js");
            const now = Date.now;
            Date.now = () => now() + 60_000;
            document.dispatchEvent(new Event("visibilitychange"));
            return online.value;
        }"""
    )
    assert woken is False
    network.mend()
    expect(page.locator(".turn-banner.yours")).to_be_visible()


@pytest.mark.parametrize("lost", ["pages/table/frame.js", "tools/ruler.js"])
def test_a_page_that_loses_a_script_loads_again_by_itself(server, visit, network, lost):
    page = visit.gm(server.create(FIGHT), **network.address)
    # The relay cannot lose a file that the browser has kept.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.setBlockedURLs", {"urls": [f"*/{lost}*", "*/healthz"]})
    page.reload(wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text("Trying again")
    devtools.detach()
    expect(page.get_by_role("button", name="Ruler")).to_be_visible()


def test_an_answer_that_breaks_off_is_told_in_plain_words_and_asked_for_again(server, visit, network):
    page = visit.stranger(server, "/join", **network.address)
    # Nothing waits for this download, or catches its failure.
    with network.stalling("/api/v1/rulebook"):
        page.evaluate("import('/static/net/api.js').then((api) => void api.download('/rulebook', 'rules.json'))")
    network.break_off()
    expect(page.locator(".toast")).to_have_text("The server cannot be reached.")

    with network.stalling("/api/v1/rulebook"):
        page.goto("/rules")
    network.break_off()
    expect(page.locator(".toast")).to_have_text("The server cannot be reached.")
    expect(page.locator("#zones")).to_be_visible()


def test_too_old_a_browser_is_told_what_it_needs(server, visit):
    page = visit.stranger(server, "/join", locale="de")
    page.add_init_script("delete Array.prototype.toSorted")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Chrome 120")
    expect(page.get_by_role("textbox")).to_have_count(0)
