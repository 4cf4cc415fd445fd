"""Reading a request's body, within limits and without holding up the tables."""

from io import BytesIO
from typing import NamedTuple

from flask import request
from werkzeug.formparser import FormDataParser

from refrega.formats.json_text import parse_request
from refrega.formats.limits import MAX_FILE_BYTES, MEGABYTE
from refrega.model.errors import MalformedError, TooMuchError
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.web import runner

_CHUNK_BYTES = 256 * 1024
_MOST_PARTS = 20


class Form(NamedTuple):
    file_name: str
    data: bytes
    fields: dict[str, str]


def read_body(most: int, *, overhead: int = 0) -> bytes:
    too_much = TooMuchError(N_("The request is larger than the limit of {most} MB."), most=most // MEGABYTE)
    if (request.content_length or 0) > most + overhead:
        raise too_much
    body = BytesIO()
    while chunk := request.stream.read(_CHUNK_BYTES):
        body.write(chunk)
        if body.tell() > most + overhead:
            raise too_much
        if body.tell() >= _CHUNK_BYTES:
            runner.sleep(0)
    return body.getvalue()


def read_json(most: int) -> Json:
    """No body counts as an empty object."""
    return runner.offload(parse_request, read_body(most) or b"{}")


def read_form(most: int = MAX_FILE_BYTES) -> Form:
    """The multipart part `file`, and the text fields that came with it."""
    body = read_body(most, overhead=MEGABYTE)
    return runner.offload(_parse_form, body, request.mimetype, dict(request.mimetype_params))


def _parse_form(body: bytes, mimetype: str, options: dict[str, str]) -> Form:
    parser = FormDataParser(lambda **_: BytesIO(), max_form_parts=_MOST_PARTS)  # type: ignore[arg-type]
    _, fields, files = parser.parse(BytesIO(body), mimetype, len(body), options)
    if "file" not in files:
        raise MalformedError(N_("file: send the file as the multipart part “file”."))
    return Form(files["file"].filename or "", files["file"].read(), fields.to_dict())
