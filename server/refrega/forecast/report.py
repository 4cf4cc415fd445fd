"""A forecast as the GM's page is sent it."""

from typing import TypedDict

from refrega.forecast.run import Run
from refrega.forecast.tally import Totals
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.requests import GM
from refrega.views.wording import reader_of, word, word_error


class ForecastSide(TypedDict):
    side: str
    chance: float
    margin: float


class ForecastFighter(TypedDict):
    id: str
    name: str
    side: str


class HeatSpot(TypedDict):
    side: str
    at: Point
    falls: int


class ForecastView(Totals):
    """A forecast as far as it has got. `typical` and `worst` are numbers of fights, and the party's side is first.

    It is `outdated` if the table has changed since. `heat` is empty if the map has been given another shape.
    """

    id: int
    seed: int
    wanted: int
    running: bool
    failure: str | None
    outdated: bool
    from_round: int | None
    sides: list[ForecastSide]
    fighters: list[ForecastFighter]
    usual_rounds: tuple[int, int]
    heat: list[HeatSpot]
    typical: int | None
    worst: int | None
    unjudged: list[str]


class Forecasts(TypedDict):
    """A table's latest forecast and the one before it, oldest first."""

    forecasts: list[ForecastView]


def forecast_view(number: int, run: Run, now: Encounter, language: str) -> ForecastView:
    is_running, forecast, then = not run.is_over, run.so_far(), run.encounter
    typical, worst, reader = forecast.typical(), forecast.worst(), reader_of(then, GM, language)
    heat = forecast.heat() if _shape(then) == _shape(now) else []
    return {
        **forecast.totals(),
        "id": number,
        "seed": run.seed,
        "wanted": run.fights,
        "running": is_running,
        "failure": word_error(run.failure, language) if run.failure else None,
        "outdated": any(getattr(then, part) != getattr(now, part) for part in ("models", "rules", "doors", "map")),
        "from_round": then.combat.round if then.combat else None,
        "sides": [
            {"side": side, "chance": forecast.chance(side), "margin": forecast.margin(side)} for side in forecast.sides
        ],
        "fighters": [
            {"id": model.id, "name": reader.local(model.label), "side": model.side} for model in forecast.fighters
        ],
        "usual_rounds": forecast.usual_rounds,
        "heat": [{"side": spot.side, "at": spot.at, "falls": spot.falls} for spot in heat],
        "typical": typical.number if typical else None,
        "worst": worst.number if worst else None,
        "unjudged": [word(remark, reader)["text"] for remark in forecast.unjudged()],
    }


def _shape(encounter: Encounter) -> tuple[str, float, float]:
    return encounter.map.surface, encounter.map.width, encounter.map.height
