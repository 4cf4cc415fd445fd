"""Levels, trees and cover."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

LOCATIONS = Chapter(
    N_("Locations"),
    (
        Entry(
            "checks",
            N_("Checks on the way"),
            N_(
                "A check adds the better of Athletics and Acrobatics, or the player's pick, and takes no action. A "
                "move lists its checks beforehand, and they are rolled as the model walks."
            ),
            ours=(N_("A failed climb ends movement for the turn, or a model could simply try until it passed."),),
            settings="check_dice failed_climb_stops",
        ),
        Entry(
            "difficult",
            N_("Difficult ground"),
            N_(
                "Difficult ground, an obstacle, a low wall, a ledge or a cliff face costs one more square. A model "
                "with a square left may enter without paying in full, and then stops."
            ),
            ours=(N_("These never add up, because the text treats them all as the same difficult ground."),),
            settings="enter_unpaid rough_adds_up low_wall_penalty",
        ),
        Entry(
            "drop",
            N_("Drops"),
            N_(
                "Stepping down asks for a check that is harder for each level. Failure costs one die of damage a level."
            ),
            settings="level_dc fall_die hard_drops",
        ),
        Entry(
            "climb",
            N_("Climbs"),
            N_(
                "A cliff square is the face, at the lower level. Moving along it asks for no check. Stepping up from "
                "it costs nothing more, and asks for a check that is harder for each level."
            ),
            ours=(
                N_(
                    "Stepping up from any other square costs extra, so that a map without cliff squares plays the same."
                ),
            ),
            settings="level_dc climb_penalty",
        ),
        Entry(
            "height",
            N_("Height in melee"),
            N_(
                "Striking upward is at a disadvantage, unless the weapon has reach. A ledge or a canopy counts as "
                "higher, though it is no level."
            ),
            ours=(N_("A blow reaches across only so many levels, or a sword would hit the top of a tower."),),
            settings="melee_levels",
        ),
        Entry(
            "trees",
            N_("Trees"),
            N_(
                "A square of trees on the line from centre to centre gives partial cover, and enough of them block "
                "sight. The squares that the two stand in are not between them. A check climbs into the canopy of "
                "dense trees."
            ),
            ours=(
                N_("The target's own tree square covers it, because it has a trunk to stand behind."),
                N_("A line along a grid line counts what lies on both sides, or large models would see through woods."),
            ),
            settings="trees_blocking own_tree_covers canopy_dc",
        ),
        Entry(
            "hiding",
            N_("Hiding"),
            N_(
                "A model may hide when no enemy sees it: behind their backs, out of their range, in the dark, or "
                "behind walls or trees. It stays hidden until it attacks, ends a move in view, or is found. Seeking "
                "is an action, and finds hidden enemies and traps all round, within the range of vision and behind no "
                "wall."
            ),
            ours=(
                N_("Hiding is an action, with Stealth against passive Perception, to match surprise."),
                N_("A trap is as hard to find as its hazard is to escape, so the GM has only one number to set."),
            ),
        ),
        Entry(
            "cover",
            N_("Cover"),
            N_(
                "An obstacle or a low wall on the line gives partial cover: a bonus to defence, and advantage on "
                "Dexterity saves. A prone model behind it has full cover. Melee across a low wall, or from, into or "
                "over an obstacle, is at a disadvantage."
            ),
            ours=(
                N_("Full cover stops only shots, and stops them both ways. Otherwise lying down would be a fortress."),
            ),
            settings="cover_bonus cover_saves prone_full_cover full_cover_squares full_cover_both_ways",
        ),
        Entry(
            "stairs",
            N_("Stairs"),
            N_(
                "Stepping onto or off stairs, and striking from or into them, has no extra cost, check or disadvantage."
            ),
        ),
        Entry(
            "standing",
            N_("Prone and standing"),
            N_("Dropping prone or kneeling is free. Standing up takes an action, or points from a speed pool."),
            ours=(N_("In Locations it costs half the speed instead, as in the d20 games that its text builds on."),),
            settings="standing_up standing_share",
        ),
        Entry(
            "leaving-reach",
            N_("Leaving reach"),
            N_(
                "Leaving an enemy's reach gives it an attack, unless the model has spent its action to disengage, "
                "which covers the turn."
            ),
            ours=(N_("Locations has this in place of zones, so that a front line still holds."),),
            settings="leaving_reach",
        ),
    ),
)
