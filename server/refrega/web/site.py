"""What every route and socket handler shares."""

from dataclasses import dataclass, field

from refrega.forecast.desk import Desk
from refrega.table.hall import Hall
from refrega.web.gate import Gate
from refrega.web.passes import Passes
from refrega.web.throttle import Pacer


@dataclass(frozen=True)
class Site:
    """`host` and `port` are those that the server listens on."""

    hall: Hall
    gate: Gate
    pacer: Pacer
    host: str
    port: int
    passes: Passes = field(default_factory=Passes)
    forecasts: Desk = field(default_factory=Desk)
