"""A table that format 1 made from a ready map gives each reader its texts in their own language."""

import json

import pytest

from refrega.assets import asset_folder
from refrega.formats.migrations.origins import name_the_origin
from refrega.language import LANGUAGES, translate

DESCRIPTION = json.loads((asset_folder("maps") / "the-ford.json").read_bytes())["description"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_renamed_table_is_known_by_its_description(language):
    stored = {"name": "Friday", "description": translate(language, DESCRIPTION), "doors": {}}
    assert name_the_origin(stored) == stored | {"origin": {"map": "the-ford", "language": language}}


@pytest.mark.parametrize("stored", [{"name": "The ford", "description": "", "doors": {}}, {"description": DESCRIPTION}])
def test_a_table_of_ones_own_and_an_export_stay_as_they_are(stored):
    assert name_the_origin(stored) is stored
