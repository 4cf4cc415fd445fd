"""What the tactics queries have in common."""

from typing import ClassVar, TypedDict

from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError
from refrega.model.records import record
from refrega.model.requests import AT_THE_TABLE, Actor, Query, Role
from refrega.model.values import ModelId
from refrega.model.words import N_
from refrega.rules.routes.request import RouteRequest


@record
class ModelQuery(Query):
    """A question about one model, from the GM or from the player who holds it.

    With `further`, the answer counts on the best advance or the fastest pace. Every answer names the `model`
    and the spot that it was worked out `from`.
    """

    roles: ClassVar[frozenset[Role]] = AT_THE_TABLE

    model: ModelId
    further: bool = False
    reckless: bool = False


# What every answer starts with, so that a client can tell when it is out of date.
About = TypedDict("About", {"model": str, "from": Point})


def request_for(known: Encounter, actor: Actor, query: ModelQuery) -> RouteRequest:
    if not known.obeys(query.model, actor):
        raise ForbiddenError(N_("model: “{model}” is not yours."), model=query.model)
    model = known.models[query.model]
    return RouteRequest(known, model, (model.at,), reckless=query.reckless, further=query.further)


def about(request: RouteRequest) -> About:
    return {"model": request.model.id, "from": request.model.at}
