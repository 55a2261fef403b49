"""Class lists imported again, merging, homework, and the commands."""

import json
from itertools import pairwise

import pytest

from cardtable.cli import main
from cardtable.school.class_lists.reimport import ImportRow, plan_import
from cardtable.school.lessons import read_lesson
from cardtable.school.progress import progress_of
from cardtable.school.sync import homework
from cardtable.words import Problem
from tests.school.folders import everything_in, lesson, look, new_class, play, teacher_at


def bring_in(register, rows):
    plan = register.plan_import([ImportRow(*each) for each in rows])
    return plan, register.carry_out(plan)


def test_next_years_list_moves_the_class_up_with_its_history(laptop):
    teacher, id, (ann, ben, cy) = new_class(laptop, None)
    teacher.register.change([ben._replace(number="17")])
    play(laptop, ann, "sitting1")
    rows = [("ann", "Annson", "3B"), ("Benji", "Hart", "3B", "17"), ("Dee", "", "3B")]
    plan, classes = bring_in(teacher.register, rows)
    assert (plan.joiners, plan.leavers, classes) == ([ImportRow("Dee", "", "3B")], [cy], [id])
    assert [each.before.id for each in plan.changes] == [ann.id, ben.id]
    assert [each.name for each in laptop.pupils.all()] == [each[:3] for each in rows]
    assert progress_of(laptop.database, ann.id).games == 1 and laptop.pupils.find(cy.id).archived
    again, _ = bring_in(teacher.register, rows)
    assert (len(again.unchanged), again.joiners, again.changes, again.leavers) == (3, [], [], [])


def test_a_namesake_in_another_class_or_with_another_number_is_another_child(laptop):
    teacher, _, (ann, *_) = new_class(laptop, None)
    teacher.register.change([ann._replace(number="4211")])
    plan, _ = bring_in(teacher.register, [("Ben", "Benson", "4C"), ("Ann", "Annson", "4C", "4212")])
    assert (len(plan.joiners), plan.changes, plan.leavers) == (2, [], [])


def test_thousands_of_equal_names_match_one_each_and_neighbours_differ(laptop):
    rows = [ImportRow("Sam", "Berg", "2B")] * 4999
    bring_in(teacher_at(laptop).register, rows[:60])
    pupils = laptop.pupils.all()
    assert all(one.animal != other.animal for one, other in pairwise(pupils))
    plan = plan_import(rows, pupils)
    assert (len(plan.unchanged), len(plan.joiners)) == (60, 4939)


def test_a_list_that_two_desks_imported_is_offered_for_merging(laptop, another, tmp_path):
    stick = tmp_path / "stick"
    _, theirs, (twin, *_) = new_class(another("other"), stick, pupils=["Ann", "Ben", "Dee"])
    child = another("child", stick)
    look(child)
    play(child, twin, "sitting1")
    look(child)
    teacher, id, (ann, *_) = new_class(laptop, stick)
    (twins,) = teacher.register.twins()
    assert (twins.ours.id, twins.other.id, twins.shared) == (id, theirs, 2)
    teacher.register.merge_classes(id, theirs)
    look(child)
    assert child.pupils.all() == laptop.pupils.all() and len(child.pupils.all()) == 4
    assert progress_of(laptop.database, ann.id).games == 1 and not teacher.register.twins()


def test_homework_goes_home_and_comes_back_as_the_same_child(laptop, another, tmp_path):
    teacher, id, (ann, ben, _) = new_class(laptop, None)
    paths = teacher.set_homework(id, lesson("Sevens"), tmp_path, [ann.id, ben.id]).result()
    assert len(paths) == 2 and b"Ben" not in paths[0].read_bytes()
    assert ben.id not in paths[0].read_text("utf-8")
    home = another("home")
    play(home, home.pupils.add_child("Mia", "owl", 4), "sitting0")
    home.set_lesson(read_lesson(paths[0]))
    play(home, home.playing[0], "sitting1")
    assert home.pupils.may_add_children
    (tmp_path / "work").write_bytes(homework.work_file(home))
    taken = teacher.take_homework([tmp_path / "work", paths[0], tmp_path / "work"]).result()
    assert ({each.id for each in taken.pupils}, len(taken.faults)) == ({ann.id}, 1)
    (given,) = teacher.homework(id)
    assert teacher.handed_in(given.lesson) == {ann: True, ben: False}
    assert (
        progress_of(laptop.database, ann.id).total.answers == 1
        and len(laptop.pupils.everyone()) == 3
    )
    teacher.register.change([each._replace(archived=True) for each in (ann, ben)])
    assert {each.id: has for each, has in teacher.handed_in(given.lesson).items()} == {ann.id: True}


def test_the_commands_collect_and_print_progress(laptop, another, tmp_path, capsys):
    stick = tmp_path / "stick"
    _, _, (ann, *_) = new_class(laptop, stick)
    child = another("child", stick)
    look(child)
    play(child, ann, "sitting1")
    look(child)
    for folder in (laptop.folder, tmp_path / "fresh"):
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
    register, stick = teacher_at(laptop).register, tmp_path / "stick"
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
    assert b"Nico" in everything_in(stick) and b"Niccolo" not in everything_in(stick)


def test_a_joiner_with_a_corrected_pupils_old_name_is_another_child(laptop):
    teacher, _, (ann, *_) = new_class(laptop, None, pupils=["Ann"])
    teacher.register.change([ann._replace(given="Anna")])
    plan, _ = bring_in(teacher.register, [("Ann", "Annson", "2B"), ("Anna", "Annson", "2B")])
    assert plan.joiners == [ImportRow("Ann", "Annson", "2B")] and plan.unchanged[0].id == ann.id


def test_homework_never_replaces_the_file_of_a_namesake_in_another_class(laptop, tmp_path):
    (folder := tmp_path / "homework").mkdir()
    classes = [new_class(laptop, None, name, ["Ann"]) for name in ("2B", "3A")]
    for teacher, id, _ in classes * 2:  # a child's own file is replaced
        teacher.set_homework(id, lesson("Sevens"), folder).result()
    whose = [read_lesson(path).pupils[0].class_name for path in folder.iterdir()]
    assert sorted(whose) == ["2B", "3A"]


def test_homework_that_could_not_be_written_is_not_waited_for(laptop, tmp_path):
    teacher, id, _ = new_class(laptop, None)
    with pytest.raises(Problem, match="cannot be written"):
        teacher.set_homework(id, lesson("Sevens"), tmp_path / "pulled out").result()
    assert not teacher.homework(id)
