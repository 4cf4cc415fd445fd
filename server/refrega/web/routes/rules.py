"""The rulebook, the form of the house rules, and the sets of them that the GM keeps for all tables."""

from collections.abc import Mapping
from typing import Annotated, Literal

from flask import Response

from refrega.formats.derive import dump, load
from refrega.formats.encounter import in_todays_format
from refrega.formats.json_text import parse_json
from refrega.model.declarations import PartOf, Size
from refrega.model.errors import ConflictError, MalformedError, TooMuchError
from refrega.model.house_rules import Rules
from refrega.model.records import Json, record
from refrega.model.words import N_
from refrega.table.storage.shelf import RULE_SET
from refrega.views.condition_form import condition_form
from refrega.views.rule_form import rule_form
from refrega.views.wording import Reader, plain
from refrega.web.endpoints import ANYBODY, GM, Call, api, page
from refrega.web.render import render_page

MAX_RULE_SETS = 200


@record
class RuleSet:
    """House rules under a name. `rules` is as in an encounter file."""

    name: Annotated[str, Size(1, 120)]
    rules: Annotated[Mapping[str, Json], PartOf(Rules)]


@record
class Saving:
    """With `replace=no`, a set whose name is taken is refused as a conflict."""

    replace: Literal["yes", "no"] = "yes"


@page("/rules")
def rulebook_page(_: Call) -> Response:
    return render_page("rules")


@api("GET", "/rulebook", who=ANYBODY)
def read_rulebook(call: Call) -> Json:
    """The rulebook's `chapters`; every house rule's label and range, in `sections`; the `defaults` and `presets`.

    `conditions` are the built-in ones, and `condition_parts` what any is made of.
    """
    from refrega.views.rulebook.book import rulebook  # Not at start-up: play needs none of it.

    return plain({"chapters": rulebook(), **rule_form(), **condition_form()}, Reader(call.language))


@api("GET", "/rule-sets", who=GM)
def list_rule_sets(call: Call) -> Json:
    """The saved sets of house rules, oldest first."""
    return {"sets": [{"id": key, **item} for key, item in call.hall.shelf.list(RULE_SET).items()]}


@api("POST", "/rule-sets", who=GM, status=201, query=Saving, body=RuleSet)
def save_rule_set(call: Call) -> Json:
    """Saves a set of house rules. It replaces one of the same name."""
    return _keep(call, call.body(RuleSet))


@api("POST", "/rule-sets/import", who=GM, status=201, query=Saving, upload=True)
def import_rule_set(call: Call) -> Json:
    """Saves the house rules of a file: an exported set, or an encounter."""
    file_name, content = call.upload()
    data = call.offload(parse_json, content)
    if not isinstance(data, Mapping) or "rules" not in data:
        raise MalformedError(N_("This file holds no house rules."))
    rules = in_todays_format(data)["rules"]
    return _keep(call, load(RuleSet, {"name": data.get("name") or file_name[:120], "rules": rules}))


def _keep(call: Call, rule_set: RuleSet) -> Json:
    saved = call.hall.shelf.list(RULE_SET)
    namesake = next((key for key, item in saved.items() if item["name"] == rule_set.name), None)
    if call.query(Saving).replace == "no" and namesake is not None:
        raise ConflictError(N_("A set called “{name}” is saved already."), name=rule_set.name)
    if namesake is None and len(saved) >= MAX_RULE_SETS:
        raise TooMuchError(N_("At most {most} sets of house rules can be kept."), most=MAX_RULE_SETS)
    return {"id": call.hall.shelf.put(RULE_SET, namesake, dump(rule_set))}


@api("DELETE", "/rule-sets/<set_id>", who=GM)
def delete_rule_set(call: Call, set_id: str) -> Json:
    """Deletes a saved set. Tables that use it keep their rules."""
    call.hall.shelf.remove(RULE_SET, set_id)
    return {}
