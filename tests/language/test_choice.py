import pytest

from refrega.language import negotiate


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        (["pt_BR"], "pt_BR"),
        (["PT-pt"], "pt_BR"),
        (["es-419,es;q=0.9,en;q=0.8"], "es"),
        (["fr-CH, en;q=0.5, de;q=0.9"], "de"),
        (["de;q=0, fr"], "en"),
        (["es", "de"], "es"),
        ([None, "", "../../x", "de-AT"], "de"),
        (["*"], "en"),
        ([";;q=,"], "en"),
        ([], "en"),
    ],
)
def test_the_first_wish_that_can_be_met_wins(wishes, language):
    assert negotiate(*wishes) == language
