"""What the d20 preset adds to Locations."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

D20 = Chapter(
    N_("d20 (fifth edition)"),
    (
        Entry(
            "d20",
            N_("The d20 game"),
            N_(
                "It plays as Locations does, but reactions are immediate and sight goes to any distance. Cover adds to "
                "AC and to Dexterity saves, and is never full. A drop allows no check, and leaves the model prone. "
                "Each rule of this chapter is a house rule, so any preset can have it."
            ),
            settings="unlimited_sight cover_saves hard_drops",
        ),
        Entry(
            "criticals",
            N_("Critical hits"),
            N_(
                "A natural 20 always hits, and doubles the damage dice. A natural 1 always misses. A hit from contact "
                "on a paralysed or unconscious model is critical too."
            ),
            ours=(N_("With other dice, their highest and lowest totals count, so that opposed tests can have it."),),
            settings="criticals",
        ),
        Entry(
            "dash",
            N_("Dash"),
            N_("An action buys the speed once more."),
            ours=(N_("A speed pool has no action to spend, so there a dash rules out all others in that turn."),),
            settings="dash",
        ),
        Entry(
            "dodge",
            N_("Dodge"),
            N_(
                "Until its next turn, attacks on the model are at a disadvantage, and it has advantage on Dexterity "
                "saves. It gains nothing while it cannot move or act."
            ),
            settings="dodge",
        ),
        Entry("help", N_("Help an ally"), N_("An action gives an ally's next attack advantage."), settings="help"),
        Entry(
            "hard-shots",
            N_("Hard shots"),
            N_(
                "A shot is at a disadvantage beyond the weapon's short range, and while an enemy that can act is in "
                "contact."
            ),
            settings="close_shots long_shots",
        ),
        Entry(
            "fighting-prone",
            N_("Fighting prone"),
            N_(
                "A prone model attacks at a disadvantage. Attacks on it have advantage from contact, and are at a "
                "disadvantage from further off."
            ),
            settings="prone_edges",
        ),
        Entry(
            "dying",
            N_("Dying"),
            N_(
                "A character at 0 hit points is dying, and unconscious. On each of its turns it rolls 1d20: 10 or more "
                "passes, a 1 fails twice, and a 20 brings it back with 1 hit point. Three passes make it stable, and "
                "three failures defeat it. Damage is a failure, or two for a critical hit. Damage that leaves its most "
                "hit points over defeats it at once. Healing ends it."
            ),
            ours=(
                N_("Death saves are rolled in the open, so that friends know how long they have."),
                N_("Outside a fight there are no turns, so the player rolls when the GM calls for it."),
            ),
            settings="death_saves massive_damage",
        ),
    ),
)
