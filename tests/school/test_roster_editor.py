"""Class lists imported again, merging, homework, and the commands."""

import json
import time
from datetime import date, timedelta
from itertools import pairwise

import pytest
from attrs import evolve

from cardtable.cli import main
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_lists.reimport import plan_import
from cardtable.school.lessons import parse_lesson, read_lesson
from cardtable.school.progress import progress_of
from cardtable.school.sync import homework, joining
from cardtable.words import Problem
from tests.school.folders import (
    CLASS_CODES,
    everything_opened,
    lesson,
    look,
    new_class,
    play,
    teacher_at,
)


def bring_in(register, rows):
    plan = register.plan_import([ImportRow(*each) for each in rows])
    return plan, register.carry_out(plan)


def test_next_years_list_moves_the_class_up_with_its_history(laptop):
    teacher, id, (ann, ben, cy) = new_class(laptop, None)
    teacher.roster_editor.change([ben._replace(number="17")])
    play(laptop, ann, "sitting1")
    rows = [("ann", "Annson", "3B"), ("Benji", "Hart", "3B", "17"), ("Dee", "", "3B")]
    plan, classes = bring_in(teacher.roster_editor, rows)
    assert (plan.joiners, plan.leavers, classes) == ([ImportRow("Dee", "", "3B")], [cy], [id])
    assert [each.before.id for each in plan.changes] == [ann.id, ben.id]
    assert [each.name for each in laptop.pupils.all()] == [each[:3] for each in rows]
    assert progress_of(laptop.database, ann.id).games == 1 and laptop.pupils.find(cy.id).archived
    again, _ = bring_in(teacher.roster_editor, rows)
    assert (len(again.unchanged), again.joiners, again.changes, again.leavers) == (3, [], [], [])


def test_a_namesake_in_another_class_or_with_another_number_is_another_child(laptop):
    teacher, _, (ann, *_) = new_class(laptop, None)
    teacher.roster_editor.change([ann._replace(number="4211")])
    plan, _ = bring_in(
        teacher.roster_editor, [("Ben", "Benson", "4C"), ("Ann", "Annson", "4C", "4212")]
    )
    assert (len(plan.joiners), plan.changes, plan.leavers) == (2, [], [])


def test_thousands_of_equal_names_match_one_each_and_neighbours_differ(laptop):
    rows = [ImportRow("Sam", "Berg", "2B")] * 4999
    bring_in(teacher_at(laptop).roster_editor, rows[:60])
    pupils = laptop.pupils.all()
    assert all(one.animal != other.animal for one, other in pairwise(pupils))
    plan = plan_import(rows, pupils)
    assert (len(plan.unchanged), len(plan.joiners)) == (60, 4939)


def test_laptops_of_a_class_that_is_merged_away_go_on_with_the_other(laptop, another, tmp_path):
    stick = tmp_path / "stick"
    _, old, (twin, *_) = new_class(laptop, stick, pupils=["Ann", "Ben", "Dee"])
    child = another("child", stick)
    look(child)
    play(child, twin, "sitting1")
    teacher, id, (ann, *_) = new_class(laptop, stick)
    CLASS_CODES.pop()  # the child's laptop is never given the new class's pictures
    (twins,) = teacher.roster_editor.twins()
    assert ({twins.ours.id, twins.other.id}, twins.shared) == ({id, old}, 2)
    teacher.roster_editor.merge_classes(id, old)
    look(child), look(child), look(laptop)
    assert child.pupils.all() == laptop.pupils.all() and len(child.pupils.all()) == 4
    assert progress_of(laptop.database, ann.id).games == 1 and not teacher.roster_editor.twins()


