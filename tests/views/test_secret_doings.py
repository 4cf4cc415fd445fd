"""Whatever the GM keeps or does out of sight, nobody is sent a message, and no request is answered differently."""

import json
import re
from dataclasses import MISSING, fields
from difflib import unified_diff
from random import Random

import pytest

from refrega.model.errors import ForbiddenError, UnknownError
from refrega.model.requests import GM, Actor, Command, Query
from refrega.rules.standard import RULESET
from refrega.table.history.log import Witness
from refrega.views.databook import databook_csv
from tests.support.club import Club, as_sent, do
from tests.support.scene import Scene, foe, hero

# Walls part the map in three. The heroes are in the west, their rivals in the east, and nobody sees the middle.
WEST, EAST, WIDTH, HEIGHT = 14, 28, 40, 24
PLAYERS_REQUESTS = sorted(
    (kind for kind in RULESET.handlers if issubclass(kind, Command | Query) and "player" in kind.roles),
    key=lambda k: k.tag,
)
POISON = [{"kind": "damage", "amount": "1d4"}, {"kind": "save", "dc": 30}]


class MiddlingDice(Random):
    """A secret roll must not shift what the open ones show."""

    def randint(self, a, b):
        return (a + b + 1) // 2


class World:
    """A table with two opposed players, one without a model, and the shared screen. Lengths are in squares."""

    def __init__(self, club, preset, *, fog, secrets):
        self.club, self.fog, self.unit = club, fog, 2.5 if preset == "skirmish" else 1
        models = [
            hero("ana", self.at(4, 4), hp=30, light=6 * self.unit),
            hero("bo", self.at(4, 8), hp=30),
            foe("orc", self.at(5, 4), hp=60 + secrets, notes="secret" * secrets),
            hero("rex", self.at(34, 4), side="rivals", hp=30),
        ]
        order = [model["id"] for model in models]
        if secrets:
            models += [
                foe("secret1", self.at(9, 18), hp=30, hidden=True, light=9, stats={"stealth": 30}),
                foe("secret2", self.at(20, 10), hp=30, hidden=not fog, light=3),
                foe("secret3", self.at(21, 10), hp=30, hidden=not fog, side="beasts"),
            ]
        rules = {"preset": preset, "fog": fog, "ambient_light": "dark" if preset == "pool" else "bright"}
        ground = {"width": WIDTH * self.unit, "height": HEIGHT * self.unit, "walls": list(self.walls(secrets))}
        self.table = club.create({"rules": rules, "map": ground, "models": models, "order": order})
        self.ana, self.rex = club.seat(self.table, "Ana", "ana", "bo"), club.seat(self.table, "Rex", "rex")
        self.readers = [self.ana, self.rex, club.seat(self.table, "Idle"), Actor(role="screen")]
        self.watchers = [club.watch(self.table, reader) for reader in self.readers]

    def at(self, x, y):
        return [x * self.unit, y * self.unit]

    def walls(self, secrets):
        def piece(x, low, high, **more):
            return {"points": [self.at(x, low), self.at(x, high)], **more}

        yield from (piece(x, 0, HEIGHT) for x in (WEST, EAST))
        yield from (piece(18, 0, 4), piece(18, 4, 5, id="gate", kind="door"), piece(18, 5, 15))
        yield piece(18, 15, 16, **({"id": "secret-door", "kind": "door", "secret": True} if secrets else {}))
        yield piece(18, 16, HEIGHT)
        if secrets and self.fog:
            yield {"points": [self.at(WEST, 20), self.at(17, 20)]}
            yield {"id": "secret-gate", "kind": "door", "points": [self.at(25, 2), self.at(EAST, 2)]}

    def doings(self):
        """The GM's commands, none of which anybody may notice."""
        # No roll of Seek reaches this difficulty, so the traps stay secret.
        hazard = {"dc": 50, "damage": "1d6"}
        trap = {"squares": [[8, 14]], "hidden": True, "hazard": hazard}
        yield "join_combat", {"models": ["secret1", "secret2", "secret3"]}
        yield "move", {"model": "secret2", "to": self.at(20, 14)}
        if self.table.encounter.is_waiting:
            yield "answer_all", {"accept": True}
        yield "undo", {}
        yield "redo", {}
        yield "place_many", {"models": ["secret2", "secret3"], "offset": self.at(0, 1)}
        if self.fog:  # Without it, whoever attacks stops hiding.
            yield "charge", {"model": "secret3", "targets": ["secret2"]}
            yield "attack", {"model": "secret3", "target": "secret2", "outcome": "hit"}
            yield "place", {"model": "secret3", "at": self.at(22, 4)}
            for door in ("gate", "secret-door"):
                yield "door", {"door": door, "open": True}
            yield "edit_map", {"walls": [{"id": "gate", "kind": "door", "locked": True, "points": self.gate()}]}
            yield "door", {"door": "gate", "open": True}
            yield "edit_map", {"walls": [{"points": [self.at(WEST, 6), self.at(16, 7)]}]}
            yield "edit_map", {"lights": [{"at": self.at(15, 4), "range": 9 * self.unit}]}
            yield "paint", {"area": {"kind": "impassable", "squares": [[WEST, 4], [EAST - 1, 4]]}}
            yield "draw", {"kind": "label", "text": "secret", "points": [self.at(15, 4)]}
        yield "edit_map", {"terrain": [trap]}
        yield "undo", {}
        yield "paint", {"area": {"kind": "difficult", "hidden": True, "squares": [[6, 12]], "hazard": hazard}}
        yield "edit_map", {"terrain": [trap]}
        yield "edit_map", {"exits": [{"id": "secret-exit", "at": self.at(4, 4), "hidden": True}]}
        yield "add_models", {"squads": [{"fields": {"name": "secret", "hidden": True}}], "at": self.at(24, 20)}
        yield "affect_area", {"models": ["secret1"], "damage": "1d4", "save": {"dc": 30}, "effect": "secret"}
        yield "add_effect", {"model": "secret1", "name": "secret", "source": "secret2", "concentration": True}
        yield "add_effect", {"model": "ana", "name": "secret", "secret": True, "concentration": True}
        yield "add_effect", {"model": "orc", "name": "secret", "secret": True, "until": "end", "of": "secret1"}
        yield "add_effect", {"model": "secret2", "name": "secret", "pulses": POISON}
        yield "edit_model", {"model": "bo", "fields": {"notes": "secret"}}
        yield "edit_model", {"model": "bo", "fields": {"effects": [{"id": "secret", "name": "secret", "secret": True}]}}
        yield "edit_model", {"model": "orc", "fields": {"notes": "secret"}}
        yield "roll_surprise", {"hiders": ["secret1"], "among": ["secret1", "secret2", "secret3"]}
        order = ("ana", "bo", "orc", "rex", "secret3", "secret1", "secret2")
        yield "set_order", {"places": [{"models": [key]} for key in order]}
        for kind, more in [
            ("damage", {"amount": "1"}),
            ("heal", {"amount": "1"}),
            ("declare", {"to": self.at(20, 20)}),
            ("face", {"facing": 45}),
            ("courage", {"outcome": "pass"}),
            ("give_turn", {}),
            ("damage", {"amount": "99"}),
            ("remove", {}),
        ]:
            yield kind, {"model": "secret2", **more}
        yield "rest", {"models": ["secret1"]}
        yield "leave_map", {"model": "secret3"}
        yield "say", {"text": "secret", "to": []}

    def gate(self):
        return [self.at(18, 4), self.at(18, 5)]

    def request(self, kind, target):
        """A request of that kind with its needed fields, and those that make it do something."""
        spot = self.at(3, 6)
        values = {"model": "ana", "models": ["bo"], "target": target, "targets": [target], "at": spot}
        values |= {"offset": self.at(1, 0), "facing": 10, "dice": "1d6", "text": "Hello", "resource": "chakra"}
        values |= {"action": "skill", "posture": "kneeling", "pace": "jog", "skill": "athletics", "kind": "circle"}
        values |= {"door": "secret-door", "open": True, "prompt": "none", "accept": True, "altitude": 1}
        values |= {"fields": {}, "ability": "None", "dc": 10, "exit": "secret-exit"}
        values |= {"points": [spot, self.at(30, 6)], "command": {"type": "face", "model": "bo", "facing": 9}}
        wanted = {field.name for field in fields(kind) if field.default is MISSING is field.default_factory}
        more = {
            "move": {"to": spot},
            "declare": {"to": spot},
            "disengage": {"to": self.at(3, 4)},
            "overlay": {"model": "ana"},
            "measure": {"from_model": "ana", "to_model": target},
            "nominate": {"target": target},
            "area_outline": {"target": {"shape": "circle", "size": 2}},
            "standing_answer": {"kind": "opportunity", "answer": "always"},
        }
        return {"type": kind.tag, **{name: values.get(name) for name in wanted}, **more.get(kind.tag, {})}

    def answer(self, send, actor, request):
        try:
            reply = send(actor, request, "en")
        except (ForbiddenError, UnknownError) as error:
            return [request["type"], error.code]
        return [request["type"], reply["answer"] if isinstance(reply, dict) else reply.ruling]

    def transcript(self):
        """Every request that a player can make, previewed, sent and taken back; then all that each reader can read."""
        table, heard = self.table, []
        for kind in PLAYERS_REQUESTS:
            seen, unseen = self.request(kind, "orc"), self.request(kind, "secret1")
            for request in [seen] if seen == unseen else [seen, unseen]:
                if issubclass(kind, Query):
                    heard += [self.answer(table.query, reader, request) for reader in self.readers]
                    continue
                heard += [self.answer(table.preview, reader, request) for reader in self.readers]
                before = table.seq
                heard.append(self.answer(table.submit, self.ana, request))
                if table.seq > before and kind.is_game:
                    do(table, "undo")
                elif kind.tag == "release":
                    do(table, "assign", model="ana", seat=self.ana.seat)
        do(table, "damage", model="ana", amount="2")
        for reader, watcher in zip(self.readers, self.watchers, strict=True):
            view = as_sent(table.view(reader, "en"))
            assert view | {"seq": 0} == self.club.views[watcher] | {"seq": 0}
            witness = Witness(reader, frozenset(view["you"]["sides"]), "en")
            heard += [
                [each for each in self.club.heard[watcher] if each[0] != "presence"],
                databook_csv(view, "en").decode(),
            ]
            seq = table.seq
            while page := table.readers.log.before(witness, seq):
                heard.append(page)
                seq = page[0]["seq"]
        text = re.sub(r'("(seq|prev)": |"/seq", "value": )\d+', "a number", json.dumps(heard))
        ids = {}
        text = re.sub(r"\b[0-9a-f]{12}\b", lambda found: f"id {ids.setdefault(found[0], len(ids))}", text)
        return text.replace("{", "\n{")


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, dice=MiddlingDice(0))
    yield club
    club.stop()


