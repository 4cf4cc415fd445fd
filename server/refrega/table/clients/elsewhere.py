"""Who is online in the other scenes of a campaign, so that a split party does not seem to have gone home."""

from collections.abc import Iterable

from refrega.table.table import Table


def tell_who_is_elsewhere(table: Table, open_tables: Iterable[Table]) -> None:
    """Call it when somebody has come to `table` or left it. Nobody is told which scene the others are in."""
    scenes = [other for other in open_tables if table.campaign and other.campaign is table.campaign]
    present = [(scene, watcher.actor) for scene in scenes for watcher in scene.watchers]
    for scene in scenes:
        others = [actor for where, actor in present if where is not scene]
        seats = sorted({actor.seat for actor in others if actor.seat})
        scene.watchers.send("elsewhere", {"seats": seats, "gm": any(actor.is_gm for actor in others)})
