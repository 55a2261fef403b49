from attrs import evolve

from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.play.seating import Player
from cardtable.school import pin
from cardtable.school.pupils import Name, Pupil, short_names
from cardtable.school.results import Result
from tests.school.asking import asked
from tests.school.folders import is_pin, list_pupils, save_game

SAM = Name("Sam", "Berg", "2B")


def test_namesakes_are_two_pupils_but_a_second_import_adds_nobody(laptop):
    assert list_pupils(laptop, [SAM, SAM]) == 2
    assert list_pupils(laptop, [SAM, Name("SAM", "BERG", "2b")]) == 0
    assert list_pupils(laptop, [Name("Sam", "Berg")]) == 0
    assert list_pupils(laptop, [SAM, SAM, SAM._replace(class_name="3A")]) == 1
    assert len({pupil.id for pupil in laptop.pupils.all()}) == 3


def test_a_new_child_with_an_old_name_has_a_new_id(laptop):
    list_pupils(laptop, [SAM])
    (old,) = laptop.pupils.all()
    laptop.pupils.delete([old.id])
    list_pupils(laptop, [SAM])
    (new,) = laptop.pupils.all()
    assert new.id != old.id and new.class_id == old.class_id != ""


def test_a_family_adds_children_until_there_is_a_roster(laptop):
    child = laptop.pupils.add_child(" Mia ", "panda", 5)
    assert laptop.pupils.all() == [Pupil(child.id, "Mia", animal="panda", age=5)]
    assert laptop.pupils.may_add_children
    list_pupils(laptop, [SAM])
    assert not laptop.pupils.may_add_children


def test_what_a_guest_played_is_given_to_a_child(laptop):
    result = Result(
        "", "sitting1", 9, "war", True, True, 0, "", "to-5", "easy", "puzzle", True, "l"
    )
    laptop.results.note(result, [asked("1", "< 2 9", "right")])
    laptop.change_settings(pace="slow", puzzle_levels={"scopa": 4})
    seats = [Player(kind="easy").to_json(), Player().to_json()]
    record = evolve(Match(new_game("war", 2), 1).record(), extras={"seats": seats})
    save_game(laptop, "sitting2", record, False)
    child = laptop.pupils.add_child("Mia", "panda", 5)
    assert laptop.has_guest_play
    laptop.give_guest_play_to(child)
    assert not (laptop.has_guest_play or laptop.settings.puzzle_levels)
    laptop.sign_in([child])
    assert (laptop.settings.pace, laptop.settings.puzzle_levels) == ("slow", {"scopa": 4})
    assert laptop.results.of(child.id) == [result._replace(pupil=child.id)]
    assert len(laptop.results.questions(child.id, "sitting1")) == 1
    (game,) = laptop.games.unfinished()
    assert [seat.get("pupil", "") for seat in game.record.extras["seats"]] == ["", child.id]


def test_a_name_is_only_ever_text(laptop):
    name = Name("'); DROP TABLE pupils; --", "{0} %s <b>")
    list_pupils(laptop, [name])
    assert [pupil.name for pupil in laptop.pupils.all()] == [name]


def test_short_names_say_just_enough():
    names = ["Zoé Hart", "Sam Berg", "Sam Okoro", "Sam Olsen"]
    pupils = [Pupil(name, *name.split()) for name in names]
    assert list(short_names(pupils).values()) == ["Zoé", "Sam B.", "Sam Okoro", "Sam Olsen"]


def test_each_pupil_has_their_own_settings(laptop):
    list_pupils(laptop, [SAM, Name("Zoé")])
    first, second = laptop.pupils.all()
    laptop.sign_in([first])
    laptop.change_settings(pace="slow", puzzle_levels={"scopa": 4})
    for others in ([second], []):
        laptop.sign_in(others)
        assert (laptop.settings.pace, laptop.settings.puzzle_levels) == ("normal", {})
    laptop.sign_in([first])
    assert (laptop.settings.pace, laptop.settings.puzzle_levels) == ("slow", {"scopa": 4})


def test_only_deleting_its_file_takes_the_pin_away(tmp_path):
    pin.set_pin(tmp_path, "2468")
    assert is_pin(tmp_path, "2468") and not is_pin(tmp_path, "2469")
    (path := tmp_path / pin.FILE).write_bytes(bytes(64))
    assert pin.stored_digest(tmp_path) == pin.UNREADABLE
    path.unlink()
    assert not pin.stored_digest(tmp_path)
    path.mkdir()  # so that reading it fails
    assert pin.stored_digest(tmp_path) == pin.UNREADABLE
