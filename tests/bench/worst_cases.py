"""The worst input that each command and query allows. A test fails while one is missing here."""

from itertools import chain
from typing import NamedTuple

from refrega.model.values import MAX_AREAS, MAX_MODELS
from tests.bench.worst_tables import ABILITIES, DICE, FAR

TEXT = "ä" * 2_000
# Stands for the id of the question that a case's `before` has opened.
OPEN_QUESTION = "open"


class Case(NamedTuple):
    """`how` tells it from the others of its type. `before` is sent first, and `after` for what undo leaves."""

    sent: dict
    how: str
    by_player: bool
    before: tuple["Case", ...]
    after: tuple["Case", ...]

    @property
    def name(self):
        return f"`{self.sent['type']}` {self.how}".strip()


def gm(type, how="", /, before=(), after=(), **fields):
    return Case({"type": type, **fields}, how, by_player=False, before=tuple(before), after=tuple(after))


def player(type, how="", /, **fields):
    return gm(type, how, **fields)._replace(by_player=True)


def overriding(type, how="", /, **fields):
    return gm(type, f"{how}, overridden".lstrip(", "), override=True, **fields)


def cases(stage):
    kinds = (_without_a_size, _moves, _fighting, _turns, _models, _map, _talk, _queries, _answers)
    return list(chain.from_iterable(kind(stage) for kind in kinds))


def leaving():
    """It comes last, since it needs a campaign and leaves the table without its heroes."""
    return player("take_exit", before=[gm("end_combat")], model="hero0", exit="stairs", together=True)


def _without_a_size(stage):
    """Only the table can make these slow."""
    for tag in (
        *("advance", "dash", "seek", "react", "dodge", "break_free", "let_go", "hide", "withdraw", "dismount"),
        *("drop_concentration", "death_save", "absence", "canopy", "leave_map", "claim", "play_suggestion"),
    ):
        yield player(tag, model="hero0")
    for tag in ("level", "manoeuvre", "courage", "excuse", "time_out", "surrender", "computer_passes", "remove"):
        yield gm(tag, model="hero0")
    for tag in ("end_turn", "skip_turn", "delay_turn", "end_combat", "conclude"):
        yield gm(tag)
    yield gm("pause", after=[gm("pause", paused=False)])
    yield gm("give_turn", model="foe0")
    yield gm("play_suggestion", "at the greatest speed", model="hero1")
    yield player("release", model="hero0")
    yield gm("assign", model="hero0")
    yield gm("amend", model="foe0", damage=1_000_000)
    yield gm("remove_effect", model="hero0", effect="curse")
    yield gm("pass_time", seconds=31_000_000)
    yield player("spend", model="hero0", resource="arrows", amount=1_000_000)
    yield player("pace", model="hero0", pace="run")
    yield player("face", model="hero0", facing=3_600)
    yield player("act", model="hero0", action="spell")
    yield player("crouch", model="hero0", posture="prone")
    yield player("check_with", model="hero0", skill="athletics")
    yield player("standing_answer", model="hero0", kind="shot", answer="always")
    yield player("door", door="door", open=True, model="hero0")
    yield player("take_side", side="foes")
    yield gm("undo", "of a scaled map", before=[gm("scale_map", factor=0.5)])
    yield gm("redo", "of a scaled map", before=[gm("scale_map", factor=0.5), gm("undo")])


def _moves(stage):
    ways = {
        "through 1,000 points all over the map": stage.star(),
        "through 12 points all over the map": stage.star(12),
        "through 1,000 points close by": stage.star(squares=6),
        "through 12 points beyond the map": [stage.far[1], stage.spot(1 - FAR, FAR - 1)] * 6,
    }
    moves = [(f"to {where}", {"to": spot}) for where, spot in zip(("the corner", "afar"), stage.far, strict=True)]
    moves += [(how, {"via": points, "to": points[0]}) for how, points in ways.items()]
    moves += [("along 1,000 steps", {"path": stage.pacing()}), ("along 1,000 lines", {"path": stage.star()})]
    for how, way in moves:
        yield player("move", f"{how}, at the greatest speed", model="hero1", **way)
        yield overriding("move", how, model="hero0", **way)
    for how, way in moves[2:4]:
        yield player("appeal", f"of a move {how}", command={"type": "move", "model": "hero0", **way})
        yield player("declare", how, model="hero0", **way)
    for tag in ("charge", "go_and_attack"):
        yield player(tag, "on eight", model="hero0", targets=stage.foes[:8], before=[_revealing(stage)])
        yield overriding(tag, "from afar", model="hero0", targets=["foe1"])
        yield player(tag, "through 1,000 points", model="hero0", targets=["foe0"], via=stage.star(), near=stage.far[1])
    for where, spot in zip(("to the corner", "to afar"), stage.far, strict=True):
        yield player("disengage", where, model="hero0", to=spot)
        yield overriding("disengage", where, model="hero0", to=spot)
        yield gm("force", where, model="hero0", to=spot, thrown=True)
        yield gm("place", where, model="hero0", at=spot, forced=True)
        yield gm("place_many", where, models=stage.ids, offset=spot)
        yield gm("move_group", where, models=stage.ids[:50], offset=spot)
    yield gm("place_many", "by a step", models=stage.ids, offset=stage.spot(stage.square, 0))
    yield overriding("move_group", "by ten squares", models=stage.ids[:50], offset=stage.spot(10 * stage.square, 0))
    yield overriding("fly", model="hero0", altitude=FAR)


