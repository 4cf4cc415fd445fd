"""Names for the values of a choice, so that a form can be built from a field's annotation alone."""


class Labels:
    """Marks a `Literal` with a label for each value, or a mapping with one for each key. Mark each with `N_`."""

    def __init__(self, **labels: str) -> None:
        self.labels = labels
