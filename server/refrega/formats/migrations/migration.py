"""What it takes to get from one format to the next."""

from collections.abc import Callable, Mapping
from dataclasses import field

from refrega.model.records import Json, record

# Returns new JSON, or its argument if there is nothing to do. It never changes its argument.
Step = Callable[[Json], Json]


@record
class Migration:
    """The steps for each kind of part. They run in the order of these fields, wherever such a part is stored.

    A step knows only JSON, since the records will go on changing. People write models and house rules by hand, and
    need not number their files, so those steps must allow for missing keys and leave the new shape alone.
    """

    # House rules whose default has changed, with the old one. Stored rules that do not name them are given these.
    old_defaults: Mapping[str, Json] = field(default_factory=dict)
    # House rules, of an encounter or in a saved set.
    rules: tuple[Step, ...] = ()
    # A model on the board, or in the library, where it has no `id` or `at`.
    model: tuple[Step, ...] = ()
    # A task on the agenda, or one that a prompt holds.
    task: tuple[Step, ...] = ()
    prompt: tuple[Step, ...] = ()
    # For what needs more than one part. It gets a stored or exported encounter, with `models` by id.
    encounter: tuple[Step, ...] = ()
