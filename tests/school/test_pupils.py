from contextlib import closing

from cardtable.school import pin
from cardtable.school.laptop import open_laptop
from cardtable.school.pupils import Name, Pupil, short_names

SAM = Name("Sam", "Berg", "2B")


def test_namesakes_are_two_pupils_but_a_second_import_adds_nobody(laptop):
    assert laptop.pupils.add([SAM, SAM]) == 2
    assert laptop.pupils.add([SAM, Name("SAM", "BERG", "2b")]) == 0
    assert laptop.pupils.add([Name("Sam", "Berg")]) == 0
    assert laptop.pupils.add([SAM._replace(class_name="3A")]) == 1
    assert laptop.pupils.add([SAM], again=True) == 1
    assert len({pupil.id for pupil in laptop.pupils.all()}) == 4


def test_laptops_that_import_one_list_agree_on_who_is_who(laptop, tmp_path):
    with closing(open_laptop(tmp_path / "other")) as other:
        laptop.pupils.add([SAM, Name("Zoé")])
        other.pupils.add([Name("Zoé"), SAM])
        assert other.pupils.all() == laptop.pupils.all()


def test_a_name_is_only_ever_text(laptop):
    name = Name("'); DROP TABLE pupils; --", "{0} %s <b>")
    laptop.pupils.add([name])
    assert [pupil.name for pupil in laptop.pupils.all()] == [name]


def test_short_names_say_just_enough():
    names = ["Zoé Hart", "Sam Berg", "Sam Okoro", "Sam Olsen"]
    pupils = [Pupil(name, *name.split()) for name in names]
    assert list(short_names(pupils).values()) == ["Zoé", "Sam B.", "Sam Okoro", "Sam Olsen"]


def test_each_pupil_has_their_own_settings(laptop):
    laptop.pupils.add([SAM, Name("Zoé")])
    first, second = laptop.pupils.all()
    laptop.sign_in([first])
    laptop.change_settings(pace="slow", puzzle_levels={"scopa": 4})
    for others in ([second], []):
        laptop.sign_in(others)
        assert (laptop.settings.pace, laptop.settings.puzzle_levels) == ("normal", {})
    laptop.sign_in([first])
    assert (laptop.settings.pace, laptop.settings.puzzle_levels) == ("slow", {"scopa": 4})


def test_deleting_or_damaging_its_file_resets_the_pin(tmp_path):
    for reset in (lambda path: path.unlink(), lambda path: path.write_bytes(bytes(64))):
        pin.set_pin(tmp_path, "2468")
        assert pin.is_pin(tmp_path, "2468") and not pin.is_pin(tmp_path, "2469")
        reset(tmp_path / pin.FILE)
        assert not pin.has_pin(tmp_path)
