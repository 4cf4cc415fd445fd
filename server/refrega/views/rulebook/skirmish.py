"""Mobility, zones and charges."""

from refrega.model.words import N_
from refrega.views.rulebook.entry import Chapter, Entry

SKIRMISH = Chapter(
    N_("Skirmish"),
    (
        Entry(
            "mobility",
            N_("Mobility rate"),
            N_("Moving up to the mobility rate takes one of a turn's actions, and cannot be done twice."),
            ours=(
                N_(
                    "A charge is part of the move and brings no free blow. An attack, a spell, standing up and "
                    "mounting take an action each, so that every turn is a choice."
                ),
            ),
            settings="actions action_costs charge_blow usual_speed",
        ),
        Entry(
            "advance",
            N_("Advance"),
            N_(
                "Once a turn, a model may spend an action to roll and add that many squares to its rate. This can "
                "lengthen a charge."
            ),
            ours=(
                N_(
                    "On the open table each of those squares has a grid square's length, so that both surfaces play "
                    "alike."
                ),
            ),
            settings="advance_dice advance_cm",
        ),
        Entry(
            "zones",
            N_("Zone of Control"),
            N_(
                "An enemy's base may enter the outer ring only by a charge or a squeeze. One that is already inside "
                "may move, but no closer. The inner ring decides squeezes and opportunity attacks. On a grid the rings "
                "are whole squares. An engaged or defeated model has no zone."
            ),
            ours=(
                N_(
                    "The text gives the zone two different depths. We keep both as rings, so that neither passage is "
                    "lost."
                ),
                N_(
                    "A zone does not reach through a wall or a closed door, because no blow could. It does reach "
                    "through a window."
                ),
            ),
            settings="zones zone_cm inner_cm zones_cross_walls",
        ),
        Entry(
            "squeeze",
            N_("Squeeze"),
            N_(
                "Where two models stand too close to walk between, but their inner rings do not touch, a model may "
                "slip through. It costs nothing more and provokes nothing."
            ),
            ours=(
                N_(
                    "The way through is a lane between the inner rings, and nobody may stop in it. That makes the rule "
                    "exact."
                ),
                N_("A charge cannot use a lane or follow a squeeze, or no line would protect those behind it."),
            ),
            settings="squeeze inner_cm charge_after_squeeze",
        ),
        Entry(
            "charge",
            N_("Charge"),
            N_(
                "A charge is a move that ends in contact with one enemy, or with two. Any move that ends so is judged "
                "as a charge. It may cross its target's zone, but no other."
            ),
            ours=(
                N_("A charge may bend, so that it can go round terrain."),
                N_(
                    "A model cannot charge one that it touched when its turn began, or it could step back and claim a "
                    "flank."
                ),
            ),
            settings="charge_targets bent_charges charge_touched",
        ),
        Entry(
            "screens",
            N_("Ranks and screens"),
            N_(
                "A charge may also cross the zone of an enemy whose outer ring overlaps the target's, unless that "
                "enemy stood clearly nearer to the charger. Then it screens the target."
            ),
            ours=(
                N_("Without this, enemies who stand shoulder to shoulder could never be charged."),
                N_(
                    "Two enemies also screen a target when they stand in front of it, one on either side of the "
                    "charger's line: nobody charges between two guards at the one behind them."
                ),
            ),
            settings="charge_ranks screen_cm",
        ),
        Entry(
            "engagement",
            N_("Engagement"),
            N_(
                "Charger and target are engaged: their zones are cancelled, and neither moves again this round. A "
                "melee ends for a model as soon as no enemy touches it."
            ),
        ),
        Entry(
            "vision",
            N_("Vision, flank and rear"),
            N_(
                "A target that sees the charger at any point of its turn's path must be charged from the front, where "
                "its shield counts. One that does not can be hit in the flank or the rear, where it does not."
            ),
            ours=(
                N_(
                    "Exactly side-on is outside the cone, so that a side square on a grid is a flank. The rear line "
                    "halves what is left."
                ),
                N_(
                    "Charges, hiding and the fog share one test of sight: the cone, its range, walls, terrain and "
                    "darkness. Nobody sees a hidden model, so a charge from hiding can take the flank."
                ),
            ),
            settings="vision_deg vision_cm flank_deg rear_deg engaged_watch",
        ),
        Entry(
            "opportunity",
            N_("Opportunity attack"),
            N_(
                "An enemy gets a free blow, against Reflexes, at a model that starts in its inner ring and breaks "
                "away, that is forced into its outer ring, or that flees from it. A hidden mover provokes nothing, and "
                "a surprised enemy gets no blow."
            ),
            ours=(
                N_("Each enemy gets one such blow a turn on a mover, so that splitting a move changes nothing."),
                N_(
                    "A drop, a jump or a strike from below that ends in the ring counts as forced. A push does not "
                    "provoke an enemy whose ring held the model already, or every shove would bring a free blow."
                ),
            ),
            settings="inner_cm",
        ),
        Entry(
            "disengage",
            N_("Disengage"),
            N_(
                "A short step that uses none of the rate. The enemies that it leaves get no opportunity attack on the "
                "model for the rest of the turn."
            ),
            ours=(N_("It takes an action, or nobody would ever risk an opportunity attack."),),
            settings="disengage_cm",
        ),
        Entry(
            "courage",
            N_("Courage"),
            N_("When both sides survive a melee, a model that fails its Courage test flees."),
            ours=(
                N_(
                    "The GM calls the test and sets its difficulty, as the text gives neither. The loser runs at once, "
                    "and is struck as it goes, or where it stands if it is boxed in."
                ),
                N_("The GM is offered the test once both have struck. Play does not wait for the answer."),
            ),
            settings="flee_at_once",
        ),
        Entry(
            "reaction-shot",
            N_("Reaction shot"),
            N_(
                "A character with a ranged attack may name one enemy. If that enemy charges any character, the shot "
                "comes first, against Reflexes. A charger that falls never arrives."
            ),
            ours=(
                N_(
                    "It is once a round, never while engaged, and at the first point in sight and range. The name "
                    "stands until it is changed, to save asking every round."
                ),
            ),
            settings="reaction_shots engaged_shots repeat_shots",
        ),
        Entry(
            "strike-from-below",
            N_("Strike from below"),
            N_(
                "A model in contact with a much larger one may pass a check, strike from beneath, and come out at the "
                "opposite edge of its base, if there is room."
            ),
            ours=(N_("It must be ahead in initiative, which stands for being the quicker."),),
            settings="below_sizes below_needs_initiative",
        ),
        Entry(
            "mounts",
            N_("Mounts"),
            N_(
                "Rider and mount each keep their own sheet and effects. An attacker picks which to strike, and an "
                "area or a hazard catches both. If the mount falls, the rider lands prone beside it. A mount that "
                "had a turn of its own gets one again, after its rider's, when the two part."
            ),
            ours=(
                N_(
                    "Rider and mount move as one model, with the mount's base, rate and ways of moving, because they "
                    "share a base on a real table."
                ),
            ),
        ),
        Entry(
            "trample",
            N_("Trample"),
            N_(
                "After a mounted charge on a target on foot, the rider may spend an action on Riding against Agility. "
                "On a success the target takes the mount's trample damage, with no defence."
            ),
        ),
    ),
)
