"""What each condition forbids, and what a player is told of it."""

from math import dist

import pytest

from refrega.formats.encounter import load_encounter
from refrega.model.conditions import CONDITIONS
from refrega.model.errors import MalformedError
from refrega.model.presets import PRESETS
from tests.support.scene import Scene, foe, hero

BOW = {"weapons": [{"name": "Bow", "kind": "ranged"}]}


def squares(*models, **rules):
    """Ana stands next to the orc, unless other models are given."""
    models = models or (hero("ana", (5, 5), name="Ana"), foe("orc", (6, 5), name="Orc"))
    return Scene(*models, size=(20, 12), **{"preset": "locations", "surface": "grid", **rules})


def bind(scene, model, condition, **fields):
    return scene.do("add_effect", model=model, condition=condition, **fields)


def edge_of(ruling):
    return {code for code in ruling.noted if code.endswith("advantage")}


def test_each_condition_moves_acts_and_fights_as_the_rulebook_says():
    up, down = {"advantage"}, {"disadvantage"}
    table = {
        "blinded": (True, True, down, up),
        "charmed": (True, False, set(), set()),
        "frightened": (True, True, down, set()),
        "grappled": (False, True, set(), set()),
        "restrained": (False, True, down, up),
        "poisoned": (True, True, down, set()),
        "invisible": (True, True, up, down),
        "incapacitated": (True, False, set(), set()),
        "stunned": (False, False, set(), up),
        "paralysed": (False, False, set(), up),
        "unconscious": (False, False, set(), up),
    }
    found = {}
    for condition in CONDITIONS:
        scene = squares(order=[])
        bind(scene, "ana", condition, source="orc")
        move, attack = scene.preview("move", model="ana", to=[4, 5]), scene.preview("attack", model="ana", target="orc")
        assert {*move.why, *attack.why} <= {"condition"}
        struck = scene.preview("attack", model="orc", target="ana")
        found[condition] = (move.legal, attack.legal, edge_of(attack), edge_of(struck))
    assert found == table


@pytest.mark.parametrize("surface", ["table", "grid"])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_stunned_model_does_nothing_and_reaches_nowhere(preset, surface):
    scene = squares(hero("ana", (5, 5), name="Ana"), foe("orc", (15, 5), name="Orc"), preset=preset, surface=surface)
    player = scene.player("ana")
    bind(scene, "ana", "stunned", source="orc")
    move = scene.do("move", by=player, model="ana", to=[4, 5])
    assert [reason["text"] for reason in move.reasons] == ["Ana cannot move: Stunned (source: Orc)"]
    assert scene.do("act", by=player, model="ana", action="skill").why == ["condition"]
    reach = scene.ask("reach", by=player, model="ana")
    assert not reach.get("polygons")
    assert all(square[:2] == [5, 5] for square in reach.get("squares", ()))
    assert scene.do("move", model="ana", path=[[4, 5]], override=True).overridden
    assert scene.do("end_turn", by=player, model="ana").legal


def test_a_name_alone_does_nothing_and_an_unknown_condition_is_named():
    scene = squares()
    scene.do("add_effect", model="ana", name="Stunned")
    assert scene.preview("attack", model="ana", target="orc").legal
    with pytest.raises(MalformedError):
        bind(scene, "ana", "sleepy")


SLEEPY = {"condition": "sleepy"}
LULLS, POPPIES = {"name": "Lull", "effect": SLEEPY}, {"squares": [[1, 1]], "hazard": SLEEPY}


@pytest.mark.parametrize(
    ("command", "body", "field"),
    [
        ("edit_sheet", {"model": "ana", "fields": {"abilities": [LULLS]}}, "fields.abilities[0].effect"),
        (
            "add_model",
            {"fields": {"at": [1, 1], "weapons": [{"on_hit": [{"effect": SLEEPY}]}]}},
            "fields.weapons[0].on_hit[0].effect",
        ),
        ("add_models", {"squads": [{"fields": {"abilities": [LULLS]}}]}, "squads[0].fields.abilities[0].effect"),
        ("paint", {"area": POPPIES}, "area.hazard"),
        ("edit_map", {"terrain": [POPPIES]}, "terrain[0].hazard"),
        ("set_rules", {"rules": {"terrain_kinds": [{"id": "x", "hazard": SLEEPY}]}}, "rules.terrain_kinds[0].hazard"),
    ],
)
def test_an_unknown_condition_is_told_at_its_field_until_the_gm_defines_it(command, body, field):
    scene = squares()
    with pytest.raises(MalformedError) as error:
        scene.do(command, **body)
    assert error.value.params["field"] == f"{field}.condition"
    scene.do("set_rules", rules={"condition_kinds": [{"id": "sleepy"}]})
    assert scene.do(command, **body).legal


