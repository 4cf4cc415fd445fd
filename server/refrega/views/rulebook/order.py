"""The order of a fight, which every preset shares."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

COMBAT_ORDER = Chapter(
    N_("Combat order"),
    (
        Entry(
            "surprise",
            N_("Surprise"),
            N_(
                "Each hider's Stealth is compared with each opponent's passive Perception. The GM can edit the outcome."
            ),
            ours=(
                N_(
                    "A model that noticed no threat loses its first turn, and cannot react until it ends. That rewards "
                    "an ambush without adding a round."
                ),
            ),
            settings="surprise_takes_turn",
        ),
        Entry(
            "positions",
            N_("Positions"),
            N_("Before initiative, the GM places the models and sets the cover, terrain, hazards and light."),
        ),
        Entry(
            "initiative",
            N_("Initiative"),
            N_(
                "The highest goes first, and Dexterity breaks ties. The order holds from round to round. Adding, "
                "removing or reordering models never skips or repeats a turn."
            ),
            ours=(N_("The text names no dice, so we use the familiar roll plus a modifier."),),
            settings="initiative_dice",
        ),
        Entry(
            "turns",
            N_("Turns and rounds"),
            N_(
                "A turn has movement, an action, a bonus action if the model has one, and a brief interaction, in any "
                "order. A mobility rate or a speed pool replaces this allowance. The GM may end combat at any time."
            ),
            settings="plain_actions hints",
        ),
        Entry(
            "reactions",
            N_("Reactions"),
            N_(
                "An immediate reaction is asked for at once, while the move waits. A deferred one is offered when "
                "the reactor's next turn starts, or is lost. A reaction shot is always immediate, and a zone's "
                "opportunity attack is free. As the turn starts, a player may spend a deferred reaction on "
                "something that the referee does not know."
            ),
            settings="reactions one_reaction",
        ),
        Entry(
            "effects",
            N_("Effects"),
            N_(
                "An effect lasts for some turns or rounds, or until the start or the end of a named model's next turn. "
                "Each turn it can wound, heal, charge an upkeep or allow a save. If the named model leaves, it ends "
                "when that turn would have come."
            ),
            settings="order_effects",
            ours=(
                N_(
                    "An effect of some rounds acts in exactly that many of its bearer's turns, however the order "
                    "changes. A turn that is skipped and given back counts once. An upkeep ends when its payer "
                    "falls."
                ),
            ),
        ),
        Entry(
            "concentration",
            N_("Concentration"),
            N_("A model that takes damage must pass a check, or lose the effect that it is concentrating on."),
            ours=(N_("The text gives no details, so we follow the common d20 rule."),),
            settings="concentration_limit concentration_dc concentration_share",
        ),
        Entry(
            "clock",
            N_("The clock"),
            N_(
                "Each player has a set time to take their turn, or to declare it ahead. Otherwise it is skipped, "
                "unless they gave notice of absence or the GM gives it back."
            ),
            ours=(
                N_(
                    "Everybody gets a short grace, and only the GM skips a player who is online, so that nobody loses "
                    "a turn to slow friends. The clock stops while the table is paused or the server is off."
                ),
                N_(
                    "The clock declines a question that a player leaves unanswered for as long as a turn, so that "
                    "silence stalls no fight. A declared turn may hold a move and an action; once played, it ends by "
                    "itself after the grace."
                ),
            ),
            settings="clock clock_minutes grace_minutes skip_online",
        ),
        Entry(
            "databook",
            N_("The Databook"),
            N_(
                "It shows the order, the round and who has acted; hit points and resources; effects and when they end; "
                "and the actions that each model has left."
            ),
        ),
        Entry(
            "dice",
            N_("Dice"),
            N_(
                "The server rolls, and the log shows every die. It reads sums such as 2d6+3, 4d6kh3, 3d6!, d% and 1d20 "
                "adv."
            ),
        ),
    ),
)
