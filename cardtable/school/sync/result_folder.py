"""Sends and collects results through a folder, as a sealed file for each pupil and sitting.

A file is written whole under a name that no other laptop uses, and never changed. A laptop keeps
its own results and writes again whichever the folder lacks, so a pulled stick loses nothing.
"""

import os
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardtable.engine.files import read_file
from cardtable.school.class_messages import NOT_OURS, Sealed, decode, encode
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work, work_of
from cardtable.school.results import Stamp
from cardtable.school.running_game import RunningGame
from cardtable.school.sealing import seal
from cardtable.school.storage.files import write_atomically
from cardtable.school.sync.folder import RESULTS, entries, in_conflicted_copies, make_within
from cardtable.school.sync.inbox import apply_work
from cardtable.words import Msg, Problem, about_file

SUFFIX = ".cardresult"
_DAMAGED = ".damaged"

# The window waits for the database while one batch is written.
_BATCH = 100
_NAME = re.compile(
    r"([0-9a-z]+)-([0-9a-z]+)-([0-9]{1,9})-([0-9]{1,9})(?:-(k[0-9a-f]{8}))?\.cardresult"
)
# Marks, among the names of files that have been taken, a plain one that the desk has sealed.
_SEALED_ONCE = "sealed "


# It is given how many files have been looked at, and how many there are.
OnProgress = Callable[[int, int], object]


class CollectedResults(NamedTuple):
    new: int
    faults: list[Msg]
    reached: bool = True


def _key_tag(public_key: str) -> str | None:
    return f"k{public_key[:8]}" if public_key else None


def file_name(stamp: Stamp, length: int, public_key: str = "") -> str:
    """The length shows a file that a pulled stick has cut short."""
    parts = (*stamp, length, _key_tag(public_key))
    return "-".join(str(each) for each in parts if each is not None) + SUFFIX


