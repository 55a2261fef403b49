"""Each question counts once, whichever versions of Cardtable it has passed through."""

import json
import sqlite3
from contextlib import closing
from itertools import permutations

import pytest

from cardtable.coach.operations import Operation
from cardtable.school.laptop import open_laptop
from cardtable.school.progress import progress_of
from cardtable.school.pupils import Pupil
from cardtable.school.results import Result
from cardtable.school.storage import schema
from cardtable.school.storage.database import FILE
from cardtable.school.storage.version_1_answers import Version1Answer, digest
from cardtable.school.sync.folder import RESULTS
from cardtable.school.sync.folder_sync import collect
from tests.school.asking import asked
from tests.school.folders import enrol, send

ZOE = Pupil("zoe00001", "Zoé")
RESULT = Result(ZOE.id, "sitting1", 10**9, "war", False, False, 0, "")
QUESTIONS = [
    asked("1.0", "+ 7 8", "wrong right"),
    asked("2.0", "+ 7 8", "right"),
    asked("3.0", "< 2 9", "helped"),
    asked("4.0", "= 5 5", "right"),
    asked("5.0", "count 4", "wrong"),
    asked("6.0", "trick", "wrong"),
    asked("7.0", "+ 1000 5", "right"),
]
# The ids run against time, and two attempts share a second.
OLD = [
    Version1Answer("answer09", 100.2, "+", "7 8", False, False),
    Version1Answer("answer08", 100.9, "+", "7 8", False, False),
    Version1Answer("answer07", 101.1, "+", "7 8", True, True),
    Version1Answer("answer06", 110.0, "+", "7 8", True, False),
    Version1Answer("answer05", 120.1, "more", "2 9", False, False),
    Version1Answer("answer04", 120.8, "more", "2 9", True, False),
    Version1Answer("answer03", 130.0, "more", "5 5", True, True),
]
FOLDED = [
    ("+", (7, 8), "crossing-ten", [False, False, True]),
    ("+", (7, 8), "crossing-ten", [True]),
    ("<", (2, 9), "comparing", [False, True]),
    ("=", (5, 5), "comparing", [True]),
]


def held(laptop):
    return laptop.results.questions(ZOE.id, RESULT.key)


def outline(laptop):
    return [(q.operation, q.operands, q.skill, [a.right for a in q.attempts]) for q in held(laptop)]


def upgraded(folder, answers, revision, played_here=False):
    """A laptop that held these answers under version 1."""
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE)) as old:
        schema.migrate(old, 1)
        old.execute("INSERT INTO pupils VALUES (?, ?, ?, ?, ?, ?)", ZOE[:6])
        row = (*RESULT[:2], revision, played_here, *RESULT[2:8])
        old.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        rows = [(*RESULT[:2], *each) for each in answers]
        old.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        old.commit()
    return closing(open_laptop(folder))


def write_old_file(folder, answers):
    rows = [each._replace(at=int(each.at))._asdict() for each in sorted(answers)]
    fields = {**RESULT._asdict(), "pupil": ZOE._asdict(), "revision": len(rows), "answers": rows}
    (folder / "old.cardresult").write_text(json.dumps({"format": 1, **fields}))


def sent(laptop, folder):
    laptop.database.write("DELETE FROM pupils")
    enrol(laptop, ZOE)
    laptop.change_school_settings(class_folder=str(folder))
    assert send(laptop)
    return max((folder / RESULTS).iterdir()).read_bytes()


def test_one_right_and_one_corrected_make_half(laptop):
    for question in (asked("1.0", "+ 7 8"), asked("1.0", "+ 7 8", "wrong"), *QUESTIONS[:2]):
        laptop.results.note(RESULT, [question])
    progress = progress_of(laptop.database, ZOE.id)
    assert (progress.total, progress.heat(Operation.ADD)[7][8].share) == ((2, 1, 1, 0), 0.5)


@pytest.mark.parametrize("tries", [("wrong wrong helped", "wrong", "right"), ("helped", "right")])
def test_no_older_or_cleaner_copy_replaces_a_question(laptop, tries):
    for key, order in enumerate(permutations(tries)):
        for each in order:
            laptop.results.note(RESULT._replace(key=str(key)), [asked("1", "+ 7 8", each)])
        assert laptop.results.questions(ZOE.id, str(key)) == [asked("1", "+ 7 8", tries[0])]


def test_every_kind_of_question_reaches_the_teacher_whole(laptop, tmp_path):
    laptop.results.note(RESULT, QUESTIONS)
    sent(laptop, tmp_path)
    with closing(open_laptop(tmp_path / "teacher")) as teacher:
        assert not collect(teacher, tmp_path).faults
        assert held(teacher) == QUESTIONS
        progress = progress_of(teacher.database, ZOE.id)
    assert progress.total == (7, 3, 3, 1)
    assert sorted(map(str, progress.facts)) == ["1000 + 5", "2 < 9", "5 = 5", "7 + 8"]


def test_a_question_replaces_the_summary_of_it_that_0_1_kept(laptop, tmp_path):
    laptop.results.note(RESULT, QUESTIONS)
    sent(laptop, tmp_path)
    summary = Version1Answer(digest("1.0"), 10**9, "+", "7 8", False, False)
    with upgraded(tmp_path / "teacher", [summary], 1) as teacher:
        assert progress_of(teacher.database, ZOE.id).total == (1, 0, 1, 0)
        collect(teacher, tmp_path)
        assert held(teacher) == QUESTIONS


@pytest.mark.parametrize("seen", range(len(OLD) + 1))
def test_old_rows_fold_alike_in_the_database_and_in_files_of_any_revision(tmp_path, seen):
    with upgraded(tmp_path / "teacher", OLD[:seen], seen) as teacher:
        for count in (2, len(OLD), 1, len(OLD)) if seen < len(OLD) else ():
            write_old_file(tmp_path, OLD[:count])
            assert not collect(teacher, tmp_path).faults
        assert outline(teacher) == FOLDED
        assert progress_of(teacher.database, ZOE.id).total == (4, 1, 2, 1)


def test_a_game_continued_after_an_upgrade_repeats_nothing(laptop, tmp_path):
    write_old_file(tmp_path, OLD)
    collect(laptop, tmp_path)
    with upgraded(tmp_path / "child", OLD, len(OLD), played_here=True) as child:
        child.results.note(RESULT, [QUESTIONS[1]])
        sent(child, tmp_path)
    collect(laptop, tmp_path)
    assert outline(laptop) == [*FOLDED, FOLDED[1]]
