import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import jsonschema
import pytest

from refrega.web import app
from refrega.web.endpoints import API
from tests.support.club import skirmish
from tests.support.odd import ODD_VALUES, Inventor
from tests.support.scene import foe

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        (b'{"type": "move", "model": "ana", "to": [NaN, 1]}', 400, "to"),
        (b'{"type": "move", "model": "ana", "too": [1, 1]}', 400, "too"),
        (b'{"type": "juggle"}', 400, "type"),
        (b'{"type": "end_turn",}', 400, "comma"),
        (b'{"type": "face", "model": "ghost", "facing": 0}', 404, "ghost"),
        (json.dumps({"type": "move", "model": "ana", "path": [[1, 1]] * 1001}).encode(), 413, "path"),
        (b"[" * 100_000, 413, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_command_gets_an_error_that_names_the_cause_and_changes_nothing(gm, body, status, named):
    reply = gm.api("POST", "/commands", body)
    assert reply.status == status
    assert named in reply.json["error"]["text"]
    assert gm.view()["seq"] == 0


def test_a_repeated_key_is_refused_only_in_an_encounter(server, gm):
    assert gm.api("POST", "/commands", b'{"type": "undo", "type": "end_turn"}').ok()["ruling"]["legal"]
    refusal = server.api("POST", "/tables", b'{"name": "A", "name": "B", "map": {"width": 9, "height": 9}}')
    assert refusal.status == 400
    assert "given twice" in refusal.json["error"]["text"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be", "cp1252"])
def test_a_body_may_be_unicode_or_what_windows_powershell_sends(gm, encoding):
    assert gm.api("POST", "/commands", '{"type": "say", "text": "Olá"}'.encode(encoding)).ok()["ruling"]["legal"]
    assert "Olá" in json.dumps(gm.view()["log"], ensure_ascii=False)


def test_a_body_past_the_limit_is_refused(gm):
    assert gm.join("Ana").api("POST", "/commands", b" " * (1024 * 1024 + 1)).status == 413


def test_unknown_addresses_and_methods_get_an_error_in_the_usual_shape(server):
    assert server.api("GET", "/nothing").json["error"]["code"] == "unknown"
    assert server.api("GET", "/tables/..%2Flibrary").status == 404
    assert server.api("PUT", "/tables").json["error"]["code"] == "wrong_method"
    assert server.request("GET", "/pictures/..%2Fgm-key").status == 404


def test_odd_bodies_and_parameters_never_break_a_route(server, gm):
    inventor = Inventor(Random(0), ["ana"], [gm.join_code])
    for endpoint in app.ENDPOINTS:
        if endpoint.who and endpoint.method != "DELETE":
            path = re.sub(r"<.*?>", "9" * 30, endpoint.rule.removeprefix(API).replace("<table>", gm.table))
            bodies = inventor.random.sample(ODD_VALUES, 3)
            bodies += [inventor.spoilt(inventor.value(endpoint.body)) for _ in range(5) if endpoint.body]
            for body in bodies:
                query = inventor.random.choice(["", "?seq=-1", "?before=x", "?seat=%00", "?address=%ff"])
                reply = server.api(endpoint.method, path + query, body)
                assert reply.status < 500, (endpoint.rule, query, body)


def test_a_hidden_model_is_an_unknown_thing_to_a_player(server):
    ana = server.create(skirmish(foe("lurker", (100, 80), hidden=True))).join("Ana", "ana")
    hidden, absent = (ana.api("GET", f"/reach/{name}") for name in ("lurker", "nobody"))
    assert (hidden.status, hidden.data.replace(b"lurker", b"nobody")) == (404, absent.data)
    assert ana.api("GET", "/reach/ana").ok()["polygons"]


def test_an_export_or_a_backup_carries_on_where_the_fight_stood(server, gm):
    gm.do("move", model="ana", path=[[15, 10]])
    for path in ("/export", "/backup"):
        copy = server.gm_of(server.upload("/tables", "file", gm.api("GET", path).data).ok())
        assert copy.view()["models"] == gm.view()["models"]


def test_a_tables_name_stays_text_in_a_header(gm):
    gm.api("PATCH", body={"name": 'Größe "x"\r\nSet-Cookie: a=b'}).ok()
    reply = gm.api("GET", "/log.txt")
    assert (reply.headers["Set-Cookie"], reply.headers["Cache-Control"]) == (None, "no-store")
    assert reply.headers["Content-Disposition"].endswith("Gr%C3%B6%C3%9Fe%20x%20Set-Cookie%20a%20b.txt")


def test_an_archived_table_is_closed_to_players_until_it_is_restored_and_only_it_can_be_deleted(server, gm):
    ana = gm.join("Ana")
    assert gm.api("DELETE").status == 409
    assert gm.api("PATCH", body={"archived": True}).ok()["archived"]
    assert ana.api("GET").status == 403
    gm.api("PATCH", body={"archived": False}).ok()
    assert ana.api("GET").status == 200
    gm.api("PATCH", body={"archived": True}).ok()
    gm.api("DELETE").ok()
    assert gm.table not in [table["id"] for table in server.api("GET", "/tables").ok()["tables"]]


def test_a_duplicate_has_no_players_and_a_resumed_fight_keeps_them(server, gm):
    ana = gm.join("Ana", "ana")
    ana.do("move", model="ana", path=[[15, 10]])
    seq = gm.view()["seq"]
    ana.do("move", model="ana", path=[[20, 10]])
    copy = server.gm_of(gm.api("POST", "/duplicate", {"name": "Again"}).ok()).view()
    assert (copy["name"], copy["seats"], copy["claims"], copy["models"]["ana"]["at"]) == ("Again", [], {}, [20, 10])
    ana.table = gm.api("POST", "/duplicate", {"seq": seq}).ok()["id"]
    assert ana.do("move", model="ana", path=[[15, 12]])["left"] == 8


def test_an_automatic_backup_is_restored_as_a_new_table(server, gm):
    [backup] = gm.api("POST", "/backups").ok()["backups"]
    gm.do("remove", model="orc")
    restored = server.gm_of(gm.api("POST", f"/backups/{backup['id']}/restore").ok())
    assert ("orc" in restored.view()["models"], "orc" in gm.view()["models"]) == (True, False)
    assert restored.join_code != gm.join_code


def test_every_ready_map_makes_a_table(server):
    ready = server.api("GET", "/maps").ok()["maps"]
    assert "skirmish" in [entry["preset"] for entry in ready]
    for entry in ready:
        view = server.gm_of(server.api("POST", f"/maps/{entry['id']}/tables").ok()).view()
        assert view["models"].keys() == server.api("GET", f"/maps/{entry['id']}").ok()["models"].keys()


def test_the_generated_schemas_accept_what_the_server_does_and_refuse_what_it_refuses(server, gm):
    encounter, command = (
        jsonschema.Draft202012Validator(server.api("GET", f"/schemas/{name}.json", key="").ok())
        for name in ("encounter", "command")
    )
    encounter.validate(skirmish())
    encounter.validate(gm.api("GET", "/export").ok())
    assert not encounter.is_valid({"map": {"width": 9}})
    command.validate({"type": "appeal", "command": {"type": "move", "model": "ana", "to": [1, 2]}})
    assert not command.is_valid({"type": "move", "model": "ana", "to": [1]})


def test_real_answers_fit_the_openapi_description(server, gm):
    description = server.api("GET", "/openapi.json", key="").ok()
    for method, path, body in [
        ("POST", "/commands", {"type": "move", "model": "ana", "path": [[90, 10]], "override": True}),
        ("GET", "", None),
        ("GET", "/log", None),
        ("POST", "/duplicate", {}),
        ("POST", "/preview", {}),
    ]:
        reply = gm.api(method, path, body)
        responses = description["paths"][f"{API}/tables/{{table}}{path}"][method.lower()]["responses"]
        schema = responses.get(str(reply.status), responses["default"])["content"]["application/json"]["schema"]
        jsonschema.Draft202012Validator({**schema, "components": description["components"]}).validate(reply.json)


def test_the_manual_lists_every_route():
    manual = (DOCS / "api.md").read_text("utf-8")
    rules = {endpoint.rule.removeprefix(API) for endpoint in app.ENDPOINTS if endpoint.rule.startswith(API)}
    listed = {re.sub(r"/[A-Z]+", "/*", path) for path in re.findall(r"`[A-Z, ]+ (/[^`?]*)", manual)}
    assert {re.sub(r"<.*?>", "*", rule) for rule in rules} <= listed


def test_the_manuals_bot_plays_a_turn(server, gm):
    [bot] = re.findall(r"```python\n(import json.*?)```", (DOCS / "api.md").read_text("utf-8"), re.DOTALL)
    gm.do("place", model="orc", at=[24, 10])
    subprocess.run([sys.executable, "-c", bot, server.url, gm.join_code, "ana"], check=True, timeout=60)
    view = gm.view()
    assert (view["models"]["ana"]["engaged_with"], view["turn"]) == (["orc"], "bo")
