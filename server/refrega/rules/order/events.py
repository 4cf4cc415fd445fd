"""The moments of a fight. A listener may queue tasks and open prompts, and the order waits for them."""

from refrega.rules.hooks import Hook
from refrega.rules.play import Play

# Before the first round opens, and once `encounter.combat` is gone.
COMBAT_STARTED: Hook[[Play], None] = Hook()
COMBAT_ENDED: Hook[[Play], None] = Hook()

ROUND_STARTED: Hook[[Play], None] = Hook()

# Each is given a model's id. A skipped turn starts and ends like any other.
TURN_STARTED: Hook[[Play, str], None] = Hook()
TURN_ENDED: Hook[[Play, str], None] = Hook()

# The place of a model that is down or has left went by. It may no longer be in the encounter.
TURN_MISSED: Hook[[Play, str], None] = Hook()

# A reinforcement has taken its place in the order.
JOINED: Hook[[Play, str], None] = Hook()
