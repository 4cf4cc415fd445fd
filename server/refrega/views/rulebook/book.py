"""The chapters in order."""

from dataclasses import asdict

from refrega.model.labels import Term
from refrega.model.records import Json
from refrega.views.rulebook.abilities import ABILITIES
from refrega.views.rulebook.common import COMMON_GROUND
from refrega.views.rulebook.conditions import CONDITIONS
from refrega.views.rulebook.d20 import D20
from refrega.views.rulebook.departures import DEPARTURES
from refrega.views.rulebook.locations import LOCATIONS
from refrega.views.rulebook.order import COMBAT_ORDER
from refrega.views.rulebook.pace import PACE
from refrega.views.rulebook.pool import SPEED_POOL
from refrega.views.rulebook.skirmish import SKIRMISH

CHAPTERS = (COMMON_GROUND, SKIRMISH, SPEED_POOL, PACE, LOCATIONS, D20, COMBAT_ORDER, ABILITIES, CONDITIONS)


def rulebook() -> Json:
    return [
        {
            "title": Term(chapter.title),
            "entries": [
                {
                    "slug": entry.slug,
                    "title": Term(entry.title),
                    "text": Term(entry.text),
                    "ours": [Term(choice) for choice in entry.ours],
                    "settings": entry.settings.split(),
                    "departures": [asdict(one) | {"text": Term(one.text)} for one in DEPARTURES.get(entry.slug, ())],
                }
                for entry in chapter.entries
            ],
        }
        for chapter in CHAPTERS
    ]
