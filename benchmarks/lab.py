"""Times each ready-made investigation's first dots and its verdict, on two workers.

As in the window, the workers are woken while the class predicts. Painting is not included.
Processor seconds are the workers' and the caller's together, so two free cores need half as long.
"""

import sys
from concurrent.futures import wait
from time import perf_counter, process_time, sleep

from cardtable.lab.confidence_interval import Finding
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.run import ExperimentRun, wake
from cardtable.lab.verdict import judge
from cardtable.workers import start_workers

CORES, SEED = 2, 1
DOTS_SECONDS, VERDICT_SECONDS = 1, 10
POLL_SECONDS = 0.07


def judged(seconds: float, aim: float) -> str:
    return f"{seconds:.1f} s, {'met' if seconds <= aim else 'missed'}"


def measure(key: str) -> str:
    experiment = INVESTIGATIONS[key][1]
    with start_workers(CORES) as workers:
        wait(wake(workers))
        start, used, dots = perf_counter(), process_time(), 0.0
        run = ExperimentRun(experiment, Finding.SAME, SEED)
        while run.running:
            sleep(POLL_SECONDS)
            run.advance(workers, gently=True)
            dots = dots or (run.games and perf_counter() - start)
        verdict = judge(experiment, run.samples, experiment.question)
        seconds, used = perf_counter() - start, process_time() - used + run.processor_seconds
    timed = judged(seconds, VERDICT_SECONDS)
    if verdict.finding is Finding.UNSURE:
        timed = f"none in {seconds:.1f} s, missed"
    cells = (key, judged(dots, DOTS_SECONDS), timed, f"{used:.1f} s", run.games, verdict.headline)
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    print(
        f"| investigation | first dots (aim {DOTS_SECONDS} s) | verdict (aim {VERDICT_SECONDS} s) ",
        end="",
    )
    print("| processor | games a rule set | verdict |\n|---|---|---|---|---|---|")
    for name in sys.argv[1:] or INVESTIGATIONS:
        print(measure(name), flush=True)
