"""The working state of one decision.

A handler runs straight through: it records every broken rule with `refuse`, and makes its changes regardless. The
referee then keeps the changes or throws them away. So a preview, a commit and an override are one and the same code.
"""

from collections.abc import Callable, Sequence
from itertools import count, filterfalse
from random import Random
from typing import Any

from refrega.geometry.plane import Point
from refrega.model.dice import Roll, parse_dice
from refrega.model.encounter import Encounter
from refrega.model.errors import MalformedError
from refrega.model.events import Event
from refrega.model.model import Model, sheet_of
from refrega.model.records import replace
from refrega.model.requests import Actor, Command
from refrega.model.revisions import changed_keys
from refrega.model.ruling import Details, Stride
from refrega.model.waiting import Await, Prompt, Task
from refrega.model.words import N_, Remark
from refrega.rules.core.ruleset import Ruleset


class Impossible(Exception):  # noqa: N818 - a ruling, not an error
    """Ends a handler with a refusal that not even the GM can override, since there is nothing to carry out."""

    def __init__(self, reason: Remark) -> None:
        super().__init__(reason.key)
        self.reason = reason


class NoDice(Exception):  # noqa: N818 - a ruling, not an error
    """Ends a handler at its first roll, in a preview or after a refusal."""


class Play:
    def __init__(
        self,
        ruleset: Ruleset,
        encounter: Encounter,
        known: Encounter,
        command: Command,
        actor: Actor,
        random: Random | None,
    ) -> None:
        self.ruleset = ruleset
        self.before = encounter
        self.settled = encounter
        self.encounter = encounter
        # The encounter before the command, as its sender knows it. Plans are made on this; they meet `encounter`.
        self.known = known
        self.command = command
        self.actor = actor
        self.overriding = command.override
        self._random = random
        self._typed_total = command.rolled
        self._is_checked = False
        self._queued: list[Task] = []
        self._preview_ids = count()
        self._changed: tuple[object, object, Sequence[Model]] = None, None, ()

        # What the ruling will say. `subject` is the model whose movement it reports as left.
        self.subject: str | None = getattr(command, "model", None)
        self.path: tuple[Point, ...] = ()
        self.cost = 0.0
        self.stopped = False
        # Whether the command's work was put behind a question that was already open.
        self.postponed = False
        self.reasons: list[Remark] = []
        self.notes: list[Remark] = []
        self.details: Details = {}

        self.events: list[Event] = []
        self.log: list[Remark] = []
        self.rolled = False
        self.revealed = False

    @property
    def previewing(self) -> bool:
        """A preview runs the command's handler up to its first roll, and no task."""
        return self._random is None

    @property
    def refused(self) -> bool:
        return bool(self.reasons) and not self.overriding

    @property
    def strides(self) -> list[Stride]:
        return [event for event in self.events if isinstance(event, Stride)]

    def model(self, model_id: str) -> Model:
        """A ridden mount can be had by its id too."""
        return self.encounter.creature(model_id) or self.encounter.models[model_id]

    def changed_models(self) -> Sequence[Model]:
        """The models that were added or changed since the rules last settled."""
        old, new = self.settled.models, self.encounter.models
        if self._changed[0] is not old or self._changed[1] is not new:  # Many listeners ask, one after another.
            self._changed = old, new, [new[key] for key in changed_keys(old, new)]
        return self._changed[2]

    def change(self, **parts: Any) -> None:
        """Replaces whole parts of the encounter."""
        self.encounter = replace(self.encounter, **parts)

    def put(self, *models: Model) -> None:
        self.encounter = self.encounter.with_models(*models)

    def update(self, model_id: str, **fields: Any) -> Model:
        """Changes fields of one model, and returns it. Setting a field to what it is changes nothing."""
        model = self.model(model_id)
        if any(getattr(model, name) != value for name, value in fields.items()):
            model = replace(model, **fields)
            is_ridden = model_id not in self.encounter.models
            rider = self.model(self.encounter.figure_of(model_id))
            self.put(rider.with_carrier(id=model_id, **sheet_of(model)) if is_ridden else model)
        return model

    def refuse(self, *reasons: Remark | None) -> None:
        """Records broken rules. None is no reason, so that a check's result can be passed as it is."""
        self.reasons.extend(reason for reason in reasons if reason and reason not in self.reasons)

    def note(self, *notes: Remark) -> None:
        """Adds consequences to the ruling."""
        self.notes.extend(note for note in notes if note not in self.notes)

    def withdraw(self, *notes: Remark) -> None:
        """Takes consequences out of the ruling that have not come about."""
        self.notes = [note for note in self.notes if note not in notes]

    def emit(self, event: Event) -> None:
        """Records what has happened, logs it, and lets the rules that listen for it act at once."""
        self.events.append(event)
        self.tell(*event.lines())
        for listener in self.ruleset.listeners(type(event)):
            listener(self, event)

    def carry_out(self, work: Command | Task) -> None:
        """Runs its handler now, as part of this decision."""
        self.ruleset.handlers[type(work)](self, work)

    def tell(self, *lines: Remark) -> None:
        """Adds lines to the log that no rule needs to know of."""
        self.log.extend(lines)

    def roll(self, dice: str) -> Roll:
        """Rolls, unless the command brought a total of real dice, which stands for its first roll."""
        parsed = parse_dice(dice)
        if self._random is None or self.refused:
            self.details["dice"] = dice
            raise NoDice
        self.rolled = True
        total, self._typed_total = self._typed_total, None
        return parsed.roll(self._random) if total is None else self.typed_roll(dice, total, "rolled")

    def typed_roll(self, dice: str, total: int, field: str) -> Roll:
        """A total of real dice, from that field of the command. The GM alone may type what they cannot show."""
        if not (self.actor.is_gm or self._is_checked or parse_dice(dice).can_show(total)):
            raise MalformedError(N_("{dice} cannot show {total}."), dice=dice, total=total).in_field(field)
        return Roll(total, f"{dice}: ✎ {total}", typed=True)

    def skip_roll(self) -> int | None:
        """The first roll is not made now, so a total that was typed for it stands for no other. Returns that total."""
        total, self._typed_total = self._typed_total, None
        return total

    def type_in(self, total: int | None, *, checked: bool = False) -> None:
        """A total of real dice that was put aside stands for the next roll. Another may have typed a `checked` one."""
        self._typed_total, self._is_checked = total, checked

    def new_id(self) -> str:
        """An id that reveals no name and no count."""
        return (
            f"preview{next(self._preview_ids) or ''}"
            if self._random is None
            else f"{self._random.getrandbits(48):012x}"
        )

    def then(self, *tasks: Task) -> None:
        """Queues work to run after the present handler, in the order given, ahead of whatever was waiting before."""
        self._queued.extend(tasks)

    def ask(self, question: Remark, **fields: Any) -> Prompt:
        """Opens a `Prompt` with those fields. Unless it is not `blocking`, all queued work waits for its answer."""
        prompt = Prompt(id=self.new_id(), question=question, **fields)
        self.change(prompts=(*self.encounter.prompts, prompt))
        if prompt.blocking:
            self._queued.insert(0, Await(prompt=prompt.id))
        return prompt

    def drop_prompts(self, unwanted: Callable[[Prompt], bool]) -> None:
        """Closes prompts unanswered. What waited for them goes on."""
        if any(map(unwanted, self.encounter.prompts)):
            self.change(prompts=tuple(filterfalse(unwanted, self.encounter.prompts)))

    def drop_tasks(self, unwanted: Callable[[Task], bool]) -> None:
        self._queued = [task for task in self._queued if not unwanted(task)]
        kept = tuple(task for task in self.encounter.agenda if not unwanted(task))
        if len(kept) != len(self.encounter.agenda):
            self.change(agenda=kept)

    def tasks_to_come(self) -> tuple[Task, ...]:
        return (*self._queued, *self.encounter.agenda)

    def next_task(self) -> Task | None:
        """Takes the next task off the agenda, unless an open prompt holds it back."""
        agenda = list(self.tasks_to_come())
        self._queued = []
        open_prompts = {prompt.id for prompt in self.encounter.prompts}
        agenda = [task for task in agenda if not isinstance(task, Await) or task.prompt in open_prompts]
        task = agenda.pop(0) if agenda and not isinstance(agenda[0], Await) else None
        if tuple(agenda) != self.encounter.agenda:
            self.change(agenda=tuple(agenda))
        return task
