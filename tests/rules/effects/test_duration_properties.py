"""Durations, whatever is done to the order. The turns are counted here from the events, apart from the rules."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from refrega.rules.core.events import TurnEnded, TurnMissed, TurnSkipped, TurnStarted
from tests.support.scene import Scene, foe

NAMES, HP = "abcd", 1_000
# Each pulse has its own digit, so the hit points lost say how often each has acted.
PULSES = [{"kind": "damage", "when": "start", "amount": "10"}, {"kind": "damage", "when": "end", "amount": "1"}]
CHANGES = ["end", "end", "skip", "delay", "give", "give", "reorder", "share", "join", "leave", "fall", "rise"]

changes = st.lists(st.tuples(st.sampled_from(CHANGES), st.sampled_from(NAMES), st.permutations(NAMES)), max_size=14)
orders = st.sampled_from([["a", "b", "c"], ["b", "a", "c"], ["c", "b", "a"], [["a", "b"], "c"], ["b", ["c", "a"]]])
quick = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def fight(order):
    return Scene(*(foe(key, (10, 10 + 10 * y), hp=HP) for y, key in enumerate(NAMES)), order=order, order_effects=False)


def change(scene, what, model, order, spared="a"):
    """Whatever the referee refuses is no change."""
    combat = scene.encounter.combat
    order = [key for key in order if key in combat.order]
    one = {"model": model if model in combat.active else combat.active[0]}
    if what in ("leave", "fall") and model in spared:
        what = "end"
    type, fields = {
        "end": ("end_turn", one),
        "skip": ("skip_turn", one),
        "delay": ("delay_turn", one),
        "give": ("give_turn", {"model": next(iter(combat.skipped), model)}),
        "reorder": ("set_order", {"places": [{"models": [key]} for key in order]}),
        "share": ("set_order", {"places": [{"models": part} for part in (order[:2], order[2:]) if part]}),
        "join": ("join_combat", {"models": [model], "share": order[0] if model < "c" else None}),
        "leave": ("surrender", {"model": model}),
        "fall": ("edit_model", {"model": model, "fields": {"defeated": True}}),
        "rise": ("edit_model", {"model": model, "fields": {"defeated": False}}),
    }[what]
    scene.do(type, **fields)
    return scene.decision.events


def then_rounds(steps):
    return [*steps, *[("end", "a", NAMES)] * 24]


@quick
@given(orders, changes, changes, st.integers(1, 3))
def test_an_effect_of_n_rounds_acts_in_exactly_n_turns(order, before, after, rounds):
    scene = fight(order)
    for step in before:
        change(scene, *step)
    scene.do("add_effect", model="a", name="Burning", rounds=rounds, pulses=PULSES)
    for step in then_rounds(after):
        if scene["a"].effects:
            change(scene, *step)
    assert (HP - scene["a"].hp, scene["a"].effects) == (11 * rounds, ())


@quick
@given(orders, changes, changes, st.integers(1, 2), st.sampled_from(["start", "end"]))
def test_an_effect_lasts_for_exactly_the_turns_of_the_model_that_it_names(order, before, after, turns, until):
    scene = fight(order)
    for step in before:
        change(scene, *step, spared="ab")
    scene.do("add_effect", model="a", name="Marked", of="b", turns=turns, until=until)
    seen, was_skipped, is_counted = Counter(), False, False
    for step in then_rounds(after):
        is_owed = "b" in scene.encounter.combat.owed
        for event in change(scene, *step, spared="a" if step[0] == "fall" else "ab"):
            if getattr(event, "model", None) != "b":
                continue
            if isinstance(event, TurnSkipped):
                was_skipped = True
            elif isinstance(event, TurnStarted):
                # A turn that is given back counts, unless the effect has already been through it.
                is_counted, was_skipped, is_owed = not (is_owed and was_skipped), False, False
                seen["start"] += is_counted
            elif isinstance(event, TurnEnded):
                seen["end"] += is_counted
                is_counted = False
            elif isinstance(event, TurnMissed):
                seen.update(["start", "end"])
                was_skipped = False
        assert bool(scene["a"].effects) == (seen[until] < turns)
        if not scene["a"].effects:
            return
