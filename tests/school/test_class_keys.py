"""Only a class's desk gives it orders, and only its laptops can read what is in its folder."""

import json
import shutil

import pytest

from cardtable.coach.skills import Skill
from cardtable.school import sealing
from cardtable.school.admin import read_admin
from cardtable.school.class_messages import Pause, Plan, Roster, decode, encode
from cardtable.school.classes import Role
from cardtable.school.lessons import parse_lesson
from cardtable.school.progress import progress_of
from cardtable.school.pupils import DESK_ONLY, Pupil
from cardtable.school.storage.notices import Notices
from cardtable.school.sync import joining
from cardtable.school.sync.folder_sync import FolderSync, collect
from cardtable.words import Problem
from tests.school.folders import (
    everything_in,
    everything_opened,
    join,
    lesson,
    look,
    new_class,
    play,
    teacher_at,
)

HAND_WRITTEN = {"format": 1, "activities": [{"game": "war", "versions": {"usual": {"players": 2}}}]}


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "stick"


@pytest.fixture
def school(laptop, stick, another):
    teacher, id, pupils = new_class(laptop, stick)
    teacher.hand_out(id, lesson("Monday"))
    join(child := another("child"), laptop, stick)
    return teacher, id, pupils, child


def given_names(laptop):
    return [each.given for each in laptop.pupils.all()]


def test_the_folder_shows_no_name_level_or_answer(school, laptop, stick):
    teacher, id, (ann, *_), child = school
    teacher.roster_editor.change([ann._replace(version="easier")])
    child.sign_in([ann])
    child.change_settings(puzzle_levels={"scopa": 3})
    play(child, ann, "sitting1", "wrong right")
    look(child), look(laptop)
    (stick / "carried.cardlesson").write_bytes(teacher.lesson_file(id, lesson("Carried")))
    assert progress_of(laptop.database, ann.id).games == 1
    shown = everything_in(stick) + " ".join(each.name for each in stick.rglob("*")).encode()
    for secret in (b"Annson", b'"easier"', b"puzzle_levels", b'"attempts"'):
        assert secret in everything_opened(child, stick) and secret not in shown


def test_a_laptop_sees_nothing_until_it_is_given_the_right_pictures(school, laptop, stick, another):
    _, id, *_ = school
    (new := another("new")).change_school_settings(class_folder=str(stick))
    look(new)
    assert [each.name for each in new.keys.locked()] == ["2B"]
    assert not (new.pupils.everyone() or new.lesson or new.joined_classes)
    pictures = laptop.keys.pictures(id)
    with pytest.raises(Problem, match="not the class's pictures"):
        joining.join_class(new, (*pictures[:5], "fox" if pictures[5] != "fox" else "owl"), stick)
    with pytest.raises(Problem, match="no class in it"):
        joining.join_class(new, pictures, stick / "Classes")
    new.choose_class(joining.join_class(new, pictures, stick))
    assert (given_names(new), new.lesson.title) == (["Ann", "Ben", "Cy"], "Monday")
    assert [each.id for each in new.joined_classes] == [id] and not new.keys.locked()
    assert not (new.keys.recovery_code(id) or new.keys.pictures(id) or laptop.joined_classes)


def test_the_administrators_file_takes_several_class_codes(laptop, stick, another, tmp_path):
    ids = [new_class(laptop, stick, name)[1] for name in ("2B", "3A", "4C", "5D")]
    first, second, third, _ = map(laptop.keys.class_code, ids)
    (ini := tmp_path / "ini").write_text(
        f"class_code = {first}; {second.upper()}\nclass_code = fox-owl\nclass code = {third} # 4C"
    )
    child, notices = another("child", stick), Notices()
    child.admin = read_admin([ini], notices)
    look(child)
    assert [each.name for each in child.joined_classes] == ["2B", "3A", "4C"]
    assert [each.name for each in child.keys.locked()] == ["5D"]
    assert "line 2" in str(*notices.take())


def test_the_pin_and_the_recovery_code_can_be_checked_at_any_laptop(school, laptop):
    _, id, _, child = school
    laptop.class_state.set_pin(id, "digest")
    look(laptop), look(child)
    code = laptop.keys.recovery_code(id)
    assert child.class_state.pin_digest(id) == "digest"
    assert child.keys.is_recovery_code(id, code.lower().replace("-", " ").replace("0", "o"))
    assert not any(child.keys.is_recovery_code(id, each) for each in ("", code[:-1], "é" * 9999))


