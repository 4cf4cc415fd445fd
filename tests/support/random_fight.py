"""A crowded little fight, and random commands for it that are mostly sensible."""

from itertools import pairwise

from refrega.geometry.plane import towards
from tests.support.scene import foe, hero

SQUARES = (14, 10)


def crowded_encounter(random, rules):
    surface = "table" if rules == {"preset": "skirmish"} else "grid"
    scale = 2.5 if surface == "table" else 1
    spots = random.sample([(x * scale, y * scale) for x in range(2, 12, 2) for y in range(2, 9, 2)], 7)
    models = [
        (hero if index % 2 else foe)(f"m{index}", at, hp=25, counter=index < 3, surprised=index == 2, hidden=index == 4)
        for index, at in enumerate(spots)
    ]
    models[0] |= {"size": "large", "mount": {"name": "Warg", "hp": 6}}
    models[5] |= {"size": "tiny", "weapons": [{"name": "Sling", "kind": "ranged"}, {"name": "Knife"}]}
    ground = {"surface": surface, "width": SQUARES[0] * scale, "height": SQUARES[1] * scale}
    return {"rules": rules, "map": ground, "models": models, "order": [model["id"] for model in models]}


def random_command(random, encounter):
    combat, ids = encounter.combat, list(encounter.models)
    if encounter.prompts and random.random() < 0.6:
        return {"type": "answer", "prompt": random.choice(encounter.prompts).id, "accept": random.random() < 0.7}
    if len(ids) < 5 or random.random() < 0.01:
        fields = {"at": _spot(random, encounter), "pc": random.random() < 0.5, "hp": 15}
        # Ids come round again, as when a script puts back a model that it removed.
        free = [f"m{index}" for index in range(len(ids) + 2) if f"m{index}" not in ids]
        return {"type": "add_model", "fields": {**fields, "id": random.choice(free)}}
    if combat is None:
        return {"type": "start_combat", "surprised": random.sample(ids, 1)}
    kind = random.choices((_of_a_model, _of_the_order, _of_fate), (5, 4, 2))[0]
    model = random.choice(combat.active or ids)
    return kind(random, encounter, model, random.choice([key for key in ids if key != model]))


def _of_a_model(random, encounter, model, other):
    step = towards(encounter.models[model].at, random.randrange(0, 360, 45), 1.3 * encounter.map.square)
    step = [round(value) for value in step]
    options = [
        *[{"type": "move", "path": [step], "override": random.random() < 0.2}] * 4,
        *[{"type": "attack", "target": other, "mount": random.random() < 0.1}] * 3,
        *[{"type": "charge", "targets": [other]}] * 2,
        {"type": "disengage", "to": step},
        {"type": "nominate", "target": other},
        {"type": random.choice(["trample", "strike_below", "mount"]), "target": other, "override": True},
        {"type": random.choice(["dismount", "leave_map", "courage"])},
    ]
    return {"model": model, **random.choice(options)}


def _of_the_order(random, encounter, model, other):
    order = list(encounter.combat.order)
    random.shuffle(order)
    cuts = sorted({0, len(order), *random.choices(range(len(order) + 1), k=6)})
    places = [{"models": order[start:end]} for start, end in pairwise(cuts)]
    outside = [key for key in encounter.models if key not in order] or [other]
    options = [
        *[{"type": "end_turn"}] * 8,
        *[{"type": "set_order", "places": places}] * 2,
        *[{"type": "undo"}] * 3,
        *[{"type": "join_combat", "models": outside[:1], "share": random.choice([None, None, other])}] * 2,
        {"type": "redo"},
        {"type": "end_turn", "model": model},
        {"type": "skip_turn"},
        {"type": "delay_turn"},
        {"type": "give_turn", "model": random.choice(encounter.combat.skipped or [other])},
        {"type": "pause", "paused": random.random() < 0.1},
    ]
    return {"type": "pause", "paused": False} if encounter.combat.paused else random.choice(options)


def _of_fate(random, encounter, model, other):
    pulses = [{"kind": kind, "when": random.choice(["start", "end"])} for kind in ("damage", "save")]
    options = [
        {"type": "remove", "model": random.choice([model, other])},
        {"type": "damage", "model": other, "amount": "4d6"},
        *[{"type": "heal", "model": other, "amount": "20"}] * 2,
        *[{"type": "place", "model": other, "at": _spot(random, encounter), "forced": True}] * 2,
        {"type": "force", "model": other, "to": _spot(random, encounter), "thrown": random.random() < 0.5},
        {"type": "add_effect", "model": other, "name": "Burning", "until": "end", "of": model, "pulses": pulses},
        {"type": "standing_answer", "model": other, "kind": "counter", "answer": "always"},
        {"type": "answer_all", "accept": True},
        random.choice([{"type": "surrender", "model": other}, {"type": "amend", "model": other, "damage": 0}]),
    ]
    return {"type": "end_combat"} if random.random() < 0.02 else random.choice(options)


def _spot(random, encounter):
    return [random.randrange(1, squares - 1) * encounter.map.square for squares in SQUARES]
