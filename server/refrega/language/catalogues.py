"""The .po files, each read when its first reader arrives. There is no compiled form to go stale."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from refrega.language.choice import DEFAULT_LANGUAGE, LANGUAGES

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

TRANSLATED = tuple(code for code in LANGUAGES if code != DEFAULT_LANGUAGE)


def catalogue_path(language: str) -> Path:
    return Path(__file__).with_name(f"{language}.po")


def read_catalogue(language: str) -> "Catalog":
    from babel.messages import Catalog, pofile  # Not at start-up: English needs none.

    path = catalogue_path(language)
    if not path.exists():
        return Catalog(locale=language)
    with path.open("rb") as file:
        return pofile.read_po(file, locale=language)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's id or translation as a list: its one form, or its singular and plural."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def is_for_scripts(message: "Message") -> bool:
    return any(path.endswith(".js") for path, _ in message.locations)


@cache
def finished_messages(language: str) -> dict[str, "Message"]:
    if language not in TRANSLATED:
        return {}
    messages = (message for message in read_catalogue(language) if message.id and not message.fuzzy)
    return {forms(message.id)[0]: message for message in messages if all(forms(message.string))}


def translate(language: str, msgid: str) -> str:
    """The text in a language, placeholders unfilled; in English where it has no translation."""
    message = finished_messages(language).get(msgid)
    return forms(message.string)[0] if message else msgid


@cache
def browser_catalogue(language: str) -> dict[str, str | list[str]]:
    """The translations of the texts that scripts use, by their English. A counted text has both its forms."""
    return {
        msgid: forms(message.string) if message.pluralizable else forms(message.string)[0]
        for msgid, message in finished_messages(language).items()
        if is_for_scripts(message)
    }
