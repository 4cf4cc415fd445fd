"""Format 1 did not say which ready map a table was made from, so its texts stayed in the GM's language."""

from refrega.language.glossary import ready_descriptions
from refrega.model.records import Json


def name_the_origin(encounter: Json) -> Json:
    """It goes by the description, which a GM rewrites less often than the name. An export has no place for it."""
    found = "doors" in encounter and ready_descriptions().get(encounter.get("description", ""))
    return encounter | {"origin": {"map": found[0], "language": found[1]}} if found else encounter
