"""The Databook as a spreadsheet. It is made from a reader's view, so it holds nothing that they may not know."""

import csv
import io
from collections.abc import Callable, Iterable, Mapping

from refrega.language import format_number, translate
from refrega.model.d20 import Dying
from refrega.model.records import Json
from refrega.model.words import N_

HEADINGS = (
    N_("Round"),
    N_("Initiative"),
    N_("Name"),
    N_("Side"),
    N_("Turn"),
    N_("Health"),
    N_("Hit points"),
    N_("At most"),
    N_("Resources"),
    N_("Effects"),
    N_("Concentration"),
    N_("Actions"),
    N_("Bonus action"),
    N_("Interaction"),
    N_("Reaction"),
    N_("Movement spent"),
)
_HEALTH = {"unhurt": N_("Unhurt"), "hurt": N_("Hurt"), "down": N_("Down")}
_STANDINGS = {
    "owed": N_("Turn given back"),
    "delayed": N_("Delayed"),
    "skipped": N_("Skipped"),
    "done": N_("Has acted"),
}
_STATES = {
    "surprised": N_("Surprised"),
    "prone": N_("Prone"),
    "hidden": N_("Hidden"),
    "dodging": N_("Dodging"),
    "helped": N_("Helped"),
}
_ALTITUDE = N_("Altitude")
_TEMP_HP = N_("Temporary hit points")
# A spreadsheet takes a cell that starts with one of these for a formula.
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")

Cell = str | float | None


def databook_csv(view: Mapping[str, Json], language: str) -> bytes:
    """Those in the fight come first, in order. Where a comma is the decimal mark, a semicolon parts the cells."""
    places = view["combat"]["places"] if view["combat"] else ()
    initiative = {model: place["initiative"] for place in places for model in place["models"]}
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if "," in format_number(language, 0.5) else ",")
    writer.writerow(translate(language, heading) for heading in HEADINGS)
    for model_id in {**initiative, **view["models"]}:
        cells = (view["round"], initiative.get(model_id), *_cells(view, view["models"][model_id], language))
        writer.writerow(_written(cell, language) for cell in cells)
    # Without the byte order mark, Excel misreads accents.
    return out.getvalue().encode("utf-8-sig")


def _cells(view: Mapping[str, Json], model: Mapping[str, Json], language: str) -> Iterable[Cell]:
    def local(name: str) -> str:
        return str(view["local_names"].get(name, name))

    budget, ends = model["budget"] or {}, view["effect_ends"].get(model["id"], {})
    resources = (
        f"{local(kind['name'])} {kind['value']}" + ("" if kind["max"] is None else f"/{kind['max']}")
        for kind in model.get("resources", ())
    )
    states = [translate(language, label) for state, label in _STATES.items() if model.get(state)]
    if model["altitude"]:
        states.append(
            f"{translate(language, _ALTITUDE)} {format_number(language, model['altitude'] * view['unit']['per'], 1)}"
        )
    effects = [
        ": ".join(dict.fromkeys(filter(None, (local(effect["name"]), effect["condition_name"]))))
        + (f" ({end['text']})" if (end := ends.get(effect["id"])) else "")
        for effect in model["effects"]
    ]
    standing = _standing(view, model["id"])
    return (
        model["name"],
        local(model["side"]),
        standing and translate(language, standing),
        _health(model, language),
        model.get("hp"),
        model.get("max_hp"),
        "; ".join((*resources, *_stocks(model, language, local))),
        "; ".join(states + effects),
        "; ".join(view["concentrating"].get(model["id"], ())),
        budget.get("actions"),
        budget.get("bonus"),
        budget.get("interaction"),
        int(not model["reacted"]) if budget and view["rules"]["one_reaction"] else None,
        budget["spent"] * view["unit"]["per"] if budget else None,
    )


def _health(model: Mapping[str, Json], language: str) -> str:
    if (dying := model["dying"]) is None:
        return translate(language, _HEALTH[model["health"]])
    if Dying(**dying).is_stable:
        return translate(language, N_("Stable"))
    return translate(language, N_("Death saves: {passed} passed, {failed} failed")).format(**dying)


def _stocks(model: Mapping[str, Json], language: str, local: Callable[[str], str]) -> Iterable[str]:
    """Temporary hit points, and the uses that its abilities have left."""
    if model.get("temp_hp"):
        yield f"{translate(language, _TEMP_HP)} {model['temp_hp']}"
    for ability in model.get("abilities", ()):
        cost = ability["cost"]
        if most := cost["uses"] or int(bool(cost["recharge"])):
            used = model["used"].get(cost["shared"] or ability["name"], 0)
            yield f"{local(ability['name'])} {max(most - used, 0)}/{most}"


def _standing(view: Mapping[str, Json], model_id: str) -> str | None:
    if model_id not in view["order"]:
        return None
    if model_id in view["active"]:
        return N_("Acting now")
    return next((label for key, label in _STANDINGS.items() if model_id in view["combat"][key]), N_("Yet to act"))


def _written(cell: Cell, language: str) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) or cell.startswith(("\t", "\r")) else cell
    return "" if cell is None else format_number(language, cell, 2)
