"""A tiny position to try a rule on, played through the same JSON that a client sends and gets."""

from dataclasses import replace
from random import Random

from refrega.computer.standard import REFEREE
from refrega.formats.derive import load
from refrega.formats.encounter import load_encounter
from refrega.model.requests import GM, Actor, Command, Query
from refrega.rules.sight.knowledge import sides_of
from refrega.views.log_view import account_of, word_account
from refrega.views.table_view import Views
from refrega.views.wording import plain, reader_after, reader_of, word_ruling


def hero(id, at, **fields):
    return {"id": id, "at": list(at), "side": "heroes", "pc": True, "facing": 0, **fields}


def foe(id, at, **fields):
    return {"id": id, "at": list(at), "side": "foes", "facing": 180, **fields}


class Said(dict):
    """A ruling as it is sent, with its fields as attributes, and `why` and `noted` as lists of codes."""

    def __getattr__(self, name):
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None

    @property
    def why(self):
        return [reason["code"] for reason in self["reasons"]]

    @property
    def noted(self):
        return [note["code"] for note in self["notes"]]


class Scene:
    """Models take their turns in the order given; `order=[]` is outside combat. Other keywords are house rules."""

    def __init__(self, *models, size=(100, 60), surface=None, walls=(), terrain=(), lights=(), order=None, **rules):
        ground = {"surface": surface, "width": size[0], "height": size[1]}
        ground |= {"walls": list(walls), "terrain": list(terrain), "lights": list(lights)}
        order = [model["id"] for model in models] if order is None else order
        encounter, warnings = load_encounter({"rules": rules, "map": ground, "models": list(models), "order": order})
        assert not [warning for warning in warnings if warning.code == "unknown_key"], warnings
        self.referee = REFEREE
        self.encounter = REFEREE.open(encounter)
        self.random = Random(0)
        self.decision = None
        self.accounts = []
        self._views = Views()

    def player(self, *model_ids):
        """Seats a player who holds those models."""
        actor = Actor(role="player", seat="-".join(("seat", *model_ids)), name="Player")
        self.encounter = replace(self.encounter, claims=self.encounter.claims | dict.fromkeys(model_ids, actor.seat))
        return actor

    def do(self, type, /, by=GM, **fields):
        before = self.encounter
        self.decision = self.referee.decide(before, load(Command, {"type": type, **fields}), by, self.random)
        self.encounter = self.decision.encounter
        self.accounts.append(account_of(before, self.decision))
        return Said(word_ruling(self.decision.ruling, reader_after(before, self.encounter, by, "en")))

    def preview(self, type, /, by=GM, **fields):
        ruling = self.referee.preview(self.encounter, load(Command, {"type": type, **fields}), by)
        return Said(word_ruling(ruling, reader_of(self.encounter, by, "en")))

    def ask(self, type, /, by=GM, **fields):
        answer = self.referee.consult(self.encounter, load(Query, {"type": type, **fields}), by)
        return plain(answer, reader_of(self.encounter, by, "en"))

    def answer(self, accept=True, /, by=GM, **fields):
        """Answers the first open prompt."""
        return self.do("answer", by=by, prompt=self.encounter.prompts[0].id, accept=accept, **fields)

    def view(self, by=GM):
        return self._views.of(self.encounter, by, "en")

    def entries(self, by=GM):
        sides = sides_of(self.encounter, by)
        return [entry for account in self.accounts if (entry := word_account(account, by, sides, "en"))]

    def log(self, by=GM):
        """Every line so far, as text."""
        return [line["text"] for entry in self.entries(by) for line in entry["lines"]]

    def __getitem__(self, model_id):
        return self.encounter.models[model_id]
