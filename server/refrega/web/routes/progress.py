"""How far a long request has come."""

from refrega.model.records import Json
from refrega.web.endpoints import ANYBODY, Call, api


@api("GET", "/progress/<token>", who=ANYBODY)
def progress(call: Call, token: str) -> Json:
    """`{share}`, from 0 to 1, of the request that was sent with that `X-Refrega-Progress` header. Else it is null."""
    return {"share": call.site.progress.get(token)}