def test_homework_names_nobody_and_the_desk_remembers_who_sent_it(laptop, another, tmp_path):
    teacher, id, (ann, ben, _) = new_class(laptop, None)
    home, work = another("home"), tmp_path / "work"
    child = home.pupils.add_child("Ann", "owl", 7)
    play(home, child, "sitting0")
    for week in (1, 2):
        path = teacher.set_homework(id, lesson("Sevens"), tmp_path, [ann.id, ben.id]).result()
        assert not any(each in path.name + path.read_text() for each in ("Ann", ann.id, "Ben"))
        home.set_lesson(read_lesson(path))
        play(home, child, f"sitting{week}")
        assert home.pupils.may_add_children and not home.classes.all()
        work.write_bytes(homework.work_file(home))
        taken = teacher.take_homework([work, path, work]).result()
        assert ({each.given for each in taken.pupils}, len(taken.faults)) == ({"Ann"}, 1)
        strangers = teacher.roster_editor.strangers(id)
        assert [each.likely for each in strangers] == ([ann] if week == 1 else [])
        for each in strangers:
            teacher.roster_editor.merge_pupils(ann.id, each.pupil.id)
        given = teacher.homework(id)[0]
        done = teacher.handed_in(given.lesson)
        assert {each: e.is_complete for each, e in done.items()} == {ann: True, ben: False}
        assert progress_of(laptop.database, ann.id).total.answers == week
    teacher.roster_editor.change([each._replace(archived=True) for each in (ann, ben)])
    assert [each.id for each in teacher.handed_in(given.lesson)] == [ann.id]


def test_homework_is_done_when_its_games_are_finished(laptop, tmp_path):
    teacher, id, (ann, *_) = new_class(laptop, None)
    due, day = date.today() - timedelta(days=2), 86400
    given = read_lesson(
        teacher.set_homework(id, evolve(lesson(), amount=2, due=due), tmp_path).result()
    )
    laptop.set_lesson(given)

    def state():
        return teacher.handed_in(teacher.homework(id)[0].lesson)[ann].state.name

    assert (given.amount, given.due, state()) == (2, due, "OVERDUE")
    play(laptop, ann, "sitting1", finished=False)
    play(laptop, ann, "sitting2", at=time.time() - 3 * day)
    assert state() == "PART_DONE"
    play(laptop, ann, "sitting3")
    assert state() == "LATE"
    play(laptop, ann, "sitting4", at=time.time() - 2 * day)
    assert state() == "HANDED_IN"


def test_the_commands_collect_and_print_progress(laptop, another, tmp_path, capsys):
    stick = tmp_path / "stick"
    _, _, (ann, *_) = new_class(laptop, stick)
    child = another("child", stick)
    look(child)
    joined = another("joined")
    joining.join_class(joined, CLASS_CODES[0], stick)
    play(child, ann, "sitting1")
    look(child)
    assert main(["--data-dir", str(tmp_path / "fresh"), "collect", str(stick)]) == 1
    assert "1 result is sealed" in capsys.readouterr().err
    for folder in (laptop.folder, joined.folder):
        data = ["--data-dir", str(folder)]
        assert main([*data, "collect", str(stick)]) == 0
        assert capsys.readouterr().out == "1 new result.\n"
        assert main([*data, "progress", "--json", "--class", "2b"]) == 0
        first, *others = map(json.loads, capsys.readouterr().out.splitlines())
        wanted = {"given": "Ann", "class": "2B", "games": 1, "questions": 1, "right_first_time": 1}
        assert wanted.items() <= first.items() and len(others) == 2
    assert main([*data, "collect", str(tmp_path / "gone")]) == 1
    assert main([*data, "progress", "--class", "9Z"]) == 1
    assert "9Z" in capsys.readouterr().err


