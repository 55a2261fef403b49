"""Results travel through the class folder as files, one for each pupil and sitting.

A file is written whole under a name that no other laptop uses, and never changed. A laptop keeps
its own results and writes again whichever the folder lacks, so a pulled stick loses nothing.
"""

import os
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardtable.engine.files import read_file
from cardtable.school.class_messages import encode
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work, parse_result, work_of
from cardtable.school.results import Stamp
from cardtable.school.running_game import RunningGame
from cardtable.school.storage.files import write_atomically
from cardtable.school.sync.folder import RESULTS, entries, make_within
from cardtable.school.sync.inbox import apply_work
from cardtable.words import Msg, Problem, about_file

SUFFIX = ".cardresult"

# The window waits for the database while one batch is written.
_BATCH = 10
_NAME = re.compile(r"([0-9a-z]+)-([0-9a-z]+)-([0-9]{1,9})-([0-9]{1,9})\.cardresult")


class Merged(NamedTuple):
    new: int
    faults: list[Msg]
    reached: bool = True


def file_name(stamp: Stamp, length: int) -> str:
    # The length shows a file that a pulled stick has cut short.
    return "-".join(map(str, (*stamp, length))) + SUFFIX


class ResultFolder:
    """`step` is called between files. `others` gathers the pupils who are no concern of ours."""

    def __init__(
        self, laptop: Laptop, folder: Path, step: Callable[[], None], others: set[str]
    ) -> None:
        self._laptop, self._folder, self._step, self._others = laptop, folder, step, others
        self._there = entries(folder / RESULTS)

    def send(self, pupils: Mapping[str, Pupil], running: RunningGame) -> None:
        """What these pupils have played here. The game that is going on waits until it is due."""
        results, held_back = self._laptop.results, running.key
        if running.is_due:
            held_back = ""
            running.start_waiting()
        for id, key, written in results.to_send():
            if id not in pupils or key == held_back or self._is_whole(written):
                continue
            self._step()
            if work := work_of(results, pupils[id], key):
                make_within(self._folder, self._folder / RESULTS)
                stamp = Stamp(id, key, work.revision)
                name = self._write(stamp, encode(work))
                results.note_written(stamp, name)
                if (earlier := running.early_files.pop((id, key), name)) != name:
                    with suppress(OSError):  # Windows refuses while another laptop reads it
                        (self._folder / RESULTS / earlier).unlink()
                if key == running.key:
                    running.early_files[id, key] = name

    def _is_whole(self, name: str) -> bool:
        named, entry = _NAME.fullmatch(name), self._there.get(name)
        with suppress(FileNotFoundError):
            return bool(named and entry and entry.stat().st_size == int(named[4]))
        return False

    def _write(self, stamp: Stamp, data: bytes) -> str:
        while self._is_whole(name := file_name(stamp, len(data))):
            if read_file(self._folder / RESULTS / name) == data:
                return name
            data = b" " + data  # another laptop went on with a copy of the same game
        write_atomically(self._folder / RESULTS / name, data)
        return name

    def remove(self, deleted: Collection[str]) -> None:
        for entry in self._files():
            if entry.name.partition("-")[0] in deleted and entry.is_file():
                Path(entry).unlink(missing_ok=True)

    def _files(self) -> list[os.DirEntry[str]]:
        beside = (each for each in entries(self._folder).values() if _is_result(each.name))
        return [*self._there.values(), *beside]

    def collect(
        self, pupils: Collection[str], *, strangers: bool, alone: Collection[str], adopt: bool
    ) -> Merged:
        """Merge these pupils' new files. One that cannot be read is named, and left for later."""
        laptop, faults = self._laptop, []
        known, gone = {each.id for each in laptop.pupils.everyone()}, laptop.pupils.gone()
        taken: dict[str, set[str]] = {}
        new: set[tuple[str, str]] = set()
        batch: list[tuple[str, Work]] = []

        def is_wanted(id: str) -> bool:
            id = gone.get(id, id)
            return id in pupils or (strangers and bool(id) and id not in known | self._others)

        def store() -> None:
            works = [work for _, work in batch]
            with laptop.database.transaction():
                kept = apply_work(laptop, works, alone=alone, adopt=adopt)
                laptop.results.note_taken((w.pupil.id, name) for name, w in batch if w in kept)
            self._others |= {each.pupil.id for each in works if each not in kept}
            new.update(each.result[:2] for each in kept)
            batch.clear()

        wanted: dict[str, bool] = {}
        for entry in sorted(self._files(), key=lambda each: each.name):
            if named := _NAME.fullmatch(entry.name):
                id = named[1]
                if id not in wanted:
                    wanted[id] = is_wanted(id)
                    taken[id] = laptop.results.taken(id) if wanted[id] else set()
                if not wanted[id] or entry.name in taken[id] or id in self._others:
                    continue
            elif not (strangers and _is_result(entry.name)):
                continue
            self._step()
            try:
                work = _read(Path(entry), int(named[4]) if named else None)
            except Problem as problem:
                # An early copy may have been replaced since the folder was listed.
                if os.path.lexists(entry) or Path(entry).with_suffix(".damaged").exists():
                    faults.append(about_file(Path(entry), problem))
                continue
            # A file that somebody has renamed is known again by the name that it had.
            name = entry.name if named else _name_of(work)
            if named or (
                is_wanted(work.pupil.id) and name not in laptop.results.taken(work.pupil.id)
            ):
                batch.append((name, work))
            if len(batch) == _BATCH:
                store()
        if batch:
            store()
        return Merged(len(new), faults)


def _name_of(work: Work) -> str:
    return file_name(Stamp(work.pupil.id, work.result.key, work.revision), len(encode(work)))


def _is_result(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def _read(path: Path, length: int | None) -> Work:
    data = read_file(path)
    try:
        return parse_result(data)
    except Problem:
        # A pulled stick may have written its length and not its contents. The laptop that
        # wrote it will find it missing, and write it again.
        sound = data.isascii() and data.decode().isprintable() and data.endswith(b"}")
        if len(data) == length and not sound:
            with suppress(OSError):
                path.replace(path.with_suffix(".damaged"))
        raise
