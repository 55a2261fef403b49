"""Models a school's year: two teachers, four laptops, two folders, wrong clocks, old copies."""

import os
import shutil
import time
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import pytest
from attrs import evolve
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from cardtable.school import sealing
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_messages import Roster, decode, encode
from cardtable.school.laptop import open_laptop
from cardtable.school.progress import progress_of
from cardtable.school.storage import disk_reserve, schema
from cardtable.school.sync import joining
from cardtable.words import Problem
from tests.school.folders import everything_in, everything_opened, lesson, look, play, teacher_at

TEACHERS, LAPTOPS, FOLDERS = st.integers(0, 1), st.integers(0, 3), st.integers(0, 1)
ANY = st.integers(0, 5)
YEAR = 365 * 86400


class Year(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.numbers = Path(mkdtemp()), count()
        self.folders = [self.root / name for name in ("first", "second")]
        for folder in self.folders:
            folder.mkdir()
        self.desks = [open_laptop(self.root / f"desk{at}") for at in range(2)]
        self.laptops = [open_laptop(self.root / f"laptop{at}") for at in range(4)]
        self.clocks = [0, 0, -16 * YEAR, 30 * YEAR]
        # What is true: each class's pupils, its lesson, and every pupil's sittings.
        self.names, self.titles, self.played = [{}, {}], [None, None], {}
        self.class_of, self.deleted, self.counters, self.old_files = {}, {}, {}, []
        # For each teacher: old copies of the desk's data folder, and old backups.
        self.copies, self.backups = [[], []], [[], []]

    @initialize(share=st.booleans())
    def september(self, share):
        self.homes = [self.folders[0], self.folders[0 if share else 1]]
        self.teachers = [teacher_at(desk) for desk in self.desks]
        self.classes = [teacher.roster_editor.add_class("2B").id for teacher in self.teachers]
        for at, teacher in enumerate(self.teachers):
            teacher.use_folder(self.homes[at])
            self.join(at)
            self.join(at)
        self.codes = [
            desk.keys.pictures(id) for desk, id in zip(self.desks, self.classes, strict=True)
        ]
        for at in range(4):
            self.plug_in(at, at % 2)

    def pick(self, teacher, which):
        pupils = self.teachers[teacher].roster_editor.pupils(self.classes[teacher])
        return pupils[which % len(pupils)] if pupils else None

    def word(self, start):
        return f"{start}{next(self.numbers)}x"

    @rule(at=TEACHERS)
    def join(self, at):
        (pupil,) = self.teachers[at].roster_editor.add(
            self.classes[at], [ImportRow("Sam", self.word("Fam"))]
        )
        self.names[at][pupil.id], self.class_of[pupil.id] = pupil.family, at
        self.played[pupil.id] = set()

    @rule(at=TEACHERS, which=ANY)
    def rename(self, at, which):
        if pupil := self.pick(at, which):
            self.names[at][pupil.id] = self.word("Fam")
            self.teachers[at].roster_editor.change(
                [pupil._replace(family=self.names[at][pupil.id])]
            )

    @rule(at=TEACHERS, which=ANY, for_good=st.booleans())
    def leave(self, at, which, for_good):
        if pupil := self.pick(at, which):
            del self.names[at][pupil.id]
            if for_good:
                self.teachers[at].roster_editor.delete([pupil.id])
                self.teachers[at].roster_editor.erase([pupil.id])
                self.deleted[pupil.id] = pupil.family
            else:
                self.teachers[at].roster_editor.change([pupil._replace(archived=True)])

    @rule(at=TEACHERS, ends=st.booleans())
    def set_lesson(self, at, ends):
        self.titles[at] = None if ends else self.word(f"Of{at}-")
        if ends:
            self.teachers[at].end_lesson(self.classes[at])
        else:
            self.teachers[at].hand_out(self.classes[at], lesson(self.titles[at]))

    @rule(at=TEACHERS)
    def move_up(self, at):
        self.teachers[at].roster_editor.rename_class(self.classes[at], self.word("Year"))

    def take_desk(self, at, laptop):
        self.desks[at].close()
        self.desks[at], self.teachers[at] = laptop, teacher_at(laptop)

    @rule(at=TEACHERS)
    def somebody_backs_up_and_copies_the_desk(self, at):
        self.backups[at].append(self.root / self.word("backup"))
        self.teachers[at].back_up(self.classes[at], self.backups[at][-1]).result()
        self.copies[at].append(
            shutil.copytree(self.desks[at].folder, self.root / self.word("copy"))
        )

    @rule(at=TEACHERS, which=ANY, by_code=st.booleans())
    def the_desk_is_replaced(self, at, which, by_code):
        """From a backup of any age, or else from the folder by the recovery code."""
        code, backups = self.desks[at].keys.recovery_code(self.classes[at]), self.backups[at]
        self.take_desk(at, open_laptop(self.root / self.word("desk")))
        if by_code or not backups:
            joining.recover_class(self.desks[at], self.homes[at], code)
        else:
            self.teachers[at].restore(backups[which % len(backups)]).result()
        self.teachers[at].use_folder(self.homes[at])

    @rule(at=TEACHERS, which=ANY)
    def an_old_backup_is_restored_at_the_desk(self, at, which):
        if backups := self.backups[at]:
            self.teachers[at].restore(backups[which % len(backups)]).result()
            self.teachers[at].folder_worker.wake()

    @rule(at=TEACHERS, stays=st.booleans())
    def an_old_copy_of_the_desk_is_started_and_one_is_chosen(self, at, stays):
        if self.copies[at]:
            id, copy = self.classes[at], open_laptop(self.copies[at].pop(0))
            for desk in (copy, self.desks[at], copy):
                look(desk)
            assert self.teachers[at].other_desks(id) and teacher_at(copy).other_desks(id)
            teacher_at(copy).choose_desk(id, stays)
            look(self.desks[at])
            self.take_desk(at, copy) if stays else copy.close()

    @rule(at=LAPTOPS, folder=FOLDERS)
    def plug_in(self, at, folder):
        laptop = self.laptops[at]
        laptop.admin = evolve(laptop.admin, class_code=self.codes)
        laptop.change_school_settings(class_folder=str(self.folders[folder]))
        look(laptop)

    @rule(at=LAPTOPS)
    def plug_in_an_empty_stick(self, at):
        laptop = self.laptops[at]
        folder, before = laptop.class_folder, laptop.lesson
        away = folder.rename(self.root / "away")
        folder.mkdir()
        look(laptop)
        assert not list(folder.iterdir()) and laptop.lesson == before
        folder.rmdir()
        away.rename(folder)

    @rule(at=LAPTOPS, which=ANY, sends=st.booleans())
    def a_child_plays(self, at, which, sends):
        laptop = self.laptops[at]
        if question := laptop.current_class.question:
            laptop.choose_class(question[which % len(question)].id)
        if pupils := laptop.pupils.all():
            pupil, key = pupils[which % len(pupils)], self.word("sitting")
            laptop.sign_in([pupil])
            play(laptop, pupil, key, at=time.time() + self.clocks[at])
            self.played[pupil.id].add(key)
        if sends:
            look(laptop)

    @rule(at=TEACHERS)
    def somebody_copies_the_classs_files(self, at):
        paths = (self.homes[at] / "Classes" / self.classes[at]).glob("*.cardclass")
        self.old_files.append((at, {path: path.read_bytes() for path in paths}))

    @rule(which=ANY, at=LAPTOPS, as_copies=st.booleans())
    def old_files_come_back_with_a_new_date(self, which, at, as_copies):
        if self.old_files:
            owner, files = self.old_files[which % len(self.old_files)]
            for path, data in files.items():
                path = path.with_stem(f"{path.stem} (conflicted copy)") if as_copies else path
                path.write_bytes(data)
                os.utime(path, (4e9, 4e9))
            look(self.laptops[at])
            self.teachers[owner].folder_worker.wake()

    @rule(at=TEACHERS, laptop=LAPTOPS)
    def a_child_writes_a_roster_and_a_lesson(self, at, laptop):
        id, gone = self.classes[at], dict.fromkeys(self.names[at], "")
        forged = Roster(id, gone=gone, changed=dict.fromkeys(gone, 2**52), counter=2**52)
        sealed = sealing.seal(sealing.sign(forged, "a guess"), self.desks[at].keys.public_key(id))
        (self.homes[at] / "Classes" / id / "roster.cardclass").write_bytes(encode(sealed))
        playtime = lesson("Playtime", class_id=id)
        (self.homes[at] / "mine.cardlesson").write_text(playtime.to_json())
        look(self.laptops[laptop])
        self.teachers[at].folder_worker.wake()

    @rule(at=LAPTOPS, which=ANY)
    def a_pupil_gets_at_the_desk_of_their_laptop(self, at, which):
        laptop = self.laptops[at]
        teacher, pupils = teacher_at(laptop), laptop.pupils.everyone()
        assert not teacher.roster_editor.classes()
        for group in laptop.joined_classes:
            with pytest.raises(Problem):
                teacher.hand_out(group.id, lesson("Playtime"))
        if pupils:
            with pytest.raises(Problem):
                teacher.roster_editor.delete([pupils[which % len(pupils)].id])

    @rule(at=LAPTOPS)
    def the_database_is_lost(self, at):
        folder = self.laptops[at].folder
        self.laptops[at].close()
        (folder / "cardtable.db").unlink()
        self.laptops[at] = open_laptop(folder)
        self.laptops[at].admin = evolve(self.laptops[at].admin, class_code=self.codes)
        look(self.laptops[at])

    @invariant()
    def each_desk_has_its_own_class_and_no_other(self):
        for at, teacher in enumerate(self.teachers):
            assert [each.id for each in teacher.roster_editor.classes()] == [self.classes[at]]
            assert {p.id: p.family for p in self.desks[at].pupils.all()} == self.names[at]
            assert not teacher.roster_editor.strangers(self.classes[at])
            assert not teacher.other_desks(self.classes[at])
            assert [e.title for e in teacher.lessons_on(self.classes[at])] == [
                self.titles[at]
            ] * bool(self.titles[at])

    @invariant()
    def a_laptop_is_with_one_class_and_never_goes_back(self):
        for at, laptop in enumerate(self.laptops):
            current = laptop.classes.current
            shown = {self.class_of[each.id] for each in (*laptop.pupils.all(), *laptop.playing)}
            assert shown <= ({self.classes.index(current.id)} if current else set())
            if laptop.lesson:
                assert laptop.lesson.title.startswith(f"Of{self.classes.index(current.id)}")
            for id in self.classes:
                counter = laptop.class_state.held(id, "roster").counter
                assert counter >= self.counters.get((at, id), 0)
                self.counters[at, id] = counter

    @invariant()
    def results_lie_only_in_their_own_folder_and_no_name_is_shown(self):
        for folder in self.folders:
            assert b'"family"' not in everything_in(folder)
            for path in folder.glob("Results/*"):
                own = self.class_of[path.name.partition("-")[0]]
                assert self.homes[own] == folder
                assert self.desks[own].keys.open(decode(path.read_bytes()))
                assert not self.desks[1 - own].keys.open(decode(path.read_bytes()))

    def everything_arrives_in_the_end(self):
        for laptops_too in (True, False):
            for teacher in self.teachers:
                teacher.folder_worker.wake()
            for at in range(4) if laptops_too else ():
                for folder in range(2):
                    self.plug_in(at, folder)
        for at, laptop in enumerate(self.laptops):
            own = at % 2
            self.plug_in(at, self.folders.index(self.homes[own]))
            laptop.choose_class(self.classes[own])
            look(laptop)
            assert {each.id: each.family for each in laptop.pupils.all()} == self.names[own]
            assert (laptop.lesson and laptop.lesson.title) == self.titles[own]
            assert not (self.names[own] and laptop.pupils.may_add_children)
            for id in self.names[own]:
                assert {each.key for each in laptop.results.of(id)} == self.played[id]
        for id, keys in self.played.items():
            own = self.class_of[id]
            answers = progress_of(self.desks[own].database, id).total.answers
            assert answers == (0 if id in self.deleted else len(keys))
            assert not self.desks[1 - own].results.of(id)
        for laptop in self.laptops:
            laptop.database.renew_spare()
        for id, name in self.deleted.items():
            desk = self.desks[self.class_of[id]]
            assert name.encode() not in everything_in(*(e.folder for e in (*self.laptops, desk)))
            assert all(name.encode() not in everything_opened(desk, e) for e in self.folders)

    def teardown(self):
        try:
            if self.class_of:
                self.everything_arrives_in_the_end()
        finally:
            for laptop in (*self.desks, *self.laptops):
                laptop.close()
            shutil.rmtree(self.root)


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """Waiting for the disk would take most of the time."""
    configure = schema.configure

    def unsynced(connection):
        configure(connection)
        connection.execute("PRAGMA synchronous = OFF")

    monkeypatch.setattr(schema, "configure", unsynced)
    monkeypatch.setattr("os.fsync", lambda file: None)
    monkeypatch.setattr(disk_reserve, "_BYTES", 1)
    monkeypatch.setattr(sealing, "_MEMORY", 8192)  # and so would trying class codes


TestYear = Year.TestCase
TestYear.settings = settings(
    max_examples=8, stateful_step_count=30, phases=[Phase.generate], report_multiple_bugs=False
)