def _fighting(stage):
    for tag in ("attack", "mount", "grapple", "nominate", "strike_below", "help", "shove", "trample"):
        yield player(tag, model="hero0", target="foe0")
        yield overriding(tag, "from afar", model="hero0", target="foe1")
    for ability in ABILITIES:
        aim = {"targets": ["foe1"] * 20} if ability["name"] == "Rays" else {"at": stage.far[0]}
        yield overriding("use", f"of the largest “{ability['name']}”", model="hero0", ability=ability["name"], **aim)
    for tag in ("damage", "heal"):
        yield gm(tag, model="foe0", amount=DICE)
    yield player("luck", model="hero0", dice=DICE)
    yield gm("add_effect", model="hero0", name="Curse", rounds=10_000)
    save = {"stat": "dexterity", "dc": 9}
    yield gm("affect_area", models=stage.ids, save=save, damage=DICE, effect="Curse", origin=stage.far[1])
    yield gm("rest", models=stage.ids)


def _answers(stage):
    """To a blast on everybody, for which the player's heroes roll their own saves, and to an appeal of a long walk."""
    blast = gm("affect_area", models=stage.ids, save={"stat": "dexterity", "dc": 9}, damage=DICE, effect="Curse")
    saving = [gm("set_rules", rules={"players_type_rolls": True}), blast]
    yield player("answer", "with a save", before=saving, prompt=OPEN_QUESTION, accept=True)
    yield gm("answer_all", before=saving, accept=True)
    appeal = player("appeal", command={"type": "move", "model": "hero0", "path": stage.pacing(999)})
    yield gm("answer", "to an appeal", before=[appeal], prompt=OPEN_QUESTION, accept=True)
    # Without the pause, the server's own ticker might answer first.
    handing_over = [gm("pause"), gm("autoplay", models=["hero0", "hero1"], on=True)]
    taking_back = [gm("autoplay", models=["hero0", "hero1"], on=False), gm("pause", paused=False)]
    yield gm("computer_answers", before=saving + handing_over, after=taking_back, prompt=OPEN_QUESTION)


def _turns(stage):
    peace, places = [gm("end_combat")], [{"models": [key]} for key in stage.ids]
    yield gm("roll_initiative", places=places)
    yield gm("set_order", places=places)
    yield gm("start_combat", before=peace, surprised=stage.foes)
    yield gm("join_combat", before=[gm("set_order", places=places[:1])], models=stage.ids[1:])
    yield gm("roll_surprise", before=peace, hiders=stage.foes)
    yield gm("end_turn", "that all the foes share", before=[gm("end_turn")])
    yield gm("autoplay", models=stage.ids[:1], on=False)


def _models(stage):
    sheet = {"abilities": [ABILITIES[0] | {"name": f"Rays {number}", "text": TEXT} for number in range(100)]}
    giant = {"base": 100, "speed": FAR, "light": FAR, "darkvision": FAR}
    yield gm("edit_model", "into a giant", model="hero0", fields=giant)
    yield gm("edit_sheet", model="hero0", fields=sheet)
    yield gm("add_model", before=[gm("remove", model="foe2")], fields=sheet | giant | {"at": stage.far[0]})
    for how, fields in (("of the usual size", {}), ("giants", {"base": 100})):
        squads = [{"fields": {"name": "Orc", **fields}, "count": MAX_MODELS}]
        yield gm("add_models", f"1,000 {how}", squads=squads, instead_of=stage.ids)
    yield gm("set_rules", "with fog", before=[gm("set_rules", rules={"fog": False})], rules={"fog": True})
    yield gm("set_rules", "with unlimited sight", rules={"unlimited_sight": True})
    yield gm("set_rules", "with darkness", rules={"ambient_light": "dark"})


