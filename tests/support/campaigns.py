"""A small campaign for tests: an inn with Ana and Bo, a cellar on a grid with a rat, and a secret lair."""

from refrega.table.campaigns.forming import form
from tests.support.club import do
from tests.support.scene import foe, hero


def inn(*more, **fields):
    models = [hero("ana", (10, 10), name="Ana", hp=20, speed=15), hero("bo", (10, 30), name="Bo", hp=20), *more]
    return {"name": "Inn", "rules": {"clock": "off"}, "map": {"width": 60, "height": 45}, "models": models, **fields}


def cellar(*more, **fields):
    ground = {"surface": "grid", "width": 20, "height": 15}
    models = [foe("rat", (15, 10), name="Rat", hp=5), *more]
    return {"name": "Cellar", "rules": {"clock": "off"}, "map": ground, "models": models, **fields}


def lair(*more, **fields):
    return inn(**{"name": "Dragon's lair", "models": [foe("dragon", (30, 30), name="Dragon"), *more], **fields})


class Saga:
    """A campaign in a `Club`. Scenes are named by number, and are found afresh after a restart."""

    def __init__(self, club, *encounters):
        self.club = club
        self.ids = [club.create(encounter).id for encounter in encounters or (inn(), cellar(), lair())]
        self.id = form(club.hall, "Saga", self.ids)[0].id

    @classmethod
    def of(cls, club, campaign):
        saga = cls.__new__(cls)
        saga.club, saga.id, saga.ids = club, campaign.id, campaign.record.heading.scenes
        return saga

    @property
    def campaign(self):
        return self.club.hall.campaigns.get(self.id)

    def __getitem__(self, number):
        return self.club.hall.open(self.ids[number])

    def do(self, number, type, *by, **fields):
        """A command, followed by what the server does after every request."""
        ruling = do(self[number], type, *by, **fields)
        self.club.hall.campaigns.settle()
        return ruling

    def seat(self, name, *models):
        actor = self.club.seat(self[0], name, *models)
        self.club.hall.campaigns.settle()
        return actor

    def restart(self, *, stopped=False):
        if not stopped:
            self.club.stop()
        self.club.start()
        self.club.hall.campaigns.settle()

    def where(self, model_id):
        """The numbers of the scenes whose maps hold it."""
        return [number for number in range(len(self.ids)) if self[number].encounter.creature(model_id)]