@pytest.mark.parametrize(
    ("preset", "fog"), [("skirmish", False), ("skirmish", True), ("pool", True), ("pace", False), ("locations", True)]
)
def test_a_world_full_of_secrets_looks_like_one_with_none(club, preset, fog):
    bare, full = (World(club, preset, fog=fog, secrets=secrets) for secrets in (False, True))
    for kind, command in full.doings():
        before = [list(club.heard[watcher]) for watcher in full.watchers]
        assert do(full.table, kind, GM, **command, override=True)["legal"], kind
        assert [club.heard[watcher] for watcher in full.watchers] == before, kind

    transcripts = [world.transcript() for world in (bare, full)]
    differences = "\n".join(unified_diff(*map(str.splitlines, transcripts), lineterm=""))
    assert not differences, differences


def fogged(*models, **options):
    """Ana looks east at a wall with a secret door in it."""
    walls = [
        {"points": [[30, 0], [30, 25]]},
        {"id": "door", "kind": "door", "secret": True, "points": [[30, 25], [30, 35]]},
        {"points": [[30, 35], [30, 60]]},
    ]
    scene = Scene(hero("ana", (10, 30)), *models, walls=walls, fog=True, **options)
    return scene, scene.player("ana")


def test_a_secret_door_stays_as_it_was_last_seen():
    scene, ana = fogged()

    def shown_after(type, **fields):
        scene.do(type, **fields)
        return [wall["open"] for wall in scene.view(ana)["map"]["walls"] if wall["kind"] == "door"]

    assert shown_after("face", model="ana", facing=180) == []
    assert shown_after("door", door="door", open=True) == []
    assert shown_after("face", model="ana", facing=0) == [True]
    assert shown_after("face", model="ana", facing=180) == [True]
    assert shown_after("door", door="door", open=False) == [True]
    assert shown_after("face", model="ana", facing=0) == []


