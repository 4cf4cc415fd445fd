"""What a game keeps of its recent searches."""

from refrega.model.caches import GameCache
from refrega.model.encounter import Encounter
from refrega.model.records import per_record

# A search tree takes up to a few MB; an answer, a few kB.
SEARCHES = GameCache(24)
# Trees aimed at one goal are small and come by the dozen, so they must not push out the tree of a drag.
AIMED_SEARCHES = GameCache(96)
ANSWERS = GameCache(256)


@per_record
def state_key(_: Encounter) -> object:
    """A key that stands for this very state of the game."""
    return object()
