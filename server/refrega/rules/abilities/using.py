"""The command `use`, and abilities on the action bar."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from refrega.geometry.plane import Point
from refrega.model.abilities import MAX_TARGETS, Ability, AbilityName
from refrega.model.consequences import Suffering
from refrega.model.declarations import Size
from refrega.model.errors import MalformedError, UnknownError
from refrega.model.marks import Sketch
from refrega.model.model import Model
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.ruling import AimView, CaughtModel
from refrega.model.values import ModelId, Spot
from refrega.model.words import N_, Phrase, Remark
from refrega.rules.abilities.aiming import (
    altitude_aimed_at,
    caught_in,
    pick_of,
    point_reasons,
    rings_of,
    short_of_walls,
    slope_of,
    target_reasons,
    template_of,
)
from refrega.rules.abilities.costs import cost_reasons, pay
from refrega.rules.abilities.impact import bring_about, sufferings_of
from refrega.rules.abilities.lasting import leave_area
from refrega.rules.abilities.volleys import attack_names, attacks_on_each, launch
from refrega.rules.board.bases import base_of, centre_of
from refrega.rules.board.sides import are_enemies
from refrega.rules.consequences.suffering import in_order_of_pushing
from refrega.rules.core.deeds import Attempted
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.offers import OFFERS, Group, Offer
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Inquiry, Rule
from refrega.rules.core.turns import IS_DOWN
from refrega.rules.movement.forced import pushed_to, set_down
from refrega.rules.sight.reveal import reveal_model
from refrega.rules.spots.search import spot_near

RULE = Rule()

USES = Phrase("uses", N_("{by:model} uses {name}"), rule="abilities", fields=("name",))
READS = Phrase("uses.text", "{name}: {text}", rule="abilities")
TELEPORTS = Phrase("teleports", N_("{by:model} vanishes and appears elsewhere"), rule="abilities")
NO_ROOM = Phrase("base.teleport", N_("There is no room to appear there"), rule="abilities")


@record
class Use(ModelCommand, tag="use"):
    """Uses the ability of that name on the `targets`, or `at` any point. A preview has `aim` and `odds`.

    Several attacks take their targets in order, and the last stands for the rest. `rolled` is the first roll to hit
    or, failing that, the first save.
    """

    ability: AbilityName
    targets: Annotated[tuple[ModelId, ...], Size(0, MAX_TARGETS)] = ()
    at: Spot | None = None


@record
class AbilityUsed(ModelEvent):
    ability: Ability

    def lines(self) -> Iterator[Remark]:
        if self.ability.text and not (pick_of(self.ability) or self.ability.has_impact or self.ability.lasts):
            yield READS(by=self.model, name=self.ability.name, text=self.ability.text)


@record
class AreaStruck(ModelEvent):
    """The ability that the model has just used fills this template, as far as walls let it."""

    template: Sketch


@RULE.handles(Use)
def _use(play: Play, command: Use) -> None:
    user = play.model(command.model)
    if (ability := user.ability_named(command.ability)) is None:
        raise UnknownError(N_("ability: that model has no ability “{name}”."), name=command.ability)
    play.refuse(*cost_reasons(play.encounter, user, ability))
    use_ability(play, user.id, ability, command.targets, command.at)


def use_ability(play: Play, user_id: str, ability: Ability, targets: Sequence[str], at: Point | None) -> None:
    """Pays for it and carries it out. Without an aim, a preview tells only its range."""
    user, pick = play.model(user_id), pick_of(ability)
    view = _bare_view(play, user, ability)
    if len(targets) > view["most"]:
        raise MalformedError(N_("targets: this ability takes at most {most}."), most=view["most"])
    if play.previewing:
        play.details["aim"] = view
    models = [play.model(key) for key in targets]
    if pick == "point" and at is None and models:
        at = centre_of(play.encounter, models[0])
    pay(play, user_id, ability)
    play.emit(Attempted(model=user_id, kind="ability", heading=USES(by=user_id, name=ability.name)))
    play.emit(AbilityUsed(model=user_id, ability=ability))
    if (pick == "point" and at is None) or (pick == "model" and not models):
        if play.previewing or play.refused:
            return
        raise MalformedError(
            N_("at: aim this ability at a point.") if pick == "point" else N_("targets: aim this ability at a model.")
        )
    altitude = user.altitude
    if at and pick == "point" and not ability.teleport:
        altitude = models[0].altitude if models else altitude_aimed_at(play.known, user, at)
    point = _point_reached(play, user, ability, at, altitude) if at and pick == "point" else view["centre"]
    if ability.target.is_area:
        _on_an_area(play, user, ability, point, altitude, view)
    elif pick == "model":
        _on_models(play, user, ability, models, view)
    else:
        bring_about(play, sufferings_of(play, user, ability, [user]))
    if ability.teleport:
        view["lands_at"] = _teleport(play, play.model(user_id), point)


def _bare_view(play: Play, user: Model, ability: Ability) -> AimView:
    base, target = base_of(play.encounter, user), ability.target
    reach = target.size if target.shape in ("cone", "line") else target.range
    return {
        "range": None if reach is None else base.radius + reach,
        "centre": base.centre,
        "most": len(attack_names(ability, target.count)),
        "area": [],
        "caught": [],
        "lands_at": None,
    }


def _point_reached(play: Play, user: Model, ability: Ability, at: Point, altitude: float) -> Point:
    """It is judged on what the sender knows. A wall that they did not know of stops it short."""
    if ability.target.shape in ("cone", "line"):
        return at
    play.refuse(*point_reasons(play.known, user, at, altitude, ability.target.range))
    return at if play.overriding else short_of_walls(play.encounter, centre_of(play.encounter, user), at)


def _on_an_area(play: Play, user: Model, ability: Ability, at: Point, altitude: float, view: AimView) -> None:
    encounter = play.encounter
    template = template_of(ability.target, base_of(encounter, user), at, encounter.map.square)
    slope = slope_of(encounter, ability.target, user, at, altitude)
    models = caught_in(encounter, template, slope, ability.target, user)
    play.emit(AreaStruck(model=user.id, template=template))
    if play.previewing:
        view["area"] = rings_of(encounter, template)
    elif ability.lasts:
        leave_area(play, user.id, ability, template, slope, models)
    if ability.attack:
        view["caught"] = _caught(play, user, models, [])
        attacks_on_each(play, user, ability, [model for model in models if model.id != user.id])
        return
    _affect(play, user, ability, models, view, template.points[0])


def _on_models(play: Play, user: Model, ability: Ability, models: list[Model], view: AimView) -> None:
    if not (ability.target.repeats or ability.multiattack):
        models = list({model.id: model for model in models}.values())
    if ability.attack or ability.multiattack or ability.target.repeats:
        view["caught"] = _caught(
            play, user, models, [] if ability.multiattack else sufferings_of(play, user, ability, models)
        )
        launch(play, user, ability, models)
        return
    for model in models:
        play.refuse(*target_reasons(play.ruleset, play.encounter, user, ability, model))
        play.refuse(IS_DOWN(by=model.id) if model.defeated and not ability.heal else None)
    _affect(play, user, ability, models, view)


def _affect(
    play: Play, user: Model, ability: Ability, models: list[Model], view: AimView, origin: Point | None = None
) -> None:
    sufferings = sufferings_of(play, user, ability, models, origin)
    view["caught"] = _caught(play, user, models, sufferings)
    if ability.is_harmful:
        _give_away(play, user, models)
    bring_about(play, sufferings)


def _give_away(play: Play, user: Model, models: Sequence[Model]) -> None:
    for side in dict.fromkeys(model.side for model in models if are_enemies(user, model)):
        reveal_model(play, user.id, to=side)


def _caught(play: Play, user: Model, models: Sequence[Model], sufferings: Sequence[Suffering]) -> list[CaughtModel]:
    """For a preview. Pushes are shown as they would go if every one of them landed."""
    if not play.previewing:
        return []
    board, landings = play.encounter, {}
    for one in in_order_of_pushing([one for one in sufferings if one.consequence.push and one.model in board.models]):
        model = board.models[one.model]
        landings[model.id] = pushed_to(board, model, one.origin or centre_of(board, user), one.consequence.push)
        board = board.with_models(replace(model, at=landings[model.id]))
    return [{"model": one.id, "ally": one.side == user.side, "pushed_to": landings.get(one.id)} for one in models]


def _teleport(play: Play, user: Model, point: Point) -> Point:
    """Onto the nearest free spot. It passes nothing on the way, and so provokes nobody."""
    spot = spot_near(play.encounter, user, point)
    if spot is None:
        raise Impossible(NO_ROOM(at=point))
    if not (play.previewing or play.refused or user.defeated):
        play.tell(TELEPORTS(by=user.id))
        set_down(play, user.id, spot, provokes=False)
    return spot


@RULE.hooks(OFFERS)
def _offer_abilities(_: Inquiry, model: Model) -> Iterator[Offer]:
    """One with a trigger is offered when that comes."""
    for ability in model.abilities:
        if not ability.trigger:
            pick = pick_of(ability)
            yield Offer(
                Use(model=model.id, ability=ability.name),
                N_("Use"),
                icon="sword" if ability.multiattack else "spell",
                group=Group.ATTACKING,
                detail=ability.name,
                pick=pick,
                field={"point": "at", "model": "targets", None: None}[pick],
            )
