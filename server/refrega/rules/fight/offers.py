"""How a rule puts an action on a model's action bar."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.requests import Command
from refrega.rules.hooks import Hook


@dataclass(frozen=True)
class Offer:
    """A command that a model might be given. It is previewed as it stands, and greyed with the reason if refused.

    `label` is marked with `N_`, and `detail` is users' text to show beside it. With `pick`, the page first asks for
    the command's `field` on the board. A `minor` offer is folded away in a menu.
    """

    command: Command
    label: str
    icon: str = ""
    order: int = 50
    detail: str = ""
    pick: Literal["point", "model"] | None = None
    field: str | None = None
    minor: bool = False


# Asked with the encounter as the reader knows it, in and out of combat.
OFFERS: Hook[[Encounter, Model], Iterable[Offer]] = Hook()
