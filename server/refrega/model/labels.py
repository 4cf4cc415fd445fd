"""Texts that name things, so that a form can be built from annotations alone."""


class Labels:
    """Marks a `Literal` with a label for each value, or a mapping with one for each key. Mark each with `N_`."""

    def __init__(self, **labels: str) -> None:
        self.labels = labels


class InCm:
    """Marks a house rule that is a length on the table in cm, and so is shown in inches where those are wanted."""


class Term(str):
    """A text marked with `N_`, in the answer to a query. It is translated when it is sent."""
