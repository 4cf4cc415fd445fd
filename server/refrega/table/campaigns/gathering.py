"""Making scenes of new tables: a file's levels, a ready campaign, or a map for a running game."""

from collections.abc import Sequence

from refrega.language import translate
from refrega.model.words import N_, Remark
from refrega.table.campaigns.forming import add_scenes, form
from refrega.table.hall import Hall

_UNTITLED = N_("Untitled campaign")


def gather(hall: Hall, name: str, table_ids: Sequence[str], language: str) -> list[Remark]:
    """Makes them scenes of the first one's campaign. If it has none, they become one of that name."""
    with hall.campaigns.queue:
        if campaign := hall.campaigns.of(table_ids[0]):
            return add_scenes(campaign, table_ids, language)
        return form(hall, name or translate(language, _UNTITLED), table_ids, language)[1]
