"""The Databook, to download."""

from flask import Response

from refrega.views.databook import databook_csv
from refrega.web.endpoints import PLAYERS, Call, api, download


@api("GET", "/tables/<table>/databook.csv", who=PLAYERS)
def databook(call: Call) -> Response:
    """The state of every model that the caller knows of, as a spreadsheet in the caller's language."""
    view = call.table.written_view(call.actor, call.language)
    return download(databook_csv(view, call.language), call.table.encounter.name, ".csv", "text/csv")
