"""Measures the spare copy's cost with 300 pupils and a year of play each. It needs Linux.

python3 dev.py benchmark spare
"""

import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_lists.reimport import ImportPlan
from cardtable.school.laptop import open_laptop
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.storage.database import FILE, SPARE_FILE

PUPILS, MOST_MB, LONGEST_SAVE_MS = 300, 200, 100


def invent_school(folder: Path) -> None:
    """One pupil's year, repeated for the others."""
    from benchmarks.class_view import GAMES_A_YEAR, invent_play  # loads Qt

    with closing(open_laptop(folder)) as laptop:
        joiners = [ImportRow("Pupil")]
        RosterEditor(laptop).carry_out(ImportPlan(joiners, [], [], [], {}), claim=False)
        invent_play(laptop, GAMES_A_YEAR)
    with closing(sqlite3.connect(folder / FILE)) as database, database:
        for table, column in (("pupils", "id"), ("results", "pupil"), ("questions", "pupil")):
            database.execute(f"CREATE TEMP TABLE one AS SELECT * FROM {table}")
            for count in range(1, PUPILS):
                database.execute(f"UPDATE one SET {column} = ?", [f"pupil{count:03}"])
                database.execute(f"INSERT INTO {table} SELECT * FROM one")
            database.execute("DROP TABLE one")
    (folder / SPARE_FILE).unlink()


def play(folder: Path) -> None:
    """Saves a move every two seconds, until ten have been saved with a spare in place."""
    record, saves, left = Match(new_game("war", 2), 1).record(), [], 10
    began = time.perf_counter()
    with closing(open_laptop(folder)) as laptop:
        opening = time.perf_counter() - began
        while left:
            began = time.perf_counter()
            laptop.games.queue("game", record, False)
            laptop.database.flush()
            saves.append(1000 * (time.perf_counter() - began))
            left -= (folder / SPARE_FILE).exists()
            time.sleep(2)
        assert not laptop.take_notices()
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024
    print(
        f"Opening the database: {opening:.2f} s. {len(saves)} saves, median {median(saves):.0f} ms."
    )
    for name, figure, aim, unit in (
        ("Peak memory", peak, MOST_MB, "MB"),
        ("Longest save", max(saves), LONGEST_SAVE_MS, "ms"),
    ):
        print(f"{name}: {figure:.0f} {unit}, aim {aim}: {'met' if figure < aim else 'missed'}")


def main() -> None:
    with TemporaryDirectory() as folder:
        invent_school(Path(folder))
        print(f"The database: {Path(folder, FILE).stat().st_size / 2**20:.0f} MB.", flush=True)
        subprocess.run([sys.executable, "-m", "benchmarks.spare", folder], check=True)


if __name__ == "__main__":
    play(Path(sys.argv[1])) if sys.argv[1:] else main()
