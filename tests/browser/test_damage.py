"""The lobby says what is damaged, and puts it right."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.support.club import skirmish
from tests.support.server import Server


def test_the_gm_restores_the_library_and_a_table_and_hears_of_a_lost_picture(tmp_path, visit):
    visit.expect_error("404.*/pictures/")
    picture = BytesIO()
    Image.new("RGB", (32, 32), "teal").save(picture, "PNG")
    with Server(tmp_path / "data") as server:
        gm, other = server.create(skirmish()), server.create(skirmish(name="The mill"))
        gm.do("say", text="Hold the line")
        gm.api("POST", "/library", {"models": ["ana"]}).ok()
        portrait = server.upload("/pictures", "ana.png", picture.getvalue()).ok()["hash"]
        other.do("edit_model", model="ana", fields={"portrait": portrait})
        server.stop()
        for path in (server.data / "tables" / f"{gm.table}.sqlite", server.data / "library.sqlite"):
            path.write_bytes(path.read_bytes().replace(b"Ana", b"Anb").replace(b"Hold", b"Hole"))
        for path in server.data.rglob("*.webp"):
            path.write_bytes(b"RIFF")
        server.start()

        page = visit.lobby(server)
        notices = page.locator(".damage")
        expect(notices).to_contain_text(["Your library", "A picture of “The mill” is damaged"])
        card = page.locator(".saved-table", has_text="The ford")
        expect(card).to_contain_text("a checksum does not match")
        assert violations(page) == []

        restore = page.get_by_role("dialog").get_by_role("button", name="Restore")
        notices.get_by_role("button", name="Restore from a backup").click()
        restore.click()
        expect(notices).to_have_count(1)
        assert [entry["fields"]["name"] for entry in other.api("GET", "/library").ok()["models"]] == ["Ana"]
        server.upload("/pictures", "ana.png", picture.getvalue()).ok()
        assert server.api("GET", "/damage").ok() == {"tables": [gm.table], "pictures": [], "library": None}

        card.get_by_role("button", name="Restore from a backup").click()
        restore.click()
        page.wait_for_url("**/gm/*")
        assert b"Hold the line" in server.api("GET", f"/tables/{page.url.rpartition('/')[2]}/log.txt").data
