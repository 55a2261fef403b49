"""Runs an experiment: hands games to the workers, and collects their results.

Games are taken in by number, the same count for every rule set, so what has been seen after any
number of games depends on the seed alone.
"""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from time import process_time
from typing import NamedTuple

from cardtable.lab.confidence_interval import Finding
from cardtable.lab.experiment import Experiment, Prediction
from cardtable.lab.notes import Notes
from cardtable.lab.sample import Sample
from cardtable.lab.simulate import SimulatedGame, Trial, play_batch
from cardtable.lab.verdict import judge
from cardtable.workers import cores

# Games of each rule set. "Play more games" goes on to the next of these.
COUNTS = (10, 100, 1000, 5000, 20_000, 100_000)
# Where an experiment with patience stops to see whether it has a verdict.
_LOOKS = (50, 100, 200, 300, 500, 1000, 2000, 3000, 5000)
# Of all the rule sets together, since every game is kept for the spreadsheet.
_MOST_GAMES = 200_000
# A job is short, so that Stop frees the workers at once, and small, so that the charts grow.
_JOB_SECONDS = 0.1
# Windows counts a process's time in steps of about this many seconds.
_TICK = 0.016
_FEWEST_JOBS = 25
_JOBS_A_CORE = 3


class Job(NamedTuple):
    # For each trial.
    played: list[list[SimulatedGame]]
    seconds: float


def play_job(trials: Sequence[Trial], numbers: range) -> Job:
    start = process_time()
    return Job([play_batch(trial, numbers) for trial in trials], process_time() - start)


def wake(workers: Executor) -> list[Future[Job]]:
    """Have each worker start, and load the games."""
    return [workers.submit(play_job, (), range(0)) for _ in range(cores())]


class ExperimentRun:
    def __init__(self, experiment: Experiment, prediction: Prediction, seed: int) -> None:
        self.experiment, self.prediction, self.seed = experiment, prediction, seed
        self.trials = experiment.trials(seed)
        self.samples = [Sample(trial) for trial in self.trials]
        # For each trial and game: its measures' amounts, then its scores.
        self.log: list[list[tuple[float, ...]]] = [[] for _ in self.trials]
        self.winners: list[list[tuple[int, ...]]] = [[] for _ in self.trials]
        self.wanted = experiment.count
        self.running = True
        # Whether it has gone past the games asked for, for want of a verdict.
        self.playing_on = False
        self.notes = Notes()
        self.processor_seconds = 0.0
        self._jobs: deque[Future[Job]] = deque()
        self._handed_out = 0
        self._job_size = 1

    @property
    def games(self) -> int:
        return self.samples[0].games

    @property
    def next_count(self) -> int | None:
        """How far `play_more` would go."""
        if self.games < self.wanted:
            return self.wanted
        room = _MOST_GAMES // len(self.trials)
        return next((count for count in COUNTS if self.games < count <= room), None)

    def play_more(self) -> None:
        self.wanted, self.playing_on = self.next_count or self.wanted, False
        self.running = self.games < self.wanted

    def stop(self) -> None:
        self.running = False
        self.recall_jobs()

    def recall_jobs(self) -> None:
        """Free the workers. The next `advance` hands the same games out again."""
        while self._jobs:
            self._jobs.pop().cancel()
        self._handed_out = self.games

    def advance(self, workers: Executor, *, gently: bool = False) -> None:
        """Never waits. `gently` takes in no more than the eye can follow."""
        enough = self.games + self._largest_job if gently else self.wanted
        while self._jobs and self._jobs[0].done() and self.games < enough:
            self._take(self._jobs.popleft().result())
        while self._handed_out < self.wanted and len(self._jobs) < _JOBS_A_CORE * cores():
            self._jobs.append(workers.submit(play_job, self.trials, self._next_numbers()))

    def advance_here(self) -> None:
        """Play one job without workers."""
        self.recall_jobs()
        self._take(play_job(self.trials, self._next_numbers()))

    @property
    def _largest_job(self) -> int:
        return max(1, self.wanted // _FEWEST_JOBS)

    def _next_numbers(self) -> range:
        start = self._handed_out
        self._handed_out = min(self.wanted, start + min(self._job_size, self._largest_job))
        return range(start, self._handed_out)

    def record(self, variant: int, played: SimulatedGame) -> None:
        self.samples[variant].add(played)
        self.log[variant].append((*played.amounts.values(), *played.scores))
        self.winners[variant].append(played.winners)

    def _take(self, job: Job) -> None:
        for variant, batch in enumerate(job.played):
            for played in batch:
                self.record(variant, played)
        self._job_size = max(1, int(len(job.played[0]) * _JOB_SECONDS / max(job.seconds, _TICK)))
        self.processor_seconds += job.seconds
        experiment = self.experiment
        if self.wanted == self.games < experiment.patience:
            verdict = judge(experiment, self.samples, experiment.question)
            if verdict.finding is Finding.UNSURE:
                self.wanted = next(look for look in _LOOKS if look > self.games)
                self.playing_on = True
        self.running = self.games < self.wanted
