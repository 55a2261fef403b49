"""Launch time, peak memory and idle CPU, beside KPat. Needs Debian's xvfb, dbus and kpat.

They take turns, and are watched from outside: the clock stops when the X server's own frame
buffer shows the felt, or the paper of Home's tiles. Cardtable paints all the rest of its screen in
that same frame. Home is that of a child who has played twice a day for a month.
"""

import mmap
import os
import re
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.home import add_child_who_has_played
from cardtable.art import theme
from cardtable.games import new_game
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin
from cardtable.school.laptop import open_laptop

WIDTH, HEIGHT = 1366, 768
STARTS, CACHING_SECONDS, SETTLE_SECONDS, IDLE_SECONDS = 25, 2, 12, 10
GAMES_PLAYED = 60
# As shares of KPat's.
LAUNCH_AIM, MEMORY_AIM, MEMORY_AIM_WITH_WORKERS = 0.9, 0.6, 0.75
PASSED_ON = {"PULSE_SERVER", "DBUS_SESSION_BUS_ADDRESS", "PYTHONPATH"}
# A prime, so that the pixels looked at do not fall in columns.
EVERY_NTH_PIXEL = 401
DIST = Path(__file__).resolve().parents[1] / "dist"


class Program(NamedTuple):
    name: str
    command: list[str | Path]
    has_started: Callable[[mmap.mmap], bool]
    launch_aim: float | None = None
    memory_aim: float | None = None


