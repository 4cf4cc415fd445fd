"""Waiting is state: open questions, and the work that comes after them, are saved with the encounter."""

from typing import Annotated

from refrega.model.declarations import Size, named_models
from refrega.model.records import Tagged, record
from refrega.model.values import Id, ModelId, Waypoints
from refrega.model.words import Remark


@record
class Task(Tagged):
    """Work that the referee still has to do. It lapses when a model in one of its `ModelId` fields is removed."""


@record
class Await(Task, tag="await"):
    """Holds back the tasks behind it while that prompt is open."""

    prompt: Id


@record
class Choice:
    """One of several ways to accept a prompt."""

    id: Id
    label: Remark
    task: Task


@record
class Prompt:
    """A question for the player of `model`, or for the GM. The GM may answer anybody's.

    Accepting runs the picked choice, or `accept` (else the first choice) when none is picked. `path` and `reasons` are
    shown with the question. A prompt that is `gm_only` is also shown to the seat that `asked` for it. At
    a table without a GM, it may be `put_to` some seats instead.
    """

    id: Id
    question: Remark
    model: ModelId | None = None
    accept: Task | None = None
    decline: Task | None = None
    choices: Annotated[tuple[Choice, ...], Size(0, 200)] = ()
    blocking: bool = True
    gm_only: bool = False
    # Whether accepting throws dice, so that somebody with real ones is asked what they show.
    rolls: bool = False
    asked: Id | None = None
    put_to: tuple[Id, ...] = ()
    path: Waypoints = ()
    reasons: tuple[Remark, ...] = ()

    @property
    def code(self) -> str:
        return self.question.code

    @property
    def concerns(self) -> set[str]:
        """The models without which accepting would do nothing."""
        return set(named_models(self.accept)) if self.accept else set()
