"""A conflicted file, a copied data folder or a restored backup never undoes anything newer."""

import os
import shutil

import pytest

from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.progress import progress_of
from cardtable.school.sync import joining
from tests.room.rooms import Laptops
from tests.school.folders import (
    everything_opened,
    join,
    lesson,
    look,
    new_class,
    play,
    teacher_at,
)


@pytest.fixture
def share(tmp_path):
    return tmp_path / "share"


@pytest.fixture
def school(laptop, share, another):
    teacher, id, pupils = new_class(laptop, share)
    teacher.hand_out(id, lesson("September"))
    join(child := another("child"), laptop, share)
    return teacher, id, pupils, child


@pytest.fixture
def stale(school, laptop, another, tmp_path):
    """September's copy of the desk, since when the real one has gone on to November."""
    teacher, id, (ann, _, cy), child = school
    shutil.copytree(laptop.folder, tmp_path / "stale")
    teacher.roster_editor.add(id, [ImportRow("Dee", "Joiner")])
    teacher.roster_editor.change([ann._replace(given="Anna")])
    teacher.roster_editor.delete([cy.id])
    teacher.hand_out(id, lesson("November"))
    look(child)
    return another("stale")


NOVEMBER = "November", ["Anna", "Ben", "Dee"]


def state_of(laptop):
    return laptop.lesson.title, [each.given for each in laptop.pupils.all()]


def with_conflicted_copies(folder):
    for path in [each for each in folder.rglob("*") if each.is_file()]:
        for name in (f"{path.stem}-LAPTOP7{path.suffix}", f"Copy of {path.name}"):
            shutil.copy(path, path.with_name(name))


@pytest.mark.parametrize("swapped", [False, True], ids=["beside", "in its place"])
def test_a_conflicted_copy_never_replaces_todays_lesson(school, laptop, share, another, swapped):
    teacher, id, _, child = school
    plan = share / "Classes" / id / "plan.cardclass"
    old, copy = plan.read_bytes(), plan.with_stem("plan (conflicted copy)")
    teacher.hand_out(id, lesson("October"))
    if swapped:
        plan.rename(copy)
    (plan if swapped else copy).write_bytes(old)
    os.utime(plan if swapped else copy, (4e9, 4e9))
    join(new := another("new"), laptop, share)
    for each in (new, child, laptop):
        look(each)
        assert each.lesson.title == "October"
    assert not copy.exists() and b"September" not in everything_opened(laptop, share)


def test_a_deleted_pupil_goes_from_conflicted_copies_too(school, laptop, share):
    teacher, _, (ann, *_), child = school
    child.sign_in([ann])
    child.change_settings(pace="slow")
    play(child, ann, "sitting1")
    look(child)
    with_conflicted_copies(share)
    look(laptop)
    assert progress_of(laptop.database, ann.id).games == 1
    with_conflicted_copies(share)
    shutil.copy(next(share.glob("Results/*")), share / "renamed.cardresult")
    teacher.roster_editor.delete([ann.id])
    left = everything_opened(laptop, share)
    assert b"Annson" not in left and b"slow" not in left and b"Benson" in left


def test_a_stale_copy_of_the_desk_catches_up_and_both_desks_are_told(school, stale, laptop, share):
    teacher, id, _, child = school
    stale.change_school_settings(class_folder=str(share))
    for desk in (stale, laptop) * 2:
        look(desk), look(child)
        assert state_of(desk) == state_of(child) == NOVEMBER
    assert teacher.other_desks(id) and teacher_at(stale).other_desks(id)
    written = everything_opened(laptop, share)
    look(stale), look(laptop)
    assert everything_opened(laptop, share) == written and b"Cyson" not in written


@pytest.mark.parametrize("this_one", [True, False])
def test_one_of_two_desks_is_chosen_at_either(school, stale, laptop, share, this_one):
    teacher, id, _, child = school
    stale.change_school_settings(class_folder=str(share))
    look(stale), look(laptop)
    teacher.choose_desk(id, this_one)
    look(stale), look(laptop)
    chosen, other = (laptop, stale) if this_one else (stale, laptop)
    assert not (teacher_at(chosen).other_desks(id) or teacher_at(other).roster_editor.classes())
    assert not other.keys.recovery_code(id)
    teacher_at(chosen).hand_out(id, lesson("December"))
    for each in (child, other):
        look(each)
        assert each.lesson.title == "December"


def test_what_a_stale_desk_does_alone_is_added_and_undoes_nothing(school, stale, laptop, share):
    _, id, (_, ben, cy), child = school
    alone = teacher_at(stale)
    alone.roster_editor.add(id, [ImportRow("Eve", "Joiner")])
    for age in range(5, 10):
        alone.roster_editor.change([ben._replace(given="Benji", age=age), cy._replace(age=age)])
    carried = joining.with_sealed_roster(stale, lesson("November", class_id=id))
    joining.open_lesson(child, carried)
    merged = "November", ["Anna", "Benji", "Dee", "Eve"]
    assert state_of(child) == merged
    alone.use_folder(share)
    for each in (stale, laptop, child):
        look(each)
        assert state_of(each) == merged


def test_a_desk_that_is_moved_is_no_second_desk(school, stale, share):
    _, id, *_ = school
    (teacher := teacher_at(stale)).use_folder(share)
    look(stale)
    assert state_of(stale) == NOVEMBER and not teacher.other_desks(id)


def test_a_desk_with_a_slow_clock_is_obeyed_once_it_has_caught_up(school, monkeypatch):
    teacher, id, (ann, *_), child = school
    monkeypatch.setattr("time.time", lambda: 10**9)
    teacher.roster_editor.change([ann._replace(given="Anna")])
    teacher.hand_out(id, lesson("October"))
    look(child)
    assert state_of(child) == ("October", ["Anna", "Ben", "Cy"])


def test_a_restored_desk_catches_up_from_its_room_and_is_obeyed(tmp_path):
    backup = tmp_path / "2B.cardbackup"

    def reaches(room, wanted):
        child = room.laptop("child")
        room.until(lambda: child.lesson and state_of(child) == wanted, child.look_for_lesson)

    with Laptops(tmp_path) as room:
        teacher, id, (ann, _, cy) = new_class(room.laptop("server"), None)
        teacher.hand_out(id, lesson("September"))
        teacher.back_up(id, backup).result()
        room.open_room(id)
        pictures = room.code
        room.join("child")
        for week in range(10):
            teacher.hand_out(id, lesson(f"October {week}"))
        teacher.roster_editor.change([ann._replace(given="Anna")])
        reaches(room, ("October 9", ["Anna", "Ben", "Cy"]))
    shutil.rmtree(tmp_path / "server")
    with Laptops(tmp_path) as room:
        teacher = teacher_at(desk := room.laptop("server"))
        teacher.restore(backup).result()
        room.open_room(id)
        assert room.code == pictures == desk.keys.pictures(id)
        room.join("child")
        room.until(lambda: teacher.lessons_on(id)[0].title == "October 9")
        teacher.roster_editor.add(id, [ImportRow("Dee", "Joiner")])
        teacher.roster_editor.delete([cy.id])
        teacher.hand_out(id, lesson("November"))
        teacher.pause_all(id)
        reaches(room, NOVEMBER)
        room.until(lambda: room.laptop("child").pause.paused)
        assert not teacher.other_desks(id)
