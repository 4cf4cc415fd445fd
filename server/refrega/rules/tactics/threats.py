"""Where the enemies that a model's side knows of could charge, strike or shoot it on their next turn.

An enemy whose sheet the asker may not read is taken to have the usual speed, a melee weapon, and whatever range
it has shown.
"""

from collections.abc import Iterable
from itertools import islice
from typing import TypedDict

from refrega.geometry.plane import Path, Point
from refrega.model.records import record, replace
from refrega.model.values import Spot
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import gap, in_contact
from refrega.rules.board.placing import spot_meant
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.routes.cache import ANSWERS
from refrega.rules.tactics.asking import About, ModelQuery, about, request_for
from refrega.rules.tactics.contact import cheapest_contact, engaging
from refrega.rules.tactics.next_turn import Menace, menaces
from refrega.rules.tactics.threat_picture import picture_of
from refrega.rules.tactics.threat_shots import could_shoot

RULE = Rule()

CHARGED = Phrase("threat", N_("{ids:models} could charge here next turn"), rule="charge", fields=("ids",))
STRUCK = Phrase("threat.strike", N_("{ids:models} could strike here next turn"), rule="attacks", fields=("ids",))
SHOT = Phrase("threat.shot", N_("{ids:models} could hit here from afar"), rule="attacks", fields=("ids",))
AT_A_STRETCH = Phrase("threat.further", N_("{ids:models} could get here by hurrying"), rule="advance", fields=("ids",))

# No more enemies than this, the nearest, are searched for one answer.
MOST_ENEMIES = 16
# A warning names no more than this.
MOST_NAMED = 3


@record
class Threats(ModelQuery, tag="threats"):
    """Where the model would be open to a charge or a blow: an `outline` of rings, or on a grid `squares`.

    `shots` is the ground open to shots and abilities, and `threats` has both for each enemy (`by`).
    Here `further` is the enemies'. The picture errs towards danger.
    `estimated` says that some enemy's speed is a guess, and `partial` that further enemies were left out.
    """


@record
class Threatened(ModelQuery, tag="threatened"):
    """Who could charge, strike or shoot the model next turn if it stood `at` a spot, as `warnings` to show."""

    at: Spot


class ThreatenedGround(TypedDict, total=False):
    """`squares` on a grid, an `outline` on the open table."""

    squares: list[Point]
    outline: list[Path]


class Threat(ThreatenedGround):
    by: str
    shots: ThreatenedGround


class ThreatPicture(ThreatenedGround):
    shots: ThreatenedGround
    threats: list[Threat]


class ThreatsAnswer(About, ThreatPicture):
    estimated: bool
    partial: bool
    can_go_further: bool


class ThreatenedAnswer(About):
    at: Point
    warnings: list[Remark]


@RULE.handles(Threats)
def threats(inquiry: Inquiry, query: Threats) -> ThreatsAnswer:
    known, actor = inquiry.known, inquiry.actor
    request = request_for(known, actor, query)
    found = menaces(known, actor, request.model, further=query.further)
    # What matters is where the model can go, so enemies are ranked by how near their own range comes to it.
    found.sort(key=lambda menace: gap(known, menace.enemy, request.model) - menace.range - (menace.throw or 0))
    shown = found[:MOST_ENEMIES]
    key = "threats", request.key, actor.is_gm, tuple((menace.is_guessed, menace.throw) for menace in shown)
    picture: ThreatPicture = ANSWERS.get(known, key, lambda: picture_of(known, shown))
    return {
        **about(request),
        **picture,
        "estimated": any(menace.is_guessed for menace in shown),
        "partial": len(found) > MOST_ENEMIES,
        "can_go_further": any(menace.request().allowance.further > 0 for menace in shown),
    }


@RULE.handles(Threatened)
def threatened(inquiry: Inquiry, query: Threatened) -> ThreatenedAnswer:
    known, actor = inquiry.known, inquiry.actor
    request = request_for(known, actor, query)
    model = replace(request.model, at=spot_meant(known, "at", query.at), engaged_with=())
    there = known.with_models(model)
    found = sorted(menaces(there, actor, model), key=lambda menace: menace.gap)
    sure = _able(found)
    armed = [menace for menace in found if menace.throw is not None and menace.enemy.id not in sure][:MOST_ENEMIES]
    shooters = (menace.enemy.id for menace in armed if any(map(could_shoot, menace.options)))
    hurrying = {} if sure else _able(menaces(there, actor, model, further=True))
    groups = (
        (CHARGED, [enemy for enemy, charges in sure.items() if charges]),
        (STRUCK, [enemy for enemy, charges in sure.items() if not charges]),
        (SHOT, list(islice(shooters, MOST_NAMED))),
        (AT_A_STRETCH, list(hurrying)),
    )
    return {**about(request), "at": model.at, "warnings": [phrase(ids=ids) for phrase, ids in groups if ids]}


def _able(found: Iterable[Menace]) -> dict[str, bool]:
    """The enemies that can get at their prey, and whether it is by a charge."""
    near = sorted((one for one in found if one.can_close and one.gap <= one.range), key=lambda menace: menace.gap)
    able: dict[str, bool] = {}
    for menace in (option for one in near[:MOST_ENEMIES] for option in one.options):
        if len(able) == MOST_NAMED:
            break
        if menace.enemy.id in able:
            continue
        walk, prey = menace.request(), menace.prey
        request = engaging(walk, prey)
        if in_contact(menace.encounter, menace.enemy, prey):
            able[menace.enemy.id] = False
        elif request and cheapest_contact(request, prey):
            able[menace.enemy.id] = bool(request.targets)
        elif menace.arm and (menace.has_prey_in_reach or cheapest_contact(walk, prey, menace.arm)):
            able[menace.enemy.id] = False
    return able
