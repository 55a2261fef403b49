"""Converts a run to a page of the notebook, and back.

The games themselves are kept, and not played again from the seed: another version's computer
players might give other results than the ones that the class explained.
"""

import json
import zlib
from base64 import b64decode, b64encode
from datetime import date
from typing import Any

from cardtable.engine.files import Fields
from cardtable.games import new_game
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.experiment import Experiment, Kind, Prediction
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.notes import Notes
from cardtable.lab.questions import questions_of
from cardtable.lab.run import ExperimentRun
from cardtable.lab.simulate import SimulatedGame
from cardtable.words import Problem, msg

_DAMAGE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, zlib.error)
_UNREADABLE = msg("This page of the notebook cannot be read.")


def page_of(run: ExperimentRun) -> dict[str, Any]:
    experiment, notes = run.experiment, run.notes
    ready = (key for key, (_, each) in INVESTIGATIONS.items() if each.title == experiment.title)
    return {
        "kind": experiment.kind.value,
        "rules": [[game.name, game.players, dict(game.options)] for game in experiment.games],
        "turning": [varied.key for varied in experiment.ranges],
        "only": dict(experiment.only),
        "question": experiment.question.key,
        "level": experiment.level,
        "investigation": next(ready, ""),
        "seed": run.seed,
        "prediction": written_prediction(run.prediction),
        "day": notes.day.isoformat(),
        "names": notes.names,
        "explanation": notes.explanation,
        "hands": [[written_prediction(each), count] for each, count in notes.hands.items()],
        "paper": list(notes.paper),
    }


def games_of(run: ExperimentRun) -> str:
    return b64encode(zlib.compress(json.dumps([run.log, run.winners]).encode())).decode()


def run_from(page: Fields, games: str = "") -> ExperimentRun:
    """At rest. With no `games` it is quick to make, and enough for a list of the pages."""
    try:
        run = ExperimentRun(_experiment(page), _prediction(page["prediction"]), int(page["seed"]))
        run.notes = Notes(
            date.fromisoformat(page["day"]),
            str(page["names"]),
            str(page["explanation"]),
            {_prediction(each): int(count) for each, count in page["hands"]},
            [(key, int(variant), float(amount)) for key, variant, amount in page["paper"]],
        )
        if games:
            _restore(run, *json.loads(zlib.decompress(b64decode(games))))
    except _DAMAGE:
        raise Problem(_UNREADABLE) from None
    run.wanted = run.games or run.wanted
    run.stop()
    return run


def _experiment(page: Fields) -> Experiment:
    games = tuple(new_game(*rules) for rules in page["rules"])
    ready = INVESTIGATIONS.get(page["investigation"])
    return Experiment(
        Kind(page["kind"]),
        games,
        tuple(page["turning"]),
        {each.key: each for each in questions_of(games[0])}[page["question"]],
        page["level"],
        title=ready[1].title if ready else None,
        only={key: tuple(values) for key, values in page["only"].items()},
    )


def _restore(run: ExperimentRun, logs: list[Any], winners: list[Any]) -> None:
    for variant, (trial, log, won) in enumerate(zip(run.trials, logs, winners, strict=True)):
        keys = [measure.key for measure in trial.measures]
        for number, (row, seats) in enumerate(zip(log, won, strict=True)):
            amounts = dict(zip(keys, row[: -trial.game.players], strict=True))
            run.record(
                variant, SimulatedGame(number, tuple(seats), tuple(row[len(keys) :]), amounts)
            )


def written_prediction(prediction: Prediction) -> str | int:
    return prediction.value if isinstance(prediction, Finding) else prediction


def _prediction(written: str | int) -> Prediction:
    return written if isinstance(written, int) else Finding(written)
