"""Gives access to everything that this machine has stored, through one object."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve
from platformdirs import user_cache_path, user_data_path

from cardtable.school.admin import APP_FOLDER, Admin, admin_files, read_admin
from cardtable.school.class_keys import ClassKeys
from cardtable.school.class_messages import Pause
from cardtable.school.class_state import ClassState
from cardtable.school.classes import Role, SchoolClass
from cardtable.school.current_class import CurrentClass
from cardtable.school.guest_play import give_guest_play, has_guest_play
from cardtable.school.laptop_statuses import LaptopStatuses
from cardtable.school.lesson_files import take_in
from cardtable.school.lessons import Lesson, lesson_for, parse_lesson
from cardtable.school.pupils import Pupil
from cardtable.school.saved_games import SavedGames
from cardtable.school.settings import (
    PERSONAL,
    PROGRESS,
    SchoolSettings,
    Settings,
    change_settings,
    load_settings,
)
from cardtable.school.storage.classes import ClassStore
from cardtable.school.storage.database import Database
from cardtable.school.storage.notices import Notices
from cardtable.school.storage.pupils import PupilStore
from cardtable.school.storage.results import ResultStore
from cardtable.school.storage.schema import GUEST
from cardtable.words import Msg, Problem

# The owner of the school settings, in the settings table.
_SCHOOL = "#desk"


class Laptop:
    def __init__(self, admin: Admin, database: Database, notices: Notices) -> None:
        self.admin = admin
        self.database = database
        self.school_settings = load_settings(database, _SCHOOL, SchoolSettings())
        self.games = SavedGames(database)
        self.pupils = PupilStore(database)
        database.queue(self.pupils.recently_deleted.discard_expired)
        database.flush()
        self.results = ResultStore(database)
        self.classes = ClassStore(database)
        self.keys = ClassKeys(database)
        self.class_state = ClassState(database)
        self.current_class = CurrentClass(database, self.class_state)
        self.statuses = LaptopStatuses()
        stored = map(
            stored_lesson,
            (self.school_settings.lesson, *self.school_settings.group_lessons.values()),
        )
        self._lessons = [each for each in stored if each]
        # How many wrong codes the gate has been given in a row.
        self.wrong_codes = 0
        self.notices = notices
        # Where to keep what speeds up the next start. Only the window's own start sets it.
        self.cache: Path | None = None
        self.playing: tuple[Pupil, ...] = ()
        self.with_grown_up = False
        # What those who play together have chosen. It is stored for none of them.
        self._pair_settings: dict[str, Any] = {}
        self.sign_out()

    @property
    def folder(self) -> Path | None:
        """Where the data is kept, or None when playing without saving."""
        return self.database.folder

    def sign_in(self, pupils: Sequence[Pupil], with_grown_up: bool | None = None) -> None:
        """The first pupil's settings and games are the ones in use. With none, the guest's.

        Unless `with_grown_up` says, a grown-up stays for as long as the same children do.
        """
        are_same = {each.id for each in pupils} == {each.id for each in self.playing}
        if with_grown_up is None:
            with_grown_up = are_same and self.with_grown_up
        has_changed = not are_same or with_grown_up != self.with_grown_up
        self.playing, self.with_grown_up = tuple(pupils), with_grown_up and bool(pupils)
        if has_changed:
            self._pair_settings = {"setups": {}} if self.people > 1 else {}
        self.games.owner = self.owner
        self.settings: Settings = evolve(self.settings_of(self.owner), **self._pair_settings)

    @property
    def people(self) -> int:
        """How many are signed in, counting a grown-up."""
        return len(self.playing) + self.with_grown_up

    def sign_out(self) -> None:
        # Whether somebody has chosen to be a guest, alone or beside a pupil.
        self.playing_as_guest = False
        self.sign_in(())

    @property
    def has_class_list(self) -> bool:
        """Whether this is a class's laptop, which children take turns at."""
        return not self.pupils.may_add_children

    @property
    def needs_name(self) -> bool:
        """Whether somebody must say who they are before they play."""
        if self.playing or self.playing_as_guest:
            return False
        return bool((self.lesson or self.has_class_list) and self.pupils.all())

    def settings_of(self, owner: str) -> Settings:
        guests = load_settings(self.database, GUEST, Settings())
        if owner == GUEST:
            return guests
        shared = evolve(guests, **{name: getattr(Settings(), name) for name in PERSONAL})
        return load_settings(self.database, owner, shared)

    @property
    def owner(self) -> str:
        return self.playing[0].id if self.playing else GUEST

    def change_settings(self, **changes: Any) -> None:
        if self.people > 1:
            self._pair_settings |= {k: each for k, each in changes.items() if k not in PROGRESS}
            self.settings = evolve(self.settings, **changes)
            changes = {k: each for k, each in changes.items() if k in PROGRESS}
        self.settings = change_settings(self.database, self.owner, self.settings, changes)

    def has_seen_example(self, owner: str, kind: str) -> bool:
        settings = self.settings if owner == self.owner else self.settings_of(owner)
        return kind in settings.examples_seen

    def note_example_seen(self, owner: str, kind: str) -> None:
        """It belongs to the child who was asked, who need not be the first one signed in."""
        if owner == self.owner:
            self.change_settings(examples_seen={**self.settings.examples_seen, kind: True})
        else:
            theirs = self.settings_of(owner)
            seen = {**theirs.examples_seen, kind: True}
            change_settings(self.database, owner, theirs, {"examples_seen": seen})

    def change_pupil(self, pupil: Pupil) -> None:
        self.pupils.change(pupil)
        self.playing = tuple(pupil if each.id == pupil.id else each for each in self.playing)

    @property
    def has_guest_play(self) -> bool:
        return has_guest_play(self.database)

    def give_guest_play_to(self, pupil: Pupil) -> None:
        """The guest's place in each game, unfinished games, results and questions."""
        give_guest_play(self.database, pupil)
        self.sign_in(self.playing)

    def change_school_settings(self, **changes: Any) -> None:
        self.school_settings = change_settings(
            self.database, _SCHOOL, self.school_settings, changes
        )

    @property
    def joined_classes(self) -> list[SchoolClass]:
        """Lists the other desks' classes that make this a pupil's laptop. A desk is never one."""
        return [] if self.classes.all(Role.OWN) else self.classes.all(Role.FOLLOWED)

    @property
    def class_folder(self) -> Path | None:
        chosen = self.school_settings.class_folder
        return self.admin.class_folder or (Path(chosen) if chosen else None)

    @property
    def results_folder(self) -> Path | None:
        """The class folder, or else the folder of the last lesson file that was opened."""
        opened = self.school_settings.lesson_folder
        return self.class_folder or (Path(opened) if opened else None)

    @property
    def lesson(self) -> Lesson | None:
        """That of whoever is playing, if they were chosen for one, or else the class's."""
        return lesson_for({each.id for each in self.playing}, self._lessons)

    def set_lesson(self, lesson: Lesson | None) -> None:
        """On this laptop alone, until the class is given another."""
        if lesson and lesson.homework and not lesson.id:  # its work is found by its id
            lesson = evolve(lesson, id=lesson.mark[:16])
        if lesson and (class_id := take_in(self.database, lesson)):
            self.choose_class(class_id)
        self._keep_lessons([lesson] if lesson else [])
        if lesson and lesson.homework and lesson.pupils:  # Cardtable 0.2 named the child
            self.sign_in([each for p in lesson.pupils[:1] if (each := self.pupils.find(p.id))])

    def _keep_lessons(self, lessons: Sequence[Lesson], **more: str) -> None:
        before = _without_versions(self.school_settings.lesson)
        self._lessons = self._brought_up_to_date(lessons)
        self.change_school_settings(
            lesson=next((each.to_json() for each in self._lessons if not each.only), ""),
            group_lessons={each.id: each.to_json() for each in self._lessons if each.only},
            **more,
        )
        if before != _without_versions(self.school_settings.lesson) and self.has_class_list:
            self.sign_out()

    def _brought_up_to_date(self, lessons: Sequence[Lesson]) -> list[Lesson]:
        """A lesson that was opened by hand may be older than the class's key, or than a merge."""
        gone = self.pupils.gone()
        opened = (self.keys.open_groups(each).after_merges(gone) for each in lessons)
        return [evolve(each, pupils=(), sealed=()) for each in opened]

    def choose_class(self, class_id: str) -> None:
        self.current_class.choose(class_id)
        self.look_for_lesson()

    def look_for_lesson(self) -> None:
        """Settle the class, and take up what it has been given. This never touches the folder."""
        self.current_class.settle()
        current = self.classes.current
        lessons = self.current_class.lessons_of(current.id if current else "")
        mark = " ".join(each.mark for each in lessons)
        if mark != self.school_settings.lesson_seen:
            self._keep_lessons(lessons, lesson_seen=mark)
        if current and any(each.class_id not in ("", current.id) for each in self._lessons):
            self._keep_lessons(lessons)
        if self._lessons != self._brought_up_to_date(self._lessons):
            self._keep_lessons(self._lessons)
        self.catch_up()
        if current and any(each.class_id not in ("", current.id) for each in self.playing):
            self.sign_out()
        if current and current.role == Role.FOLLOWED and not self.classes.all(Role.OWN):
            self._bring_players_into(current)

    def _bring_players_into(self, group: SchoolClass) -> None:
        """Sends the work of those who were made before the laptop joined to the class's desk.

        As pupils whom the roster lacks, they cannot sign in until the teacher says who they are.
        """
        if players := [each for each in self.pupils.all() if not each.class_id]:
            for each in players:
                moved = each._replace(class_id=group.id, class_name=group.name, archived=True)
                self.pupils.change(moved)
            self.sign_out()

    def catch_up(self) -> None:
        """Follow what has arrived about those who are playing: a new name, settings, a leaving."""
        if self.playing:
            gone = self.pupils.gone()
            found = (self.pupils.find(gone.get(each.id, each.id)) for each in self.playing)
            self.sign_in([*dict.fromkeys(each for each in found if each and not each.archived)])

    @property
    def pause(self) -> Pause | None:
        """The teacher's last word on pausing. The desk's own laptop is not paused by it."""
        current = self.classes.current
        followed = current and current.role == Role.FOLLOWED
        return self.class_state.pause(current.id) if current and followed else None

    def take_notices(self) -> list[Msg]:
        """What has gone wrong since the last call. Nothing is returned twice."""
        return self.notices.take()

    def close(self) -> None:
        self.database.close()


