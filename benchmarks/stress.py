"""Measures memory over 200 games, then runs the monkey on each kind of laptop. It needs Linux.

python -m benchmarks.stress [ACTIONS [SEED [KIND...]]]
"""

import gc
import logging
import re
import sys
import threading
import traceback
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent

from benchmarks.window import open_window
from cardtable.games import GAMES
from cardtable.ui.access.voice import Voice
from cardtable.ui.driver import Driver
from tests.loopback import keep_to_loopback
from tests.ui.monkey import LAPTOPS, Monkey
from tests.ui.screen_coverage import ScreenCoverage, everything
from tests.ui.tables import sit

GAMES_IN_A_SITTING = 200
MOST_GROWTH_MB = 5


def verdict(met: bool) -> str:
    return "met" if met else "missed"


def megabytes() -> float:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return int(re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def one_sitting() -> bool:
    print("| games played | memory, MB |\n|---:|---:|")
    sizes = []
    with open_window(instant=True) as window:
        driver = Driver(window)
        for played, name in enumerate(islice(cycle(GAMES), GAMES_IN_A_SITTING), start=1):
            sit(window, name, seed=played)
            while driver.step():
                pass
            if played % 50 == 0:
                sizes.append(megabytes())
                print(f"| {played} | {sizes[-1]:.1f} |", flush=True)
    met = sizes[-1] - sizes[0] < MOST_GROWTH_MB
    print(f"\nUnder {MOST_GROWTH_MB} MB more after the first 50 games: {verdict(met)}\n")
    return met


def monkey_about(actions: int, first_seed: int, names: list[str]) -> bool:
    coverage, tried, errors, done, positions = ScreenCoverage(), Counter(), [], 0, 0

    def note(*error: object) -> None:
        errors.append(error[0])
        print(f"{kind.__name__}, seed {seed}, action {monkey.actions}:", file=sys.stderr)
        traceback.print_exception(*error)

    class Logged(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            note(RuntimeError(self.format(record)))

    # An error inside one of Qt's events, or on another thread, does not come up the stack.
    sys.excepthook = note
    threading.excepthook = lambda hook: note(hook.exc_value)
    logging.getLogger().addHandler(Logged(logging.ERROR))
    kinds = [each for each in LAPTOPS if each.__name__ in names or not names]
    for seed, kind in enumerate(cycle(kinds), first_seed):
        with open_window(instant=True) as window:
            window.voice = Voice("mock")
            monkey = Monkey(window, seed, coverage, tried)
            try:
                monkey.run(kind)
            except Exception:
                note(*sys.exc_info())
        window.deleteLater()
        done, positions = done + monkey.actions, positions + len(monkey.moves_seen)
        print(
            f"{done:,} actions, {len(coverage.missed())} places to go", file=sys.stderr, flush=True
        )
        if done >= actions:
            break
    report(coverage)
    print(
        f"\n{done:,} actions, {positions:,} positions, {len(errors)} errors: {verdict(not errors)}"
    )
    return not errors and not coverage.missed()


def report(coverage: ScreenCoverage) -> None:
    for kind in ("screen", "state", "page", "dialog"):
        names = sorted(name for each, name in everything() if each == kind)
        missed = [name for name in names if not coverage.seen[kind, name]]
        reached = [f"{name} {coverage.seen[kind, name]}" for name in names if name not in missed]
        print(f"\n{len(reached)} of {len(names)} {kind}s: {verdict(not missed)}")
        print(f"  reached: {', '.join(reached)}\n  not reached: {', '.join(missed) or 'none'}")


def main(actions: str = "", seed: str = "0", *kinds: str) -> bool:
    keep_to_loopback()
    steady = bool(actions) or one_sitting()
    return monkey_about(int(actions or 100_000), int(seed), list(kinds)) and steady


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
