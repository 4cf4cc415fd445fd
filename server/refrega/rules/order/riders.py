"""A ridden mount has no turn of its own. It gets one again when the two part."""

from refrega.model.order import Place
from refrega.model.records import replace
from refrega.rules.consequences.mounts import Dismounted, Mounted
from refrega.rules.core.play import Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()


@RULE.on(Mounted)
def _leave_the_order(play: Play, event: Mounted) -> None:
    if combat := play.encounter.combat:
        play.change(combat=combat.without([event.mount]))


@RULE.on(Dismounted)
def _rejoin_the_order(play: Play, event: Dismounted) -> None:
    """It comes right after its rider. If the rider's turn of this round has begun, that was the mount's too."""
    combat = play.encounter.combat
    if combat is None or not event.in_order:
        return
    combat = combat.without([event.mount])
    places = list(combat.places)
    index = next((index for index, place in enumerate(places) if event.model in place.models), len(places) - 1)
    places.insert(index + 1, Place(models=(event.mount,), initiative=places[index].initiative if places else None))
    done = (*combat.done, event.mount) if event.model in combat.done else combat.done
    play.change(combat=replace(combat, places=tuple(places), done=done))
