"""Playing at a table: views, commands, previews, queries and the log."""

from typing import Annotated

from flask import Response

from refrega.model.declarations import Between
from refrega.model.errors import ForbiddenError, UnknownError
from refrega.model.records import Json, record
from refrega.model.requests import Command, Query
from refrega.model.values import Id
from refrega.model.words import N_
from refrega.rules.sight.knowledge import sides_of
from refrega.table.campaigns import exits
from refrega.table.history import replay
from refrega.table.history.log_text import log_text
from refrega.views.picture_view import tiles_of
from refrega.views.shapes import View
from refrega.web import answers
from refrega.web.endpoints import GM, PLAYERS, WATCHERS, Call, api, download
from refrega.web.render import YEAR_SECONDS

Seq = Annotated[int, Between(0, 2**53)]


@record
class Viewpoint:
    seq: Seq | None = None
    seat: Id | None = None


@record
class TileWanted:
    version: Id | None = None
    seat: Id | None = None


@record
class Paging:
    before: Seq | None = None


@api("GET", "/tables/<table>", who=WATCHERS, query=Viewpoint, answer=View)
def view(call: Call) -> Json:
    """The caller's view. The GM may ask for it as it was after any `seq`, and through the eyes of any `seat`."""
    wanted, table = call.query(Viewpoint), call.table
    if wanted != Viewpoint() and not call.actor.is_gm:
        raise ForbiddenError(N_("Only the GM may do that."))
    reader = table.card.seat(wanted.seat).actor if wanted.seat else call.actor
    if wanted.seq is None:
        return table.written_view(reader, call.language)
    return replay.view_at(table, wanted.seq, reader, call.language)


@api("GET", "/tables/<table>/tiles/<name>", who=WATCHERS, query=TileWanted)
def tile(call: Call, name: str) -> Response:
    """Under fog, one of a view's `fog.tiles`: a WebP of the map's picture, masked to what the caller knows now.

    The GM may ask through the eyes of any `seat`. An answer that is the `version` asked for may be cached for ever.
    """
    wanted, encounter = call.query(TileWanted), call.table.encounter
    if wanted.seat not in (None, call.actor.seat) and not call.actor.is_gm:
        raise ForbiddenError(N_("Only the GM may do that."))
    reader = call.table.card.seat(wanted.seat).actor if wanted.seat else call.actor
    picture, tiles = encounter.map.picture, call.offload(tiles_of, encounter, sides_of(encounter, reader))
    if picture is None or name not in tiles:
        raise UnknownError(N_("There is no such picture."))
    shown, version = tiles[name]
    content = call.offload(lambda: call.hall.cutter.tile(call.hall.pictures.path(picture.hash), picture, shown))
    keeping = f"private, max-age={YEAR_SECONDS}, immutable" if wanted.version == version else "no-store"
    return Response(content, mimetype="image/webp", headers={"Cache-Control": keeping})


@api("POST", "/tables/<table>/commands", who=PLAYERS, body=Command, answer=answers.Reply)
def command(call: Call) -> Json:
    """Judges a command and carries it out. The answer, `{seq, ruling}`, comes once it is on disk."""
    data = call.json()
    return exits.submit(call.table, call.actor, data, call.language)._asdict()


@api("POST", "/tables/<table>/preview", who=PLAYERS, body=Command, answer=answers.Reply)
def preview(call: Call) -> Json:
    """The `{seq, ruling}` that a command would get. Nothing is changed or rolled."""
    data = call.json()
    return call.table.preview(call.actor, data, call.language)._asdict()


@api("POST", "/tables/<table>/query", who=WATCHERS, body=Query)
def query(call: Call) -> Json:
    """Answers a question from what the caller knows, as `{seq, answer}`."""
    data = call.json()
    return call.table.query(call.actor, data, call.language)


@api("GET", "/tables/<table>/reach/<path:model>", who=PLAYERS)
def reach(call: Call, model: str) -> Json:
    """Where one's own model can end its move: `{seq, polygons}` on the table, `{seq, squares}` on a grid."""
    reply = call.table.query(call.actor, {"type": "reach", "model": model}, call.language)
    return {"seq": reply["seq"], **reply["answer"]}


@api("GET", "/tables/<table>/log", who=WATCHERS, query=Paging, answer=answers.LogPage)
def log(call: Call) -> Json:
    """`{log}`: the 50 entries that the caller witnessed `before` that `seq`, oldest first."""
    return {"log": replay.log_before(call.table, call.query(Paging).before, call.actor, call.language)}


@api("GET", "/tables/<table>/log.txt", who=PLAYERS)
def log_as_text(call: Call) -> Response:
    """All of the log that the caller witnessed, as plain text."""
    with call.progress() as progress:
        text = log_text(call.table, call.actor, call.language, progress)
    return download(text, call.table.encounter.name, ".txt", "text/plain")


@api("GET", "/tables/<table>/replay", who=GM)
def replay_steps(call: Call) -> Json:
    """`{seq, steps}`: the `seq` of every entry that changed the game, to ask for the view at."""
    table = call.table
    return table.in_turn(lambda: {"seq": table.seq, "steps": table.journal.steps()})