def _without_versions(text: str) -> str:
    """A change of one child's version is no new lesson, and must sign nobody out."""
    lesson = stored_lesson(text)
    return evolve(lesson, versions={}, sealed_groups="").to_json() if lesson else ""


def stored_lesson(text: str) -> Lesson | None:
    with suppress(Problem):
        return parse_lesson(text.encode(errors="replace")) if text else None
    return None


def open_laptop(data_dir: Path | None) -> Laptop:
    """Never raises. `data_dir` overrides the administrator's folder and the user's own."""
    notices = Notices()
    admin = read_admin(admin_files(), notices)
    return Laptop(admin, Database(_folder(data_dir, admin), notices), notices)


def data_folder(data_dir: Path | None) -> Path:
    """The folder that `open_laptop` would try, found without touching it."""
    return _folder(data_dir, read_admin(admin_files(), Notices()))


def cache_folder(data_dir: Path | None) -> Path:
    """For what can be made again. It is on this machine, wherever the administrator keeps data."""
    try:
        return data_dir / "cache" if data_dir else user_cache_path(APP_FOLDER, appauthor=False)
    except RuntimeError:  # a user with no home at all
        return Path(os.devnull, APP_FOLDER)


def _folder(data_dir: Path | None, admin: Admin) -> Path:
    try:
        return data_dir or admin.data_folder or user_data_path(APP_FOLDER, appauthor=False)
    except RuntimeError:  # a user with no home at all, who plays without saving
        return Path(os.devnull, APP_FOLDER)
