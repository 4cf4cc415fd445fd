"""Which language a reader gets."""

from werkzeug.http import parse_accept_header

DEFAULT_LANGUAGE = "en"

# Each is named in itself, so that a reader who is lost in another language can find theirs.
LANGUAGES = {"en": "English", "pt_BR": "Português (Brasil)", "es": "Español", "de": "Deutsch"}
# The catalogues' words for "GM" and "(player)". Every new name is held against all of them, and reading all the
# catalogues for that would take half a second and 10 MB.
TITLES = {
    "en": ("GM", "(player)"),
    "pt_BR": ("Mestre", "(jogador)"),
    "es": ("Narrador", "(jugador)"),
    "de": ("SL", "(Spieler)"),
}

_BY_PRIMARY_TAG = {code.partition("_")[0]: code for code in LANGUAGES}


def negotiate(*wishes: str | None) -> str:
    """The language for the first wish that we can meet. A wish is a code or an Accept-Language header.

    Any regional variant gets the one we have: a reader in Portugal is better off with pt_BR than with English.
    """
    for wish in wishes:
        for tag, quality in parse_accept_header(wish):
            primary = tag.replace("_", "-").partition("-")[0].lower()
            if quality > 0 and primary in _BY_PRIMARY_TAG:
                return _BY_PRIMARY_TAG[primary]
    return DEFAULT_LANGUAGE