class ResultFolder:
    """`step` is called between files. `others` gathers the pupils who are no concern of ours."""

    def __init__(
        self, laptop: Laptop, folder: Path, step: Callable[[], None], others: set[str]
    ) -> None:
        self._laptop, self._folder, self._step, self._others = laptop, folder, step, others
        self._there = entries(folder / RESULTS)
        copied = in_conflicted_copies(folder, folder / RESULTS)
        self._copied = [each for each in copied if _is_ours(each.name)]
        keys = laptop.keys.store.keys().values()
        self._key_tags = {None, *(_key_tag(each.public_key) for each in keys)}

    def send(self, pupils: Mapping[str, Pupil], running: RunningGame) -> None:
        """What these pupils have played here. The game that is going on waits until it is due."""
        results = self._laptop.results
        played = list(results.to_send())
        running.follow()  # only now, since a game may have begun during this sync
        held_back = running.key
        if running.is_due:
            held_back = ""
            running.start_waiting()
        seals = {e.id: self._laptop.keys.key_to_seal_for(e) for e in self._laptop.classes.all()}
        for id, key, written in played:
            public_key = seals.get(pupils[id].class_id) if id in pupils else None
            if public_key is None or key == held_back or self._is_sent(written, public_key):
                continue
            self._step()
            if work := work_of(results, pupils[id], key):
                name = self._write(work, public_key)
                results.note_written(Stamp(id, key, work.revision), name)
                # What it wrote before was an early copy, or was plain or sealed for an old key.
                for earlier in {running.early_files.pop((id, key), name), written} - {name, ""}:
                    with suppress(OSError):  # Windows refuses while another laptop reads it
                        (self._folder / RESULTS / earlier).unlink()
                if key == running.key:
                    running.early_files[id, key] = name

    def _is_sent(self, name: str, public_key: str) -> bool:
        """A sealed result is never replaced by a plain one."""
        named = _NAME.fullmatch(name)
        is_sealed_well = named and (not public_key or named[5] == _key_tag(public_key))
        return bool(is_sealed_well) and self._is_whole(name)

    def _is_whole(self, name: str) -> bool:
        named, entry = _NAME.fullmatch(name), self._there.get(name)
        with suppress(FileNotFoundError):
            return bool(named and entry and entry.stat().st_size == int(named[4]))
        return False

    def _write(self, work: Work, public_key: str) -> str:
        make_within(self._folder, self._folder / RESULTS)
        stamp = Stamp(work.pupil.id, work.result.key, work.revision)
        data = encode(seal(work, public_key) if public_key else work)
        while self._is_whole(name := file_name(stamp, len(data), public_key)):
            with suppress(Problem):
                there = self._open(read_file(self._folder / RESULTS / name))
                if there and encode(there) == encode(work):
                    return name
            data = b" " + data  # another laptop went on with a copy of the same game
        write_atomically(self._folder / RESULTS / name, data)
        return name

    def seal_plain_files(self, pupils: Mapping[str, Pupil]) -> None:
        """At the desk. A file that comes back is left, since a laptop with 0.2 is writing it."""
        laptop, gone = self._laptop, self._laptop.pupils.gone()
        taken = cache(laptop.results.taken)
        for entry in self._files():
            named = _NAME.fullmatch(entry.name)
            if named and (named[5] or gone.get(named[1], named[1]) not in pupils):
                continue
            if named and entry not in self._copied and _SEALED_ONCE + entry.name in taken(named[1]):
                continue
            self._step()
            work = None
            with suppress(Problem):
                work = decode(read_file(Path(entry)))
            if isinstance(work, Work) and (id := gone.get(work.pupil.id, work.pupil.id)) in pupils:
                self._write(work, laptop.keys.public_key(pupils[id].class_id))
                laptop.results.note_taken([(work.pupil.id, _SEALED_ONCE + entry.name)])
                Path(entry).unlink(missing_ok=True)

    def remove(self, deleted: Collection[str]) -> None:
        """A conflicted or renamed copy is known by what it holds."""
        for entry in self._files() if deleted else ():
            if named := _NAME.fullmatch(entry.name):
                is_theirs = named[1] in deleted
            elif not (is_theirs := any(id in entry.name for id in deleted)):
                with suppress(Problem):
                    work = self._open(read_file(Path(entry)))
                    is_theirs = bool(work and work.pupil.id in deleted)
            if is_theirs and entry.is_file():
                Path(entry).unlink(missing_ok=True)

    def _open(self, data: bytes) -> Work | None:
        """It is None if it is sealed for a class whose key this laptop lacks."""
        message = decode(data)
        opened = self._laptop.keys.open(message) if isinstance(message, Sealed) else message
        if opened and not isinstance(opened, Work):
            raise Problem(NOT_OURS)
        return opened if isinstance(opened, Work) else None

    def _read(self, path: Path, length: int | None) -> Work | None:
        data = read_file(path)
        try:
            return self._open(data)
        except Problem:
            # A pulled stick may have written its length and not its contents. The laptop that
            # wrote it will find it missing, and write it again.
            if len(data) == length and _is_garbled(data):
                with suppress(OSError):
                    path.replace(path.with_suffix(_DAMAGED))
            raise

    def count_locked(self) -> int:
        """Counts the results that are sealed for classes whose keys this laptop lacks."""
        names = (_NAME.fullmatch(each.name) for each in self._files())
        return len({e.group(1, 2) for e in names if e and e[5] not in self._key_tags})

    def _files(self) -> list[os.DirEntry[str]]:
        beside = (each for each in entries(self._folder).values() if _is_result(each.name))
        return [*self._there.values(), *self._copied, *beside]

    def collect(
        self,
        pupils: Collection[str],
        *,
        strangers: bool,
        alone: Collection[str],
        adopt: bool,
        on_progress: OnProgress = lambda done, total: None,
    ) -> CollectedResults:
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
                ours = {each.pupil.id for each in kept}
                laptop.results.note_taken((w.pupil.id, n) for n, w in batch if w.pupil.id in ours)
            self._others |= {each.pupil.id for each in works} - ours
            new.update(each.result[:2] for each in kept)
            batch.clear()

        wanted: dict[str, bool] = {}
        files = sorted(self._files(), key=lambda each: each.name)
        for done, entry in enumerate(files):
            on_progress(done, len(files))
            if named := _NAME.fullmatch(entry.name):
                id = named[1]
                if named[5] not in self._key_tags:
                    continue
                if id not in wanted:
                    wanted[id] = is_wanted(id)
                    taken[id] = laptop.results.taken(id) if wanted[id] else set()
                if not wanted[id] or entry.name in taken[id] or id in self._others:
                    continue
            elif not (strangers and _is_result(entry.name)):
                continue
            self._step()
            try:
                work = self._read(Path(entry), int(named[4]) if named else None)
            except Problem as problem:
                # An early copy may have been replaced since the folder was listed.
                if os.path.lexists(entry) or Path(entry).with_suffix(_DAMAGED).exists():
                    faults.append(about_file(Path(entry), problem))
                continue
            if not work:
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
        return CollectedResults(len(new), faults)


def _name_of(work: Work) -> str:
    return file_name(Stamp(work.pupil.id, work.result.key, work.revision), len(encode(work)))


def _is_result(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def _is_ours(name: str) -> bool:
    return SUFFIX in name.lower() or name.endswith(_DAMAGED)


def _is_garbled(data: bytes) -> bool:
    """Sound text that is refused may be a newer Cardtable's. A broken seal is never sound."""
    with suppress(Problem):
        return isinstance(decode(data), Sealed)
    return not (data.isascii() and data.decode().isprintable() and data.endswith(b"}"))
