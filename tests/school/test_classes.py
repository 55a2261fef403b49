"""A class and its laptops, through a class folder."""

import json
import shutil
import threading
import time
from datetime import date

import pytest
from attrs import evolve

from cardtable import tasks
from cardtable.coach.facts import Fact
from cardtable.school import notebook
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_messages import Status, decode, encode
from cardtable.school.dates import Period
from cardtable.school.laptop_statuses import is_stuck
from cardtable.school.progress import progress_of
from cardtable.school.pupils import EASIER, Pupil
from cardtable.school.reports.answer_queries import skills_of
from cardtable.school.reports.exports import everything_about
from cardtable.school.results import Result
from cardtable.school.sync import folder_worker, inbox, outbox
from cardtable.school.sync.folder import FolderState
from cardtable.school.sync.folder_sync import FolderSync
from cardtable.school.sync.folder_worker import FolderWorker
from cardtable.words import Problem
from tests.school.asking import asked
from tests.school.folders import (
    everything_in,
    everything_opened,
    lesson,
    list_pupils,
    look,
    new_class,
    play,
    teacher_at,
)

WEEK = 7 * 86400


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "stick"


@pytest.fixture
def school(laptop, stick, another):
    teacher, id, pupils = new_class(laptop, stick)
    teacher.hand_out(id, lesson("Monday"))
    child = another("child", stick)
    look(child)
    return teacher, id, pupils, child


def given_names(laptop):
    return [each.given for each in laptop.pupils.all()]


def test_deleting_one_pupil_undoes_no_edit_and_revives_no_lesson(school, stick):
    teacher, id, (ann, ben, cy), child = school
    (stick / "old.cardlesson").write_text(lesson("Old", pupils=(ann, ben, cy)).to_json())
    teacher.hand_out(id, lesson("Tuesday"))
    teacher.roster_editor.change([ann._replace(given="Anna"), ben._replace(version=EASIER)])
    teacher.roster_editor.delete([cy.id])
    look(child)
    for pupils in (teacher.roster_editor.pupils(id), child.pupils.all()):
        assert [(each.given, each.version) for each in pupils] == [
            ("Anna", "usual"),
            ("Ben", EASIER),
        ]
    assert child.lesson.title == "Tuesday" and b"Cyson" not in everything_opened(child, stick)


def test_a_deleted_pupil_goes_everywhere_and_a_namesake_starts_afresh(school, laptop, stick):
    teacher, id, (ann, *_), child = school
    child.sign_in([ann])
    play(child, ann, "sitting1")
    look(child)
    teacher.roster_editor.delete([ann.id])
    look(child)
    play(child, ann, "sitting2")
    child.database.renew_spare()
    assert not child.playing and not child.results.of(ann.id)
    assert b"Annson" not in everything_in(stick, child.folder)
    assert b"Annson" not in everything_opened(laptop, stick)
    (new,) = teacher.roster_editor.add(id, [ImportRow("Ann", "Annson")])
    look(child)
    assert new in child.pupils.all() and progress_of(laptop.database, new.id).total.answers == 0


def test_another_class_signs_the_last_out_and_gets_none_of_their_results(school, stick, another):
    _, _, (ann, *_), child = school
    child.sign_in([ann])
    play(child, ann, "sitting1")
    away = stick.rename(stick.with_name("away"))
    other, id, _ = new_class(another("other"), stick, "3A", ["Dee"])
    other.hand_out(id, lesson("Theirs"))
    look(child)
    assert (child.playing, given_names(child), child.lesson.title) == ((), ["Dee"], "Theirs")
    assert b"Annson" not in everything_opened(child, stick)
    shutil.rmtree(stick)
    away.rename(stick)
    look(child)
    assert child.lesson.title == "Monday" and len(list(stick.glob("Results/*"))) == 1


def test_two_teachers_share_a_folder_and_a_laptop_asks(school, laptop, stick, another):
    _, id, (ann, *_), child = school
    other, theirs, _ = new_class(another("other"), stick, "2B", ["Dee"])
    other.hand_out(theirs, lesson("Theirs"))
    look(child)
    assert {each.id for each in child.current_class.question} == {id, theirs}
    child.choose_class(id)
    play(child, ann, "sitting1")
    look(child)
    other.roster_editor.delete_class(theirs)
    look(laptop)
    assert (given_names(laptop), laptop.lesson.title) == (["Ann", "Ben", "Cy"], "Monday")
    assert progress_of(laptop.database, ann.id).games == 1 and not child.current_class.question
    with pytest.raises(Problem, match="own desk"):
        teacher_at(child).roster_editor.delete([ann.id])


def test_a_stranger_waits_until_the_teacher_says_who_it_is(laptop, school, stick, another):
    teacher, id, (ann, *_), _ = school
    old = another("old")
    old.change_school_settings(class_folder=str(stick))
    list_pupils(old, [ann.name])
    (twin,) = old.pupils.all()
    play(old, twin, "sitting1")
    look(old)
    teacher.folder_worker.wake()
    (stranger,) = teacher.roster_editor.strangers(id)
    assert (stranger.likely, stranger.sittings, len(teacher.roster_editor.pupils(id))) == (
        ann,
        1,
        3,
    )
    teacher.roster_editor.merge_pupils(ann.id, stranger.pupil.id)
    play(old, twin, "sitting2")
    look(old)
    teacher.folder_worker.wake()
    assert progress_of(laptop.database, ann.id).games == 2 and not teacher.roster_editor.strangers(
        id
    )