@contextmanager
def x_server(folder: Path) -> Iterator[tuple[str, mmap.mmap]]:
    command = ["Xvfb", "-displayfd", "1", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        try:
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield display, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        finally:
            server.terminate()


def pixels(screen: mmap.mmap) -> list[tuple[int, int, int]]:
    start, step = len(screen) - 4 * WIDTH * HEIGHT, 4 * EVERY_NTH_PIXEL
    blue, green, red = (screen[start + channel :: step] for channel in range(3))
    return list(zip(red, green, blue, strict=False))


def shows_a_table(screen: mmap.mmap) -> bool:
    seen = pixels(screen)
    return sum(g > r + 15 and g > b + 5 for r, g, b in seen) > len(seen) / 5


def shows_home(screen: mmap.mmap) -> bool:
    seen = pixels(screen)
    return seen.count(tuple(bytes.fromhex(theme.PAPER[1:]))) > len(seen) / 8


def family(pid: int) -> list[int]:
    children = []
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            children += map(int, (task / "children").read_text().split())
    return [pid, *(each for child in children for each in family(child))]


def peak_megabytes(pid: int) -> float:
    statuses = "".join(Path(f"/proc/{each}/status").read_text() for each in family(pid))
    return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) / 1024


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def started(
    program: Program, environment: dict[str, str], screen: mmap.mmap
) -> Iterator[tuple[int, float]]:
    """Its process, and the seconds that it took to paint."""
    while shows_a_table(screen) or shows_home(screen):
        time.sleep(0.05)
    start = time.perf_counter()
    with subprocess.Popen(program.command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            while not program.has_started(screen):
                if time.perf_counter() - start > 30:
                    sys.exit(f"{program.name} painted nothing")
                time.sleep(0.005)
            yield process.pid, time.perf_counter() - start
        finally:
            process.kill()


def memory_and_idle_cpu(pid: int) -> tuple[float, float]:
    time.sleep(SETTLE_SECONDS)
    before = cpu_seconds(pid)
    time.sleep(IDLE_SECONDS)
    return peak_megabytes(pid), (cpu_seconds(pid) - before) / IDLE_SECONDS


def returning_child(folder: Path) -> Path:
    """A family's data folder, with one child, who has left a game unfinished."""
    with closing(open_laptop(folder)) as laptop:
        laptop.sign_in([add_child_who_has_played(laptop, GAMES_PLAYED)])
        game = new_game("scopa")
        host = begin(Setup(game, usual_players(game)), 1)
        laptop.games.queue(host.key, host.record(), finished=False)
        laptop.database.flush()
    return folder


def cardtables(build: str, program: Path, child: Path) -> list[Program]:
    def table(name: str, *more: str, memory: float = MEMORY_AIM) -> Program:
        command = [program, "play", *more]
        return Program(f"{build}, {name}", command, shows_a_table, LAUNCH_AIM, memory)

    strong = ("briscola", "--seats", "strong,human")
    return [
        table("Briscola", "briscola"),
        table("War (voice on)", "war"),
        table("against `strong`", *strong, memory=MEMORY_AIM_WITH_WORKERS),
        Program(f"{build}, a child's Home", [program, "--data-dir", child], shows_home, LAUNCH_AIM),
    ]


def frozen_program(named: Path | None, folder: Path) -> Path | None:
    archives = sorted(DIST.glob("Cardtable-*-linux-*.tar.gz"), key=os.path.getmtime)
    build = named or (archives[-1] if archives else None)
    if build and build.name.endswith(".tar.gz"):
        subprocess.run(["tar", "-xf", build, "-C", folder], check=True)
        return folder / "Cardtable" / "cardtable"
    return build and build.resolve()


def against(own: float, kpats: float | None, aim: float | None) -> str:
    if not kpats:
        return ""
    share = own / kpats
    verdict = f" (aim {aim}: {'met' if share <= aim else 'missed'})" if aim else ""
    return f"{share:.2f}{verdict}"


def arguments() -> Namespace:
    parser = ArgumentParser(prog="dev.py benchmark launch", description=__doc__)
    parser.add_argument("--starts", type=int, default=STARTS, help="of each program")
    parser.add_argument("--no-memory", action="store_true", help="time the starts, and no more")
    parser.add_argument(
        "--frozen", type=Path, help="a Linux archive or its program; else the newest in dist/"
    )
    given = parser.parse_args()
    if given.starts < 1:
        parser.error("--starts must be at least 1")
    if given.frozen and not given.frozen.is_file():
        parser.error(f"there is no file {given.frozen}")
    return given


def main() -> None:
    given = arguments()
    with TemporaryDirectory() as home, x_server(Path(home)) as (display, screen):
        child = returning_child(Path(home, "child"))
        programs = cardtables("Cardtable", Path(sys.executable).with_name("cardtable"), child)
        if frozen := frozen_program(given.frozen, Path(home)):
            programs += cardtables("Frozen", frozen, child)
        if kpat := shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games"):
            command = [kpat, "--gametype", "Klondike", "--qwindowgeometry", "1280x720+0+0"]
            programs.append(Program("KPat, Klondike", command, shows_a_table))
        environment = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home}
        environment |= {"DISPLAY": display, "LANG": "C.UTF-8"}
        environment |= {name: os.environ[name] for name in os.environ.keys() & PASSED_ON}

        def launch(program: Program) -> float:
            with started(program, environment, screen) as (_, seconds):
                return seconds

        def stay(program: Program) -> tuple[float, float]:
            with started(program, environment, screen) as (pid, _):
                return memory_and_idle_cpu(pid)

        for program in programs:  # a start that fills its caches, and does not count
            with started(program, environment, screen):
                time.sleep(CACHING_SECONDS)
        rounds = [list(map(launch, programs)) for _ in range(given.starts)]
        launches = list(map(median, zip(*rounds, strict=True)))
        print(f"| program | launch, s, median of {given.starts} | of KPat's |\n|---|---:|---|")
        for program, seconds in zip(programs, launches, strict=True):
            share = against(seconds, kpat and launches[-1], program.launch_aim)
            print(f"| {program.name} | {seconds:.2f} | {share} |", flush=True)
        if not given.no_memory:
            stays = list(map(stay, programs))
            print("\n| program | peak memory, MB | of KPat's | idle CPU |\n|---|---:|---|---:|")
            for program, (memory, idle) in zip(programs, stays, strict=True):
                share = against(memory, kpat and stays[-1][0], program.memory_aim)
                print(f"| {program.name} | {memory:.0f} | {share} | {idle:.1%} |")
    if not kpat:
        print("\nKPat is not installed, so no aim was judged.")


if __name__ == "__main__":
    main()