def test_a_file_with_an_unknown_condition_opens_with_a_warning():
    ana = hero("ana", (5, 5), abilities=[{"name": "Hold", "effect": {"condition": "paralyzed"}}])
    _, warnings = load_encounter({"map": {"width": 20, "height": 20}, "models": [ana]})
    assert [(one.code, one.params["nearest"]) for one in warnings] == [("unknown_condition", "paralysed")]


def test_the_gm_makes_a_condition_from_the_same_parts():
    scene = squares(condition_kinds=[{"id": "webbed", "name": "Webbed", "cannot_move": True, "attacked": "advantage"}])
    bind(scene, "ana", "webbed")
    assert scene.preview("move", model="ana", to=[4, 5]).reasons[0]["text"] == "Ana cannot move: Webbed"


def test_modifiers_add_to_speed_and_stats():
    scene = squares(hero("ana", (5, 5), speed=6), foe("orc", (6, 5), stats={"ac": 12}))
    scene.do("add_effect", model="ana", name="Slowed", modifiers={"speed": -4, "attack": 3})
    scene.do("add_effect", model="orc", name="Warded", modifiers={"AC": 2})
    assert scene.view()["models"]["ana"]["left"] == 2
    notes = {note["code"]: note for note in scene.preview("attack", model="ana", target="orc").notes}
    assert (notes["odds"]["dice"].replace(" ", ""), notes["needs"]["needs"]) == ("1d20+3", 14)


def test_a_refusal_betrays_no_secret_effect_and_no_unseen_source():
    scene = squares(hero("ana", (5, 5), name="Ana"), foe("witch", (15, 5), name="Witch", hidden=True))
    player = scene.player("ana")
    curse = bind(scene, "ana", "restrained", name="Curse", source="witch", secret=True).effect
    refusal = scene.do("move", by=player, model="ana", to=[4, 5])
    assert refusal.reasons == [{"code": "condition", "text": "Ana cannot move", "by": "ana", "rule": "conditions"}]
    scene.do("remove_effect", model="ana", effect=curse)
    bind(scene, "ana", "restrained", source="witch")
    refusal = scene.do("move", by=player, model="ana", to=[4, 5])
    assert refusal.reasons[0]["text"] == "Ana cannot move: Restrained (source: someone)"
    assert "witch" not in str([refusal, scene.view(player)]).lower()


def test_a_secret_effect_on_an_enemy_shows_in_no_preview():
    scene = squares()
    player = scene.player("ana")
    before = scene.preview("attack", by=player, model="ana", target="orc"), scene.view(player)
    bind(scene, "orc", "stunned", modifiers={"ac": -5}, secret=True)
    assert (scene.preview("attack", by=player, model="ana", target="orc"), scene.view(player)) == before
    assert edge_of(scene.preview("attack", model="ana", target="orc")) == {"advantage"}


def test_an_incapacitated_model_has_no_zone_no_reaction_no_threat_and_no_concentration():
    scene = Scene(hero("ana", (10, 30)), foe("orc", (25, 30)))
    scene.do("add_effect", model="ana", name="Hex", source="orc", concentration=True)
    assert scene.preview("move", model="ana", path=[[17.6, 30]]).why == ["zone"]
    assert scene.ask("threats", model="ana")["threats"]
    bind(scene, "orc", "incapacitated")
    assert scene.preview("move", model="ana", path=[[17.6, 30]]).legal
    assert not scene.ask("threats", model="ana")["threats"]
    assert scene["ana"].effects == ()

    scene = squares()
    assert "provokes" in scene.preview("move", model="ana", to=[2, 5]).noted
    bind(scene, "orc", "incapacitated")
    assert scene.do("move", model="ana", to=[2, 5]).outcome == "done"


def test_an_unconscious_model_falls_prone_and_stays_there():
    scene = squares()
    bind(scene, "ana", "unconscious")
    assert scene["ana"].prone
    assert set(scene.do("act", model="ana", action="stand").why) == {"condition"}


def test_a_bound_mount_holds_its_rider_until_it_dismounts():
    scene = squares(hero("ana", (5, 5), mount={"name": "Mare"}), order=[])
    bind(scene, "ana", "restrained", mount=True)
    assert scene.preview("move", model="ana", to=[3, 5]).reasons[0]["text"] == "Mare cannot move: Restrained"
    assert scene.do("dismount", model="ana").legal


@pytest.mark.parametrize("fog", [False, True])
def test_an_invisible_model_is_known_only_by_touch_or_by_its_attack(fog):
    scene = squares(hero("ana", (5, 5), **BOW), foe("imp", (9, 5), **BOW), order=[], fog=fog)
    player = scene.player("ana")

    def is_known():
        return "imp" in scene.view(player)["models"]

    bind(scene, "imp", "invisible")
    assert not is_known()
    assert scene.preview("attack", model="ana", target="imp").why == ["condition"]
    scene.do("attack", model="imp", target="ana")
    assert is_known()
    assert edge_of(scene.preview("attack", by=player, model="ana", target="imp")) == {"disadvantage"}
    scene.do("move", model="imp", to=[9, 8])
    assert not is_known()
    assert not any(entry["moves"] for entry in scene.entries(player))
    scene.do("move", model="imp", to=[6, 5])
    assert is_known()


