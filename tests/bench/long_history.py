"""A backup of a very long game: one fight on The ford, as the computer plays it, over and over."""

import json
import time
import zipfile
from io import BytesIO
from itertools import cycle, islice

from refrega.table.diffing.json_text import to_text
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
        archive.writestr(HISTORY, "".join(f"{to_text([entry | {'seq': seq}, rest])}\n" for seq, (entry, rest) in laps))
    return packed.getvalue()


def long_history_seconds(server, commands):
    """How long such a backup takes to import, and then its log to come as text."""
    backup, began = long_backup(server, commands), time.perf_counter()
    gm = server.gm_of(server.upload("/tables", "long.refrega.zip", backup).ok())
    imported = time.perf_counter()
    assert gm.api("GET", "/log.txt").data.count(b"\n") > commands
    return imported - began, time.perf_counter() - imported
