"""The sheet that a player keeps, and which of its numbers the table's tests read."""

from collections.abc import Iterator
from typing import TypedDict

from refrega.model.encounter import Encounter
from refrega.model.errors import ForbiddenError, MalformedError
from refrega.model.model import Model
from refrega.model.records import record
from refrega.model.requests import Actor, ModelCommand
from refrega.model.words import N_, Phrase
from refrega.rules.core.hooks import TABLE_FACTS
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.roster import aimed_at
from refrega.rules.core.ruleset import Rule
from refrega.rules.staging.models import EditModel, ModelFields, edit_model

RULE = Rule()

LOCKED = Phrase("sheet_locked", N_("The GM has locked the sheets"))

PLAYERS_FIELDS = frozenset(
    {"hp", "max_hp", "temp_hp", "attacks", "fly", "stats", "saves", "resists", "immune", "vulnerable"}
    | {"weapons", "abilities", "resources"}
)

# The numbers that attacks read, by the kind of test.
ATTACK_STATS = {"opposed": ("combat", "ranged", "defence", "shield", "reflexes"), "flat": ("attack", "ac")}
# Read under any tests, but usual only on the sheets of a game with opposed ones.
SKIRMISH_STATS = ("courage", "riding", "agility")
COMMON_STATS = ("initiative", "stealth", "perception", "athletics", "acrobatics")


@record
class EditSheet(ModelCommand, tag="edit_sheet"):
    """As `edit_model`, but each resource or attack that the edited lists name must be on the sheet.

    While the house rule `players_keep_sheets` is on, a player may set their model's hit points, numbers, saves,
    resistances, `fly`, `attacks`, weapons, abilities and resources.
    """

    fields: ModelFields
    mount: bool = False


@RULE.handles(EditSheet)
def _edit_sheet(play: Play, command: EditSheet) -> None:
    if not play.actor.is_gm:
        if barred := command.fields.keys() - PLAYERS_FIELDS:
            why = ForbiddenError(N_("Only the GM can change this."))
            raise ForbiddenError(N_("{field}: {cause}"), field=f"fields.{min(barred)}", cause=why)
        if not play.encounter.rules.players_keep_sheets:
            raise Impossible(LOCKED())
    edit_model(play, EditModel(model=command.model, fields=command.fields, mount=command.mount))
    if command.fields.keys() & {"weapons", "abilities", "resources"}:
        for field, cause in _missing(aimed_at(play.encounter, command.model, mount=command.mount)):
            raise MalformedError(N_("{field}: {cause}"), field=f"fields.{field}", cause=cause)


def _missing(sheet: Model) -> Iterator[tuple[str, MalformedError]]:
    """Each field whose name leads nowhere, or to two abilities."""
    resources = {"", *(resource.name for resource in sheet.resources)}
    spent = {f"weapons[{index}].ammunition": weapon.ammunition for index, weapon in enumerate(sheet.weapons)}
    spent |= {f"abilities[{index}].cost.resource": one.cost.resource for index, one in enumerate(sheet.abilities)}
    for field, name in spent.items():
        if name not in resources:
            yield field, MalformedError(N_("This sheet has no resource “{name}”."), name=name)
    names = [ability.name for ability in sheet.abilities]
    attacks = {*names, *(weapon.label for weapon in sheet.weapons)}
    for index, ability in enumerate(sheet.abilities):
        if ability.name in names[:index]:
            yield f"abilities[{index}].name", MalformedError(N_("Another ability has this name."))
        for place, part in enumerate(ability.multiattack):
            if part.name not in attacks:
                cause = MalformedError(N_("This sheet has no weapon or ability “{name}”."), name=part.name)
                yield f"abilities[{index}].multiattack[{place}].name", cause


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
