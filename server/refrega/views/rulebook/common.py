"""What holds under every preset."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

COMMON_GROUND = Chapter(
    N_("Common ground"),
    (
        Entry(
            "parts",
            N_("Presets and parts"),
            N_(
                "A preset is a choice of parts: the surface, the movement budget, zones and the kind of reaction. The "
                "GM may mix them, and change any number, even in mid-game. Another preset converts the models' speeds."
            ),
            ours=(
                N_("Only Locations defers reactions, because the other games need the answer before a move can end."),
            ),
            settings="budget zones reactions",
        ),
        Entry(
            "coordinates",
            N_("The table and the grid"),
            N_(
                "Play is on an open table, measured in cm, or on a grid, counted in squares. One square is 2.5 cm. "
                "Square 0;0 is at the bottom left."
            ),
            settings="square inches",
        ),
        Entry(
            "sizes",
            N_("Sizes"),
            N_(
                "A model's size sets the diameter of its base. On a grid, it is as many squares wide as come nearest "
                "to that, and at least one."
            ),
            ours=(N_("These sizes follow common miniatures. A model can be given any other base."),),
            settings="sizes",
        ),
        Entry(
            "contact",
            N_("Gaps and contact"),
            N_(
                "Distances run from base edge to base edge. Touching a limit is allowed. Two bases are in contact when "
                "they touch, or stand on neighbouring squares, with no wall between them."
            ),
        ),
        Entry(
            "moving",
            N_("Moving"),
            N_(
                "The whole base is judged along the whole path. It must stay on the map, and cost no more than is "
                "left. A turn's movement may be split into several moves."
            ),
        ),
        Entry(
            "walls",
            N_("Walls"),
            N_(
                "Walls, windows and closed doors stop a base. Walls, curtains and closed doors stop sight. A low wall "
                "stops neither: it slows, and gives cover."
            ),
        ),
        Entry(
            "doors",
            N_("Doors"),
            N_(
                "A model opens or closes a door within one square of it, but cannot close one on a base. A locked door "
                "stays shut, and a secret one looks like a wall until it is opened."
            ),
        ),
        Entry(
            "exits",
            N_("Stairs and exits"),
            N_(
                "They lead to another scene of the campaign. In a fight, a model must stand on one in its own turn, "
                "and be in no melee. Otherwise next to it is near enough, and friends within six squares may go along. "
                "Whoever arrives joins the fight there, if there is one."
            ),
        ),
        Entry(
            "bases",
            N_("Other models"),
            N_(
                "A base never passes through another that stands, and never blocks sight. The defeated block nothing. "
                "A model that was placed overlapping may move clear, but no deeper. Neutrals are nobody's enemy."
            ),
        ),
        Entry(
            "grid",
            N_("Steps on a grid"),
            N_(
                "A step goes to one of eight neighbours, and may not cut a wall's corner. Allies can be passed, but "
                "not stopped on. Every square of a large model makes the step, and the dearest sets the cost."
            ),
            ours=(N_("A diagonal costs the same as a straight step, which is quickest to count."),),
            settings="diagonals pass_allies",
        ),
        Entry(
            "hexes",
            N_("Hexes"),
            N_(
                "A hex counts as a square in every rule. A step goes to one of six neighbours, so there are no "
                "diagonals. Larger models cover 3, 7 or 12 hexes."
            ),
            ours=(
                N_(
                    "A large model's hexes do not turn with it. A line along a border is inside only what lies on "
                    "both sides."
                ),
            ),
            settings="hex_facing",
        ),
        Entry(
            "terrain",
            N_("Terrain"),
            N_(
                "A penalty is the extra cost of each square, or of each cm that the base's centre travels. A kind "
                "counts once, however its areas overlap. Impassable ground stops a base as a wall does."
            ),
            settings="terrain_stacking",
        ),
        Entry(
            "hazards",
            N_("Hazards and conditions"),
            N_(
                "An area may ask for a check on entry. Failure can stop a model, knock it down, wound it or leave an "
                "effect. Conditions such as rain make every such check harder. The GM can define new kinds of terrain."
            ),
            settings="check_dice",
        ),
        Entry(
            "forced",
            N_("Pushed, thrown or set down"),
            N_(
                "A model that is pushed or thrown stops at walls and bases, pays nothing, and meets drops, hazards and "
                "zones. In the air it meets only the ground that it lands on. Where the referee picks a spot, it picks "
                "one where the model can stand, on the same side of every wall."
            ),
            ours=(N_("A push also stops at impassable ground and at a rise, since nobody is shoved up a cliff."),),
        ),
        Entry(
            "facing",
            N_("Facing"),
            N_(
                "Turning is free on a model's own turn. After a move it faces the way that it went, unless it is told "
                "otherwise or has disengaged."
            ),
        ),
        Entry(
            "free-movement",
            N_("Outside combat"),
            N_("There are no turns, budgets or zones. Walls and bases still block."),
        ),
        Entry(
            "tests",
            N_("Tests"),
            N_(
                "An opposed test adds a skill to the dice, and must reach a base plus the opponent's value. A flat "
                "test adds a bonus, and must reach the AC or the difficulty. Real dice can be typed in."
            ),
            ours=(N_("The rule texts name skills but no dice, so we picked familiar ones."),),
            settings="tests opposed_dice opposed_base flat_dice passive_base players_type_rolls players_keep_sheets",
        ),
        Entry(
            "attacks",
            N_("Attacks"),
            N_(
                "Melee needs contact. A reach weapon strikes across one square, or across the outer ring where there "
                "are zones. A shot needs sight and range. A hit rolls damage, and at 0 hit points a model is defeated."
            ),
            ours=(
                N_("A model with no weapon listed may make any attack, so that a fight needs no preparation."),
                N_(
                    "When the GM or a luck point changes an attack, it is played again with all that followed: later "
                    "wounds, a fall and Concentration. A check that was already rolled keeps its dice."
                ),
            ),
            settings="default_damage reach_squares shield_deg",
        ),
        Entry(
            "go-and-attack",
            N_("Go there and attack"),
            N_(
                "Drop a model on an enemy. It goes into contact by the best way, as a charge where there are zones, "
                "and attacks until the enemy is down or no attack is left. One that can only shoot stays where it is."
            ),
            ours=(N_("A model that cannot attack on arrival has still moved, since contact is worth having too."),),
        ),
        Entry(
            "secrets",
            N_("Secrets"),
            N_(
                "Players are never sent a hidden model, door or hazard. A move is planned on what the player knows. It "
                "stops where it meets something unseen, pays only that far, and reveals it."
            ),
        ),
        Entry(
            "fog",
            N_("Fog of war"),
            N_(
                "A side knows of an enemy only while one of its models sees it, or touches it. Explored ground is "
                "remembered, and so is the spot where an enemy was last seen. Unexplored ground is taken to be open "
                "when a move is planned. The move stops where it finds the way blocked, dangerous or too hard."
            ),
            settings="fog",
        ),
        Entry(
            "light",
            N_("Light"),
            N_(
                "In the dark, a model sees only what is lit or within its darkvision. With a speed pool, unlit ground "
                "counts as low visibility in dim light, and as none in the dark."
            ),
            settings="ambient_light",
        ),
        Entry(
            "appeals",
            N_("Overrides and appeals"),
            N_(
                "The GM's word is last: any refusal can be overridden, and the log says so. A refused player may "
                "appeal, which shows the GM the move and the rule that it breaks."
            ),
        ),
        Entry(
            "movement-only",
            N_("Movement only"),
            N_(
                "The referee keeps to movement and turns. It notes who gets an attack or owes a check, and leaves "
                "those dice to the table."
            ),
            settings="movement_only",
        ),
    ),
)
