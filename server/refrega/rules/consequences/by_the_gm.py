"""What the GM deals by hand: damage, healing, and the effect of a stress critical."""

from typing import ClassVar

from refrega.model.consequences import Consequence, Suffering
from refrega.model.fighting import Formula
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, ModelCommand, Role
from refrega.model.words import N_, Phrase
from refrega.rules.consequences.luck import Stress
from refrega.rules.consequences.suffering import inflict
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.play import Play
from refrega.rules.core.roster import aimed_at
from refrega.rules.core.ruleset import Rule

RULE = Rule()

STRESS = Phrase("card.stress", N_("Stress critical"), rule="luck")


@record
class Damage(ModelCommand, tag="damage"):
    """Deals damage to a model, or to its `mount`: a number, or dice."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    amount: Formula
    mount: bool = False


@record
class Heal(ModelCommand, tag="heal"):
    """Restores the hit points of a model or its `mount`, up to its most. A defeated model gets up again."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    amount: Formula
    mount: bool = False


@RULE.handles(Damage)
@RULE.handles(Heal)
def _deal(play: Play, command: Damage | Heal) -> None:
    target = aimed_at(play.encounter, command.model, mount=command.mount)
    does = Consequence(heal=command.amount) if isinstance(command, Heal) else Consequence(damage=command.amount)
    inflict(play, Suffering(model=target.id, cause="gm", consequence=does))


@RULE.handles(Stress)
def _stress(play: Play, task: Stress) -> None:
    play.emit(Attempted(model=task.model, kind="stress", heading=STRESS(by=task.model), quiet=True))
    does = Consequence(damage=task.damage, prone=task.prone)
    inflict(play, Suffering(model=task.model, cause="stress", consequence=does))
