"""What the computer means to do."""

from typing import NamedTuple

from refrega.model.requests import Actor, Command
from refrega.model.words import Remark


class Plan(NamedTuple):
    """Commands to send in order, as `actor`. Only the last may roll dice or end the turn."""

    commands: tuple[Command, ...]
    why: Remark
    actor: Actor
