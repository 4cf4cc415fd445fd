"""Whatever goes wrong, the caller gets `{"error": {"code", "text", "plain"}}` in their language."""

import logging
import re

from werkzeug.exceptions import HTTPException

from refrega.model.errors import ElsewhereError, MalformedError, RefregaError, TooMuchError, UnknownError
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.views.wording import word_error

_log = logging.getLogger(__name__)

# An error about one part of a request begins with that part's name, in every language.
_NAMES_A_FIELD = re.compile(r"([a-z_.]+|Authorization|Origin|\{field\}): ")
_OF_THE_VALUE = N_("This value {cause}.")


class WrongMethodError(RefregaError):
    code = "wrong_method"
    status = 405


class InternalError(RefregaError):
    code = "internal"
    status = 500


def as_ours(error: Exception) -> RefregaError:
    """Anything unforeseen is a bug: it is logged, and the caller learns no more than that."""
    if isinstance(error, RefregaError):
        return error
    if not isinstance(error, HTTPException):
        _log.error("Unexpected error", exc_info=error)
        return InternalError(N_("Something went wrong on the server. Its terminal has the details."))
    if error.code == 404:
        return UnknownError(N_("There is nothing at this address."))
    if error.code == 405:
        return WrongMethodError(N_("This address does not take that method."))
    return (TooMuchError if error.code == 413 else MalformedError)(N_("The request could not be read."))


def error_body(error: RefregaError, language: str) -> dict[str, Json]:
    """`text` names the field at fault, for programmers. `plain` does not, for a page to show beside the control."""
    text, field = word_error(error, language), _field_of(error)
    body = {"error": {"code": error.code, "text": text, "plain": plain_error(error, language), "field": field}}
    return body | {"moved": {"table": error.params["table"]}} if isinstance(error, ElsewhereError) else body


def plain_error(error: RefregaError, language: str) -> str:
    text, field = word_error(error, language), _field_of(error)
    if field is None:
        return text
    cause = error.params.get("cause")
    if isinstance(cause, RefregaError):
        # A schema's complaints, such as "must be a number", lack their subject.
        is_sentence = cause.template.endswith(".") or cause.template[0].isupper() or _field_of(cause)
        return plain_error(cause if is_sentence else MalformedError(_OF_THE_VALUE, cause=cause), language)
    rest = text.removeprefix(f"{field}: ")
    return rest[:1].upper() + rest[1:]


def _field_of(error: RefregaError) -> str | None:
    named = _NAMES_A_FIELD.match(error.template)
    return named[1].format(**error.params) if named else None
