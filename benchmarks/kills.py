"""Kills a process that plays and saves as fast as it can, and sees what the next start has.

Then the same on a small disk that fills up: a tmpfs, which needs Linux and `unshare`.
"""

import os
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cardtable.engine.record import parse_record
from cardtable.games import GAMES, open_match
from cardtable.play.setup import Setup
from cardtable.play.starting import begin
from cardtable.school.autosave import GameAutosave
from cardtable.school.laptop import open_laptop

KILLS = 200
ITSELF = [sys.executable, "-m", "benchmarks.kills"]


def play_for_ever(folder: Path) -> None:
    """Prints a line after each move: the game, its length, and whether it is over and saved."""
    laptop, random = open_laptop(folder), Random()
    while True:
        setup = Setup.first(random.choice(list(GAMES.values()))).with_options({"turn_limit": 20})
        # Nothing is asked, so that the moves come as fast as they can be saved.
        host = begin(setup.with_player(0, help="never"))
        autosave = GameAutosave(laptop, host)
        while not host.referee.finished:
            host.referee.play(random.choice(host.match.legal_moves()))
            host.publish()
            if autosave.start_saving(lambda: None):  # on another thread, as at a table
                autosave.finish()
            state = (
                len(host.match.moves),
                int(host.referee.over),
                int(laptop.database.is_saving),
            )
            print(host.key, *state, flush=True)


def play_and_kill(folder: Path, moves: int, played: dict[str, tuple[int, int]]) -> int:
    """Notes the moves that were saved in `played`. Returns how many others were made.

    It is killed a moment after so many `moves`, so that a busy machine is tried as hard as any.
    """
    with subprocess.Popen([*ITSELF, "play", folder], stdout=subprocess.PIPE, text=True) as child:
        first = list(islice(child.stdout, moves))
        time.sleep(Random(moves).uniform(0, 0.01))
        assert child.poll() is None, "it stopped by itself"
        child.kill()
        lines = [line.split() for line in (*first, *child.stdout) if line.endswith("\n")]
    played |= {key: (int(moves), int(over)) for key, moves, over, saved in lines if int(saved)}
    return sum(not int(line[-1]) for line in lines)


def losses(folder: Path, played: dict[str, tuple[int, int]]) -> int:
    """Finished games that are missing or short, and the last game if it is."""
    with closing(open_laptop(folder)) as laptop:
        kept = dict(laptop.database.read("SELECT key, record FROM games"))
    last = next(reversed(played))
    open_match(parse_record(kept[last].encode()))
    return sum(
        key not in kept or len(parse_record(kept[key].encode()).moves) < moves
        for key, (moves, over) in played.items()
        if over or key == last
    )


def verdict(lost: int) -> str:
    return f"{lost} losses (aim none: {'missed' if lost else 'met'})"


def kills() -> int:
    random, played, lost = Random(0), {}, 0
    with TemporaryDirectory() as folder:
        for _ in range(KILLS):
            play_and_kill(Path(folder), random.randint(1, 60), played)
            lost += losses(Path(folder), played)
    finished = sum(over for _, over in played.values())
    assert finished, "no game was finished, so none could be lost"
    print(f"{KILLS} kills, {finished} finished games: {verdict(lost)}", flush=True)
    return lost


def full_disk() -> int:
    with TemporaryDirectory() as folder:
        subprocess.check_call(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder])
        played: dict[str, tuple[int, int]] = {}
        open_laptop(Path(folder)).close()
        with suppress(OSError):
            Path(folder, "somebody else's file").write_bytes(bytes(16 * 1024 * 1024))
        unsaved = next(filter(None, (play_and_kill(Path(folder), 1000, played) for _ in count())))
        lost = losses(Path(folder), played)
        subprocess.check_call(["umount", folder])
    finished = sum(over for _, over in played.values())
    print(
        f"A full disk, {finished} more games saved, then {unsaved} unsaved moves: {verdict(lost)}"
    )
    return lost


def main(task: str = "", folder: str = "") -> int:
    if task == "play":
        play_for_ever(Path(folder))
    if task == "full-disk":
        return full_disk()
    own_mounts = ["unshare", "--mount", *["--map-root-user"] * bool(os.geteuid())]
    return kills() + subprocess.call([*own_mounts, *ITSELF, "full-disk"])


if __name__ == "__main__":
    sys.exit(bool(main(*sys.argv[1:])))
