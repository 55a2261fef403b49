"""A class's year gives its pupils their age, and travels with the class."""

from cardtable.school import restoring
from cardtable.school.class_lists.class_list import ImportRow
from tests.school.folders import lesson, look, new_class


def ages(laptop, class_id):
    return [each.age for each in laptop.pupils.of_class(class_id)]


def test_a_year_gives_every_pupil_its_age_and_a_typed_age_moves_up_with_them(another, tmp_path):
    desk = another("desk")
    teacher, id, pupils = new_class(desk, tmp_path / "share")
    editor = teacher.roster_editor
    editor.change([pupils[0]._replace(age=9)])
    editor.set_year(id, 3)
    assert ages(desk, id) == [9, 7, 7]
    editor.set_year(id, 4)
    assert ages(desk, id) == [10, 8, 8]


def test_a_pupil_who_joins_or_moves_takes_the_age_of_the_class(another, tmp_path):
    desk = another("desk")
    teacher, id, pupils = new_class(desk, tmp_path / "share")
    editor = teacher.roster_editor
    other = editor.add_class("Robins").id
    editor.set_year(id, 1)
    editor.set_year(other, 0)
    editor.add(other, [ImportRow("Zoe", "", "Robins")])
    editor.change([desk.pupils.find(pupils[0].id)._replace(class_id=other)])
    assert ages(desk, other) == [4, 4]


def test_the_year_reaches_the_laptops_and_a_restored_desk(another, tmp_path):
    desk, child, new = another("desk"), another("child", tmp_path / "share"), another("new")
    teacher, id, _ = new_class(desk, tmp_path / "share")
    teacher.roster_editor.set_year(id, 0)
    teacher.hand_out(id, lesson("Monday"))
    for laptop in (desk, child):
        look(laptop)
    teacher.back_up(id, tmp_path / "class.cardbackup").result()
    restoring.restore(new, tmp_path / "class.cardbackup", [])
    for laptop in (child, new):
        assert (laptop.classes.find(id).year, ages(laptop, id)) == (0, [4, 4, 4])
