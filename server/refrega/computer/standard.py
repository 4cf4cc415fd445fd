"""The standard rules, together with the computer's query and commands."""

from refrega.computer import suggest
from refrega.computer.autoplay import handing_over, playing, solo
from refrega.rules import standard
from refrega.rules.core.ruleset import Ruleset
from refrega.rules.referee import Referee

RULESET = Ruleset(*standard.RULESET.rules, suggest.RULE, handing_over.RULE, playing.RULE, solo.RULE)
REFEREE = Referee(RULESET)
