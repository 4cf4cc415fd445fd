"""A new GM's first minutes, and keeping tables."""

import zipfile

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.lesson import take_the_lesson
from tests.browser.visitors import from_menu
from tests.support.scene import hero
from tests.support.server import Server


def test_a_new_gm_takes_the_lesson_and_then_looks_after_the_table(tmp_path, visit):
    with Server(tmp_path / "data") as server:
        page = visit.lobby(server)
        expect(page.get_by_role("heading", name="A tabletop with a referee in it")).to_be_visible()
        assert violations(page) == []
        page.get_by_role("button", name="Learn it in two minutes").click()
        take_the_lesson(page)
        page.get_by_role("region", name="Lesson").get_by_role("link", name="All tables").click()
        page.get_by_role("button", name="Play the first skirmish").click()
        from_menu(page, "All tables")
        keep_the_table(page)


def keep_the_table(page):
    def choose(table, item):
        page.get_by_role("button", name=f"More for {table}", exact=True).click()
        page.get_by_role("menuitem", name=item).click()

    links = page.locator(".saved-table").get_by_role("link")
    choose("The ford", "Rename")
    page.get_by_role("textbox", name="Name").fill("<b>Friday</b>")
    page.keyboard.press("Enter")
    choose("<b>Friday</b>", "Duplicate")
    expect(links).to_have_count(2)
    choose("<b>Friday</b>", "Archive")
    expect(links).to_have_text(["<b>Friday</b> (copy)"])
    page.get_by_text("Archived tables").click()
    assert violations(page) == []
    page.get_by_role("button", name="Restore").click()
    expect(links).to_have_count(2)

    choose("<b>Friday</b>", "Export")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download: Backup").click()
    assert zipfile.is_zipfile(started.value.path())


def test_the_gm_goes_back_to_a_checkpoint_and_resumes_from_the_replay(server, visit):
    gm = server.create({"map": {"width": 60, "height": 40}, "models": [hero("ana", (10, 20))], "order": ["ana"]})
    gm.do("move", model="ana", to=[14, 20])
    page = visit.gm(gm)

    dialog = from_menu(page, "Checkpoints")
    dialog.get_by_label("Name this moment").fill("Before the leap")
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("Before the leap")
    gm.do("move", model="ana", path=[[50, 20]], override=True)
    dialog.get_by_role("button", name="Go back here").click()
    expect(dialog).to_be_hidden()
    assert gm.view()["models"]["ana"]["at"] == [14, 20]

    from_menu(page, "Replay")
    replay = page.get_by_role("region", name="Replay")
    expect(replay).to_contain_text("The opening position")
    replay.get_by_role("button", name="Next step").click()
    expect(replay).to_contain_text("moves 4")
    replay.get_by_role("slider").press("ArrowRight")
    expect(replay).to_contain_text("Overridden")
    assert violations(page) == []

    replay.get_by_role("button", name="Resume as a new table").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("from step 2")
    resumed = server.api("GET", f"/tables/{page.url.rpartition('/')[2]}").ok()
    assert resumed["models"]["ana"]["at"] == [50, 20]
    assert gm.view()["models"]["ana"]["at"] == [14, 20]
