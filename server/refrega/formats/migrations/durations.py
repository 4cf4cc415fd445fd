"""Format 1 counted rounds on the turn in which an effect was set. They are now counted on its bearer's turns."""

from refrega.model.records import Json


def count_on_the_bearer(model: Json) -> Json:
    """All that can be told from one model. `count_from_the_present_turn` finishes it for a fight in progress."""
    effects = model.get("effects")
    return model | {"effects": [_recounted(effect) for effect in effects]} if isinstance(effects, list) else model


def _recounted(effect: Json) -> Json:
    old = effect.get("duration") if isinstance(effect, dict) else None
    if not isinstance(old, dict):
        return effect
    new = {key: value for key, value in old.items() if key not in ("in_rounds", "whole")}
    if old.get("in_rounds"):
        until = "start" if old.get("of") and not old.get("whole") else "end"
        new |= {"until": until, "of": None, "stays_for": old.get("of")}
    if old.get("whole") and old.get("count") == 0:  # It was about to lapse without acting again.
        effect = effect | {"pulses": []}
    return effect | {"duration": new}


def count_from_the_present_turn(encounter: Json) -> Json:
    combat = encounter.get("combat")
    if not combat:
        return encounter
    given_back = combat.get("active", []) if combat.get("given_back") else []
    skipped = [*combat.get("skipped", []), *combat.get("owed", []), *given_back]

    def updated(bearer: str, effect: Json) -> Json:
        duration = effect.get("duration")
        if duration and duration.get("stays_for"):
            effect = effect | {"duration": duration | _turns_left(combat, bearer, duration)}
        return effect | {"skipped_turns": skipped} if skipped else effect

    def with_effects(bearer: str, sheet: Json) -> Json:
        if mount := sheet.get("mount"):
            sheet = sheet | {"mount": with_effects(bearer, mount)}
        return (
            sheet | {"effects": [updated(bearer, one) for one in sheet["effects"]]} if sheet.get("effects") else sheet
        )

    return encounter | {"models": {key: with_effects(key, model) for key, model in encounter.get("models", {}).items()}}


def _turns_left(combat: Json, bearer: str, duration: Json) -> Json:
    """It was to end as the `count`th turn of the setter started. The bearer's turns until then are what is left."""
    setter, count, done = duration["stays_for"], duration.get("count", 1), combat.get("done", [])
    places = [place["models"] for place in combat.get("places", [])]
    coming = [[model for model in place if model not in done] for place in places] + places
    its_next, setters_next = (
        next((i for i, place in enumerate(coming) if who in place), 0) for who in (bearer, setter)
    )
    if not count or (its_next == setters_next and duration["until"] == "start"):
        return {"stays_for": None}
    is_open = bearer in (*combat.get("active", []), *combat.get("delayed", [])) and not combat.get("given_back")
    return {"until": "end", "running": is_open, "count": count - (its_next >= setters_next) + is_open}
