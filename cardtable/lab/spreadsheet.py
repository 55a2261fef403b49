"""Lists every game of a run as the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence

from cardtable.lab.run import ExperimentRun
from cardtable.words import Msg, msg


def game_rows(run: ExperimentRun) -> Iterator[Sequence[Msg | str | float]]:
    seats = range(1, 1 + max(trial.game.players for trial in run.trials))
    yield [
        msg("Rules"),
        msg("Seed"),
        msg("Game number"),
        *(measure.name for measure in run.trials[0].measures),
        *(msg("Score of player {number}", number=seat) for seat in seats),
    ]
    for variant, trial, log in zip(run.experiment.variants, run.trials, run.log, strict=True):
        name, empty_seats = str(variant.name), [""] * (len(seats) - trial.game.players)
        for number, amounts in enumerate(log, 1):
            yield [name, trial.seed, number, *amounts, *empty_seats]
