"""What is damaged in the data folder, and putting the library right."""

from refrega.model.records import Json
from refrega.table.storage.checkup import pictures_of
from refrega.views.wording import word_error
from refrega.web.endpoints import GM, Call, api
from refrega.web.routes.keeping import describe_copies


@api("GET", "/damage", who=GM)
def list_damage(call: Call) -> Json:
    """Checks all files. `{tables, pictures, library}`: damaged tables, tables with a damaged picture, and a reason."""
    hall = call.hall
    hall.check_tables()
    lost = call.offload(hall.pictures.damaged)
    listings, library = hall.listings(), hall.shelf.damage()
    return {
        "tables": [key for key, listing in listings.items() if listing.damage],
        "pictures": [key for key in listings if lost and lost & call.offload(pictures_of, hall.path_of(key))],
        "library": library and word_error(library, call.language),
    }


@api("GET", "/library/backups", who=GM)
def list_library_backups(call: Call) -> Json:
    """`{backups}`: the automatic copies of the library and the saved house rules, newest first."""
    return describe_copies(call.hall.shelf.copies())


@api("POST", "/library/backups/<backup>/restore", who=GM)
def restore_library(call: Call, backup: str) -> Json:
    """Replaces a damaged library with an automatic copy. The damaged file moves to the trash folder."""
    call.hall.shelf.replace_damaged(backup)
    return {}


@api("POST", "/library/reset", who=GM)
def reset_library(call: Call) -> Json:
    """Replaces a damaged library with an empty one. The damaged file moves to the trash folder."""
    call.hall.shelf.replace_damaged(None)
    return {}
