"""The sheet that a player keeps, and which of its numbers the table's tests read."""

from collections.abc import Iterator
from typing import TypedDict

from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError
from refrega.model.records import record, replace
from refrega.model.requests import Actor, ModelCommand
from refrega.model.words import N_, Phrase
from refrega.rules.conditions.binding import bonds_of, is_immune
from refrega.rules.core.hooks import TABLE_FACTS
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.roster import aimed_at
from refrega.rules.core.ruleset import Rule
from refrega.rules.staging.models import EditModel, ModelFields, edit_model

RULE = Rule()

LOCKED = Phrase("sheet_locked", N_("The GM has locked the sheets"))

PLAYERS_FIELDS = frozenset(
    {"hp", "max_hp", "temp_hp", "attacks", "fly", "stats", "saves", "resists", "immune", "vulnerable"}
    | {"weapons", "abilities", "resources", "refills"}
)

# The numbers that attacks read, by the kind of test.
ATTACK_STATS = {"opposed": ("combat", "ranged", "defence", "shield", "reflexes"), "flat": ("attack", "ac")}
# Read under any tests, but usual only on the sheets of a game with opposed ones.
SKIRMISH_STATS = ("courage", "riding", "agility")
COMMON_STATS = ("initiative", "stealth", "perception", "athletics", "acrobatics")


@record
class EditSheet(ModelCommand, tag="edit_sheet"):
    """As `edit_model`, and open to the model's player while the house rule `players_keep_sheets` is on.

    A player may set hit points, `stats`, saves, resistances, `fly`, `attacks`, weapons, abilities and resources.
    Only the GM stops counting wounds, gives hit points to one who is down, or makes it immune to what binds it now.
    """

    fields: ModelFields
    mount: bool = False


@RULE.handles(EditSheet)
def _edit_sheet(play: Play, command: EditSheet) -> None:
    if not play.actor.is_gm:
        if barred := set(_for_the_gm(play.encounter, command)):
            raise ForbiddenError(N_("Only the GM can change this.")).in_field(f"fields.{min(barred)}")
        if not play.encounter.rules.players_keep_sheets:
            raise Impossible(LOCKED())
    edit_model(play, EditModel(model=command.model, fields=command.fields, mount=command.mount))


def _for_the_gm(encounter: Encounter, command: EditSheet) -> Iterator[str]:
    """The fields that a player may not set at all, or not to that value, since it would undo a ruling."""
    fields, old = command.fields, aimed_at(encounter, command.model, mount=command.mount)
    yield from fields.keys() - PLAYERS_FIELDS
    hp = fields.get("hp", old.hp)
    if hp != old.hp and (hp is None or old.is_down):
        yield "hp"
    new = replace(old, immune=fields.get("immune", ()))
    if any(is_immune(new, bond.kind) and not bond.effect.secret for bond in bonds_of(encounter, old)):
        yield "immune"


class SheetStats(TypedDict):
    """Every sheet lists the numbers that are `read`. Those that are `idle` do nothing at this table."""

    read: list[str]
    idle: list[str]


class SheetFacts(TypedDict):
    sheet_stats: SheetStats


@RULE.hooks(TABLE_FACTS)
def _sheet_stats(known: Encounter, _: Actor) -> SheetFacts:
    rules = known.rules
    attacking = () if rules.movement_only else ATTACK_STATS[rules.tests]
    read = [*attacking, *(SKIRMISH_STATS if rules.tests == "opposed" else ()), *COMMON_STATS]
    idle = [name for names in ATTACK_STATS.values() for name in names if name not in read]
    return {"sheet_stats": {"read": read, "idle": idle}}
