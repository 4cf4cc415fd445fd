"""One fight of a forecast, played again from its seed so that it can be watched."""

from functools import partial
from typing import NamedTuple

from refrega.computer.selfplay import sides_standing
from refrega.forecast.fights import steps_of
from refrega.forecast.pool import Pool
from refrega.language import translate
from refrega.model.encounter import Encounter
from refrega.model.records import Json, replace
from refrega.model.requests import GM
from refrega.model.words import N_
from refrega.rules.order.passing import EndTurn
from refrega.views.log_view import Account, account_of, word_account
from refrega.views.table_view import Views


class Moment(NamedTuple):
    encounter: Encounter
    account: Account | None = None


class Recording:
    """Making one waits for a worker process, so it belongs on a worker thread."""

    def __init__(self, encounter: Encounter, seed: int, number: int) -> None:
        [self.moments] = Pool(partial(moments_of, encounter, seed), [number]).results()

    def view_at(self, step: int, language: str) -> dict[str, Json]:
        """The GM's view, as a table's replay has it. Its log holds that step alone."""
        encounter, account = self.moments[step]
        story = account and word_account(account, GM, frozenset(), language)
        who = {"role": "player", "seat": None, "name": translate(language, N_("The computer"))}
        log = [{"seq": step, "who": who, **story, "overridden": False, "undone": False}] if story else []
        of_a_table = {"seq": step, "log": log, "seats": [], "can_undo": False, "can_redo": False}
        return Views().of(encounter, GM, language) | of_a_table


def moments_of(encounter: Encounter, seed: int, number: int) -> list[Moment]:
    """The opening position, and each step worth watching. The first step of a plan says why it was made."""
    moments, before, last_why = [Moment(encounter)], encounter, None
    for command, _, why, decision in steps_of(encounter, seed, number):
        after = decision.encounter
        only_passes = isinstance(command, EndTurn) and not decision.rolled and len(sides_standing(after)) > 1
        if (decision.log or decision.strides) and not only_passes:
            told = replace(decision, log=(why, *decision.log)) if why and why is not last_why else decision
            moments.append(Moment(after, account_of(before, told)))
            last_why = why
        before = after
    return moments