def test_an_order_that_the_desk_did_not_sign_is_obeyed_by_nobody(school, laptop, stick, another):
    teacher, id, pupils, child = school
    everybody = dict.fromkeys((each.id for each in pupils), "")
    late = {"counter": 2**52, "desk": laptop.class_state.identity}
    orders = {
        "roster": Roster(id, gone=everybody, changed=dict.fromkeys(everybody, 2**52), **late),
        "plan": Plan(id, (lesson("Playtime"),), **late),
        "pause": Pause(id, True, **late),
    }
    public_key = child.keys.public_key(id)
    for form in (
        lambda order: order,
        lambda order: sealing.seal(order, public_key),
        lambda order: sealing.seal(sealing.sign(order, "a guess"), public_key),
    ):
        for kind, order in orders.items():
            (stick / "Classes" / id / f"{kind}.cardclass").write_bytes(encode(form(order)))
        for each in (child, laptop):
            look(each)
            assert (given_names(each), each.lesson.title) == (["Ann", "Ben", "Cy"], "Monday")
        assert not (child.pause.paused or teacher.other_desks(id))
    join(new := another("new"), laptop, stick)
    assert (given_names(new), new.lesson.title) == (["Ann", "Ben", "Cy"], "Monday")


@pytest.mark.parametrize("named", [{}, {"class_name": "2b"}], ids=["anybody's", "the class's"])
def test_a_hand_written_lesson_is_offered_at_the_desk(school, laptop, stick, another, named):
    teacher, id, _, child = school
    for title, accepted in (("Sums", False), ("Tables", True)):
        (stick / "mine.cardlesson").write_text(json.dumps(HAND_WRITTEN | named | {"title": title}))
        look(laptop), look(child)
        assert (laptop.lesson.title, child.lesson.title) == ("Monday", "Monday")
        (offer,) = teacher.lesson_offers(id)
        teacher.hand_out(id, offer) if accepted else teacher.decline_offer(offer)
        look(laptop), look(child)
        assert not teacher.lesson_offers(id)
        assert child.lesson.title == (title if accepted else "Monday")
    if not named:
        (unjoined := another("unjoined")).change_school_settings(class_folder=str(stick))
        look(unjoined)
        assert unjoined.lesson.title == "Tables"


def test_a_lesson_carried_by_hand_opens_its_names_with_the_pictures(laptop, another, tmp_path):
    teacher, id, (ann, ben, _) = new_class(laptop, None)
    (stick := tmp_path / "stick").mkdir()
    monday = teacher.lesson_file(id, lesson("Monday"))
    (stick / "monday.cardlesson").write_bytes(monday)
    (child := another("child")).change_school_settings(lesson_folder=str(stick))
    assert joining.open_lesson(child, parse_lesson(monday))
    assert child.lesson.title == "Monday" and not child.pupils.all()
    child.choose_class(joining.join_class(child, laptop.keys.pictures(id), None))
    assert (child.lesson.title, given_names(child)) == ("Monday", ["Ann", "Ben", "Cy"])
    play(child, ann, "sitting1")
    look(child)
    assert b"Annson" not in everything_in(stick) and collect(laptop, stick)[:2] == (1, [])
    teacher.roster_editor.delete([ben.id])
    for file in (teacher.lesson_file(id, lesson("Tuesday")), monday):
        assert not joining.open_lesson(child, parse_lesson(file))
        assert given_names(child) == ["Ann", "Cy"]


@pytest.mark.parametrize("has_joined", [False, True])
def test_a_carried_lesson_shows_nobodys_version_or_group(laptop, another, has_joined):
    teacher, id, (ann, ben, _) = new_class(laptop, None)
    for n in range(12):
        play(laptop, ann, f"sitting{n}", "wrong right")
    file = teacher.lesson_file(id, lesson(skill=Skill.CROSSING_TEN, only=(ann.id,)))
    assert teacher.library.given(id)[0].lesson.versions == {ann.id: "easier"}
    assert ann.id.encode() not in file
    joining.open_lesson(child := another("child"), parse_lesson(file))
    assert ann.id.encode() not in everything_in(child.folder)
    child.close()
    child = another("child")
    child.choose_class(joining.join_class(child, laptop.keys.pictures(id), None))
    if has_joined:
        joining.open_lesson(child, parse_lesson(file))
    child.sign_in([ann])
    assert child.lesson.version_of(ann) == "easier"
    child.sign_in([ben])
    assert not child.lesson


