"""Under fog, players get the map's picture in tiles, with nothing in them of what they have not seen."""

import io
from unittest.mock import ANY

import numpy as np
from PIL import Image

from refrega.formats.tiles import KEPT_SECONDS, TILE, Cutter, Tile
from refrega.model.map import Frame
from tests.support.files import picture
from tests.support.scene import hero

# The picture is red in its top left quarter. Ana is in the blue below it, behind a wall with a door in it.
WALLS = [{"points": [[0, 6], [2, 6]]}, {"id": "door", "kind": "door", "points": [[2, 6], [3, 6]]}]
CELLAR = {
    "rules": {"preset": "pool", "fog": True},
    "map": {"width": 24, "height": 14, "walls": [*WALLS, {"points": [[3, 6], [24, 6]]}]},
    "models": [hero("ana", (2, 5))],
}


def pixels(reply):
    """Whether each is red, whatever its opacity, and whether it shows. The top row comes first."""
    assert reply.status == 200
    red, _, blue, opacity = np.moveaxis(np.array(Image.open(io.BytesIO(reply.data)).convert("RGBA")), 2, 0)
    return red > np.maximum(blue, 100), opacity > 0


def test_a_tile_shows_what_was_explored_and_changes_as_more_is(server):
    gm = server.create(CELLAR)
    server.upload(f"/tables/{gm.table}/picture", "cellar.png", picture((480, 280))).ok()
    ana, idle, screen = gm.join("Ana", "ana"), gm.join("Idle"), gm.screen()

    for reader in (ana, screen):
        assert gm.view()["map"]["picture"]["hash"].encode() not in reader.api("GET").data
        assert reader.view()["map"]["picture"] == gm.view()["map"]["picture"] | {"hash": ANY}
    versions = ana.view()["fog"]["tiles"]["versions"]
    assert sorted(versions) == ["0,0", "1,0", "2,0"]
    closed = ana.api("GET", f"/tiles/0,0?version={versions['0,0']}")
    red, shown = pixels(closed)
    assert not red.any()
    assert (shown.shape, shown[:40].any(), shown[40:].all()) == ((160, 160), False, True)
    assert "immutable" in closed.headers["Cache-Control"]
    assert screen.api("GET", "/tiles/0,0").data == gm.api("GET", f"/tiles/0,0?seat={ana.seat}").data == closed.data
    refused = [
        ana.api("GET", "/tiles/0,1"),
        idle.api("GET", "/tiles/0,0"),
        idle.api("GET", f"/tiles/0,0?seat={ana.seat}"),
    ]
    assert [reply.status for reply in refused] == [404, 404, 403]

    assert ana.do("door", door="door", open=True)["legal"]
    opened = ana.api("GET", f"/tiles/0,0?version={versions['0,0']}")
    assert pixels(opened)[0].any()
    assert opened.headers["Cache-Control"] == "no-store"
    assert ana.view()["fog"]["tiles"]["versions"]["2,0"] == versions["2,0"]

    gm.do("undo")
    assert ana.api("GET", "/tiles/0,0").data == closed.data
    gm.do("set_rules", rules={"fog": False})
    assert ana.view()["map"]["picture"] == gm.view()["map"]["picture"]


def test_the_hash_in_a_players_view_opens_the_whole_picture_masked_to_what_they_know(server):
    gm = server.create(CELLAR)
    server.upload(f"/tables/{gm.table}/picture", "cellar.png", picture((480, 280))).ok()
    ana, idle, screen = gm.join("Ana", "ana"), gm.join("Idle"), gm.screen()

    def address(reader):
        return f"/pictures/{reader.view()['map']['picture']['hash']}"

    closed = address(ana)
    red, shown = pixels(server.request("GET", closed))
    assert (red.any(), shown.shape, shown[:160].any(), shown[160:].all()) == (False, (280, 480), False, True)
    assert address(screen) == closed
    assert not pixels(server.request("GET", address(idle)))[1].any()

    assert ana.do("door", door="door", open=True)["legal"]
    assert pixels(server.request("GET", address(ana)))[0].any()
    assert server.request("GET", closed).status == 404


def test_a_decoded_picture_is_let_go_when_nobody_explores(tmp_path):
    cutter, path, frame = Cutter(), tmp_path / "map.png", Frame(width=8, height=8)
    first, second = (Tile(x, 0, 4, bytes([1]) * TILE**2) for x in (0, 4))
    path.write_bytes(picture())
    before = cutter.tile(path, frame, first), Cutter().tile(path, frame, second)
    Image.new("RGB", (8, 8)).save(path)
    cutter.pass_time(KEPT_SECONDS - 1)
    assert cutter.tile(path, frame, second) == before[1]
    cutter.pass_time(KEPT_SECONDS)
    assert cutter.tile(path, frame, first) != before[0]
