"""A ready map's own texts in the reader's language."""

from collections.abc import Iterator, Mapping

from refrega.model.records import Json
from refrega.views.wording import Reader


def local_texts(view: Mapping[str, Json], reader: Reader) -> dict[str, Json]:
    """What to lay over a view. Commands use many names as they are stored, so those are translated in `local_names`.

    It is made from the view alone, and so betrays nothing that the view does not.
    """
    if reader.origin is None or reader.origin.language == reader.language:
        return {"local_names": {}}
    texts = {part: reader.local(view[part]) for part in ("name", "description", "notes") if part in view}
    return texts | {"local_names": {name: local for name in _names_in(view) if (local := reader.local(name)) != name}}


def local_scene_names(campaign: Mapping[str, Json], reader: Reader) -> dict[str, str]:
    """More `local_names`: those of the scenes in a ready campaign's view."""
    names = (scene["name"] for scene in campaign["scenes"])
    return {name: local for name in names if (local := reader.local(name)) != name}


def _names_in(view: Mapping[str, Json]) -> Iterator[str]:
    named = [*view["rules"]["conditions"], *view["rules"]["terrain_kinds"], *view["areas"]]
    for model in view["models"].values():
        yield model["side"]
        named += [part for kind in ("weapons", "abilities", "resources", "effects") for part in model.get(kind, ())]
        yield from (ability["text"] for ability in model.get("abilities", ()) if ability.get("text"))
        named.append(model.get("riding"))
    named += (view["fog"] or {}).get("last_seen", {}).values()
    yield from (part["name"] for part in named if part and "name" in part)
