"""Has the computer take its next step, at a pace that people can follow. The thinking is in the commands' handlers."""

from refrega.computer.autoplay.duties import has_given_up, is_decided, is_wanted, questions_due, turn_due
from refrega.computer.autoplay.playing import ComputerAnswers, ComputerPasses, PlaySuggestion
from refrega.computer.autoplay.solo import Conclude
from refrega.model.encounter import Encounter
from refrega.model.requests import COMPUTER, Command
from refrega.rules.core.prompts import Answer
from refrega.rules.sight.knowledge import knows
from refrega.rules.sight.memory import player_sides
from refrega.table.tickers import Tick, Ticker

# Ticks come about once a second, so this is the second tick after a step, and gives time to read what came of it.
STEP_SECONDS = 1.5
# After so many failures or refusals of one step, it is given up.
MOST_TRIES = 2


def tick(now: Tick) -> Command | None:
    encounter, combat = now.encounter, now.encounter.combat
    away = _away(now)
    if prompt := next(questions_due(encounter, away), None):
        return ComputerAnswers(prompt=prompt.id) if _may_try(now, prompt.id) else Answer(prompt=prompt.id, accept=False)
    if combat is None or encounter.is_waiting:
        return None
    if encounter.autoplay.solo and (is_decided(encounter) or has_given_up(encounter)):
        return Conclude(if_turn=combat.turn_id) if combat.turn_id not in encounter.autoplay.held else None
    model = turn_due(encounter, away)
    is_mid_turn = (encounter.autoplay.turn, encounter.autoplay.model) == (combat.turn_id, model)
    if model is None or (is_mid_turn and now.seconds < STEP_SECONDS and _is_watched(encounter, model)):
        return None
    if _may_try(now, f"{combat.turn_id} {model}"):
        return PlaySuggestion(model=model, if_turn=combat.turn_id)
    return ComputerPasses(model=model, if_turn=combat.turn_id)


def _is_watched(encounter: Encounter, model_id: str) -> bool:
    """A GM sees every model."""
    return not encounter.autoplay.solo or knows(encounter, player_sides(encounter), encounter.models[model_id])


def _away(now: Tick) -> frozenset[str]:
    """Without a GM, the computer stands in for a player who has gone offline while others are waiting."""
    seats = frozenset(now.encounter.claims.values())
    return seats - now.online if now.encounter.autoplay.solo and seats & now.online else frozenset()


def _may_try(now: Tick, step: str) -> bool:
    """The laps start again when a command is accepted, so they count the tries that were not."""
    now.laps[step] = now.laps.get(step, 0) + 1
    return now.laps[step] <= MOST_TRIES


TICKER = Ticker(is_running=is_wanted, tick=tick, actor=COMPUTER)
