"""Whatever goes wrong, the caller gets `{"error": {"code", "text"}}` in their language."""

import logging

from werkzeug.exceptions import HTTPException

from refrega.model.errors import MalformedError, RefregaError, TooMuchError, UnknownError
from refrega.model.records import Json
from refrega.model.words import N_
from refrega.views.wording import word_error

_log = logging.getLogger(__name__)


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
    return {"error": {"code": error.code, "text": word_error(error, language)}}
