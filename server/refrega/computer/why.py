"""The sentences in which the computer gives its reasons."""

from refrega.model.words import N_, Phrase, Told


def _why(key: str, template: str) -> Phrase:
    return Phrase(f"why.{key}", template, told=Told.SIDE)


GOES_FOR = _why("goes_for", N_("Closes in on {target:model}"))
DONE = _why("done", N_("Has nothing more to do, and ends the turn"))
STUCK = _why("stuck", N_("Finds nothing useful to do, and ends the turn"))
ACCEPTS = _why("accepts", N_("Takes the chance"))
DECLINES = _why("declines", N_("Lets the chance pass"))
