"""A visit to the class folder: messages are taken from it, and this laptop's are left there.

A visit can hang with the folder, so the window leaves it to the courier.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardtable.engine.files import read_file
from cardtable.school.class_messages import (
    Message,
    Pause,
    Plan,
    Profile,
    Roster,
    Status,
    decode,
    encode,
    kind_of,
)
from cardtable.school.classes import KEPT_HERE, Role, SchoolClass
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_files import note_dropped
from cardtable.school.pupils import folded
from cardtable.school.running_game import RunningGame
from cardtable.school.storage.errors import DatabaseError
from cardtable.school.storage.files import reason, write_atomically
from cardtable.school.sync import inbox, outbox
from cardtable.school.sync.folder import (
    CLASSES,
    SUFFIX,
    FolderState,
    entries,
    make_within,
    place_of,
)
from cardtable.school.sync.lesson_folder import LessonFolder
from cardtable.school.sync.result_folder import Merged, ResultFolder
from cardtable.words import Problem, msg

_NOW, _PUPILS = "Now", "Pupils"


class FolderSync:
    """Visits one folder. It remembers what it has read there, so as not to apply it again."""

    def __init__(
        self, laptop: Laptop, folder: Path, step: Callable[[], None] = lambda: None
    ) -> None:
        self._laptop, self.folder, self._step = laptop, folder, step
        self._read: dict[Path, tuple[bytes, Message | None]] = {}
        self._others: set[str] = set()
        # The classes whose own folder it was at the last full visit.
        self.here: set[str] = set()
        self.state = FolderState.LOOKING
        self.merged = Merged(0, [])
        # Called once the lessons have been dealt with, since results may take much longer.
        self.halfway: Callable[[], None] = lambda: None
        self._refused = False
        self.running = RunningGame(laptop)

    def visit(self, status: Status | None = None, in_play: str = "") -> FolderState:
        """Everything. `in_play` is the key of a sitting that is sent only when it is due."""
        self._refused = False
        self.running.follow(in_play)
        try:
            self.folder.stat()
            if self.folder == self._laptop.class_folder:
                self._visit_class_folder(status)
            else:
                self._leave_results_beside_lesson()
        except OSError:
            self.state = FolderState.MISSING
        except DatabaseError as error:  # each step is whole or not begun, and is tried again
            self._laptop.notices.add(error.message)
        return self.state

    def glance(self, status: Status | None = None) -> None:
        """Only what cannot wait: the orders and statuses of the classes that are in hand."""
        with suppress(OSError, DatabaseError):  # the next visit reports it
            for group in self._in_hand():
                if place_of(self.folder, group.id).is_dir():
                    self._trade_orders(group.id)
                    self._trade_statuses(group, status)

    def collect(self) -> Merged:
        """Merge the results in any folder, and take no lesson from it."""
        laptop = self._laptop
        try:
            next(self.folder.iterdir(), None)
            self._others.clear()
            rosters = [id for id in entries(self.folder / CLASSES) if self._take(id, Roster)]
            # A laptop with no class list of its own has nobody to ask about.
            kept = {each.id for each in laptop.classes.all(*KEPT_HERE)}
            pupils = {p.id for p in laptop.pupils.everyone() if p.class_id in kept or not kept}
            results = ResultFolder(laptop, self.folder, self._step, self._others)
            alone = kept.intersection(rosters) or ([] if rosters else kept)
            return results.collect(pupils, strangers=True, alone=alone, adopt=not kept)
        except OSError as error:
            message = msg("{file} cannot be read: {reason}.")
            return Merged(0, [message.fill(file=str(self.folder), reason=reason(error))], False)

    def _visit_class_folder(self, status: Status | None) -> None:
        outbox.publish(self._laptop)
        places = set(entries(self.folder / CLASSES))
        rosters = {id for id in sorted(places) if self._trade_orders(id)}
        lessons = self._read_lesson_files()
        places |= self._find_places(places, rosters, lessons)
        self._send_own_classes(places, lessons)
        places |= self._take_dropped(places, lessons)
        self._note_in_sight(places)
        for group in self._in_hand():
            self._trade_statuses(group, status)
        self.halfway()
        results = ResultFolder(self._laptop, self.folder, self._step, self._others)
        self._send_results(results)
        self._remove_deleted_pupils(results, lessons)
        self._trade_profiles(rosters)
        self._collect_results(results, rosters)
        self._judge_folder()

    def _read_lesson_files(self) -> LessonFolder:
        lessons = LessonFolder(self._laptop, self.folder)
        for fault in lessons.faults:
            self._laptop.notices.add(fault)
        return lessons

    def _send_own_classes(self, places: set[str], lessons: LessonFolder) -> None:
        for group in self._laptop.classes.all(Role.OWN):
            if group.id in places:
                self._trade_orders(group.id)
                with self._writing():
                    lessons.mirror(group, self._laptop.orders.get(Plan, group.id))

    def _judge_folder(self) -> None:
        laptop = self._laptop
        current, kept = laptop.classes.current, laptop.classes.all(Role.OWN)
        expected = {each.id for each in kept or filter(None, [current])}
        others = any(each.in_sight for each in laptop.classes.all())
        if expected and not expected & self.here and (kept or not (self.here and others)):
            self.state = FolderState.ANOTHERS
        else:
            self.state = FolderState.FINE
        if self._refused:
            self.state = FolderState.READ_ONLY

    # Whose folder it is.

    def _find_places(self, places: set[str], rosters: set[str], lessons: LessonFolder) -> set[str]:
        """Make a place for each class that has none here, and should."""
        classes = [each for each in self._laptop.classes.all() if not each.archived]
        unrostered = [each for each in classes if each.role in (*KEPT_HERE, Role.HEARD)]
        named = {lessons.class_of(each) for each in lessons.lessons.values() if not each.homework}
        names = {folded(each.name) for each in classes if each.id in rosters}
        made = set()
        for group in unrostered:
            is_first = len(unrostered) == 1 and group.folder != str(self.folder)
            if group.role == Role.OWN:
                fits = is_first or group.id in named
            else:
                unclaimed = not rosters and named <= {""}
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
        me = laptop.orders.desk_id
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

    def _in_hand(self) -> list[SchoolClass]:
        classes = (each for each in self._laptop.classes.all() if each.id in self.here)
        return [each for each in classes if each.current or each.role in KEPT_HERE]

    # Messages.

    def _trade_orders(self, id: str) -> bool:
        """Says whether the class has a roster here."""
        laptop, there = self._laptop, {}
        for kind in (Roster, Plan, Pause):
            there[kind.__name__.lower()] = self._take(id, kind)
        group = laptop.classes.find(id)
        for name, found in there.items():
            # Any laptop replaces an old copy. Only the desk makes one where there is none.
            if group and (found or group.role == Role.OWN):
                held = laptop.orders.held(id, name)
                if not found or (found.counter, found.desk) < (held.counter, held.desk):
                    for order in laptop.orders.all(id):
                        if kind_of(order) == name:
                            self._put(place_of(self.folder, id) / f"{name}{SUFFIX}", order)
        return there["roster"] is not None

    def _take(self, id: str, kind: type[Roster | Plan | Pause]) -> Roster | Plan | Pause | None:
        found = self._get(place_of(self.folder, id) / f"{kind.__name__.lower()}{SUFFIX}")
        if not (isinstance(found, kind) and found.class_id == id):
            return None
        inbox.apply(self._laptop, found)
        return found

    def _trade_statuses(self, group: SchoolClass, status: Status | None) -> None:
        folder = place_of(self.folder, group.id) / _NOW
        if group.role == Role.OWN:
            for entry in entries(folder).values():
                found = self._get(Path(entry))
                if isinstance(found, Status) and found.class_id == group.id:
                    inbox.apply(self._laptop, found)
        elif status and status.class_id == group.id and group.role == Role.FOLLOWED:
            path = folder / f"{status.laptop}{SUFFIX}"
            if self._get(path) != status:
                self._put(path, status)

    def _send_results(self, results: ResultFolder) -> None:
        pupils = (each for each in self._laptop.pupils.everyone() if each.class_id in self.here)
        with self._writing():
            results.send({each.id: each for each in pupils}, self.running)

    def _remove_deleted_pupils(self, results: ResultFolder, lessons: LessonFolder) -> None:
        gone = self._laptop.pupils.gone()
        deleted = {id for id, into in gone.items() if not into}
        with self._writing():
            results.remove(deleted)
            lessons.remove(deleted)
            for id in self.here if gone else ():
                for name, entry in entries(place_of(self.folder, id) / _PUPILS).items():
                    if name.removesuffix(SUFFIX) in gone:
                        Path(entry).unlink(missing_ok=True)

    def _trade_profiles(self, rosters: set[str]) -> None:
        for group in self._in_hand():
            for pupil in self._laptop.pupils.of_class(group.id) if group.id in rosters else ():
                self._trade_profile(group.id, pupil.id)

    def _collect_results(self, results: ResultFolder, rosters: set[str]) -> None:
        in_hand = {each.id: each for each in self._in_hand()}
        ids = {each.id for each in self._laptop.pupils.everyone() if each.class_id in in_hand}
        own = {id for id, each in in_hand.items() if each.role == Role.OWN}
        alone = own if rosters <= own else set()
        self.merged = results.collect(ids, strangers=bool(own), alone=alone, adopt=False)

    def _trade_profile(self, class_id: str, pupil: str) -> None:
        path = place_of(self.folder, class_id) / _PUPILS / f"{pupil}{SUFFIX}"
        found = self._get(path)
        if isinstance(found, Profile) and found.pupil == pupil:
            inbox.apply(self._laptop, found)
        merged = outbox.profile_of(self._laptop, pupil)
        if merged.settings and merged != found:
            self._put(path, merged)

    def _leave_results_beside_lesson(self) -> None:
        laptop, lessons = self._laptop, LessonFolder(self._laptop, self.folder)
        named = {lessons.class_of(each) for each in lessons.lessons.values() if not each.homework}
        unrostered = {each.id for each in laptop.classes.all(Role.LISTED, Role.HEARD)}
        self.here = {id for id in named if id} | (unrostered if "" in named else set())
        pupils = {each.id: each for each in laptop.pupils.everyone() if each.class_id in self.here}
        results = ResultFolder(laptop, self.folder, self._step, self._others)
        with self._writing():
            results.send(pupils, self.running)
            results.remove({id for id, into in laptop.pupils.gone().items() if not into})
        self.state = FolderState.FINE if self.here else FolderState.ANOTHERS
        if self._refused:
            self.state = FolderState.READ_ONLY

    # Files.

    def _get(self, path: Path) -> Message | None:
        self._step()
        try:
            data = read_file(path)
        except Problem:
            return None
        if path not in self._read or self._read[path][0] != data:
            self._read[path] = data, None
            with suppress(Problem):  # whoever wrote it finds it unreadable too, and mends it
                self._read[path] = data, decode(data)
        return self._read[path][1]

    def _put(self, path: Path, message: Message) -> None:
        with self._writing():
            # The class's place is not made again: the stick may have been swapped meanwhile.
            place = next(each for each in path.parents if each.parent == self.folder / CLASSES)
            make_within(place, path.parent)
            write_atomically(path, encode(message))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """A folder that cannot be written can still be read."""
        try:
            yield
        except (OSError, Problem):
            self._refused = True


def collect(laptop: Laptop, folder: Path) -> Merged:
    return FolderSync(laptop, folder).collect()
