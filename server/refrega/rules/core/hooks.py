"""The hooks that the referee and the views call."""

from collections.abc import Iterable, Mapping

from refrega.model.declarations import Seen
from refrega.model.encounter import Encounter
from refrega.model.model import Model
from refrega.model.records import Json
from refrega.model.requests import Actor
from refrega.model.words import Remark
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Hook

# After a command's handler and after each task. A listener brings derived state up to date, whatever disturbed it:
# a melee ends when nobody is left in contact. It runs often, so it starts from `play.changed_models()`.
SETTLE: Hook[[Play], None] = Hook()

# Once, when a command and all its tasks are done. A listener may queue nothing more.
AFTERMATH: Hook[[Play], None] = Hook()

# Why an encounter makes no sense as a whole, such as a mix of rules. Asked of every file and every change of rules.
OBJECTIONS: Hook[[Encounter], Iterable[Remark]] = Hook()

# A listener of either hook below declares its fields by its return type, a `TypedDict`.

# Further fields of one model's view, for a reader cleared up to that level. They are cached until the model, the
# rules, the map or the round changes, so they may depend on nothing else.
MODEL_FACTS: Hook[[Encounter, Model, Seen], Mapping[str, Json]] = Hook()

# Further top-level fields of a view, from the encounter as its reader knows it. They are shared by all readers of
# one role and the same sides, so they may depend on nothing else about the reader. Nor are they asked for again while
# models have only moved (`Encounter.has_only_moved_since`).
TABLE_FACTS: Hook[[Encounter, Actor], Mapping[str, Json]] = Hook()
