"""A deletion can be undone for 30 days, an erasure cannot, and a backup respects both."""

import shutil
import time
from contextlib import closing
from datetime import date

import pytest
from attrs import evolve

from cardtable.coach.skills import Skill
from cardtable.school import restoring
from cardtable.school.class_messages import Status
from cardtable.school.dates import DAY
from cardtable.school.laptop import open_laptop
from cardtable.school.progress import progress_of
from cardtable.school.pupils import Pupil
from cardtable.school.storage.database import FILE
from cardtable.school.sync.folder_sync import FolderSync
from tests.school.folders import (
    everything_in,
    everything_opened,
    lesson,
    look,
    new_class,
    play,
    save_game,
    teacher_at,
)
from tests.school.test_laptop_data import WAR


class School:
    """A desk, its folder and a child's laptop, where each of three pupils has played once."""

    def __init__(self, another, tmp_path):
        self.share, self.backup = tmp_path / "share", tmp_path / "2B.cardbackup"
        self.desk, self.child = another("desk"), another("child", self.share)
        self.teacher, self.id, self.pupils = new_class(self.desk, self.share)
        self.editor = self.teacher.roster_editor
        self.teacher.hand_out(self.id, lesson("Monday"))
        look(self.child)
        for n, pupil in enumerate(self.pupils):
            self.child.sign_in([pupil])
            self.child.change_settings(pace="slow")
            play(self.child, pupil, f"sitting{n}", "wrong right")
        self.sync()
        self.teacher.back_up(self.id, self.backup).result()

    def sync(self):
        for laptop in (self.child, self.desk, self.child, self.child):
            look(laptop)

    def restore(self, *pupils):
        return restoring.restore(self.desk, self.backup, [each.id for each in pupils])


@pytest.fixture
def school(another, tmp_path):
    return School(another, tmp_path)


def seen_on(laptop):
    return {e.given: progress_of(laptop.database, e.id).total.missed for e in laptop.pupils.all()}


def later(monkeypatch, days):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + days * DAY)


EVERYBODY = {"Ann": 1, "Ben": 1, "Cy": 1}


def test_a_deleted_pupil_vanishes_and_comes_back_whole_everywhere(school):
    ann = school.pupils[0]
    school.editor.delete([ann.id])
    school.editor.rename_class(school.id, "3B")
    school.sync()
    assert seen_on(school.desk) == seen_on(school.child) == {"Ben": 1, "Cy": 1}
    assert b"Annson" not in everything_in(school.share, school.child.folder)
    assert [(e.name, e.days_left) for e in school.editor.recently_deleted()] == [("Ann Annson", 30)]
    school.editor.bring_back([ann.id])
    school.sync()
    assert seen_on(school.desk) == seen_on(school.child) == EVERYBODY
    school.child.sign_in([back := school.child.pupils.find(ann.id)])
    assert (back.class_name, school.child.settings.pace) == ("3B", "slow")
    assert not school.editor.recently_deleted()


def test_a_class_comes_back_without_those_who_were_deleted_before_it(school):
    school.editor.delete([school.pupils[2].id])
    school.editor.delete_class(school.id)
    school.sync()
    assert not school.editor.classes(archived=True) and not school.child.pupils.everyone()
    school.editor.bring_back([school.id])
    school.sync()
    assert seen_on(school.desk) == seen_on(school.child) == {"Ann": 1, "Ben": 1}
    assert [each.lesson.title for each in school.teacher.library.given(school.id)] == ["Monday"]
    assert [each.name for each in school.editor.recently_deleted()] == ["Cy Cyson"]


def test_a_pupil_comes_back_into_the_class_that_theirs_was_merged_into(school):
    ann, other = school.pupils[0], school.editor.add_class("Owls")
    school.editor.delete([ann.id])
    school.editor.merge_classes(other.id, school.id)
    school.editor.bring_back([ann.id])
    assert [each.given for each in school.editor.pupils(other.id)] == list(EVERYBODY)


