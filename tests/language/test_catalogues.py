import pytest

from refrega.language.catalogues import TRANSLATED, read_catalogue
from refrega.language.extraction import extract
from refrega.language.upkeep import problems


@pytest.fixture(scope="module")
def template():
    return extract()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_with_its_placeholders(language, template):
    """If this fails, run `python -m refrega.language` and fill in what it lists."""
    assert list(problems(read_catalogue(language), template)) == []
