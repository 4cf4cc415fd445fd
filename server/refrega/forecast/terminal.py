"""`refrega forecast FILE`."""

import json
import sys
from pathlib import Path

from refrega.forecast.loading import read_encounter
from refrega.forecast.run import Run
from refrega.forecast.tally import Forecast
from refrega.model.errors import RefregaError
from refrega.model.requests import GM
from refrega.table.check_file import print_lines, printable
from refrega.views.wording import reader_of, word, word_error

_LANGUAGE = "en"
_INTERRUPTED = 130


def forecast_file(path: Path, fights: int, seed: int | None, workers: int | None, *, as_json: bool) -> int:
    """Prints the forecast and returns the exit status. After Ctrl+C it prints what it has."""
    try:
        encounter, warnings = read_encounter(path)
        for warning in warnings:
            _complain(f"Warning: {word(warning, reader_of(encounter, GM, _LANGUAGE))['text']}")
        run = Run(encounter, fights, seed, workers)
        status = _play(run)
    except OSError as error:
        _complain(f"{path}: {error.strerror}.")
        return 1
    except RefregaError as error:
        _complain(f"{path}: {word_error(error, _LANGUAGE)}")
        return 1
    if (forecast := run.so_far()).fights:
        print_lines([json.dumps(forecast.totals())] if as_json else report(forecast))
    return status


def report(forecast: Forecast) -> list[str]:
    fights, (shortest, longest) = forecast.fights, forecast.usual_rounds
    reader = reader_of(forecast.encounter, GM, _LANGUAGE)
    wins = [(side, f"{forecast.chance(side):4.0%} ± {forecast.margin(side):.0%}") for side in forecast.sides]
    draws = [("a draw", f"{forecast.draws / fights:4.0%}")] if forecast.draws else []
    falls = [(model.label, f"{forecast.falls[model.id] / fights:4.0%}") for model in forecast.fighters]
    width = max(len(name) for name, _ in (*wins, *draws, *falls))
    return [
        f"{forecast.encounter.name or 'Forecast'}: {fights} fight{'s' * (fights > 1)}, seed {forecast.seed}",
        "Wins",
        *(f"  {name:{width}}  {share}" for name, share in (*wins, *draws)),
        f"Rounds: {forecast.rounds:.1f} on average, mostly {shortest} to {longest}",
        "Falls",
        *(f"  {name:{width}}  {share}" for name, share in falls),
        "Not judged",
        *(f"  {word(remark, reader)['text']}" for remark in forecast.unjudged()),
        "  People play differently from the computer",
    ]


def _play(run: Run) -> int:
    try:
        for played in run.play():
            _show_progress(f"{played} of {run.fights} fights")
    except KeyboardInterrupt:
        run.stop()
        return _INTERRUPTED
    finally:
        _show_progress("")
    return 0


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:30}\r", end="", file=sys.stderr, flush=True)


def _complain(line: str) -> None:
    print(printable(line), file=sys.stderr)
