"""Keeps the garbage collector's pauses short.

Python looks through all old objects at once, with every thread standing still: most of a second with a big map open.
So what survives a collection is set aside. It is still freed as soon as nothing refers to it; only cycles among the old
have to wait, for a moment at which nobody is playing.
"""

import gc
import sys
from collections.abc import Mapping

from refrega.web import allocator

# No collection then looks at more than about 30,000 objects.
_THRESHOLDS = (3_000, 2, 1)
_QUIET_SECONDS = 2.0
# In blocks, of which about 12,000 take a MB: the growth that is worth a look when it is quiet, and even when it is not.
_WORTH_A_LOOK = 100_000
_TOO_MUCH = 15_000_000


class Collector:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    def start(self) -> None:
        gc.freeze()
        gc.set_threshold(*_THRESHOLDS)
        gc.callbacks.append(_set_survivors_aside)
        gc.enable()

    def keep_up(self) -> None:
        """Looks through what is new. Call it often during long work.

        Python waits until there are more objects than before, so new ones pile up for as long as they replace old ones.
        """
        gc.collect()

    def tidy(self, quiet_seconds: float) -> None:
        """Hands back what was freed lately, and looks through everything if memory has grown. Call it each second."""
        blocks = sys.getallocatedblocks()
        if blocks - self._blocks > (_WORTH_A_LOOK if quiet_seconds >= _QUIET_SECONDS else max(_TOO_MUCH, self._blocks)):
            gc.unfreeze()
            gc.collect()
            allocator.hand_back()
            self._blocks = sys.getallocatedblocks()
        elif quiet_seconds < _QUIET_SECONDS:
            allocator.hand_back()
        self._blocks = min(self._blocks, blocks)


def _set_survivors_aside(phase: str, collection: Mapping[str, int]) -> None:
    if phase == "stop" and collection["generation"] == 2:
        gc.freeze()
