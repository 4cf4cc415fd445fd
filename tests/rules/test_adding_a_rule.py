import re
from pathlib import Path

from refrega.model.words import Phrase
from refrega.rules.budgets.choices import BUDGETS
from refrega.rules.core.ruleset import Ruleset
from refrega.rules.referee import Referee
from refrega.rules.standard import RULESET
from refrega.views.rule_form import rule_fields
from tests.support.grid import area, grid
from tests.support.scene import foe, hero

PAGE = (Path(__file__).parents[2] / "docs" / "adding-a-rule.md").read_text(encoding="utf-8")
BUDGET, LISTENER = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
(REGISTRATION,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)


def test_the_example_budget_needs_only_its_registration(monkeypatch):
    module = {}
    exec(BUDGET, module)
    for name, budget in eval(f"{{{REGISTRATION}}}", module).items():
        monkeypatch.setitem(BUDGETS, name, budget)
    scene = grid("locations", hero("a", (0, 0), speed=8, hp=15, max_hp=20), budget="limping")
    assert scene.preview("move", model="a", to=[6, 0]).left == 0
    assert scene.preview("move", model="a", to=[7, 0]).why == ["too_far"]
    assert "limping" in [option["value"] for option in rule_fields()["budget"]["options"]]


def test_the_example_listener_counts_only_in_a_ruleset_that_has_it(monkeypatch):
    monkeypatch.setattr(Phrase, "known", dict(Phrase.known))
    module = {}
    exec(LISTENER, module)
    referee = Referee(Ruleset(*RULESET.rules, module["RULE"]))
    scene = grid("locations", hero("a", (0, 0)), foe("e", (5, 0)), terrain=[area("level", (0, 0), level=1)])
    assert "high_ground" not in scene.preview("attack", model="a", target="e", kind="ranged").noted
    scene.referee = referee
    assert "high_ground" in scene.preview("attack", model="a", target="e", kind="ranged").noted
    assert "high_ground" not in scene.preview("attack", model="e", target="a", kind="ranged").noted
