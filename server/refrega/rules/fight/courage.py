"""The Courage test after a melee, and the flight of whoever fails it."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from refrega.model.fighting import Bonus
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import GM_ONLY, ModelCommand, Role
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.board.bases import enemies_touching
from refrega.rules.consequences.outcomes import DECREED
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.rolls import opposing, roll_check, stat
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import IS_DOWN, running_combat
from refrega.rules.movement.flight import flee
from refrega.rules.movement.walk import halt_walk

RULE = Rule()

NO_MELEE = Phrase("no_melee", N_("{by:model} is not in a melee"), rule="courage")
HEADING = Phrase("card.courage", N_("Courage test"), rule="courage")
HOLDS = Phrase("holds", N_("{by:model} holds its ground"), rule="courage")
BREAKS = Phrase("breaks", N_("{by:model} loses its nerve"), rule="courage")


@record
class Courage(ModelCommand, tag="courage"):
    """Tests a model in a melee. One that fails flees at once, and is struck as it goes. `outcome` replaces the dice."""

    roles: ClassVar[frozenset[Role]] = GM_ONLY
    difficulty: Bonus | None = None
    outcome: Literal["pass", "fail"] | None = None


@record
class CourageTested(ModelEvent):
    holds: bool

    def lines(self) -> Iterator[Remark]:
        yield (HOLDS if self.holds else BREAKS)(by=self.model)


@RULE.handles(Courage)
def _test_courage(play: Play, command: Courage) -> None:
    running_combat(play)
    model = play.model(command.model)
    if model.defeated:
        raise Impossible(IS_DOWN(by=model.id))
    threats = tuple(enemy.id for enemy in enemies_touching(play.encounter, model))
    if not threats:
        play.refuse(NO_MELEE(by=model.id))
    play.emit(Attempted(model=model.id, kind="test", heading=HEADING(by=model.id), quiet=True))
    if command.outcome is None:
        difficulty = opposing(play.encounter, 0) if command.difficulty is None else command.difficulty
        holds = roll_check(play, model.id, stat(model, "courage"), difficulty).passed
    else:
        play.tell(DECREED(by=model.id))
        holds = command.outcome == "pass"
    result = CourageTested(model=model.id, holds=holds)
    play.emit(result)
    play.note(*result.lines())
    if not holds and play.encounter.rules.flee_at_once:
        halt_walk(play, model.id)
        flee(play, model.id, threats)


@RULE.hooks(OFFERS)
def _offer_test(inquiry: Inquiry, model: Model) -> Iterator[Offer]:
    if inquiry.known.combat and model.engaged_with:
        yield Offer(Courage(model=model.id), N_("Test Courage"), icon="flag", group=Group.LEAVING, minor=True)
