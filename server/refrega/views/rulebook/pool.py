"""One pool for steps and actions."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

SPEED_POOL = Chapter(
    N_("Speed pool"),
    (
        Entry(
            "pool",
            N_("The pool"),
            N_(
                "A model's speed is a pool of points that refills when the round starts. It pays for steps and actions "
                "alike, in and out of the model's own turn."
            ),
            settings="usual_speed",
        ),
        Entry(
            "penalties",
            N_("Penalties"),
            N_(
                "A step costs 1, plus the penalties of the square that is left and of the model itself: load, "
                "crawling, wounds and poison. Deep water needs a swimmer, and a sheer face needs climbing support. The "
                "lowest ceiling forces a model to kneel."
            ),
            ours=(
                N_("The text gives no cost for swimming. We price it as chest-deep water, the nearest thing to it."),
            ),
            settings="own_penalties penalties steep_needs_support terrain_stacking",
        ),
        Entry(
            "pool-actions",
            N_("Actions"),
            N_(
                "Each action has a cost, and one that the pool cannot pay is refused. A second attack in a turn "
                "takes a technique. Concentrating costs as much as a spell, and is paid as each later round starts. "
                "Unpaid, the effect lapses."
            ),
            ours=(
                N_(
                    "One example prices an attack higher than the table does. We follow the table, as that example's "
                    "own sum does."
                ),
                N_(
                    "Hiding and mounting cost as much as a skill, and disengaging as much as a defence, because the "
                    "table lacks them."
                ),
            ),
            settings="pool_costs",
        ),
        Entry(
            "counter",
            N_("Counter-attack"),
            N_(
                "A model with the technique may strike back when a melee attack does it no damage. Only its pool "
                "limits how often."
            ),
        ),
        Entry(
            "reckless",
            N_("Reckless movement"),
            N_(
                "A reckless model pays nothing for poor visibility. For the rest of the round it fails every test to "
                "notice a trap or an enemy in that area, but its saves are rolled as usual. The GM decides whether it "
                "trips."
            ),
        ),
        Entry(
            "minimum-move",
            N_("Minimum move"),
            N_(
                "A model with any speed that has done nothing else this round can always take one step, whatever it "
                "costs. That empties its pool."
            ),
            settings="minimum_move",
        ),
    ),
)
