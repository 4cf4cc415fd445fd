"""Two encounters that differ only in what a player cannot know give that player the very same messages."""

import json
import re
from difflib import unified_diff
from itertools import pairwise
from random import Random
from zlib import crc32

import pytest

from tests.support.files import picture
from tests.support.scene import foe, hero
from tests.support.server import Server
from tests.support.sockets import Socket

# The heroes are west of a wall down the middle. They keep to the south, so that they never walk into a secret.
MIDDLE, WIDTH, HEIGHT = 20, 40, 30


class World:
    """One table, and everything that its player and its shared screen have been sent. Lengths are in squares."""

    def __init__(self, server, secrets, *, fog, preset):
        self.secrets, self.unit, self.fog = Random(secrets), 2.5 if preset == "skirmish" else 1, fog
        names = [f"secret{secrets}x{count}" for count in range(self.secrets.randint(1, 4))]
        # The first lurks in plain view. The others are beyond the wall, where under fog they need not hide.
        self.unseen = [foe(names[0], self.at(self.secrets.randint(3, 15), 20), hidden=True, light=5)]
        self.unseen += [foe(name, self.beyond(), hidden=not fog, hp=9) for name in names[1:]]
        orc = foe("orc", self.at(14, 4), hp=self.secrets.randint(20, 30), notes=f"secret{secrets}")
        trap = {"squares": [[self.secrets.randint(2, 15), 16]], "hidden": True, "hazard": {"dc": 15, "damage": "1d6"}}
        ground = {"walls": self.walls(), "terrain": [trap], "lights": []}
        if fog:
            ground = {part: ground[part] + more for part, more in self.dungeon().items()}
            # A marsh runs on under the wall, and not equally far.
            ground["terrain"].append(
                {"points": [self.at(12, 1), self.at(MIDDLE, 1), self.beyond(), self.at(MIDDLE, 9), self.at(12, 9)]}
            )
        ground["pins"] = [
            *({"at": self.at(5, 5), "title": f"secret{secrets}"} for _ in range(self.secrets.randint(0, 2))),
            {"id": "sign", "at": self.at(5, 5), "title": "A sign", "shown": True},
            {"id": "room", "at": self.beyond(), "text": f"secret{secrets}", "shown": fog},
        ]
        encounter = {
            "handouts": [{"id": "plot", "text": f"secret{secrets}"}, {"id": "letter", "text": "Dear Ana"}],
            "notes": f"secret{secrets}",
            "rules": {"preset": preset, "fog": fog, "ambient_light": "dim", "clock": "off"},
            "map": {"width": WIDTH * self.unit, "height": HEIGHT * self.unit, **ground},
            "models": [hero("ana", self.at(4, 4), hp=10), *self.unseen, orc],
            "order": ["ana", names[0], "orc"],
        }
        self.gm = server.create(encounter)
        server.upload(f"/tables/{self.gm.table}/picture", "map.png", picture((400, 300))).ok()
        self.player = self.gm.join("Ana", "ana")
        self.rival = self.gm.join("Bo")
        self.gm.do("set_handout", handout="letter", to=[self.player.seat])
        self.sockets = [Socket.of(self.player), Socket.of(self.gm.screen())]
        self.gm_socket = Socket.of(self.gm)
        self.heard = [socket.settle() for socket in self.sockets]

    def at(self, x, y):
        return [x * self.unit, y * self.unit]

    def beyond(self):
        return self.at(self.secrets.randint(MIDDLE + 2, WIDTH - 2), self.secrets.randint(2, HEIGHT - 2))

    def walls(self):
        cuts = [0, *self.secrets.choice([(), (3, 4), (9, 11)]), HEIGHT]
        pieces = [{"points": [self.at(MIDDLE, low), self.at(MIDDLE, high)]} for low, high in pairwise(cuts)]
        if len(pieces) > 1:
            pieces[1] |= {"id": "secret-door", "kind": "door", "secret": True}
        return pieces

    def dungeon(self):
        """What lies beyond the wall, and is a secret only under fog. A passage starts right at the wall."""
        kinds = ["wall", "door", "window", "curtain", "low"]
        walls = [{"kind": kind, "points": [self.beyond(), self.beyond()]} for kind in self.secrets.sample(kinds, 3)]
        passage = {"points": [self.at(MIDDLE, self.secrets.choice([3, 4, 9, 11])), self.beyond()]}
        return {
            "walls": [*walls, passage],
            "terrain": [
                {"kind": "impassable", "points": [self.beyond() for _ in range(4)]},
                {"kind": "trees", "squares": [[MIDDLE, self.secrets.randint(2, 9)]]},
            ],
            "lights": [{"at": self.beyond(), "range": 20 * self.unit}],
        }

    def behind_the_screen(self):
        """The GM does things that nobody should learn of, and not the same things in each world."""
        for _ in range(self.secrets.randint(0, 3)):
            model = self.secrets.choice(self.unseen[1:] or [None])
            commands = [
                {"type": "roll", "dice": "3d6", "secret": True},
                {"type": "describe", "notes": str(self.secrets.random())},
                {"type": "edit_model", "model": "ana", "fields": {"notes": str(self.secrets.random())}},
                {"type": "face", "model": self.unseen[0]["id"], "facing": self.secrets.randrange(360)},
                {"type": "add_model", "fields": {"name": "secret", "at": self.beyond(), "hidden": True}},
                {"type": "set_pin", "at": self.at(self.secrets.randint(2, 8), 5), "text": "secret0"},
                {"type": "set_pin", "pin": "room", "at": self.beyond(), "title": "secret0"},
                {"type": "set_handout", "title": "secret0", "to": [self.rival.seat]},
                {"type": "set_handout", "handout": "letter", "to": [self.rival.seat, self.player.seat]},
                {"type": "set_handout", "handout": "plot", "picture": self.gm.view()["map"]["picture"]["hash"]},
            ]
            if self.fog:
                commands += [
                    {"type": "edit_map", **self.dungeon()},
                    {"type": "draw", "kind": "label", "text": "secret0", "points": [self.beyond()]},
                    {"type": "draw", "kind": "stroke", "points": [self.beyond(), self.beyond()]},
                ]
            if model:
                self.gm_socket.call("preview", {"type": "move", "model": model["id"], "to": self.beyond()})
                commands += [
                    {"type": "place", "model": model["id"], "at": self.beyond()},
                    {"type": "damage", "model": model["id"], "amount": "1"},
                    {"type": "add_effect", "model": model["id"], "name": "secret", "until": "end", "of": "ana"},
                ]
            assert "ruling" in self.gm_socket.call("command", {**self.secrets.choice(commands), "override": True})

    def play(self, random):
        """One public step, which is the same in both worlds."""
        anywhere = self.at(random.randint(1, WIDTH - 1), random.randint(1, HEIGHT - 1))
        guess = random.choice(["orc", "nobody", self.unseen[0]["id"]])
        for event, request in [
            ("preview", {"type": "move", "model": "ana", "to": anywhere}),
            (
                "preview",
                {"type": "move", "model": "ana", "path": [anywhere]} if self.unit > 1 else {"type": "end_turn"},
            ),
            ("preview", {"type": "charge", "model": "ana", "targets": [guess]}),
            ("preview", {"type": "door", "door": "secret-door", "open": True}),
            ("query", {"type": random.choice(["reach", "threats", "offers", "overlay"]), "model": "ana"}),
            ("query", {"type": "measure", "from_model": "ana", "to_model": guess}),
        ]:
            answer = json.dumps(self.sockets[0].call(event, request))
            self.heard.append(json.loads(answer.replace(f"\\u201c{guess}\\u201d", "the guess")))
        nearby = self.at(random.randint(2, 8), random.randint(2, 8))
        if random.random() < 0.6:
            self.heard.append(self.player.api("POST", "/commands", {"type": "move", "model": "ana", "to": nearby}).json)
        else:
            self.gm.do("end_turn")
        self.gm_socket.call("preview", {"type": "move", "model": "orc", "to": anywhere})
        self.gm_socket.call("signal", {"kind": "drag"})
        self.heard += [self.player.api("GET", path).data.decode() for path in ("", "/log", "/log.txt", "/reach/ana")]

    def fight(self):
        """Blows without dice, which would differ between the worlds. The area catches the unseen too."""
        self.gm.do("attack", model="orc", target="ana", outcome="hit", damage=1, override=True)
        self.gm.do("affect_area", models=[*(model["id"] for model in self.unseen), "ana", "orc"], damage="1")

    def transcript(self):
        for name in (f"{column},{row}" for column in range(5) for row in range(2)) if self.fog else ():
            tile = self.player.api("GET", f"/tiles/{name}")
            assert tile.status == 200 if name == "0,0" else tile.status in (200, 404)
            self.heard.append([tile.status, crc32(tile.data)])
        if self.fog:
            whole = self.player.server.request("GET", f"/pictures/{self.player.view()['map']['picture']['hash']}")
            assert whole.status == 200
            self.heard.append(crc32(whole.data))
        for guess in ("plot", "nothing"):
            self.heard.append(self.player.api("GET", f"/handouts/{guess}/picture").json)
        for socket in self.sockets:
            socket.settle()
            self.heard += [list(socket.events[event]) for event in ("patch", "signal")]
        for socket in (*self.sockets, self.gm_socket):
            socket.close()
        text = json.dumps(self.heard, indent=1).replace('\\"', '"')
        assert not self.fog or self.gm.view()["map"]["picture"]["hash"] not in text
        for made_up in (self.gm.table, self.player.seat, self.rival.seat):
            text = text.replace(made_up, "an id")
        text = re.sub(r'("(seq|prev|time)": ?|"/seq",\s+"value": )[\d.]+|\d+:\d\d(:\d\d)?', "a number", text)
        turns = {}
        return re.sub(r"\b[0-9a-f]{12}\b", lambda found: f"id {turns.setdefault(found[0], len(turns))}", text)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("worlds") / "data") as running:
        yield running


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize(("seed", "preset"), [(1, "skirmish"), (2, "skirmish"), (3, "pool"), (4, "locations")])
def test_a_player_cannot_tell_two_worlds_apart(server, seed, preset, fog):
    transcripts = []
    for secrets in (seed * 10, seed * 10 + 1):
        world, public = World(server, secrets, fog=fog, preset=preset), Random(seed)
        for _ in range(6):
            world.behind_the_screen()
            world.play(public)
        world.fight()
        transcripts.append(world.transcript())

    assert not (differences := "\n".join(unified_diff(*map(str.splitlines, transcripts), n=12, lineterm=""))), (
        differences
    )
    assert not re.search(r"secret\d", transcripts[0])
    assert all(
        heard in transcripts[0]
        for heard in ('"legal": true', '"ops"', '"cards"', '"beats"', '"drag"', "A sign", "Dear Ana")
    )
    assert '"unexplored"' in transcripts[0] or not fog
