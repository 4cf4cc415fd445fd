"""What the d20 game adds to models and to the house rules. Any preset can have any of it."""

from typing import Annotated, Literal

from refrega.model.declarations import Between, Help
from refrega.model.labels import Labels
from refrega.model.records import record
from refrega.model.words import N_

# So many passes make a character stable, and so many failures defeat it.
DEATH_SAVES = 3


@record
class Dying:
    """The death saves so far."""

    passed: Annotated[int, Between(0, DEATH_SAVES)] = 0
    failed: Annotated[int, Between(0, DEATH_SAVES)] = 0

    @property
    def is_stable(self) -> bool:
        return self.passed == DEATH_SAVES


@record
class D20Rules:
    criticals: Annotated[
        bool,
        Help(N_("Critical hits"), N_("The highest roll hits and doubles the damage dice. The lowest misses.")),
    ] = False
    dash: Annotated[bool, Help(N_("Dash"), N_("An action buys the speed once more."))] = False
    dodge: Annotated[bool, Help(N_("Dodge"), N_("An action makes a model hard to hit until its next turn."))] = False
    help: Annotated[bool, Help(N_("Help an ally"), N_("An action gives an ally's next attack advantage."))] = False
    close_shots: Annotated[
        bool, Help(N_("Shots in contact"), N_("A shot is at a disadvantage while an enemy is in contact."))
    ] = False
    long_shots: Annotated[
        bool, Help(N_("Shots at long range"), N_("A shot is at a disadvantage beyond the weapon's short range."))
    ] = False
    prone_edges: Annotated[
        bool, Help(N_("Fighting prone"), N_("Lying prone changes a model's attacks, and those on it."))
    ] = False
    cover_saves: Annotated[
        Literal["advantage", "bonus"],
        Help(N_("Cover and saves"), N_("What cover gives on a Dexterity save.")),
        Labels(advantage=N_("Advantage"), bonus=N_("The same bonus as to defence")),
    ] = "advantage"
    hard_drops: Annotated[
        bool, Help(N_("Drops always hurt"), N_("A drop allows no check, and leaves the model prone."))
    ] = False
    death_saves: Annotated[
        bool, Help(N_("Death saves"), N_("A character at 0 hit points is dying, and not yet defeated."))
    ] = False
    massive_damage: Annotated[
        bool,
        Help(N_("Massive damage"), N_("Damage that leaves a character's most hit points over defeats it at once.")),
    ] = False