def _map(stage):
    (width, height), star = stage.size, stage.star()
    whole = _box(width, height)
    yield _revealing(stage)
    yield gm("paint_fog", "off all", points=whole)
    yield gm("paint_fog", "with a star", points=star)
    yield gm("paint_fog", "over all", before=[_revealing(stage)], points=whole, cover=True)
    yield gm("reset_fog", before=[_revealing(stage)], forget=True)
    for tag in ("paint", "erase"):
        yield gm(tag, "criss-cross", stroke=star, width=stage.square)
        yield gm(tag, "criss-cross close by", stroke=stage.star(squares=15), width=0.1)
        yield gm(tag, "criss-cross with the widest brush", stroke=star, width=250)
        yield gm(tag, "a star of 20,000 corners", area={"points": stage.star(20_000)})
        yield gm(tag, "all", area={"points": whole})
    spots = [[width * (n % 71 + 0.5) / 71, height * (n // 71 + 0.5) / 71] for n in range(MAX_AREAS)]
    bare = {"surface": stage.surface, "width": width, "height": height}
    clearing = [gm("replace_map", map=bare)]
    lines = [{"points": list(ends)} for ends in zip(stage.star(20_000), stage.star(20_000)[1:], strict=False)]
    areas = [{"points": [[x, y], [x + 2, y], [x, y + 2]]} for x, y in spots[:-300]]
    yield gm("edit_map", "with 20,000 walls that cross", before=clearing, walls=lines)
    yield gm("edit_map", "with all its walls", before=clearing, walls=stage.encounter["map"]["walls"])
    yield gm("edit_map", "with 5,000 areas", terrain=areas)
    yield gm("edit_map", "with a star of 20,000 corners", terrain=[{"points": stage.star(20_000)}])
    dark = [gm("set_rules", rules={"ambient_light": "dark"})]
    for how, count, reach in (("5,000 lights", MAX_AREAS, 6 * stage.square), ("20 lights without end", 20, FAR)):
        lights = [{"at": at, "range": reach} for at in spots[:: MAX_AREAS // count]]
        yield gm("edit_map", f"with {how}, in the dark", before=dark, lights=lights)
    walls = [wall | {"id": f"w{number}"} for number, wall in enumerate(stage.encounter["map"]["walls"])]
    yield gm("replace_map", map=bare | {"walls": walls})
    yield gm("scale_map", "down", factor=0.01)
    yield gm("scale_map", "up", factor=min(1_000, FAR / width))
    yield gm("resize_map", width=FAR, height=FAR, shift=[5, 5])
    yield gm("set_surface", surface="hex_columns")
    yield gm("set_picture", picture=None)


def _revealing(stage):
    most = 2_000 * stage.square
    return gm("paint_fog", "off as much as is allowed", points=_box(*(min(side, most) for side in stage.size)))


def _box(width, height):
    return [[0, 0], [width, 0], [width, height], [0, height]]


def _talk(stage):
    yield player("say", text=TEXT)
    yield player("roll", dice=DICE)
    yield gm("describe", description=TEXT * 2, notes=TEXT * 2)
    yield gm("set_pin", at=stage.far[0], text=TEXT * 2, shown=True)
    yield gm("remove_pin", pin="pin")
    yield gm("set_handout", text=TEXT * 10, shown=True)
    yield gm("remove_handout", handout="letter")
    yield player("erase_drawings")
    yield player("draw", "a stroke", kind="stroke", points=stage.star(400), width=FAR)
    for tag in ("draw", "touched"):
        for kind in ("circle", "cone", "line"):
            yield player(tag, f"a {kind}", kind=kind, points=[stage.spot(5, 5), stage.far[1]], spread=180, width=FAR)


def _queries(stage):
    yield player("terrain_kinds")
    yield player("active_reach")
    yield player("save_chances", dc=1_000)
    yield player("area_outline", target={"shape": "cone", "size": FAR, "width": FAR})
    for model, how in (("hero0", ""), ("hero1", "at the greatest speed")):
        for tag in ("targets", "suggest", "offers", "pace_sheet", "pool_sheet"):
            yield gm(tag, how, model=model)
        for tag in ("reach", "chargeable", "threats"):
            yield gm(tag, how, model=model, further=True)
        yield gm("approaches", how, model=model, target="foe1", further=True)
    yield gm("threats", "from the greatest speed", model="foe0", further=True)
    yield gm("threatened", "by the greatest speed", model="foe0", at=stage.far[0], further=True)
    yield gm("threatened", model="hero0", at=stage.far[1], further=True)
    yield gm("line_of_attack", model="hero0", target="foe1")
    yield gm("overlay", model="hero0", cones=stage.ids, zones=stage.ids)
    yield player("measure", from_point=[-FAR, -FAR], to_point=[FAR, FAR])
    yield gm("measure", "between models", from_model="hero0", to_model="foe1")
