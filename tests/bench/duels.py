"""The computer's play: mirror fights against a plain opponent, self-play on every ready encounter, and its speed."""

import json
import time
from collections import Counter
from pathlib import Path
from random import Random

from refrega.computer import why
from refrega.computer.marching import march
from refrega.computer.player import actor_for, next_plan
from refrega.computer.selfplay import MOST_PLANS, play_out, victor
from refrega.computer.situation import Situation, fastest_pace
from refrega.computer.standard import REFEREE
from refrega.computer.stands import Stand, stands_beside, vantages
from refrega.computer.weapons import Weapons
from refrega.formats.encounter import load_encounter
from refrega.rules.actions.pace import PickPace
from refrega.rules.actions.plain import Act
from refrega.rules.board.bases import centre_of
from refrega.rules.movement.moves import Move
from refrega.rules.sight.knowledge import known_to
from tests.bench.party import listening
from tests.support.sockets import Socket

READY = sorted((Path(__file__).parents[2] / "maps").glob("*.json"))
# In squares: the field of a mirror fight.
FIELD = (36, 18)


def ready(path):
    return REFEREE.open(load_encounter(json.loads(path.read_text(encoding="utf-8")))[0])


def mirrored(number):
    """A band of a ready encounter against its own image, under that encounter's rules, on a field with two walls."""
    random, file = Random(number), json.loads(READY[number % len(READY)].read_text(encoding="utf-8"))
    sides = sorted({model["side"] for model in file["models"]} - {"neutral"})
    band = [model for model in file["models"] if model["side"] == sides[number // len(READY) % len(sides)]]
    square = 2.5 if file["map"]["surface"] == "table" else 1
    (width, height), models = FIELD, []
    rows = random.sample(range(1, height - 2, 3), min(len(band), 5))
    for model, y in zip(band, rows, strict=False):
        # A grid names a large model by its left square, so its image starts further left.
        x, wide = random.randrange(2, 9), {"large": 2, "huge": 3}.get(model.get("size"), 1) * (square == 1)
        for side, at, facing in (("west", x, 0), ("east", width - x - wide, 180)):
            place = {
                "id": f"{side}-{model['id']}",
                "side": side,
                "at": [at * square, (y + 1) * square],
                "facing": facing,
            }
            models.append(model | place | {"pc": False, "hidden": False, "altitude": 0})
    x, y = random.randrange(11, 15), random.randrange(2, height - 5)
    walls = [{"points": [[at * square, y * square], [at * square, (y + 3) * square]]} for at in (x, width - x)]
    ground = {"surface": file["map"]["surface"], "width": width * square, "height": height * square, "walls": walls}
    rules = {"preset": file["rules"]["preset"]}
    return REFEREE.open(load_encounter({"rules": rules, "map": ground, "models": models})[0])


def plain_turn(referee, encounter, model_id):
    """Charges the nearest and hits the weakest, with its best weapon. An archer stays at its range.

    It finds its ways as the computer does, and hurries when it cannot attack.
    """
    actor = actor_for(encounter, model_id)
    now = Situation(referee, known_to(encounter, actor), model_id, actor)
    model = now.model
    if model.is_down or not now.enemies:
        return now.plan(why.DONE, *now.ending())
    if (model.prone or model.kneeling) and now.allows(stand := Act(model=model_id, action="stand")):
        return now.plan(why.STANDS_UP, stand)
    weapons, nearest = Weapons(now), now.enemies[0]
    attacks = list(weapons.options(Stand(model.at)))
    is_archer = now.might.shots > now.might.blows
    if blows := [one for one in attacks if is_archer or not one.is_shot]:
        return now.plan(why.DONE, min(blows, key=lambda one: (one.target.hp, -one.worth)).command)
    if model.spent.attacks and (is_archer or now.gaps[nearest.id] <= now.square):
        return now.plan(why.DONE, *now.ending())
    for spot in vantages(now, [nearest], weapons.range, weapons.left) if is_archer else ():
        if any(weapons.options(spot)) and (way := now.ways.to_point(spot.point, weapons.left)):
            return now.plan(why.DONE, Move(model=model_id, path=way.path[1:]))
    if not now.touching and (pace := fastest_pace(now.board, model)):
        return now.plan(why.DONE, PickPace(model=model_id, pace=pace))
    for spot in sorted(stands_beside(now, nearest, weapons.left), key=lambda spot: (not spot.touches, spot.cost)):
        way = any(weapons.options(spot)) and now.ways.to_spot(spot.at, weapons.left, nearest if spot.touches else None)
        if way:
            return now.plan(why.DONE, Move(model=model_id, path=way.path[1:]))
    if attacks:
        return now.plan(why.DONE, min(attacks, key=lambda one: (one.target.hp, -one.worth)).command)
    goals = [] if now.touching or now.ways.is_stuck else [now.ways.nearest(centre_of(now.board, nearest))]
    return (goals and march(now, goals, why.GOES_FOR, target=nearest.id)) or now.plan(why.DONE, *now.ending())


def duel(number):
    """Whether the computer has "won", "lost" or "drawn" that mirror fight. It plays each end of a field in turn."""
    encounter, plain_side = mirrored(number // 2), ("west", "east")[number % 2]

    def player(referee, encounter):
        active = encounter.combat.active
        if active and not encounter.prompts and encounter.models[active[0]].side == plain_side:
            return plain_turn(referee, encounter, active[0])
        return next_plan(referee, encounter)

    for step in play_out(encounter, number, player=player):
        encounter = step.decision.encounter
    return {None: "drawn", plain_side: "lost"}.get(victor(encounter), "won")


def faults(encounter, seed):
    """Counts the `commands` of a fight, those `refused`, the turns that `stalled`, and whether it was `drawn`."""
    found, turns = Counter(), Counter()
    for step in play_out(encounter, seed):
        turns[encounter.combat and (encounter.combat.turn_id, encounter.combat.active)] += 1
        encounter = step.decision.encounter
        found.update(commands=1, refused=not step.decision.ruling.legal)
    found.update(stalled=sum(count >= MOST_PLANS for count in turns.values()), drawn=victor(encounter) is None)
    return found


def suggestion_times(server, encounter, count=100):
    """In ms. The GM asks for the model whose turn it is, and plays each suggestion, until no enemy is left."""
    gm, times = server.create(encounter), []
    with listening(Socket.of(gm)) as socket:
        while len(times) < count and not (view := gm.view())["combat"]["decided"]:
            if view["prompts"]:
                socket.call("command", {"type": "answer", "prompt": view["prompts"][0]["id"], "accept": False})
                continue
            model, began = view["active"][0], time.perf_counter()
            answer = socket.call("query", {"type": "suggest", "model": model})["answer"]
            times.append(1000 * (time.perf_counter() - began))
            if not all(socket.call("command", command)["ruling"]["legal"] for command in answer["commands"]):
                socket.call("command", {"type": "end_turn", "model": model})
    return times
