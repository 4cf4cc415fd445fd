"""In format 1, a rider bore the effects and the last blow of its mount, and a blow kept only the hit points it took."""

from refrega.model.records import Json


def give_the_mount_its_effects(model: Json) -> Json:
    mount = model.get("mount")
    if not (mount and (ids := mount.get("effect_ids"))):
        return model
    effects = model.get("effects", [])
    own = [*mount.get("effects", []), *(effect for effect in effects if effect["id"] in ids)]
    rest = [effect for effect in effects if effect["id"] not in ids]
    return {**model, "effects": rest, "mount": {**mount, "effects": own, "effect_ids": []}}


def make_the_blow_replayable(model: Json) -> Json:
    """What came after it was not kept, so it is taken for the model's latest wound."""
    old = model.get("last_blow")
    if not old or "attack" in old:
        return model
    mount = model.get("mount") if old.get("on_mount") else None
    hp, damage = (mount or model).get("hp"), old.get("damage", 0)
    attack = {
        "type": "suffering",
        "model": model["id"],
        "cause": "attack",
        "source": old["by"],
        "consequence": {"damage": old["dice"]},
        "lands": damage > 0,
        "damage": damage,
    }
    hp_before = None if hp is None else min(hp + old.get("lost", 0), (mount or model).get("max_hp") or hp)
    blow = {"attack": attack, "hp_before": hp_before, "wounds": [{"amount": damage}]}
    return (
        {**model, "last_blow": None, "mount": {**mount, "last_blow": blow}} if mount else {**model, "last_blow": blow}
    )