def test_a_child_is_known_at_any_laptop(school, stick, another):
    teacher, _, (ann, *_), child = school
    child.sign_in([ann])
    child.change_settings(pace="slow", puzzle_levels={"scopa": 3})
    child.change_pupil(ann._replace(animal="owl" if ann.animal != "owl" else "fox"))
    play(child, ann, "sitting1")
    look(child)
    teacher.roster_editor.change([ann._replace(given="Anna")])
    second = another("second", stick)
    look(second), look(second)
    second.sign_in([second.pupils.find(ann.id)])
    assert (second.settings.pace, second.settings.puzzle_levels) == ("slow", {"scopa": 3})
    assert second.playing[0].animal == child.playing[0].animal != ann.animal
    assert len(second.results.of(ann.id)) == 1 and not second.pupils.may_add_children


def test_copies_of_one_game_count_each_question_once_and_it_stays_finished(
    laptop, school, stick, another
):
    teacher, _, (ann, *_), child = school
    second, result = another("second", stick), Result(ann.id, "sitting1", 9, "war", 1, 1, 0, "")
    look(second)
    child.results.note(result, [asked("1", "+ 7 8", "right"), asked("2", "+ 1 2", "right")])
    look(child)
    older = result._replace(finished=False, won=False)
    for laptop in (second, second, child):
        laptop.results.note(older, [asked("1", "+ 7 8", "right"), asked("3", "+ 1 3", "right")])
        look(laptop)
    teacher.folder_worker.wake()
    progress = progress_of(laptop.database, ann.id)
    assert (progress.games, progress.total.answers) == (1, 3)
    assert child.results.find(ann.id, "sitting1").finished


def test_lessons_for_chosen_pupils_and_what_came_of_them(laptop, school):
    teacher, id, (ann, ben, _), child = school
    kept = teacher.library.save(lesson("Sevens", seed=5))
    first, second = (teacher.hand_out(id, kept, [ann.id]) for _ in range(2))
    assert len({5, first.seed, second.seed}) == 3 and teacher.library.all()[0].seed == 5
    look(child)
    for pupil, title in ((ben, "Monday"), (ann, "Sevens")):
        child.sign_in([pupil])
        assert child.lesson.title == title
        play(child, pupil, "sitting1", "wrong right")
    look(child)
    teacher.end_lesson(id, second.id)
    look(child)
    assert child.lesson.title == "Monday"
    for of in (Fact("+", (7, 8)), "crossing-ten"):
        (miss,) = teacher.misses([ann.id, ben.id], of, Period(lesson=second.id))
        assert (miss.pupil, miss.asked.attempts[0].given) == (ann.id, "14")
    today = skills_of(laptop.database, ben.id, Period(since=date.today()))
    assert today["crossing-ten"].missed == 1
    assert not skills_of(laptop.database, ben.id, Period(until=date(2000, 1, 1)))


def test_a_backup_hands_the_class_over_and_undoes_nothing_newer(school, stick, another, tmp_path):
    teacher, id, (ann, ben, _), child = school
    teacher.library.save(lesson("Kept"))
    play(child, ann, "sitting1")
    look(child)
    teacher.roster_editor.change([ann._replace(number="17")])
    teacher.back_up(id, tmp_path / "backup").result()
    teacher.roster_editor.change([ben._replace(given="Benji")])
    heir = teacher_at(heir_laptop := another("heir", stick))
    assert [heir.restore(tmp_path / "backup").result().class_id for _ in range(2)] == [id, id]
    heir.folder_worker.wake()
    assert [each[1::7] for each in heir.roster_editor.pupils(id)][:2] == [
        ("Ann", "17"),
        ("Benji", ""),
    ]
    assert progress_of(heir_laptop.database, ann.id).games == 1
    assert b"number" not in everything_opened(child, stick)
    assert [len(heir.library.all()), len(heir.library.given(id))] == [1, 1]
    heir.roster_editor.delete([ben.id])
    teacher.folder_worker.wake()
    look(child)
    assert given_names(child) == ["Ann", "Cy"]
    assert [each.given for each in teacher.roster_editor.pupils(id)] == ["Ann", "Cy"]


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: b"", lambda data: b"Dear"])
def test_a_damaged_backup_is_named_and_changes_nothing(school, another, tmp_path, spoil):
    teacher, id, *_ = school
    path, heir = tmp_path / "2B.cardbackup", teacher_at(another("heir"))
    teacher.back_up(id, path).result()
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(Problem, match=path.name):
        heir.restore(path).result()
    assert not heir.roster_editor.classes()


