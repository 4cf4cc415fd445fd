"""The pictures of handouts, for those to whom they are shown."""

from flask import Response

from refrega.model.errors import UnknownError
from refrega.model.words import N_
from refrega.views.note_view import handouts_for
from refrega.web.endpoints import WATCHERS, Call, api


@api("GET", "/tables/<table>/handouts/<path:handout>/picture", who=WATCHERS)
def handout_picture(call: Call, handout: str) -> Response:
    """The picture of a handout in the caller's view, as a WebP. No browser keeps it, so that it can be taken back."""
    name = next((one.picture for one in handouts_for(call.table.encounter, call.actor) if one.id == handout), None)
    if name is None:
        raise UnknownError(N_("There is no such picture."))
    content = call.offload(call.hall.pictures.get, name)
    return Response(content, mimetype="image/webp", headers={"Cache-Control": "no-store"})
