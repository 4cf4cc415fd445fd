"""The referee's questions: who is asked, who waits, and the GM's answer to all."""

from playwright.sync_api import expect

from tests.browser.visitors import PHONE
from tests.support.scene import foe, hero


def test_the_gm_declines_every_opportunity_attack_and_the_move_goes_on(server, visit):
    models = [hero("ana", (20, 20)), foe("left", (23, 22), name="Left"), foe("right", (23, 18), name="Right")]
    gm = server.create({"map": {"width": 60, "height": 40}, "models": models, "order": ["ana", "left", "right"]})
    master, alice = visit.gm(gm), visit.player(gm, "Alice", "ana", **PHONE)

    assert gm.do("move", model="ana", path=[[10, 20]])["outcome"] == "waiting"
    expect(alice.locator(".prompts")).to_contain_text("Waiting for")
    expect(alice.locator(".prompts button")).to_have_count(0)
    expect(master.locator(".prompts")).to_contain_text("2 questions hold up play")

    master.get_by_role("button", name="No to all").click()
    expect(alice.locator(".prompts")).to_be_hidden()
    assert gm.view()["models"]["ana"]["at"] == [10, 20]
