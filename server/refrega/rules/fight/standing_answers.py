"""A model's standing answers, so that play need not stop to ask whether it reacts."""

from typing import ClassVar, Literal

from refrega.model.fighting import ReactionKind
from refrega.model.records import record
from refrega.model.requests import ModelCommand
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()


@record
class StandingAnswer(ModelCommand, tag="standing_answer"):
    """Has a model `always` or `never` take one kind of reaction, or `ask` each time."""

    while_waiting: ClassVar[bool] = True
    kind: ReactionKind
    answer: Literal["ask", "always", "never"]


@RULE.handles(StandingAnswer)
def _set_standing_answer(play: Play, command: StandingAnswer) -> None:
    answers = {**play.model(command.model).standing_answers, command.kind: command.answer}
    play.update(command.model, standing_answers={kind: answer for kind, answer in answers.items() if answer != "ask"})
