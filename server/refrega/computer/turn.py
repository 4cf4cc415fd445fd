"""Plans the next part of a model's turn."""

from refrega.computer import why
from refrega.computer.plan import Plan
from refrega.model.encounter import Encounter
from refrega.model.requests import GM, Actor
from refrega.rules.board.bases import gap
from refrega.rules.board.sides import enemies_of
from refrega.rules.fight.attacks import Attack
from refrega.rules.movement.moves import Move
from refrega.rules.order.passing import EndTurn
from refrega.rules.referee import Referee
from refrega.rules.routes.search import find_route, furthest_legal
from refrega.rules.sight.knowledge import known_to
from refrega.rules.spots.search import spots_beside


def plan_turn(referee: Referee, encounter: Encounter, model_id: str, actor: Actor) -> Plan:
    known = known_to(encounter, actor)
    model = known.models[model_id]
    enemies = sorted(
        (one for one in enemies_of(known, model) if not one.is_down), key=lambda one: gap(known, model, one)
    )
    for enemy in enemies:
        if referee.preview(known, attack := Attack(model=model_id, target=enemy.id), GM).legal:
            return Plan((attack,), why.GOES_FOR(by=model_id, target=enemy.id), actor)
    for enemy in () if model.spent.has_moved else enemies[:1]:
        for at in sorted(spots_beside(known, model, enemy), key=lambda at: gap(known, enemy, model, at))[:3]:
            path = find_route(known, model, at).path
            for way in (path, furthest_legal(known, model, path)):
                if way and referee.preview(known, move := Move(model=model_id, path=way[1:]), GM).legal:
                    return Plan((move,), why.GOES_FOR(by=model_id, target=enemy.id), actor)
    return Plan((EndTurn(model=model_id),), why.DONE(by=model_id), actor)
