"""The sentences in which the computer gives its reasons."""

from refrega.model.words import N_, Phrase, Told


def _why(key: str, template: str) -> Phrase:
    return Phrase(f"why.{key}", template, told=Told.SIDE)


ATTACKS = _why("attacks", N_("Attacks {target:model}, the best target in reach"))
CHARGES = _why("charges", N_("Charges {target:model} head on: {chance}% to hit"))
FLANKS = _why("flanks", N_("Charges {target:model} in the flank: {chance}% to hit"))
FROM_BEHIND = _why("from_behind", N_("Charges {target:model} from the rear: {chance}% to hit"))
STRIKES = _why("strikes", N_("Attacks {target:model}: {chance}% to hit"))
FINISHES = _why("finishes", N_("Tries to bring down {target:model}: {chance}% to hit"))
GANGS_UP = _why("gangs_up", N_("Joins {friend:model} against {target:model}: {chance}% to hit"))
SHOOTS = _why("shoots", N_("Shoots at {target:model}: {chance}% to hit"))
SHOOTS_SAFELY = _why(
    "shoots_safely", N_("Shoots at {target:model}: {chance}% to hit, out of the reach of {enemy:model}")
)
SHOOTS_FROM_COVER = _why("shoots_from_cover", N_("Shoots at {target:model} from cover: {chance}% to hit"))
USES = _why("uses", N_("Uses {name} on {target:model}, where it does the most"))
CATCHES = _why("catches", N_("Catches {targets:models} with {name}, and no ally"))
CATCHES_ALLIES_TOO = _why(
    "catches_allies_too", N_("Catches {targets:models} with {name}, which is worth the harm to its own side")
)
AIDS = _why("aids", N_("Uses {name} to keep {target:model} in the fight"))
GOES_FOR = _why("goes_for", N_("Closes in on {target:model}"))
KEEPS_CLEAR = _why("keeps_clear", N_("Keeps out of the reach of {target:model}, to strike first"))
KEEPS_IN_LINE = _why("keeps_in_line", N_("Advances on {target:model} in line with its friends"))
FALLS_BACK = _why("falls_back", N_("Falls back from {target:model}"))
TAKES_COVER = _why("takes_cover", N_("Takes cover from {target:model}"))
FLEES = _why("flees", N_("Runs from {target:model}"))
HOLDS = _why("holds", N_("Holds its post until an enemy comes within reach"))
OPENS = _why("opens", N_("Opens the door that is in its way"))
TRACKS = _why("tracks", N_("Goes to where an enemy was last seen"))
SEARCHES = _why("searches", N_("Knows of no enemy, and looks for one"))
STANDS_UP = _why("stands_up", N_("Gets back on its feet"))
STRUGGLES = _why("struggles", N_("Can attack nobody, and tries to break free"))
DODGES = _why("dodges", N_("Can attack nobody, and dodges"))
WATCHES = _why("watches", N_("Keeps a shot ready in case {target:model} charges"))
SOARS = _why("soars", N_("Flies up, out of the reach of {target:model}"))
SWOOPS = _why("swoops", N_("Flies to where it can strike {target:model}"))
DONE = _why("done", N_("Has nothing more to do, and ends the turn"))
STUCK = _why("stuck", N_("Finds nothing useful to do, and ends the turn"))
ACCEPTS = _why("accepts", N_("Takes the chance"))
DECLINES = _why("declines", N_("Lets the chance pass"))
