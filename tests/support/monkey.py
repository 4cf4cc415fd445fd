"""A seeded player of any encounter. It fights in earnest, and in between sends every command that there is."""

from itertools import cycle

from refrega.geometry.plane import distance, heading, towards
from refrega.model.requests import GM, Command
from refrega.rules.board.sides import enemies_of
from tests.support.odd import Inventor


class Monkey(Inventor):
    def __init__(self, random):
        super().__init__(random, [])
        self.kinds = [kind for _, kind in sorted(Command.kinds.items())]
        self._deck = cycle(random.sample(self.kinds, len(self.kinds)))
        self._plain_words = self.words

    def commands(self, table):
        """One that the fight calls for, and then the next from the deck. Each is made when its turn comes."""
        self._look_at(table.encounter)
        yield self._in_earnest(table)
        self._look_at(table.encounter)
        yield self.record(next(self._deck))

    def spot(self):
        """Somewhere near a model, where the walls and the ground have a say."""
        near = self.encounter.models[self.random.choice(self.names)].at
        return self._stride(near, self.random.uniform(0, 360), self.random.uniform(1, 5))

    def _look_at(self, encounter):
        self.encounter = encounter
        active = encounter.combat.active if encounter.combat else ()
        self.names = [*encounter.models, *active * 4]
        effects = [effect.id for model in encounter.models.values() for effect in model.effects]
        self.words = [*self._plain_words, *encounter.doors, *effects, *[prompt.id for prompt in encounter.prompts] * 5]

    def _stride(self, start, way, squares):
        ground = self.encounter.map
        x, y = towards(start, way, squares * ground.square)
        return [round(min(max(x, 0), ground.width - 1)), round(min(max(y, 0), ground.height - 1))]

    def _in_earnest(self, table):
        encounter, combat, random = self.encounter, self.encounter.combat, self.random
        if encounter.prompts and random.random() < 0.8:
            return {"type": "answer", "prompt": random.choice(encounter.prompts).id, "accept": random.random() < 0.7}
        if combat is None:
            return {"type": "start_combat"}
        if combat.paused:
            return {"type": "pause", "paused": False}
        if not combat.active or random.random() < 0.2:
            return {"type": "end_turn"}
        model = encounter.models[random.choice(combat.active)]
        offers = table.query(GM, {"type": "offers", "model": model.id}, "en")["answer"]
        legal = [offer["command"] for offer in offers if offer["legal"]]
        if legal and random.random() < 0.4:
            return random.choice(legal)
        enemy = min(enemies_of(encounter, model), key=lambda other: distance(model.at, other.at), default=model)
        onward = self._stride(model.at, heading(model.at, enemy.at) + random.uniform(-40, 40), random.uniform(2, 5))
        beside = self._stride(enemy.at, random.uniform(0, 360), 2)
        return random.choice(
            [
                *[{"type": "move", "model": model.id, "to": onward}] * 3,
                {"type": "attack", "model": model.id, "target": enemy.id},
                {"type": "place", "model": model.id, "at": beside},
            ]
        )