def test_a_caster_knows_of_a_spell_on_a_model_out_of_sight_and_can_drop_it():
    scene, ana = fogged(foe("orc", (50, 10)))
    scene.do("add_effect", model="orc", name="Hex", source="ana", concentration=True)

    assert scene.view(ana)["concentrating"] == {"ana": ["Hex"]}
    assert scene.do("drop_concentration", by=ana, model="ana").legal
    assert scene["orc"].effects == ()


def test_a_secret_effect_leaves_its_open_namesake_alone():
    scene, ana = fogged()
    for secret in (False, True):
        scene.do("add_effect", model="ana", name="Cursed", secret=secret)

    assert [effect["name"] for effect in scene.view(ana)["models"]["ana"]["effects"]] == ["Cursed"]


def test_what_cuts_an_unseen_move_short_is_not_told():
    scene, ana = fogged(foe("orc", (50, 10)), foe("wolf", (46.5, 10), side="beasts"), order=["orc", "ana", "wolf"])
    assert scene.do("move", model="orc", path=[[62, 10]]).outcome == "waiting"
    scene.do("edit_map", walls=[{"points": [[58, 0], [58, 20]]}])
    scene.answer(False)

    assert [line["code"] for line in scene.entries()[-1]["lines"]][-2:] == ["cut_short", "wall"]
    assert scene.log(ana) == []
