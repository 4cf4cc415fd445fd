"""What every route and socket handler shares."""

from dataclasses import field

from refrega.forecast.desk import Desk
from refrega.model.records import frozen
from refrega.table.hall import Hall
from refrega.web.gate import Gate
from refrega.web.hosting import Hosting
from refrega.web.passes import Passes
from refrega.web.throttle import Pacer
from refrega.web.waiting_room import WaitingRoom


@frozen
class Site:
    hall: Hall
    gate: Gate
    pacer: Pacer
    hosting: Hosting
    waiting_room: WaitingRoom
    passes: Passes = field(default_factory=Passes)
    forecasts: Desk = field(default_factory=Desk)
    # How far each long request has come, by the token that its sender gave it.
    progress: dict[str, float] = field(default_factory=dict)
