"""What undo does to the clock, which has usually run on and taken new plans since the step."""

from collections.abc import Sequence
from contextlib import suppress

from refrega.model.encounter import Encounter
from refrega.model.records import Json, replace
from refrega.rules.clock.timing import seconds_left, seconds_to_answer, timed_questions
from refrega.table.diffing.changes import Change, apply

_PLANS = ("plans", "earlier_plans")


def rewind_clock(document: Json, changes: Sequence[Change]) -> Json:
    """Applies a step's reversed changes to the clock. Times go back regardless; a plan declared since then stays."""
    by_entry: dict[tuple[str | int, ...], list[Change]] = {}
    for change in changes:
        by_entry.setdefault(tuple(change.path[:3]), []).append(change)
    for entry, its_changes in by_entry.items():
        is_plan = any(name in _PLANS for name in entry[1:2])
        with suppress(LookupError):
            document = apply(document, its_changes if is_plan else _regardless(its_changes[-1]))
    return document


def _regardless(change: Change) -> list[Change]:
    """The same change, whatever it finds in its place."""
    if change.op == "remove":
        return [change._replace(op="add", after=change.before), change]
    return [change._replace(op="add")]


def with_new_grace(encounter: Encounter) -> Encounter:
    """Whatever is out of time starts its grace again, or the clock would repeat at once what was just undone."""
    clock = encounter.clock
    turns = {model: seconds for model, seconds in clock.open_for.items() if seconds_left(encounter, model)}
    late = {prompt.id for prompt in timed_questions(encounter) if not seconds_to_answer(encounter, prompt)}
    questions = {prompt: seconds for prompt, seconds in clock.asked_for.items() if prompt not in late}
    fresh = replace(clock, open_for=turns, asked_for=questions)
    return encounter if fresh == clock else replace(encounter, clock=fresh)
