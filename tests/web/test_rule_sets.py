import json

import pytest

from refrega.views.rulebook.book import CHAPTERS


def sets_named(server, name):
    return [each for each in server.api("GET", "/rule-sets").ok()["sets"] if each["name"] == name]


def test_a_set_is_saved_replaced_used_and_deleted(server, gm):
    for zone in (6, 7.5):
        rules = gm.view()["rules"] | {"zone_cm": zone}
        server.api("POST", "/rule-sets", {"name": "Wide zones", "rules": rules}).ok()
    (saved,) = sets_named(server, "Wide zones")
    assert gm.do("set_rules", rules=saved["rules"])["legal"]
    assert gm.view()["rules"] == rules
    server.api("DELETE", f"/rule-sets/{saved['id']}").ok()
    assert sets_named(server, "Wide zones") == []


def test_a_set_is_imported_from_a_file_however_it_was_saved(server):
    content = json.dumps({"name": "Névoa", "map": {}, "rules": {"fog": True}}, ensure_ascii=False).encode("utf-8-sig")
    server.upload("/rule-sets/import", "encounter.json", content).ok()
    assert [each["rules"] for each in sets_named(server, "Névoa")] == [{"fog": True}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[1]", "no house rules"),
        (b'{"rules": {"zone_cm": 500}}', "50"),
        (b'{"rules": {"penalties": {"mdu": 1}}}', "mdu"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(server, content, cause):
    reply = server.upload("/rule-sets/import", "wrong.json", content)
    assert reply.status == 400
    assert cause in reply.json["error"]["text"]
    assert sets_named(server, "wrong.json") == []


def test_anybody_may_read_the_rulebook(server):
    book = server.api("GET", "/rulebook", key="").ok()
    assert (len(book["chapters"]), book["defaults"]["zone_cm"]) == (len(CHAPTERS), 5)