@pytest.mark.parametrize("whole_class", [False, True])
def test_erasing_reaches_the_spare_and_the_copies_that_were_set_aside(school, whole_class):
    folder, id = school.desk.folder, school.id if whole_class else school.pupils[0].id
    shutil.copy(folder / FILE, folder / "cardtable-older-20260101-abcdef.db")
    school.editor.delete_class(id) if whole_class else school.editor.delete([id])
    assert b"Annson" in everything_in(folder)
    school.editor.erase([id])
    assert b"Annson" not in everything_in(folder) and not school.editor.recently_deleted()


@pytest.mark.parametrize(("days", "waits"), [(29.9, True), (30.1, False), (-9000, True)])
def test_after_thirty_days_the_next_start_leaves_no_trace(tmp_path, monkeypatch, days, waits):
    with closing(open_laptop(tmp_path)) as laptop:
        laptop.pupils.delete([laptop.pupils.add_child("Annika", "fox", 7).id])
    later(monkeypatch, days)
    with closing(open_laptop(tmp_path)) as laptop:
        assert bool(laptop.pupils.recently_deleted.all()) == waits
    assert (b"Annika" in everything_in(tmp_path)) == waits


def test_a_deletion_under_a_wrong_clock_gets_its_thirty_days(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, closing(open_laptop(tmp_path)) as laptop:
        later(patch, -9000)
        laptop.pupils.delete([laptop.pupils.add_child("Ann", "fox", 7).id])
    with closing(open_laptop(tmp_path)) as laptop:
        assert [each.days_left for each in laptop.pupils.recently_deleted.all()] == [30]


def test_a_game_of_two_keeps_no_trace_of_the_one_who_was_erased(another):
    laptop = another("home")
    ann, ben = (laptop.pupils.add_child(name, "fox", 7) for name in ("Annika", "Benedict"))
    seats = [{"pupil": each.id, "name": each.given} for each in (ann, ben)]
    laptop.sign_in([ann])
    save_game(laptop, "together", evolve(WAR, extras={"seats": seats}), False)
    save_game(laptop, "alone", WAR, False)
    laptop.pupils.delete([ann.id])
    laptop.pupils.erase([ben.id])
    assert b"Benedict" not in everything_in(laptop.folder)
    laptop.pupils.bring_back(ann.id)
    assert [each.key for each in laptop.games.unfinished()] == ["alone"]


@pytest.mark.parametrize("days", [0, 31])
def test_a_backup_brings_a_deleted_class_back_everywhere(school, monkeypatch, days):
    school.editor.delete_class(school.id)
    school.sync()
    later(monkeypatch, days)
    school.desk.pupils.recently_deleted.discard_expired()
    asked_about = restoring.deleted_since(school.desk, school.backup)
    assert [each.given for each in asked_about] == list(EVERYBODY)
    assert school.restore(*asked_about) == (school.id, 3, 3, 1, 0, 0)
    school.sync()
    assert seen_on(school.desk) == seen_on(school.child) == EVERYBODY
    assert [each.name for each in school.editor.classes()] == ["2B"]
    assert school.restore() == (school.id, 0, 0, 0, 0, 0)


def test_a_backup_undoes_nothing_newer_and_never_restores_the_erased(school):
    ann, ben, cy = school.pupils
    school.editor.change([ann._replace(given="Annie")])
    play(school.desk, ann, "sitting9", "wrong right")
    school.editor.delete([ben.id, cy.id])
    school.editor.erase([cy.id])
    assert [each.id for each in restoring.deleted_since(school.desk, school.backup)] == [ben.id]
    assert school.restore(cy) == (school.id, 0, 0, 0, 1, 1)
    assert seen_on(school.desk) == {"Annie": 2}
    assert school.restore(ben, cy) == (school.id, 1, 1, 0, 0, 1)
    assert seen_on(school.desk) == {"Annie": 2, "Ben": 1}
    school.desk.database.renew_spare()
    assert b"Cyson" not in everything_in(school.desk.folder)


@pytest.mark.parametrize("hand_over", [False, True])
def test_a_backup_holds_planned_lessons_and_the_work_that_waits(school, another, hand_over):
    teacher, id, ann = school.teacher, school.id, school.pupils[0]
    key = teacher.planned.add(id, lesson("Friday"), date(2031, 5, 9), [ann.id])
    teacher.planned.add(school.editor.add_class("Owls").id, lesson("Theirs"), date(2031, 5, 9))
    school.desk.pupils.add_stranger(dee := Pupil("stranger1", "Dee"), id)
    play(school.desk, dee, "sitting9", "wrong right")
    teacher.back_up(id, school.backup, hand_over=hand_over).result()
    new = teacher_at(laptop := another("new"))
    restored = new.restore(school.backup).result()
    ((_, day, planned),) = new.planned.of_class(id)
    assert (day, planned.title, planned.only) == (date(2031, 5, 9), "Friday", (ann.id,))
    assert restored == (id, 3, 4, 2, 0, 0)
    (stranger,) = new.roster_editor.strangers(id)
    new.roster_editor.merge_pupils(ann.id, stranger.pupil.id)
    new.planned.change(key, evolve(planned, title="Changed"))
    new.restore(school.backup).result()
    assert [each.lesson.title for each in new.planned.of_class(id)] == ["Changed"]
    assert seen_on(laptop)["Ann"] == 2 and not new.roster_editor.strangers(id)


@pytest.mark.parametrize(
    ("directory", "name"),
    [
        ("Results", "{} (conflicted copy 2027-01-04)"),
        ("Classes", "Copy of {}"),
        ("Classes/{}", "{}_Conflict"),
        ("Classes/{}/Pupils", "{} (1)"),
        ("Classes/{}/Now", "{}-LAPTOP7"),
    ],
)
def test_a_deletion_reaches_a_conflicted_copy_of_a_directory(school, directory, name):
    ann, original = school.pupils[0], school.share / directory.format(school.id)
    FolderSync(school.child, school.share).sync(Status(school.id, "laptop01", pupils=(ann.id,)))
    copy = shutil.copytree(original, original.with_name(name.format(original.name)))
    (copy / "notes.txt").write_text("The teacher's own.")
    assert ann.id.encode() in everything_opened(school.desk, copy)
    school.editor.delete([ann.id])
    school.sync()
    assert ann.id.encode() not in everything_opened(school.desk, copy)
    assert (copy / "notes.txt").exists() and seen_on(school.desk) == {"Ben": 1, "Cy": 1}


def test_what_only_a_conflicted_directory_holds_reaches_the_desk(school):
    school.child.sign_in([ann := school.pupils[0]])
    school.child.change_settings(large_text=True)
    play(school.child, ann, "sitting9", "wrong right")
    look(school.child)
    for each in (school.share / "Results", school.share / "Classes" / school.id / "Pupils"):
        each.rename(each.with_name(f"{each.name} (1)"))
    look(school.desk)
    assert seen_on(school.desk)["Ann"] == 2 and school.desk.settings_of(ann.id).large_text


def test_a_merged_pupil_keeps_their_group_lesson_and_version(school):
    teacher, id, (ann, ben, cy) = school.teacher, school.id, school.pupils
    teacher.hand_out(id, lesson("Group", skill=Skill.CROSSING_TEN), [ben.id])
    teacher.make_easier(id, [ben])
    teacher.hand_out(id, lesson("Cy's"), [cy.id])
    for each in (ben, cy):
        teacher.planned.add(id, lesson(), date.today(), [each.id])
    school.sync()
    school.editor.merge_pupils(ann.id, ben.id)
    school.editor.delete([cy.id])
    school.sync()
    assert teacher.version_now(ann) == "easier"
    school.child.sign_in([ann])
    assert (school.child.lesson.title, school.child.lesson.version_of(ann)) == ("Group", "easier")
    # A deleted pupil's lesson does not become everybody's.
    assert {each.lesson.only for each in teacher.planned.due(id)} == {(ann.id,), (cy.id,)}


def test_a_merged_class_keeps_its_planned_lessons(school):
    teacher, other, (ann, *_) = new_class(school.desk, None, "Owls")
    teacher.planned.add(other, lesson(), date.today(), [ann.id])
    school.editor.merge_classes(school.id, other)
    assert [each.lesson.only for each in teacher.planned.due(school.id)] == [(school.pupils[0].id,)]
