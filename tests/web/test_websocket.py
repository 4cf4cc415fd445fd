from random import Random

import pytest
from websocket import ABNF

from refrega.web.websocket import framed, unmasked
from tests.support.club import skirmish
from tests.support.sockets import Socket


@pytest.mark.parametrize("length", [0, 1, 125, 126, 65_535, 65_536])
def test_a_frame_is_the_one_that_another_library_makes(length):
    text = "é" * (length // 2) + "e" * (length % 2)
    assert framed(text) == ABNF(fin=1, opcode=ABNF.OPCODE_TEXT, mask_value=0, data=text.encode()).format()


@pytest.mark.parametrize("offset", range(6))
def test_a_frame_may_be_unmasked_in_pieces(offset):
    data, mask = b"\0\0" + Random(0).randbytes(21), (0, 255, 7, 130)
    masked = ABNF.mask(bytes(mask), data)
    assert unmasked(masked[:offset], mask, offset, 0) + unmasked(masked[offset:], mask, 23 - offset, offset) == data


def test_views_that_do_not_fit_into_the_sockets_buffer_arrive_whole_and_in_order(server):
    walls = [{"points": [[x + 0.001 * step, 50 + step % 2] for step in range(500)]} for x in range(10, 50)]
    gm = server.create(skirmish(map={"width": 120, "height": 90, "walls": walls}))
    with Socket.of(gm) as slow, Socket.of(gm) as quick:
        for turn in range(16):  # Some 5 MB, none of which is read meanwhile.
            slow.emit("sync")
            assert quick.call("command", {"type": "say", "text": str(turn)})["ruling"]["legal"]
        assert slow.settle() == quick.settle()
