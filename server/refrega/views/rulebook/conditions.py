"""Conditions, grappling and flight, which every preset shares. All of it is our own."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

CONDITIONS = Chapter(
    N_("Conditions, grappling and flight"),
    (
        Entry(
            "conditions",
            N_("Conditions"),
            N_(
                "An effect binds its bearer if it has a condition, and its modifiers add to speed, damage or any other "
                "number. A name alone does nothing. Advantage and disadvantage cancel each other. A model may attack "
                "what it cannot see if that is in contact, is seen by an ally, or has attacked and not moved since."
            ),
            ours=(
                N_("A model that cannot move cannot stand up or mount either. What holds a mount holds its rider."),
                N_("A secret effect binds too, but no player is told its name or its source."),
            ),
        ),
        Entry(
            "grapple",
            N_("Shove and grapple"),
            N_(
                "Each replaces one attack, and needs contact and a target at most one size larger. Both roll: "
                "Athletics against the better of Athletics and Acrobatics, and a tie changes nothing. A shove drives "
                "the target one square or lays it prone. A grappler drags its captive at half its rate. The hold ends "
                "when the grappler is out of reach or cannot act, or when the captive spends an action and wins free."
            ),
            ours=(N_("A model that cannot act does not resist."),),
        ),
        Entry(
            "flying",
            N_("Flight"),
            N_(
                "Above the ground a flyer moves at its flying speed, and pays for rising as for the same distance. "
                "It ignores the ground's costs and hazards, and passes over low walls and the models below it. If "
                "it cannot move it drops, a level for every two squares. Distance to it counts its altitude; on a "
                "grid, whichever of the two is larger."
            ),
            ours=(
                N_("Every model counts as one square tall, and walls reach to any height. Coming down is free."),
                N_("A flyer that is knocked prone drops too."),
            ),
        ),
    ),
)