def test_a_corrected_name_outlives_the_schools_next_list(laptop, tmp_path):
    register, stick = teacher_at(laptop).roster_editor, tmp_path / "stick"
    rows = [("Ann", "Lee", "2B"), ("Niccolo", "Amato", "2B"), ("Robert", "Hart", "2B", "7")]
    _, (id,) = bring_in(register, rows)
    _, nico, bob = register.pupils(id)
    register.change([nico._replace(given="Nic"), bob._replace(given="Bob")])
    register.change([nico._replace(given="Nico")])
    plan, _ = bring_in(register, rows)
    assert (plan.joiners, plan.changes, plan.leavers) == ([], [], [])
    assert [each.given for each in register.pupils(id)] == ["Ann", "Bob", "Nico"]
    stick.mkdir()
    teacher_at(laptop).use_folder(stick)
    opened = everything_opened(laptop, stick)
    assert b"Nico" in opened and b"Niccolo" not in opened


def test_a_joiner_with_a_corrected_pupils_old_name_is_another_child(laptop):
    teacher, _, (ann, *_) = new_class(laptop, None, pupils=["Ann"])
    teacher.roster_editor.change([ann._replace(given="Anna")])
    plan, _ = bring_in(teacher.roster_editor, [("Ann", "Annson", "2B"), ("Anna", "Annson", "2B")])
    assert plan.joiners == [ImportRow("Ann", "Annson", "2B")] and plan.unchanged[0].id == ann.id


def test_homework_never_replaces_the_file_of_another_class_with_the_same_name(laptop, tmp_path):
    (folder := tmp_path / "homework").mkdir()
    classes = [new_class(laptop, None) for _ in range(2)]
    for teacher, id, _ in classes * 2:  # a class's own file is replaced
        teacher.set_homework(id, lesson("Sevens"), folder).result()
    whose = [read_lesson(path).class_id for path in folder.iterdir()]
    assert sorted(whose) == sorted(id for _, id, _ in classes)


def test_homework_that_could_not_be_written_is_not_waited_for(laptop, tmp_path):
    teacher, id, _ = new_class(laptop, None)
    with pytest.raises(Problem, match="cannot be written"):
        teacher.set_homework(id, lesson("Sevens"), tmp_path / "pulled out").result()
    assert not teacher.homework(id)


def test_a_pupil_who_is_brought_back_is_still_known_by_their_homework(laptop, another, tmp_path):
    teacher, id, (ann, *_) = new_class(laptop, None)
    editor, home, work = teacher.roster_editor, another("home"), tmp_path / "work"
    child = home.pupils.add_child("Ann", "owl", 7)
    home.set_lesson(read_lesson(teacher.set_homework(id, lesson(), tmp_path).result()))

    def hand_in(key):
        play(home, child, key)
        work.write_bytes(homework.work_file(home))
        return homework.hand_in(laptop, work)

    hand_in("sitting1")
    editor.merge_pupils(ann.id, child.id)
    editor.delete([ann.id])
    editor.bring_back([ann.id])
    assert hand_in("sitting2") == [ann]
    assert progress_of(laptop.database, ann.id).games == 2


def test_homework_saved_on_a_class_laptop_holds_no_classmate(laptop, another, tmp_path):
    stick = tmp_path / "stick"
    teacher, id, (ann, ben, _) = new_class(laptop, stick)
    shared = another("shared", stick)
    look(shared)
    shared.set_lesson(read_lesson(teacher.set_homework(id, lesson(), tmp_path).result()))
    for pupil in (ann, ben):
        shared.sign_in([pupil])
        play(shared, pupil, f"sitting{pupil.id}")
    assert [each.pupil.given for each in homework.work_done(shared)] == ["Ben"]


def test_hand_written_homework_holds_nothing_else_that_was_played(laptop):
    child = laptop.pupils.add_child("Ann", "owl", 7)
    play(laptop, child, "sitting0")
    laptop.set_lesson(lesson(homework=True))
    play(laptop, child, "sitting1")
    assert [each.result.key for each in homework.work_done(laptop)] == ["sitting1"]


def test_the_library_keeps_no_sealed_roster(laptop):
    teacher, id, _ = new_class(laptop, None)
    carried = parse_lesson(teacher.lesson_file(id, lesson()))
    teacher.library.save(carried)
    assert carried.sealed and [each.sealed for each in teacher.library.all()] == [()]
