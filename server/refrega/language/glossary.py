"""A table made from a ready map stores its texts in the GM's language. This gives them in each reader's."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache

from refrega.assets import asset_folder
from refrega.language.catalogues import translate
from refrega.language.choice import LANGUAGES
from refrega.language.ready_maps import texts_of


@lru_cache(maxsize=256)
def glossary(map_id: str, stored_in: str, language: str) -> Mapping[str, str]:
    """From each text as it was stored to the reader's, where they differ. What the GM has rewritten is not in it."""
    files = (path for path in asset_folder("maps").rglob("*.json") if path.stem == map_id)
    texts = (text for path in files for text in texts_of(json.loads(path.read_bytes())))
    pairs = ((translate(stored_in, text), translate(language, text)) for text in texts)
    return {stored: read for stored, read in pairs if stored != read}


@cache
def ready_descriptions() -> Mapping[str, tuple[str, str]]:
    """Each ready map's id and a language, by its description in that language."""
    files = {path.stem: json.loads(path.read_bytes()) for path in asset_folder("maps").glob("*.json")}
    return {
        translate(language, file["description"]): (map_id, language)
        for map_id, file in files.items()
        for language in LANGUAGES
    }
