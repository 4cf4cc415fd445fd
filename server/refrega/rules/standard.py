"""The rules that every table plays by. Rules that listen for the same thing run in this order."""

from refrega.rules import action_bar, appeals, go_and_attack
from refrega.rules.abilities import costs as ability_costs
from refrega.rules.abilities import lasting, triggers, using, volleys
from refrega.rules.actions import advance, budget_sheets, concentrating, dash, hiding, pace, plain, resting, seeking
from refrega.rules.board import facing
from refrega.rules.budgets import converting, refilling
from refrega.rules.clock import facts as clock_facts
from refrega.rules.clock import plans, skipping, timing
from refrega.rules.consequences import (
    amending,
    area,
    bound_saves,
    by_the_gm,
    concentration,
    damage,
    dying,
    falling_due,
    luck,
    mounts,
    pulses,
    resources,
    suffering,
)
from refrega.rules.core import prompts
from refrega.rules.core.ruleset import Ruleset
from refrega.rules.editor import edit_map, layout, painting
from refrega.rules.effects import commands as effect_commands
from refrega.rules.effects import conditions as effect_conditions
from refrega.rules.effects import durations
from refrega.rules.effects import facts as effect_facts
from refrega.rules.fight import (
    attacks,
    below,
    courage,
    courage_offer,
    deferred,
    dodge,
    edges,
    grapple,
    helping,
    opportunity,
    reactions,
    shots,
    shove,
    standing_answers,
    trample,
)
from refrega.rules.fight import conditions as attack_conditions
from refrega.rules.fight import terrain as attack_terrain
from refrega.rules.flying import altitude, falling
from refrega.rules.hazards import checks, overhead, reckless, traps
from refrega.rules.journeys import arriving, leaving
from refrega.rules.movement import doors, exits, face_and_place, forced, groups, making_room, melee, moves, walk
from refrega.rules.order import combat, initiative, joining, next_turn, passing, riders, surprise
from refrega.rules.paths import trail
from refrega.rules.referee import Referee
from refrega.rules.sight import leads, looking, veils
from refrega.rules.staging import ability_form, add_many, claims, mixes, models, settings, sheets
from refrega.rules.tactics import charges, overlay, reach, shown_range, threats
from refrega.rules.talk import chat, drawings, notes, templates
from refrega.rules.terrain import kinds

RULESET = Ruleset(
    prompts.RULE,
    # A model has finished turning before anything depends on what it sees.
    facing.RULE,
    # Budgets are refilled before anything else happens in a round.
    converting.RULE,
    refilling.RULE,
    # Who has fallen is settled before who is still in a melee.
    dying.RULE,
    damage.RULE,
    resources.RULE,
    concentration.RULE,
    mounts.RULE,
    suffering.RULE,
    bound_saves.RULE,
    by_the_gm.RULE,
    luck.RULE,
    amending.RULE,
    area.RULE,
    # Moving.
    moves.RULE,
    groups.RULE,
    walk.RULE,
    face_and_place.RULE,
    forced.RULE,
    doors.RULE,
    exits.RULE,
    making_room.RULE,
    melee.RULE,
    trail.RULE,
    # At one spot of a path, a trap comes first, then the ground's checks, then the enemy's reactions.
    kinds.RULE,
    traps.RULE,
    checks.RULE,
    overhead.RULE,
    reckless.RULE,
    altitude.RULE,
    falling.RULE,
    # Actions, attacks and reactions.
    plain.RULE,
    advance.RULE,
    dash.RULE,
    dodge.RULE,
    helping.RULE,
    pace.RULE,
    resting.RULE,
    budget_sheets.RULE,
    hiding.RULE,
    seeking.RULE,
    attacks.RULE,
    go_and_attack.RULE,
    attack_terrain.RULE,
    edges.RULE,
    using.RULE,
    volleys.RULE,
    triggers.RULE,
    attack_conditions.RULE,
    trample.RULE,
    below.RULE,
    shove.RULE,
    grapple.RULE,
    opportunity.RULE,
    shots.RULE,
    reactions.RULE,
    standing_answers.RULE,
    courage.RULE,
    courage_offer.RULE,
    # A turn starts with kept reactions, then effects, then the clock's questions, then a declared turn.
    deferred.RULE,
    effect_commands.RULE,
    effect_conditions.RULE,
    durations.RULE,
    falling_due.RULE,
    pulses.RULE,
    lasting.RULE,
    ability_costs.RULE,
    concentrating.RULE,
    effect_facts.RULE,
    timing.RULE,
    skipping.RULE,
    plans.RULE,
    clock_facts.RULE,
    # The GM's tools, table talk and queries.
    models.RULE,
    sheets.RULE,
    ability_form.RULE,
    add_many.RULE,
    leaving.RULE,
    arriving.RULE,
    claims.RULE,
    settings.RULE,
    mixes.RULE,
    edit_map.RULE,
    painting.RULE,
    layout.RULE,
    veils.RULE,
    chat.RULE,
    drawings.RULE,
    notes.RULE,
    templates.RULE,
    action_bar.RULE,
    overlay.RULE,
    reach.RULE,
    charges.RULE,
    threats.RULE,
    shown_range.RULE,
    # The turn passes on once all else is settled, and then each side looks at the result.
    combat.RULE,
    surprise.RULE,
    initiative.RULE,
    joining.RULE,
    riders.RULE,
    passing.RULE,
    next_turn.RULE,
    looking.RULE,
    leads.RULE,
    # Appeals are judged again on what each side now sees.
    appeals.RULE,
)

REFEREE = Referee(RULESET)
