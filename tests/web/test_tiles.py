"""Under fog, players get the map's picture in tiles, with nothing in them of what they have not seen."""

import io

import numpy as np
from PIL import Image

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
        assert reader.view()["map"]["picture"] == gm.view()["map"]["picture"] | {"hash": None}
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
