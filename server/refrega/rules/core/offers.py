"""How a rule puts an action on a model's action bar."""

from collections.abc import Iterable
from dataclasses import fields
from enum import IntEnum, auto
from typing import Literal

from refrega.model.model import Model
from refrega.model.records import Json, frozen
from refrega.model.requests import Command
from refrega.rules.core.ruleset import Hook, Inquiry


class Group(IntEnum):
    """The parts of the action bar, from left to right. Within one, offers keep the ruleset's order."""

    URGENT = auto()
    ATTACKING = auto()
    MOVING = auto()
    OTHER = auto()
    POSTURE = auto()
    LEAVING = auto()


@frozen
class Offer:
    """A command that a model might be given. It is previewed as it stands, and greyed with the reason if refused.

    `label` is marked with `N_`, and `detail` is users' text to show beside it. With `pick`, the page first asks for
    the command's `field` on the board. A `minor` offer is folded away in a menu.
    """

    command: Command
    label: str
    icon: str = ""
    group: Group = Group.OTHER
    detail: str = ""
    pick: Literal["point", "model"] | None = None
    field: str | None = None
    minor: bool = False


# Asked in and out of combat.
OFFERS: Hook[[Inquiry, Model], Iterable[Offer]] = Hook()


def as_sent(command: Command) -> Json:
    """The command as a client would send it."""
    given = {field.name: value for field in fields(command) if (value := getattr(command, field.name)) != field.default}
    return {"type": command.tag, **given}