def test_a_class_that_shares_the_folder_is_neither_shown_nor_touched(school, stick, another):
    _, _, (ann, *_), child = school
    play(child, ann, "sitting1")
    look(child)
    ours = {path: path.read_bytes() for path in stick.rglob("*.*")}
    other, theirs, _ = new_class(desk := another("other"), stick)
    other.hand_out(theirs, lesson("Theirs"))
    assert len(desk.pupils.everyone()) == 3 and b"sitting1" not in everything_in(desk.folder)
    assert not (other.roster_editor.twins() or other.roster_editor.strangers(theirs))
    other.roster_editor.delete_class(theirs)
    look(child)
    assert all(path.read_bytes() == data for path, data in ours.items())
    assert child.lesson.title == "Monday" and not child.keys.locked()


def test_the_recovery_code_brings_the_class_back_from_its_folder(school, laptop, stick, another):
    teacher, id, (ann, ben, cy), child = school
    child.sign_in([ann])
    child.change_settings(pace="slow")
    for pupil in (ann, ben, cy):
        play(child, pupil, "sitting1")
    look(child)
    teacher.roster_editor.change([ben._replace(archived=True)])
    teacher.roster_editor.delete([cy.id])
    code, pictures, new = laptop.keys.recovery_code(id), laptop.keys.pictures(id), another("new")
    with pytest.raises(Problem, match="recovery code"):
        joining.recover_class(new, stick, code[::-1])
    assert not new.classes.all()
    assert joining.recover_class(new, stick, code.lower()) == id
    (heir := teacher_at(new)).use_folder(stick)
    assert (new.classes.find(id).role, new.keys.pictures(id)) == (Role.OWN, pictures)
    assert [(e.given, bool(e.archived)) for e in new.pupils.everyone()] == [("Ann", 0), ("Ben", 1)]
    assert [progress_of(new.database, each.id).games for each in (ann, ben, cy)] == [1, 1, 0]
    assert new.settings_of(ann.id).pace == "slow" and heir.lessons_on(id)[0].title == "Monday"
    assert not (heir.other_desks(id) or heir.roster_editor.strangers(id))
    heir.hand_out(id, lesson("Tuesday"))
    look(child)
    assert (child.lesson.title, given_names(child)) == ("Tuesday", ["Ann"])


def test_an_altered_result_is_named_and_then_written_again(school, laptop, stick):
    _, _, (ann, *_), child = school
    play(child, ann, "sitting1")
    look(child)
    (path,) = stick.glob("Results/*")
    data = path.read_bytes()
    path.write_bytes(data[:300] + data[300:340][::-1] + data[340:])
    assert "damaged" in str(*collect(laptop, stick).faults)
    look(child)
    assert collect(laptop, stick)[:2] == (1, [])


def test_a_folder_that_is_up_to_date_is_not_written(school, laptop, stick):
    _, _, (ann, *_), child = school
    child.sign_in([ann])
    child.change_settings(pace="slow")
    play(child, ann, "sitting1")

    def after_a_round():
        for each in (child, laptop):
            FolderSync(each, stick).sync()
        return everything_in(stick)

    assert after_a_round() == after_a_round()


def test_a_lock_that_is_removed_or_spoilt_is_put_back(school, laptop, stick, another):
    _, id, *_ = school
    shutil.rmtree(stick / "Classes" / id)
    (stick / "Classes" / id).mkdir()
    (stick / "Classes" / id / "lock.cardclass").write_text("{")
    look(laptop)
    join(new := another("new"), laptop, stick)
    assert new.lesson.title == "Monday"


def test_a_pupils_field_stays_at_the_desk_unless_it_is_marked_as_shared():
    assert {"number", "archived"} <= DESK_ONLY
    roster = Roster("class001", pupils=(Pupil("pupil001", "Ann", number="4211"),))
    assert json.loads(encode(roster))["pupils"][0].keys() == set(Pupil._fields) - DESK_ONLY
    whole = encode(roster, for_backup=True)
    assert [decode(whole, from_backup=e).pupils[0].number for e in (True, False)] == ["4211", ""]
