"""The standard rules, together with the computer's query."""

from refrega.computer import suggest
from refrega.rules import standard
from refrega.rules.core.ruleset import Ruleset
from refrega.rules.referee import Referee

RULESET = Ruleset(*standard.RULESET.rules, suggest.RULE)
REFEREE = Referee(RULESET)
