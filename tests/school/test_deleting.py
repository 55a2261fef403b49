"""A deletion can be undone for 30 days, an erasure cannot, and a backup respects both."""

import shutil
import time
from contextlib import closing

import pytest
from attrs import evolve

from cardtable.school import restoring
from cardtable.school.dates import DAY
from cardtable.school.laptop import open_laptop
from cardtable.school.progress import progress_of
from cardtable.school.storage.database import FILE
from tests.school.folders import everything_in, lesson, look, new_class, play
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
    laptop.games.save("together", evolve(WAR, extras={"seats": seats}), False)
    laptop.games.save("alone", WAR, False)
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
