"""The API's description of itself. The generator is imported on demand, since few ever ask."""

from functools import cache

from refrega.formats.encounter_file import EncounterFile
from refrega.model.errors import UnknownError
from refrega.model.records import Json
from refrega.model.requests import Command, Query
from refrega.model.words import N_
from refrega.web.endpoints import ANYBODY, Call, api

_SCHEMAS: dict[str, type] = {"encounter": EncounterFile, "command": Command, "query": Query}


@api("GET", "/openapi.json", who=ANYBODY)
def openapi(call: Call) -> Json:
    """This description."""
    return call.offload(_generated, None)


@api("GET", "/schemas/<name>.json", who=ANYBODY)
def schema(call: Call, name: str) -> Json:
    """The JSON Schema of an `encounter` file, a `command` or a `query`."""
    if name not in _SCHEMAS:
        raise UnknownError(N_("There is nothing at this address."))
    return call.offload(_generated, name)


@cache
def _generated(name: str | None) -> Json:
    from refrega.web import description

    return description.json_schema(_SCHEMAS[name]) if name else description.openapi()
