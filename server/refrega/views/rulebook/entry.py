"""The shape of the rulebook."""

from refrega.model.records import frozen


@frozen
class Entry:
    """One rule. `slug` is what a `Phrase` names as its `rule`, and never changes. Texts are marked with `N_`.

    `ours` has each choice that we made where the rule texts are silent or disagree, with its reason. `settings` names
    the house rules whose present values are shown with it, separated by spaces.
    """

    slug: str
    title: str
    text: str
    ours: tuple[str, ...] = ()
    settings: str = ""


@frozen
class Chapter:
    title: str
    entries: tuple[Entry, ...]