def test_the_same_messages_do_it_all_without_a_folder(laptop, another):
    teacher, id, (ann, *_) = new_class(laptop, None)
    child = another("child")
    teacher.hand_out(id, lesson("Monday"))
    old = laptop.class_state.signed(id)["roster"]
    teacher.roster_editor.change([ann._replace(given="Anna")])
    teacher.pause_all(id)
    for message in (laptop.keys.key(id), *laptop.class_state.signed(id).values(), old):
        assert inbox.apply(child, decode(encode(message))) == (message is not old)
    child.choose_class(id)
    assert (given_names(child)[0], child.lesson.title, child.pause.paused) == (
        "Anna",
        "Monday",
        True,
    )
    play(child, ann, "sitting1")
    status = Status(id, "laptop01", pupils=(ann.id,), at=int(time.time()))
    stale = Status(id, "laptop02", at=5)
    for message in (*outbox.all_about(child, ann), status, stale):
        inbox.apply(laptop, decode(encode(message)))
    assert progress_of(laptop.database, ann.id).games == 1
    assert teacher.now(id) == [(status, True), (stale, False)]


@pytest.mark.parametrize(
    ("tries", "stuck"),
    [
        (["wrong"], False),
        (["wrong wrong"], True),
        (["wrong wrong right"], False),
        (["wrong right"] * 3, True),
    ],
)
def test_who_is_stuck(tries, stuck):
    assert is_stuck([asked("1", "+ 7 8", each) for each in tries]) == stuck


def test_the_state_of_the_folder_is_said(school, stick, monkeypatch):
    teacher, id, (ann, *_), child = school
    play(child, ann, "sitting1")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", lambda file: open(stick, "wb"))  # noqa: PTH123, SIM115
        sync = FolderSync(child, stick)
        assert sync.sync() is FolderState.FINE and sync.should_retry
        assert sync.sync() is FolderState.READ_ONLY and not sync.should_retry
    assert look(child) is teacher.folder_state(id) is FolderState.FINE
    shutil.rmtree(stick)
    assert look(child) is FolderState.MISSING
    stick.mkdir()
    teacher.folder_worker.wake()
    assert look(child) is teacher.folder_state(id) is FolderState.ANOTHERS
    assert child.lesson and not list(stick.iterdir())


def test_a_hung_folder_holds_up_neither_the_caller_nor_the_exit(school, monkeypatch):
    *_, child = school
    hung, release = threading.Event(), threading.Event()
    monkeypatch.setattr("os.scandir", lambda path: (hung.set(), release.wait(20), open(path)))  # noqa: PTH123, SIM115
    monkeypatch.setattr(folder_worker, "SLOW_SECONDS", 0)
    carrier = FolderWorker(child)
    carrier.wake()
    assert hung.wait(20) and carrier.state is FolderState.SLOW
    play(child, Pupil("", ""), "sitting1")
    child.look_for_lesson()
    carrier.close()
    assert not tasks.wait_until_idle(0)
    monkeypatch.undo()
    release.set()


def test_a_stacked_deal_that_cannot_be_dealt_is_refused(school):
    teacher, id, *_ = school
    (activity,) = lesson().activities
    stacked = activity.with_version(
        "usual", evolve(activity.versions["usual"], decks=("nonsense",))
    )
    with pytest.raises(Problem):
        teacher.hand_out(id, evolve(lesson(), activities=(stacked,)))


def test_a_lesson_for_one_pupil_leaves_the_class_paused(laptop):
    teacher, id, (ann, *_) = new_class(laptop, None)
    teacher.hand_out(id, lesson("All"))
    teacher.pause_all(id)
    teacher.end_lesson(id, teacher.hand_out(id, lesson("Hers"), [ann.id]).id)
    assert teacher.is_paused(id)
    teacher.hand_out(id, lesson("Next"))
    assert not teacher.is_paused(id)


def test_a_second_class_is_not_told_that_the_folder_is_wrong(laptop, stick):
    teacher, *_ = new_class(laptop, stick)
    second = teacher.roster_editor.add_class("3C").id
    assert teacher.folder_state(second) is FolderState.NOT_YET
    teacher.hand_out(second, lesson())
    assert teacher.folder_state(second) is FolderState.FINE


def test_a_pupils_export_has_their_own_pages_of_the_notebook(school):
    _, _, (ann, ben, _), child = school
    for pupil in ann, ben:
        child.sign_in([pupil])
        notebook.write_page(child, notebook.new_place(child), {"explanation": pupil.given})
    assert json.loads(everything_about(child, ann))["notebook"] == [{"explanation": "Ann"}]


def test_a_page_of_the_notebook_stays_on_its_laptop(school, stick):
    _, _, (ann, *_), child = school
    child.sign_in([ann])
    child.change_settings(pace="slow")
    notebook.write_page(child, notebook.new_place(child), {"explanation": "Ben always cheats"})
    look(child)
    (profile,) = stick.rglob(f"Pupils/{ann.id}*")
    written = profile.stat().st_ino, profile.stat().st_mtime_ns
    look(child)
    opened = everything_opened(child, stick)
    assert b"slow" in opened and b"cheats" not in opened
    assert (profile.stat().st_ino, profile.stat().st_mtime_ns) == written
