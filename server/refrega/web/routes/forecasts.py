"""Forecasts: the computer plays a table's encounter many times. None of this changes the table."""

from typing import Annotated

from refrega.forecast.recording import Recording
from refrega.forecast.report import Forecasts, forecast_view
from refrega.forecast.tally import MOST_FIGHTS
from refrega.model.declarations import Between
from refrega.model.errors import UnknownError
from refrega.model.records import Json, record
from refrega.model.words import N_
from refrega.web.endpoints import GM, Call, api

_FIGHT = "/tables/<table>/forecasts/<int:number>/fights/<int:fight>"


@record
class NewForecast:
    """The same `seed` gives the same result. Without one, it is made up."""

    fights: Annotated[int, Between(1, MOST_FIGHTS)]
    seed: int | None = None


@api("GET", "/tables/<table>/forecasts", who=GM)
def list_forecasts(call: Call) -> Forecasts:
    """`{forecasts}`: the latest and the one before it, oldest first, as far as they have got."""
    now, language = call.table.encounter, call.language
    runs = list(call.site.forecasts.runs_of(call.table_id).items())
    return {"forecasts": call.offload(lambda: [forecast_view(number, run, now, language) for number, run in runs])}


@api("POST", "/tables/<table>/forecasts", who=GM, status=201, body=NewForecast)
def start_forecast(call: Call) -> Forecasts:
    """Starts a forecast from the table as it is now, stops any other, and answers with the table's `forecasts`."""
    wish = call.body(NewForecast)
    call.site.forecasts.start(call.table_id, call.table.encounter, wish.fights, wish.seed)
    return list_forecasts(call)


@api("POST", "/tables/<table>/forecasts/<int:number>/stop", who=GM)
def stop_forecast(call: Call, number: int) -> Forecasts:
    """Stops a forecast, which keeps the fights that it has played, and answers with the table's `forecasts`."""
    call.site.forecasts.run(call.table_id, number).stop()
    return list_forecasts(call)


@api("GET", _FIGHT, who=GM)
def fight_steps(call: Call, number: int, fight: int) -> Json:
    """`{steps}`: the steps of one of a forecast's fights, which are numbered from 0."""
    return {"steps": list(range(len(_recording(call, number, fight).moments)))}


@api("GET", _FIGHT + "/<int:step>", who=GM)
def fight_view(call: Call, number: int, fight: int, step: int) -> Json:
    """The view after a step of that fight."""
    recording = _recording(call, number, fight)
    if step >= len(recording.moments):
        raise UnknownError(N_("This fight has no such step."))
    return call.offload(recording.view_at, step, call.language)


def _recording(call: Call, number: int, fight: int) -> Recording:
    desk = call.site.forecasts
    return desk.recording(desk.run(call.table_id, number), fight, call.offload)
