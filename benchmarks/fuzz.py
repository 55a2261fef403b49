"""Feeds damaged input to every reader, which must refuse it clearly or return a usable value.

python -m benchmarks.fuzz [INPUTS [SEED [TRIAL...]]]
"""

import logging
import sys
import time
import traceback

from hypothesis import HealthCheck, Phase, given, seed, settings

from tests.fuzz import files, room, sealed

INPUTS, LONGEST_SECONDS = 2000, 2


def run(trial, inputs: int, first_seed: int) -> tuple[int, bool]:
    """It goes on past a fault, and prints the first input that reaches each place."""
    strategy, check = trial()
    faults, seconds = {}, []

    @seed(first_seed)
    @settings(
        max_examples=inputs,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def attempt(case):
        began = time.process_time()
        try:
            check(case)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            if place not in faults:
                print(
                    ascii(case)[:300], *traceback.format_exception(error, limit=-4), file=sys.stderr
                )
            faults[place] = faults.get(place, 0) + 1
        seconds.append(time.process_time() - began)

    attempt()
    met = not faults and max(seconds) < LONGEST_SECONDS
    row = (
        trial.__name__.replace("_", " "),
        len(seconds),
        sum(faults.values()),
        f"{max(seconds):.2f}",
    )
    print("|", " | ".join(map(str, row)), "|", "met" if met else "missed", "|", flush=True)
    return len(seconds), met


def main(inputs: str = "", first_seed: str = "0", *names: str) -> bool:
    logging.disable(logging.WARNING)  # a damaged file of the room is logged, and passed over
    trials = [
        each
        for each in (*files.TRIALS, *sealed.TRIALS, *room.TRIALS)
        if each.__name__ in names or not names
    ]
    print(
        f"| reader | inputs | faults | longest, CPU s | aim: none, and under {LONGEST_SECONDS} s |"
    )
    print("|---|---:|---:|---:|---|")
    counts, met = zip(
        *(run(e, int(inputs or INPUTS), int(first_seed)) for e in trials), strict=True
    )
    print(f"\n{sum(counts):,} inputs for {len(trials)} readers.")
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
