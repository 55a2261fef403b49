"""Reproduces the figures in docs/figures.md.

python3 dev.py benchmark [NAME...]
python3 dev.py benchmark launch [--starts N] [--no-memory] [--frozen PATH]
python3 dev.py benchmark pace [--game NAME]... [--games N]
"""

import subprocess
import sys

# Each has a process to itself, so that none inherits another's memory or window.
NAMES = (
    "launch",
    "frames",
    "long_game",
    "engine",
    "class_view",
    "collect",
    "spare",
    "stress",
    "kills",
    "fuzz",
    "hints",
    "bots",
    "fairness",
    "open_spiel_whist",
    "learner",
    "first_lesson",
    "home",
    "pace",
    "lab",
    "room",
)
RUN_UNDER = {
    "launch": ["dbus-run-session", "--"],  # KPat crashes with no session bus
    "frames": ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24"],
    "room": ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24"],
}


def main(arguments: list[str]) -> int:
    wanted, options = arguments, []
    if arguments[:1] in (["launch"], ["pace"]) and "".join(arguments[1:]).startswith("-"):
        wanted, options = arguments[:1], arguments[1:]
    if set(wanted) - set(NAMES):
        sys.exit(f"{__doc__}\nThe names are: {', '.join(NAMES)}")
    failures = 0
    for name in wanted or NAMES:
        print(f"\n## {name}\n", flush=True)
        command = [*RUN_UNDER.get(name, []), sys.executable, "-m", f"benchmarks.{name}"]
        failures += bool(subprocess.call([*command, *options]))
    return failures


sys.exit(main(sys.argv[1:]))
