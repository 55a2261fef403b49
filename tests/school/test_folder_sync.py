"""Results on their way from the children's laptops to the teacher's."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import permutations
from threading import Barrier

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.school.class_messages import decode
from cardtable.school.laptop import open_laptop
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.progress import progress_of
from cardtable.school.pupils import USUAL, Pupil
from cardtable.school.reports.exports import everything_about
from cardtable.school.results import Result
from cardtable.school.storage.version_1_answers import Version1Answer
from cardtable.school.sync.folder import RESULTS
from cardtable.school.sync.folder_sync import collect
from cardtable.words import Problem
from tests.damage import damaged
from tests.school.asking import asked
from tests.school.folders import enrol, look, send, teacher_at

ZOE = Pupil("zoe00001", "Zoé", "Quarrington", "2B")
RECORD = Match(new_game("product", 2), 1).record().to_json()


def answer(laptop, count, pupil=ZOE, key="sitting1", finished=False):
    enrol(laptop, pupil)
    result = Result(
        pupil.id, key, 1e9 + count, "product", finished, False, count, RECORD * finished
    )
    laptop.results.note(result, [asked(f"{count}.0", f"x {count} 7", "right")])


def held_by(laptop):
    return [everything_about(laptop, pupil) for pupil in laptop.pupils.all()]


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def child(tmp_path, stick):
    """A laptop that has sent one game three times, as it went on."""
    with closing(open_laptop(tmp_path / "child")) as child:
        child.change_school_settings(class_folder=str(stick))
        for count in range(3):
            answer(child, count, finished=count == 2)
            assert send(child)
        yield child


def test_any_order_and_any_repeat_give_what_was_played(child, stick, tmp_path):
    for at, order in enumerate(permutations((stick / RESULTS).iterdir())):
        with closing(open_laptop(tmp_path / f"teacher{at}")) as teacher:
            for step, path in enumerate([*order, *order]):
                shutil.copy(path, teacher.folder / f"copy {step}.cardresult")
                assert not collect(teacher, teacher.folder).faults
            assert held_by(teacher) == held_by(child)
    assert at == 5


def test_only_what_is_new_is_counted_or_written(child, stick, laptop):
    assert [collect(laptop, stick).new for _ in range(2)] == [1, 0]
    laptop.change_school_settings(class_folder=str(stick))
    assert send(child) and send(laptop)
    assert len(list((stick / RESULTS).iterdir())) == 3


def test_thirty_laptops_write_at_once_while_the_teacher_reads(laptop, stick, tmp_path):
    together = Barrier(30, timeout=60)

    def play(number):
        with closing(open_laptop(tmp_path / f"laptop{number}")) as own:
            own.change_school_settings(class_folder=str(stick))
            together.wait()
            for count in range(2):
                answer(own, count, key=f"sitting{number}", finished=count == 1)
                assert send(own)

    with ThreadPoolExecutor(30) as pool:
        plays = [pool.submit(play, number) for number in range(30)]
        for each in plays:
            assert not collect(laptop, stick).faults
            each.result()
    collect(laptop, stick)
    progress = progress_of(laptop.database, ZOE.id)
    assert (progress.games, progress.total.answers) == (30, 60)


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:200], lambda data: b"", lambda data: data[:200].ljust(len(data), b"\0")],
    ids=["cut short", "empty", "full length"],
)
def test_a_half_written_file_is_named_and_then_written_again(child, stick, laptop, spoil):
    last = max((stick / RESULTS).iterdir())
    last.write_bytes(spoil(last.read_bytes()))
    (fault,) = collect(laptop, stick).faults
    assert last.name[:20] in str(fault)
    assert progress_of(laptop.database, ZOE.id).total.answers == 2
    assert send(child)
    assert collect(laptop, stick)[:2] == (1, [])
    assert held_by(laptop) == held_by(child)


def test_no_draft_has_a_name_that_samba_would_hide(child, stick, monkeypatch):
    names = []
    monkeypatch.setattr("os.fsync", lambda file: names.extend(p.name for p in stick.rglob("*.tmp")))
    answer(child, 3)
    assert send(child)
    assert names and not any(name.startswith(".") for name in names)


def test_results_wait_while_the_stick_is_out(child, stick, laptop):
    shutil.rmtree(stick)
    answer(child, 3, key="sitting2")
    assert not send(child) and not stick.exists()
    assert not collect(laptop, stick).reached
    stick.mkdir()
    assert send(child) and not list(stick.iterdir())
    teacher_at(child).use_folder(stick)
    assert send(child) and collect(laptop, stick).new == 2
    assert held_by(laptop) == held_by(child)


def test_a_result_does_not_undo_the_teachers_renaming(child, stick, laptop):
    laptop.pupils.change(ZOE._replace(given="Zoe"))
    collect(laptop, stick)
    assert [pupil.given for pupil in laptop.pupils.all()] == ["Zoe"]


def test_a_deleted_pupil_leaves_no_trace_and_does_not_come_back(child, stick, laptop):
    lesson = Lesson(activities=(Activity({USUAL: Version(new_game("war", 2))}),))
    (stick / "old.cardlesson").write_text(evolve(lesson, pupils=(ZOE,)).to_json(), "utf-8")
    laptop.change_school_settings(class_folder=str(stick))
    look(laptop)
    look(laptop)
    assert laptop.results.of(ZOE.id)
    laptop.sign_in([ZOE])
    teacher_at(laptop).roster_editor.erase([ZOE.id])
    for path in [*laptop.folder.iterdir(), *stick.rglob("*.*")]:
        assert b"Quarrington" not in path.read_bytes()
    assert send(child) and collect(laptop, stick).new == 0
    assert not (laptop.pupils.all() or laptop.playing or laptop.results.of(ZOE.id))


FIELDS = {
    "format": 1,
    **Result("", "sitting1", 9, "product", True, True, 0, RECORD)._asdict(),
    "pupil": ZOE._asdict(),
    "revision": 1,
    "answers": [Version1Answer("answer01", 9, "-", "15 -6", False, False)._asdict()],
    "questions": [
        {
            **asked("1.0", "+ 7 8")._asdict(),
            "attempts": [{"given": "14", "right": False, "milliseconds": 900, "help": ""}],
        }
    ],
}


def test_the_file_to_be_damaged_is_sound():
    assert decode(json.dumps(FIELDS).encode())[0] == ZOE


def test_any_file_is_merged_and_shown_or_else_a_problem(laptop, stick):
    @settings(max_examples=150)
    @given(damaged(json.dumps(FIELDS)) | st.binary())
    def check(data):
        with suppress(Problem):
            pupil, *_ = decode(data)
            (stick / "odd.cardresult").write_bytes(data)
            assert not collect(laptop, stick).faults and not laptop.take_notices()
            progress = progress_of(laptop.database, pupil.id)
            assert all(map(str, progress.needs_practice()))

    check()
