"""Times collecting 30,000 sealed results from a folder into a desk that has none of them.

    python3 dev.py benchmark collect

The figure is CPU time, in all the process's threads, with the database and its spare on disk.
"""

import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.class_view import CLASS_SIZE, PUPILS, invent_play
from cardtable.cli import tune_garbage_collection
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_lists.reimport import ImportPlan
from cardtable.school.class_messages import encode
from cardtable.school.laptop import open_laptop
from cardtable.school.result_files import Work
from cardtable.school.results import Stamp
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.sealing import seal
from cardtable.school.sync import folder_sync, outbox
from cardtable.school.sync.folder import RESULTS
from cardtable.school.sync.result_folder import file_name

_GAMES_EACH, _AIM_SECONDS = 100, 20


def fill(folder: Path, games: int) -> None:
    """Leaves a desk with its classes in `desk`, and their results in `stick`."""
    with closing(open_laptop(folder / "desk")) as laptop:
        joiners = [ImportRow(f"Pupil {n}", "", f"Class {n // CLASS_SIZE}") for n in range(PUPILS)]
        RosterEditor(laptop).carry_out(ImportPlan(joiners, [], [], [], {}))
        outbox.publish(laptop)
    shutil.copytree(folder / "desk", folder / "played")
    (results := folder / "stick" / RESULTS).mkdir(parents=True)
    with closing(open_laptop(folder / "played")) as laptop:
        invent_play(laptop, games)
        for pupil in laptop.pupils.all():
            key = laptop.keys.public_key(pupil.class_id)
            for work in outbox.all_about(laptop, pupil):
                if isinstance(work, Work):
                    data, stamp = encode(seal(work, key)), Stamp(*work.result[:2], work.revision)
                    (results / file_name(stamp, len(data), key)).write_bytes(data)


def measure(folder: Path) -> tuple[int, float]:
    tune_garbage_collection()  # as the program does
    with closing(open_laptop(folder / "desk")) as laptop:
        began = time.process_time()
        merged = folder_sync.collect(laptop, folder / "stick")
    return merged.new, time.process_time() - began


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else _GAMES_EACH
    with TemporaryDirectory() as folder:
        fill(Path(folder), games)
        count, seconds = measure(Path(folder))
    aim = _AIM_SECONDS * games / _GAMES_EACH
    verdict = "met" if seconds <= aim and count == PUPILS * games else "missed"
    print("| | measured | aim | |\n|---|---|---|---|")
    print(f"| Collecting {count:,} results | {seconds:.1f} s | at most {aim:g} s | {verdict} |")


if __name__ == "__main__":
    main()
