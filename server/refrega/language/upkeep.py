"""Keeps the catalogues in step with the code."""

from collections.abc import Iterator
from io import BytesIO

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from refrega.language.catalogues import catalogue_path, forms, is_for_scripts, read_catalogue
from refrega.language.formatting import PLACEHOLDER

_HEADER = """# Refrega in {language}. The translations are model-written; corrections are welcome.
# After changing a text in the code, run: python -m refrega.language
msgid ""
msgstr ""
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""


def updated(old: Catalog, template: Catalog) -> Catalog:
    """The template's texts with the translations that they already have. Texts no longer used are dropped."""
    # No locale: Babel would add a third plural form, for millions, to Portuguese and Spanish.
    new = Catalog()
    for message in filter(_is_text, template):
        known = old.get(message.id)
        if known is None or forms(known.id) != forms(message.id):
            known = Message(message.id, ("", "") if message.pluralizable else "")
        added = new.add(message.id, known.string, message.locations, user_comments=known.user_comments)
        # Babel guesses format flags, which would make editors reject a percent sign or `{by:model}`.
        added.flags = known.flags & {"fuzzy"}
    return new


def save(language: str, catalogue: Catalog) -> None:
    """Writes a catalogue without a date in its header, so that an unchanged one gives the same bytes."""
    body = BytesIO()
    write_po(body, catalogue, width=120, omit_header=True, include_lineno=False)
    catalogue_path(language).write_bytes(_HEADER.format(language=language).encode() + body.getvalue().rstrip() + b"\n")


def update(language: str, template: Catalog) -> None:
    save(language, updated(read_catalogue(language), template))


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Each text that a reader would see in English, or with other placeholders than it was written with."""
    for message in filter(_is_text, template):
        found = catalogue.get(message.id)
        sources = forms(message.id)
        if found is None or found.fuzzy or forms(found.id) != sources or not all(forms(found.string)):
            yield f"missing: {sources[0]}"
        elif is_for_scripts(message) and not is_for_scripts(found):
            yield f"not yet listed for scripts: {sources[0]}"
        elif list(map(_placeholders, sources)) != list(map(_placeholders, forms(found.string))):
            yield f"placeholders differ: {sources[0]}"


def _is_text(message: Message) -> bool:
    """A catalogue yields its header as a message with no id."""
    return bool(message.id)


def _placeholders(text: str) -> tuple[set[tuple[str, str]], bool]:
    """A text's placeholders with their formats, and whether any brace is left over."""
    return set(PLACEHOLDER.findall(text)), bool(set("{}") & set(PLACEHOLDER.sub("", text)))
