"""Taking models out of one encounter and into another, as pure steps that a worker thread can run."""

from collections.abc import Sequence
from random import Random

from refrega.computer.standard import REFEREE
from refrega.geometry.plane import Point
from refrega.model.encounter import Encounter
from refrega.model.records import replace
from refrega.model.requests import GM, Command
from refrega.model.ruling import Decision
from refrega.rules.budgets.converting import with_speeds_scaled
from refrega.rules.editor.scaling import Change
from refrega.rules.journeys.arriving import Arrive
from refrega.rules.journeys.leaving import Traveller
from refrega.rules.journeys.renaming import renamed, spare_id
from refrega.table.seating.keys import new_id
from refrega.table.seating.membership import Parcel
from refrega.table.sheets import per_metre, usual_speed


def decided(encounter: Encounter, command: Command, dice: Random) -> Decision:
    return REFEREE.decide(encounter, command, GM, dice)


def parcel_of(
    origin: Encounter, travellers: Sequence[Traveller], to: str, at: Point | None, facing: float | None = None
) -> Parcel:
    return Parcel(
        id=new_id(),
        to=to,
        at=at,
        facing=facing,
        travellers=tuple(travellers),
        per_metre=per_metre(origin),
        usual_speed=usual_speed(origin),
    )


def arrival(encounter: Encounter, parcel: Parcel, dice: Random) -> Decision:
    """Travellers keep their ids, so a model here that has one of them gets another."""
    here, coming = {*encounter.models, *encounter.riders}, set(parcel.ids)
    taken = here | coming
    encounter = renamed(encounter, {key: spare_id(key, taken) for key in sorted(here & coming)})
    lengths = Change(lengths=per_metre(encounter) / parcel.per_metre)
    speeds = parcel.usual_speed.factor_to(usual_speed(encounter))
    travellers = tuple(
        replace(one, model=lengths.applied(with_speeds_scaled(one.model, speeds))) for one in parcel.travellers
    )
    return decided(encounter, Arrive(travellers=travellers, at=parcel.at, facing=parcel.facing), dice)
