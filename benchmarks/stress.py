"""Memory over 200 games in one sitting, then 100,000 actions of the monkey. Linux only.

python -m benchmarks.stress [ACTIONS [SEED]]
"""

import gc
import re
import sys
import traceback
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent

from benchmarks.window import open_window
from cardtable.games import GAMES
from cardtable.ui.driver import Driver
from tests.ui.monkey import Monkey
from tests.ui.tables import sit

GAMES_IN_A_SITTING = 200


def megabytes() -> float:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return int(re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def one_sitting() -> None:
    print("| games played | memory, MB |\n|---:|---:|")
    with open_window(instant=True) as window:
        driver = Driver(window)
        for played, name in enumerate(islice(cycle(GAMES), GAMES_IN_A_SITTING), start=1):
            sit(window, name, seed=played)
            while driver.step():
                pass
            if played % 50 == 0:
                print(f"| {played} | {megabytes():.1f} |", flush=True)


def monkey_about(actions: int = 100_000, seed: int = 0) -> None:
    errors = []
    # An error inside one of Qt's events comes here, and not up the stack.
    sys.excepthook = lambda *error: (errors.append(error), traceback.print_exception(*error))
    with open_window(instant=True) as window:
        monkey = Monkey(window, seed)
        monkey.run(actions)
    seen = f"{len(monkey.screens_seen)} kinds of screen and {len(monkey.moves_seen):,} positions"
    print(f"\nThe monkey: {actions:,} actions on {seen}; {len(errors)} errors.")
    sys.exit(bool(errors))


if __name__ == "__main__":
    if not sys.argv[1:]:
        one_sitting()
    monkey_about(*map(int, sys.argv[1:]))
