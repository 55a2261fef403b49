"""Launch time, peak memory and idle CPU, beside KPat. Needs Debian's xvfb, dbus and kpat.

Both are watched in the same way, from outside: the clock stops when the X server's own frame
buffer shows the felt. Cardtable paints its cards in that same frame.
"""

import mmap
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

WIDTH, HEIGHT = 1366, 768
ROUNDS, SETTLE_SECONDS, IDLE_SECONDS = 25, 12, 10
SERVERS = {"PULSE_SERVER", "DBUS_SESSION_BUS_ADDRESS"}
# A prime, so that the pixels looked at do not fall in columns.
EVERY_NTH_PIXEL = 401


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


def shows_a_table(screen: mmap.mmap) -> bool:
    start, step = len(screen) - 4 * WIDTH * HEIGHT, 4 * EVERY_NTH_PIXEL
    blue, green, red = (screen[start + channel :: step] for channel in range(3))
    felt = sum(g > r + 15 and g > b + 5 for r, g, b in zip(red, green, blue, strict=False))
    return felt > len(green) / 5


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


def run(command: list[str], environment: dict[str, str], screen: mmap.mmap, stay: bool) -> tuple:
    while shows_a_table(screen):
        time.sleep(0.05)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        try:
            while not shows_a_table(screen):
                if time.perf_counter() - start > 30:
                    sys.exit(f"{command[0]} painted no table")
                time.sleep(0.005)
            if not stay:
                return (time.perf_counter() - start,)
            time.sleep(SETTLE_SECONDS)
            before = cpu_seconds(program.pid)
            time.sleep(IDLE_SECONDS)
            return peak_megabytes(program.pid), (cpu_seconds(program.pid) - before) / IDLE_SECONDS
        finally:
            program.kill()


def main() -> None:
    cardtable = [str(Path(sys.executable).with_name("cardtable")), "play"]
    programs = {
        "Cardtable, Briscola": [*cardtable, "briscola"],
        "Cardtable, War (voice on)": [*cardtable, "war"],
        "Cardtable, Briscola against `strong`": [*cardtable, "briscola", "--seats", "strong,human"],
    }
    if kpat := shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games"):
        size = "1280x720+0+0"
        programs["KPat, Klondike"] = [kpat, "--gametype", "Klondike", "--qwindowgeometry", size]
    with TemporaryDirectory() as home, x_server(Path(home)) as (display, screen):
        environment = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home}
        environment |= {"DISPLAY": display, "LANG": "C.UTF-8"}
        environment |= {name: os.environ[name] for name in os.environ.keys() & SERVERS}
        # They take turns, and the first round, which fills their caches, does not count.
        rounds = [
            [run(command, environment, screen, stay=False)[0] for command in programs.values()]
            for _ in range(ROUNDS + 1)
        ]
        print("| program | launch, s | peak memory, MB | idle CPU |\n|---|---:|---:|---:|")
        for at, (name, command) in enumerate(programs.items()):
            memory, idle = run(command, environment, screen, stay=True)
            launch = median(each[at] for each in rounds[1:])
            print(f"| {name} | {launch:.2f} | {memory:.0f} | {idle:.1%} |", flush=True)


if __name__ == "__main__":
    main()
