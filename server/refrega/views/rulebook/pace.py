"""Distance from build, load and pace."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

PACE = Chapter(
    N_("Pace and burden"),
    (
        Entry(
            "pace",
            N_("Base rate"),
            N_(
                "The stride grows with height. Burden is the per cent of body weight carried, less the free load. "
                "Additive: stride plus Quickness, less the burden and armour that Strength does not cancel. Clamped: "
                "burden and armour wear down Quickness, but never the stride."
            ),
            ours=(
                N_("The text gives two formulas that disagree, so both are offered."),
                N_(
                    "Distances are in feet, the only unit that gives a walking speed. In the additive formula a light "
                    "load is no bonus, so burden is never negative."
                ),
            ),
            settings="pace_formula stride_ft stride_height_cm cm_per_stride_ft free_load negative_burden",
        ),
        Entry(
            "paces",
            N_("Paces"),
            N_(
                "Each round a model picks a pace before it moves, or else it walks. It covers its base rate times the "
                "pace's factor. Burden and armour, before Strength, bar the faster paces."
            ),
            ours=(N_("The text's tables are missing, so these figures are ours."),),
            settings="paces",
        ),
        Entry(
            "manoeuvre",
            N_("Manoeuvre"),
            N_(
                "The GM may call for a manoeuvre at any pace, and is offered one at the fastest. The roll, with the "
                "model's bonus and the difficulty, is the per cent of the distance covered, up to a limit. The GM may "
                "set a higher result."
            ),
            settings="manoeuvre_dice manoeuvre_grades best_manoeuvre",
            ours=(N_("A player's move waits while the GM is being asked, since the result sets how far it may go."),),
        ),
        Entry(
            "stamina",
            N_("Stamina"),
            N_(
                "Every pace costs stamina, and one that a model cannot pay is barred. It can always walk. Stamina "
                "comes back when the GM grants a rest."
            ),
            settings="full_stamina",
        ),
        Entry(
            "luck",
            N_("Luck points"),
            N_(
                "A luck point rerolls a mishap or a grave hit: the roll to hit, the trample test or the model's own "
                "save, and the damage only where nothing else was rolled. The new roll stands, and also decides a "
                "B stress critical, whose effect the GM picks. Points come back with each level."
            ),
            settings="luck_per_level grave_hit",
        ),
    ),
)
