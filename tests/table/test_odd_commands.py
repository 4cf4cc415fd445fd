"""Every command and query in the registries, sensible or odd, from every role, on every kind of table."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from refrega.model.encounter import NEVER_UNDONE
from refrega.model.errors import MalformedError, RefregaError
from refrega.model.presets import PRESETS
from refrega.model.requests import GM, Actor, Command, Query
from refrega.table.storage.database import DamagedError
from tests.support.club import as_sent, do
from tests.support.odd import Inventor
from tests.support.scene import foe, hero


def crowded(preset, fog):
    models = [hero("ana", (5, 5)), hero("bo", (5, 12)), foe("orc", (12, 5)), foe("lurker", (20, 15), hidden=True)]
    walls = [{"points": [[16, 0], [16, 8]]}, {"id": "gate", "kind": "door", "points": [[16, 8], [16, 12]]}]
    return {
        "rules": {"preset": preset, "fog": fog},
        "map": {"width": 30, "height": 20, "walls": walls},
        "models": [model | {"hp": 20} for model in models],
        "order": [model["id"] for model in models],
    }


def play_oddly(club, preset, seed, rounds=1):
    """Anything but one of our own errors fails the test; so does a view, an undo or a save that went astray."""
    random = Random(seed)
    table = club.create(crowded(preset, fog=seed % 2 == 1))
    actors = [GM, club.seat(table, "Ana", "ana"), club.seat(table, "Bo", "bo"), Actor(role="screen")]
    watchers = [
        club.watch(table, actor, language) for actor, language in zip(actors, ("en", "de", "es", "en"), strict=True)
    ]
    kinds = [kind for family in (Command, Query) for _, kind in sorted(family.kinds.items())] * 3 * rounds
    accepted = 0
    for kind in random.sample(kinds, len(kinds)):
        encounter = table.encounter
        names = [*encounter.models, *(encounter.combat.active * 3 if encounter.combat else ())] or ["nobody"]
        inventor = Inventor(random, names, [prompt.id for prompt in encounter.prompts] * 9)
        request = inventor.record(kind)
        request = inventor.spoilt(request) if random.random() < 0.4 else request
        accepted += _send(table, random.choice([GM, GM, GM, *actors]), kind, request, random)
    assert accepted > 20
    table = club.reopened(saved := table)
    assert table.encounter == saved.encounter
    for watcher in watchers:
        assert club.views[watcher] | {"seq": table.seq} == as_sent(table.view(watcher.actor, watcher.language))


def _send(table, actor, kind, request, random):
    before, seq = table.encounter, table.seq
    try:
        if issubclass(kind, Query):
            as_sent(table.query(actor, request, "en"))
        else:
            with suppress(MalformedError):
                as_sent(table.preview(actor, request, "en"))
            as_sent(table.submit(actor, request))
    except DamagedError:
        raise
    except RefregaError as error:
        assert (table.encounter, table.seq) == (before, seq), str(error)  # noqa: PT017 - most requests raise nothing
    except Exception as error:
        error.add_note(f"{actor.role} sent {request!r:.600}")
        raise
    if table.seq > seq and table.journal.entry(table.seq).kind == "game" and random.random() < 0.7:
        kept = {name: getattr(table.encounter, name) for name in NEVER_UNDONE}
        if table.encounter.map != before.map:  # Drawings go back with the map that moved them.
            del kept["drawings"]
        do(table, "undo")
        kept["autoplay"] = replace(kept["autoplay"], held=table.encounter.autoplay.held)
        assert table.encounter == replace(before, **kept)
    return table.seq > seq


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(PRESETS)))
def test_odd_input_gets_a_ruling_or_a_clear_error_and_spoils_nothing(club, seed, preset):
    play_oddly(club, preset, seed)
