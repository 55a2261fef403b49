"""Syncs a laptop with the class folder: it takes the messages there, and leaves its own.

A sync can hang with the folder, so the window leaves it to the `FolderWorker`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardtable.school.class_messages import Lock, Status
from cardtable.school.classes import KEPT_HERE, Role, SchoolClass
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_files import note_dropped
from cardtable.school.pupils import Pupil, folded
from cardtable.school.running_game import RunningGame
from cardtable.school.storage.errors import DatabaseError
from cardtable.school.storage.files import cannot_be_read
from cardtable.school.sync import joining, outbox
from cardtable.school.sync.class_files import ClassFiles
from cardtable.school.sync.folder import (
    CLASSES,
    FolderState,
    entries,
    make_within,
    place_of,
)
from cardtable.school.sync.lesson_folder import LessonFolder
from cardtable.school.sync.result_folder import CollectedResults, OnProgress, ResultFolder
from cardtable.words import Problem, nmsg

_LOCKED = nmsg(
    "{n} result is sealed for a class that this laptop has not joined.",
    "{n} results are sealed for a class that this laptop has not joined.",
)


class FolderSync:
    """Syncs with one folder. It remembers what it has read there, so as not to apply it again."""

    def __init__(
        self,
        laptop: Laptop,
        folder: Path,
        step: Callable[[], None] = lambda: None,
        in_play: Callable[[], str] = lambda: "",
    ) -> None:
        self._laptop, self.folder, self._step = laptop, folder, step
        self._files: dict[str, ClassFiles] = {}
        # The public keys of the locks on which the administrator's class codes have been tried.
        self._tried: set[str] = set()
        self._others: set[str] = set()
        # The classes whose own folder it was at the last full sync.
        self.here: set[str] = set()
        self.state = FolderState.LOOKING
        self.merged = CollectedResults(0, [])
        # Called once the lessons have been dealt with, since results may take much longer.
        self.halfway: Callable[[], None] = lambda: None
        self._refused = self._refused_before = False
        self.running = RunningGame(laptop, in_play)

    def sync(self, status: Status | None = None) -> FolderState:
        """Runs every step."""
        self._refused, self._refused_before = False, self._refused
        self.running.follow()
        try:
            self.folder.stat()
            if self.folder == self._laptop.class_folder:
                self._sync_class_folder(status)
            else:
                self._leave_results_beside_lesson()
        except OSError:
            self.state = FolderState.MISSING
        except DatabaseError as error:  # each step is whole or not begun, and is tried again
            self._laptop.notices.add(error.message)
        return self.state

    @property
    def should_retry(self) -> bool:
        """Windows refuses to replace a file that is being read, so one refusal means little."""
        return self._refused and not self._refused_before

    def poll(self, status: Status | None = None) -> None:
        """Only what cannot wait: the desk's messages and the statuses of the active classes."""
        with suppress(OSError, DatabaseError):  # the next sync reports it
            for group in self._active_classes():
                if place_of(self.folder, group.id).is_dir():
                    self._files_of(group.id).sync_desk_messages()
                    self._files_of(group.id).sync_statuses(group, status)

    def collect(self, on_progress: OnProgress = lambda done, total: None) -> CollectedResults:
        """Merge the results in any folder, and take no lesson from it."""
        laptop = self._laptop
        try:
            next(self.folder.iterdir(), None)
            self._others.clear()
            rosters = self._read_locks(set(entries(self.folder / CLASSES))).keys()
            for id in rosters:
                self._files_of(id).take_desk_messages()
            # A laptop with no class list of its own has nobody to ask about.
            kept = {each.id for each in laptop.classes.all(*KEPT_HERE)}
            pupils = {p.id for p in laptop.pupils.everyone() if p.class_id in kept or not kept}
            results = ResultFolder(laptop, self.folder, self._step, self._others)
            alone = kept.intersection(rosters) or ([] if rosters else kept)
            merged = results.collect(
                pupils, strangers=True, alone=alone, adopt=not kept, on_progress=on_progress
            )
            # In a shared folder a desk expects other classes' results.
            if (locked := results.count_locked()) and not kept.intersection(rosters):
                merged.faults.append(_LOCKED.fill(n=locked))
            return merged
        except OSError as error:
            return CollectedResults(0, [cannot_be_read(self.folder, error)], False)

    def _sync_class_folder(self, status: Status | None) -> None:
        outbox.publish(self._laptop)
        places = set(entries(self.folder / CLASSES))
        locks = self._read_locks(places)
        self._forget_locks_but(places)
        for id in sorted(places):
            if self._laptop.keys.key(id):
                self._files_of(id).find_copied_directories(self.folder)
            self._files_of(id).sync_desk_messages()
        lessons = self._read_lesson_files()
        places |= self._find_places(places, locks, lessons)
        self._send_own_classes(places, lessons)
        places |= self._take_dropped(places, lessons)
        self._note_in_sight(places)
        for group in self._active_classes():
            self._files_of(group.id).sync_statuses(group, status)
        self.halfway()
        results = ResultFolder(self._laptop, self.folder, self._step, self._others)
        self._send_results(results)
        self._remove_deleted_pupils(results, lessons)
        for group in self._active_classes():
            self._files_of(group.id).sync_profiles()
        self._collect_results(results, set(locks))
        self._seal_plain_results(results)
        self._update_state()

    def _files_of(self, id: str) -> ClassFiles:
        if id not in self._files:
            place = place_of(self.folder, id)
            self._files[id] = ClassFiles(self._laptop, place, self._step, self._writing)
        return self._files[id]

    def _read_locks(self, places: set[str]) -> dict[str, Lock]:
        """Gives the lock of each class with a desk, and opens any whose class code is known."""
        laptop = self._laptop
        locks = {id: lock for id in sorted(places) if (lock := self._files_of(id).lock())}
        kept = {each.id for each in laptop.classes.all(*KEPT_HERE, Role.MERGED)}
        for id, lock in locks.items() if laptop.admin.class_code else ():
            is_open = lock.public_key == laptop.keys.public_key(id)
            if not (is_open or lock.archived or id in kept or lock.public_key in self._tried):
                joining.unlock(laptop, lock, laptop.admin.class_code)
                self._tried.add(lock.public_key)
        return locks

    def _forget_locks_but(self, places: set[str]) -> None:
        """Another folder's classes can no longer be joined. An empty stick changes nothing."""
        store = self._laptop.keys.store
        for id, lock in store.locks().items() if places else ():
            if not (id in places or lock.waiting or self._laptop.classes.find(id)):
                store.delete_lock(id)

    def _read_lesson_files(self) -> LessonFolder:
        lessons = LessonFolder(self._laptop, self.folder)
        for fault in lessons.faults:
            self._laptop.notices.add(fault)
        return lessons

    def _send_own_classes(self, places: set[str], lessons: LessonFolder) -> None:
        for group in self._laptop.classes.all(Role.OWN):
            if group.id in places:
                self._files_of(group.id).sync_desk_messages()
                with self._writing():
                    lessons.clear(group, self._laptop.class_state.held(group.id, "plan").counter)

    def _update_state(self) -> None:
        laptop = self._laptop
        current, kept = laptop.classes.current, laptop.classes.all(Role.OWN)
        expected = {each.id for each in kept or filter(None, [current])}
        others = any(each.in_sight for each in laptop.classes.all())
        if expected and not expected & self.here and (kept or not (self.here and others)):
            self.state = FolderState.ANOTHERS
        else:
            self.state = FolderState.FINE
        if self._refused and self._refused_before:
            self.state = FolderState.READ_ONLY

    # Whose folder it is.

    def _find_places(
        self, places: set[str], locks: dict[str, Lock], lessons: LessonFolder
    ) -> set[str]:
        """Make a place for each class that has none here, and should."""
        classes = [each for each in self._laptop.classes.all() if not each.archived]
        unrostered = [each for each in classes if each.role in (*KEPT_HERE, Role.HEARD)]
        named = {lessons.class_of(each) for each in lessons.lessons.values() if not each.homework}
        names = {folded(each.name) for each in locks.values() if not each.archived}
        made = set()
        for group in unrostered:
            is_first = len(unrostered) == 1 and group.folder != str(self.folder)
            if group.role == Role.OWN:
                fits = is_first or group.id in named
            else:
                unclaimed = not locks and named <= {""}
                namesake = group.role == Role.LISTED and folded(group.name) in names
                fits = group.id in named or namesake or (is_first and unclaimed)
            if group.id in places or ((fits or group.wants_folder) and self._make_place(group.id)):
                made.add(group.id)
                if group.wants_folder or group.folder != str(self.folder):
                    self._laptop.classes.change(group.id, folder=str(self.folder), wants_folder=0)
        return made

    def _make_place(self, id: str) -> bool:
        with self._writing():
            make_within(self.folder, place_of(self.folder, id))
            return True
        return False

    def _take_dropped(self, places: set[str], lessons: LessonFolder) -> set[str]:
        """A lesson ends only where it was found, which is known by a place that was made then."""
        laptop = self._laptop
        me = laptop.class_state.desk_id
        here = {"" if id == me else id for id in places}
        found = note_dropped(laptop.database, lessons.dropped(), here, all_read=not lessons.faults)
        for id in found - here:
            self._make_place(id or me)
        return found - {""}

    def _note_in_sight(self, places: set[str]) -> None:
        classes = self._laptop.classes.all()
        self.here = places & {each.id for each in classes if each.role != Role.MERGED}
        for group in classes if self.here else ():
            if group.in_sight != (group.id in self.here):
                self._laptop.classes.change(group.id, in_sight=group.id in self.here)

    def _active_classes(self) -> list[SchoolClass]:
        """Lists those of the folder's classes that are current, or that are kept here."""
        classes = (each for each in self._laptop.classes.all() if each.id in self.here)
        return [each for each in classes if each.current or each.role in KEPT_HERE]

    # Results.

    def _send_results(self, results: ResultFolder) -> None:
        pupils = (each for each in self._laptop.pupils.everyone() if each.class_id in self.here)
        with self._writing():
            results.send({each.id: each for each in pupils}, self.running)

    def _remove_deleted_pupils(self, results: ResultFolder, lessons: LessonFolder) -> None:
        gone, deleted = self._laptop.pupils.gone(), self._laptop.pupils.deleted()
        with self._writing():
            results.remove(deleted)
            lessons.remove(deleted, self._own_pupils())
        for id in self.here if gone else ():
            self._files_of(id).remove(gone)

    def _own_pupils(self) -> dict[str, Pupil]:
        """Gives the pupils of this desk's classes whose place here is its own."""
        laptop, own = self._laptop, set()
        for group in laptop.classes.all(Role.OWN):
            lock = self._files_of(group.id).lock() if group.id in self.here else None
            if lock and lock.public_key == laptop.keys.public_key(group.id):
                own.add(group.id)
        everyone = [*laptop.pupils.everyone(), *laptop.pupils.strangers()] if own else []
        return {each.id: each for each in everyone if each.class_id in own}

    def _seal_plain_results(self, results: ResultFolder) -> None:
        if pupils := self._own_pupils():
            with self._writing():
                results.seal_plain_files(pupils)

    def _collect_results(self, results: ResultFolder, rosters: set[str]) -> None:
        active = {each.id: each for each in self._active_classes()}
        ids = {each.id for each in self._laptop.pupils.everyone() if each.class_id in active}
        own = {id for id, each in active.items() if each.role == Role.OWN}
        alone = own if rosters <= own else set()
        self.merged = results.collect(ids, strangers=bool(own), alone=alone, adopt=False)

    def _leave_results_beside_lesson(self) -> None:
        laptop, lessons = self._laptop, LessonFolder(self._laptop, self.folder)
        named = {lessons.class_of(each) for each in lessons.lessons.values() if not each.homework}
        unrostered = {each.id for each in laptop.classes.all(Role.LISTED, Role.HEARD)}
        self.here = {id for id in named if id} | (unrostered if "" in named else set())
        pupils = {each.id: each for each in laptop.pupils.everyone() if each.class_id in self.here}
        results = ResultFolder(laptop, self.folder, self._step, self._others)
        with self._writing():
            results.send(pupils, self.running)
            results.remove(laptop.pupils.deleted())
        self.state = FolderState.FINE if self.here else FolderState.ANOTHERS
        if self._refused and self._refused_before:
            self.state = FolderState.READ_ONLY

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """A folder that cannot be written can still be read."""
        try:
            yield
        except (OSError, Problem):
            self._refused = True


def collect(
    laptop: Laptop, folder: Path, on_progress: OnProgress = lambda done, total: None
) -> CollectedResults:
    return FolderSync(laptop, folder).collect(on_progress)
