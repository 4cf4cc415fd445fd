"""Abilities, saves, types of damage and rests, which every preset shares. All of it is our own."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

ABILITIES = Chapter(
    N_("Abilities, saves and rests"),
    (
        Entry(
            "abilities",
            N_("Abilities"),
            N_(
                "An ability has a cost, a target, a roll to hit or a save, and what follows. It needs range and a "
                "clear line. An area stops at walls, and catches friend, foe and the unseen alike. Its damage is "
                "rolled once for all. What is only text is left to the table, and its cost is still paid."
            ),
            ours=(
                N_("An area that lasts acts on whoever enters it or starts a turn in it, once in a turn."),
                N_("An attack of a multiattack that cannot strike its target goes to another that was picked, if any."),
                N_("A reaction to being attacked comes before the roll, and one to being hit after the damage."),
            ),
        ),
        Entry(
            "saves",
            N_("Saves"),
            N_(
                "A save is the table's dice plus the model's bonus, against the difficulty as written. Passing it "
                "halves the damage, rounded down, or wards it off. It also wards off the push and the effect."
            ),
        ),
        Entry(
            "damage-types",
            N_("Resistances and temporary hit points"),
            N_(
                "After the save, a resistance halves damage of its type, rounded down, a vulnerability doubles it, "
                "and an immunity stops it. Temporary hit points go first. They do not add up: the higher figure stays."
            ),
        ),
        Entry(
            "rests",
            N_("Rests"),
            N_(
                "A long rest restores hit points, stamina, every resource and every use, and ends temporary hit "
                "points. A short rest restores stamina and what is marked for it. Neither raises the fallen."
            ),
        ),
    ),
)
