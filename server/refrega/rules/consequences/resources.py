"""Resources, such as Chakra or arrows: whether a model has enough, and spending them."""

from collections.abc import Iterator

from refrega.model.fighting import Points
from refrega.model.model import Creature
from refrega.model.records import record, replace
from refrega.model.requests import ModelCommand
from refrega.model.values import Name
from refrega.model.words import N_, Phrase, Remark, Told
from refrega.rules.core.events import ModelEvent
from refrega.rules.core.play import Impossible, Play
from refrega.rules.core.ruleset import Rule

RULE = Rule()

SPENDS = Phrase("spends", N_("{by:model} spends {amount} of its {name}"), rule="databook", told=Told.SIDE)
LACKS = Phrase(
    "no_resource", N_("{by:model} does not have enough {name} (needs {amount})"), rule="databook", told=Told.SIDE
)


@record
class ResourceSpent(ModelEvent):
    name: str
    amount: int

    def lines(self) -> Iterator[Remark]:
        yield SPENDS(by=self.model, amount=self.amount, name=self.name)


@record
class Spend(ModelCommand, tag="spend"):
    """Uses up some of a named resource."""

    resource: Name
    amount: Points = 1


def has_resource(creature: Creature, name: str, amount: int) -> bool:
    return any(one.name.casefold() == name.casefold() and one.value >= amount for one in creature.resources)


def spend_resource(play: Play, model_id: str, name: str, amount: int) -> bool:
    """Spends it if the model has that much, and says whether it had."""
    resources = list(play.model(model_id).resources)
    for index, resource in enumerate(resources):
        if resource.name.casefold() == name.casefold() and resource.value >= amount:
            most = resource.value if resource.max is None else resource.max
            resources[index] = replace(resource, value=resource.value - amount, max=most)
            play.update(model_id, resources=tuple(resources))
            play.emit(ResourceSpent(model=model_id, name=resource.name, amount=amount))
            return True
    return False


@RULE.handles(Spend)
def _spend(play: Play, command: Spend) -> None:
    if not spend_resource(play, command.model, command.resource, command.amount):
        raise Impossible(LACKS(by=command.model, amount=command.amount, name=command.resource))
