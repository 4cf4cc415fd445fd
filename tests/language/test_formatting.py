import pytest
from babel import lists, numbers

from refrega.language import LANGUAGES, fill, format_list, format_number


@pytest.mark.parametrize(
    ("language", "value", "digits", "text"),
    [
        ("en", 6.54, 1, "6.5"),
        ("de", 6.56, 1, "6,6"),
        ("pt_BR", 1234.5, 1, "1234,5"),
        ("es", 15.0, 1, "15"),
        ("en", 100, 0, "100"),
        ("en", -0.01, 1, "0"),
        ("de", -2.25, 2, "-2,25"),
    ],
)
def test_numbers_take_the_languages_decimal_mark_and_no_spare_zeros(language, value, digits, text):
    assert format_number(language, value, digits) == text


def test_lists_take_the_languages_conjunction():
    assert format_list("en", ["Ana", "Bo", "Cy"]) == "Ana, Bo and Cy"
    assert format_list("de", ["Ana", "Bo"]) == "Ana und Bo"


def test_braces_in_a_users_text_stay_text():
    assert fill("de", "{name} goes {far}", name="{far}", far=2.5) == "{far} goes 2,5"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogues_write_numbers_and_lists_as_unicode_does(language):
    locale = "en_GB" if language == "en" else language
    assert format_number(language, 1.5) == numbers.format_decimal(1.5, locale=locale)
    for count in range(5):
        names = ["Ana", "Bo", "Cy", "Di"][:count]
        assert format_list(language, names) == lists.format_list(names, locale=locale)