def test_a_blinded_model_shows_its_side_nothing_and_shoots_at_what_an_ally_sees():
    scene = squares(
        hero("ana", (5, 5), **BOW),
        hero("bo", (5, 7), facing=180),
        foe("orc", (9, 5)),
        order=[],
        fog=True,
        vision_deg=120,
    )
    player = scene.player("ana", "bo")
    bind(scene, "ana", "blinded")
    assert "orc" not in scene.view(player)["models"]
    assert scene.preview("attack", model="ana", target="orc").why == ["condition"]
    scene.do("face", model="bo", facing=0)
    assert edge_of(scene.preview("attack", by=player, model="ana", target="orc")) == {"disadvantage"}


def test_a_hazard_lays_its_condition_on_a_model_and_so_stops_it():
    web = {"kind": "difficult", "squares": [[7, 5]], "hazard": {"condition": "restrained", "rounds": 2}}
    scene = squares(hero("ana", (5, 5), name="Ana"), terrain=[web])
    scene.do("move", model="ana", path=[[6, 5], [7, 5], [8, 5]])
    assert scene["ana"].at == (7, 5)
    assert [(effect.name, effect.duration.count) for effect in scene["ana"].effects] == [("Restrained", 2)]


@pytest.mark.parametrize("surface", ["table", "grid", "hex_rows"])
def test_a_frightened_model_goes_round_and_never_nearer(surface):
    models = hero("ana", (5, 6), name="Ana", speed=20), foe("orc", (10, 6), name="Orc")
    scene = Scene(*models, size=(30, 20), preset="locations", surface=surface)
    bind(scene, "ana", "frightened", source="orc")
    refusal = scene.preview("move", model="ana", to=[7, 6])
    assert refusal.reasons[0]["text"] == "Ana cannot go nearer to Orc: Frightened"
    assert scene.preview("move", model="ana", to=[3, 6]).legal
    detour = scene.preview("move", model="ana", to=[10, 13])
    assert detour.legal
    assert len(detour.path) > 2
    assert all(dist((x, y), scene["orc"].at) > 3.4 for x, y, _ in scene.ask("reach", model="ana").get("squares", ()))


def test_a_stunned_model_fails_a_dexterity_save_and_so_takes_the_condition_of_an_area():
    nimble = {"stats": {"dexterity": 50, "wisdom": 50}}
    scene = squares(hero("ana", (5, 5), **nimble), foe("orc", (6, 5), **nimble))
    bind(scene, "ana", "stunned")

    def saved(stat):
        return scene.do("affect_area", models=["ana", "orc"], save={"stat": stat, "dc": 5}, condition="blinded").saved

    assert (saved("wisdom"), saved("dexterity")) == (["ana", "orc"], ["orc"])
    assert [effect.name for effect in scene["ana"].effects] == ["Stunned", "Blinded"]


def test_restraint_hampers_dexterity_saves_and_poison_hampers_checks():
    trip = {"name": "Trip", "save": {"stat": "dexterity", "dc": 11}, "prone": True}
    scene = squares(hero("ana", (5, 5), abilities=[trip]), foe("orc", (6, 5)))
    bind(scene, "orc", "restrained")
    assert scene.preview("use", model="ana", ability="Trip", targets=["orc"]).odds[0]["chance"] == 0.75
    plain = scene.preview("shove", model="ana", target="orc").dice
    bind(scene, "ana", "poisoned")
    assert (plain, scene.preview("shove", model="ana", target="orc").dice) == ("1d20", "1d20 dis")


def test_an_ability_with_a_save_is_bound_like_an_attack():
    hex_ = {"name": "Hex", "save": {"stat": "wisdom", "dc": 11}, "damage": "1d6"}
    for bearer, condition, source in (("ana", "charmed", "orc"), ("ana", "blinded", None), ("orc", "invisible", None)):
        scene = squares(hero("ana", (5, 5), abilities=[hex_]), foe("orc", (9, 5)))
        bind(scene, bearer, condition, source=source)
        assert scene.preview("use", model="ana", ability="Hex", targets=["orc"]).why == ["condition"]


def test_a_modifier_of_speed_follows_the_surface():
    scene = squares(order=[])
    scene.do("add_effect", model="ana", name="Slowed", modifiers={"speed": -2, "ac": -2})
    scene.do("set_surface", surface="table")
    assert scene["ana"].effects[0].modifiers == {"speed": -5, "ac": -2}
