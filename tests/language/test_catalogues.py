import pytest

from refrega.language.catalogues import TRANSLATED, read_catalogue, translate
from refrega.language.choice import LANGUAGES, TITLES
from refrega.language.extraction import extract
from refrega.language.upkeep import problems


@pytest.fixture(scope="module")
def template():
    return extract()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_with_its_placeholders(language, template):
    """If this fails, run `python -m refrega.language` and fill in what it lists."""
    assert list(problems(read_catalogue(language), template)) == []


def test_the_titles_that_names_are_held_against_are_those_of_the_catalogues():
    for language in LANGUAGES:
        gm, player = TITLES[language]
        assert (translate(language, "GM"), translate(language, "{name} (player)")) == (gm, f"{{name}} {player}")
