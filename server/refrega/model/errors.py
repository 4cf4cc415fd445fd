"""Input that cannot be judged at all. A command that merely breaks a rule is no error: it gets a ruling."""

from typing import ClassVar, Self

from refrega.model.records import Json
from refrega.model.words import N_


class RefregaError(Exception):
    """An error to show to its sender. The template is marked with `N_`, and is worded later in their language.

    A parameter may be another `RefregaError`, which is then worded in its place.
    """

    code: ClassVar[str] = "error"
    status: ClassVar[int] = 400

    def __init__(self, template: str, /, **params: Json) -> None:
        super().__init__(template)
        self.template = template
        self.params = params

    def __str__(self) -> str:
        return self.template.format(**self.params)

    def in_field(self, field: str) -> Self:
        """The same error, after the name of the field that caused it."""
        return type(self)(N_("{field}: {cause}"), field=field, cause=self)


class MalformedError(RefregaError):
    code = "malformed"


class UnauthorisedError(RefregaError):
    code = "unauthorised"
    status = 401


class ForbiddenError(RefregaError):
    code = "forbidden"
    status = 403


class ElsewhereError(ForbiddenError):
    """The caller belongs in another scene of the campaign, whose id is the parameter `table`."""


class UnknownError(RefregaError):
    code = "unknown"
    status = 404


class ConflictError(RefregaError):
    code = "conflict"
    status = 409


class TooMuchError(RefregaError):
    code = "too_much"
    status = 413


class TooOftenError(RefregaError):
    code = "too_often"
    status = 429


class StorageError(RefregaError):
    code = "not_saved"
    status = 503
