import importlib
import pickle
import pkgutil

import pytest

import refrega.rules
from refrega.model.requests import Command
from refrega.rules.core.events import TurnEnded, TurnStarted
from refrega.rules.core.ruleset import Hook, Rule, Ruleset
from refrega.rules.standard import RULESET
from tests.support.scene import Scene, foe, hero


def test_every_rule_that_is_declared_is_in_the_standard_ruleset_once():
    names = [module.name for module in pkgutil.walk_packages(refrega.rules.__path__, "refrega.rules.")]
    declared = {name: rule for name in names if (rule := getattr(importlib.import_module(name), "RULE", None))}
    assert [name for name, rule in declared.items() if RULESET.rules.count(rule) != 1] == []


def test_listeners_run_in_the_order_of_the_ruleset():
    hook, first, second = Hook(), Rule(), Rule()
    second.hooks(hook)(lambda: "second")
    first.hooks(hook)(lambda: "first")
    assert Ruleset(first, second).call(hook) == ["first", "second"]
    assert Ruleset(second, first).call(hook) == ["second", "first"]
    assert Ruleset().call(hook) == []


def test_two_rules_cannot_handle_one_command():
    first, second = Rule(), Rule()
    first.handles(Command)(print)
    second.handles(Command)(repr)
    with pytest.raises(ValueError, match="two rules handle Command"):
        Ruleset(first, second)


def test_a_decision_yields_its_events_in_order():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (25, 30)))
    scene.do("end_turn")
    assert scene.decision.events == (TurnEnded(model="ana"), TurnStarted(model="orc"))


def test_an_encounter_that_was_played_on_pickles_and_carries_on():
    wall = {"points": [[14, 25], [14, 35]]}
    scene = Scene(hero("ana", (10, 30)), foe("orc", (45, 30)), walls=[wall], fog=True)
    ana = scene.player("ana")
    assert scene.do("move", by=ana, model="ana", to=[15, 37]).legal
    expected, played = scene.preview("move", by=ana, model="ana", to=[17, 36]), scene.encounter
    scene.encounter = pickle.loads(pickle.dumps(played))
    assert scene.encounter == played
    assert scene.preview("move", by=ana, model="ana", to=[17, 36]) == expected
