"""Translation by gettext catalogues, and local number formats. English is the source language."""

from refrega.language.catalogues import browser_catalogue, translate
from refrega.language.choice import DEFAULT_LANGUAGE, LANGUAGES, negotiate
from refrega.language.formatting import fill, format_list, format_number

__all__ = [
    "DEFAULT_LANGUAGE",
    "LANGUAGES",
    "browser_catalogue",
    "fill",
    "format_list",
    "format_number",
    "negotiate",
    "translate",
]
