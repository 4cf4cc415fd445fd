"""A backup of a very long game: one fight on The ford, as the computer plays it, over and over."""

import json
import zipfile
from io import BytesIO
from itertools import cycle, islice

from refrega.table.storage.backup_file import HISTORY, MANIFEST
from tests.bench.forecasts import ford

_COMMANDS_A_FIGHT = 100


def long_backup(server, commands):
    gm = server.create(ford())
    gm.api("POST", "/checkpoints", {"name": "Start"}).ok()
    if not gm.view()["turn"]:
        gm.do("start_combat")
    for _ in range(_COMMANDS_A_FIGHT):
        view = gm.view()
        if view["prompts"]:
            gm.do("computer_answers", prompt=view["prompts"][0]["id"])
        elif view["turn"]:
            gm.do("play_suggestion", model=view["turn"])
    gm.api("POST", "/checkpoints/1/restore").ok()
    with zipfile.ZipFile(BytesIO(gm.api("GET", "/backup").data)) as played:
        manifest, steps = played.read(MANIFEST), list(map(json.loads, played.read(HISTORY).splitlines()))
    # The fight changes little that going back leaves alone. That is left out, so that each lap ends where it began.
    steps = [(entry, [change for change in changes if change[1][0] != "autoplay"]) for entry, changes in steps]
    laps = enumerate(islice(cycle(steps), commands), 1)
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, manifest)
        archive.writestr(
            HISTORY, "".join(f"{json.dumps([entry | {'seq': seq}, rest])}\n" for seq, (entry, rest) in laps)
        )
    return packed.getvalue()
