"""Every route, event, command and query under every role. The tables come from the registries, so none is forgotten."""

import re
from random import Random

from refrega.model.requests import Command, Query
from refrega.web import app
from refrega.web.endpoints import API
from refrega.web.sockets import EVENTS
from tests.support.club import skirmish
from tests.support.odd import Inventor
from tests.support.sockets import Socket

# Opening anything to more than the GM has to be said twice: where it is declared, and here.
OPEN_TO_ANYBODY = """
    /healthz / /gm /gm/<table> /gm/<table>/replay /join /join/<code> /play/<table> /screen/<table> /pictures/<name>
    /api/v1/join /api/v1/openapi.json /api/v1/schemas/<name>.json /rules /api/v1/rulebook
    /remote /pass/<token> /api/v1/passes/redeem /api/v1/progress/<token>
"""
TABLE_ROUTES_OF_GUESTS = {
    "GET ": {"player", "screen"},
    "GET /tiles/<name>": {"player", "screen"},
    "GET /handouts/<path:handout>/picture": {"player", "screen"},
    "GET /log": {"player", "screen"},
    "GET /invitation": {"player", "screen"},
    "GET /qr.svg": {"player", "screen"},
    "POST /query": {"player", "screen"},
    "GET /databook.csv": {"player"},
    "GET /log.txt": {"player"},
    "GET /reach/<path:model>": {"player"},
    "POST /preview": {"player"},
    "POST /commands": {"player"},
    "POST /passes": {"player"},
    "POST /again": {"player"},
    "POST /practice": {"player"},
}


def guests(gm):
    return {"player": gm.join("Ana", "ana"), "screen": gm.screen()}


def test_only_the_listed_routes_are_open_to_more_than_the_gm():
    assert {endpoint.rule for endpoint in app.ENDPOINTS if endpoint.who is None} == set(OPEN_TO_ANYBODY.split())
    shared = {
        f"{endpoint.method} {endpoint.rule.removeprefix(API + '/tables/<table>')}": endpoint.who - {"gm"}
        for endpoint in app.ENDPOINTS
        if endpoint.who and endpoint.who != {"gm"}
    }
    assert shared == TABLE_ROUTES_OF_GUESTS


def test_every_route_lets_in_its_roles_and_nobody_else(server, gm):
    keys = {role: caller.key for role, caller in guests(gm).items()}
    keys |= {"stranger": server.create(skirmish()).join("Bo").key, "nobody": "", "gm": gm.key}
    guarded = [endpoint for endpoint in app.ENDPOINTS if endpoint.who]
    for role, key in keys.items():
        for endpoint in guarded:
            path = endpoint.rule.removeprefix(API).replace("<table>", gm.table).replace("<path:model>", "ana")
            reply = server.api(endpoint.method, re.sub(r"<.*?>", "1", path), {}, key=key)
            if role in endpoint.who:
                assert reply.status in (200, 201, 400, 404, 409), (endpoint.rule, role, reply.data)
            else:
                assert reply.status == (403 if key else 401), (endpoint.rule, role)
            assert reply.status < 300 or reply.json["error"]["text"]


def test_every_event_is_acknowledged_for_every_role(gm):
    for role, caller in {"gm": gm, **guests(gm)}.items():
        with Socket.of(caller) as socket:
            for name, event in EVENTS.items():
                code = socket.call(name, {}).get("error", {}).get("code")
                assert (code == "forbidden") == (role not in event.roles), (name, role)


def test_every_command_and_query_is_forbidden_to_the_roles_that_it_does_not_name(gm):
    callers, inventor = {**guests(gm), "gm": gm}, Inventor(Random(0), ["ana"])
    seq = gm.view()["seq"]
    for family, paths in ((Command, ("/preview", "/commands")), (Query, ("/query",))):
        for kind in family.kinds.values():
            for role, path in [(role, path) for role in callers.keys() - kind.roles for path in paths]:
                # An invented request may be malformed; the first sound one must be forbidden.
                statuses = (callers[role].api("POST", path, inventor.record(kind)).status for _ in range(200))
                assert next(status for status in statuses if status != 400) == 403, (kind.tag, role)
    assert gm.view()["seq"] == seq


def test_only_the_gm_looks_back_or_through_other_eyes(gm):
    ana = gm.join("Ana", "ana")
    assert gm.api("GET", f"?seat={ana.seat}").ok() == ana.view()
    assert gm.api("GET", "?seq=0").ok()["seats"][0]["models"] == []
    assert [ana.api("GET", query).status for query in ("?seq=0", f"?seat={ana.seat}")] == [403, 403]
