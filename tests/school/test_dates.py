"""An answer is dated the day that it was given, in the desk's time zone."""

import json
import time
from datetime import date, datetime, timedelta

import pytest

from cardtable.cli import main
from cardtable.school.dates import DAY, Period, monday_of
from cardtable.school.progress import progress_of
from cardtable.school.reports.class_summary import ClassSummary
from cardtable.school.results import Result
from tests.school.asking import asked
from tests.school.folders import lesson, look, new_class, play

MONDAY = date(2025, 3, 31)


def at(day, hour=12, minute=0):
    return datetime(day.year, day.month, day.day, hour, minute).timestamp()


@pytest.fixture(
    params=["UTC0", "NZDT-13", "HST10", "NPT-5:45", "CET-1CEST,M3.5.0,M10.5.0/3"],
)
def zone(request, monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("Windows cannot change a process's time zone")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


def test_days_and_weeks_are_cut_at_local_midnight(laptop, zone):
    _, _, (ann, *_) = new_class(laptop, None)
    sunday = MONDAY - timedelta(days=1)
    play(laptop, ann, "sitting1", "wrong right", at=at(sunday, 23, 59))
    play(laptop, ann, "sitting2", at=at(MONDAY, 0))
    weeks = progress_of(laptop.database, ann.id).trend()
    assert weeks == [(monday_of(sunday), 0), (MONDAY, 1)]
    for day, total in ((sunday, (1, 0, 1, 0)), (MONDAY, (1, 1, 0, 0))):
        assert progress_of(laptop.database, ann.id, Period(day, day)).total == total


def test_a_game_continued_months_later_has_each_answer_on_its_own_day(laptop):
    _, _, (ann, *_) = new_class(laptop, None)
    later = MONDAY + timedelta(weeks=20)
    for number, day in enumerate((MONDAY, later)):
        result = Result(ann.id, "sitting1", at(day), "war", day == later, False, 0, "")
        laptop.results.note(result, [asked(f"{number}.0", "+ 7 8", "right", at(day))])
    for day in (MONDAY, later):
        summary = ClassSummary(laptop.database).profile(ann, Period(day, day))
        assert (summary.progress.total.answers, summary.progress.games) == (1, day == later)
        assert [each.key for each in summary.played] == ["sitting1"]
    assert list(progress_of(laptop.database, ann.id).weeks) == [MONDAY, later]


@pytest.mark.parametrize("gap_in_days", [35, 365, 3 * 365])
def test_play_after_a_gap_on_a_laptop_that_was_away_is_dated_today(another, tmp_path, gap_in_days):
    desk, stick, now = another("desk"), tmp_path / "stick", time.time()
    teacher, id, (ann, *_) = new_class(desk, stick)
    teacher.hand_out(id, lesson())
    usual, away = another("usual", stick), another("away", stick)
    look(usual), look(away)
    for n in range(8):
        play(usual, ann, f"earlier{n}", at=now - (gap_in_days - 4 * n) * DAY)
    look(usual), look(desk)
    for n in range(3):
        play(away, ann, f"today00{n}", at=now + n)
        look(away), look(desk)
        assert progress_of(desk.database, ann.id, Period(date.fromtimestamp(now))).games == n + 1
    assert len(progress_of(desk.database, ann.id).trend(99)) >= 5


@pytest.mark.parametrize(
    "wrong",
    [0, at(date(2019, 12, 31)), time.time() + 9 * DAY, 2**33],
    ids=["zero", "before 2020", "next week", "far ahead"],
)
def test_a_wrong_clocks_answer_is_undated_and_counts_and_keeps_its_place(laptop, wrong):
    _, _, (ann, *_) = new_class(laptop, None)
    for n, when in enumerate((at(MONDAY), wrong, at(MONDAY, 13))):
        play(laptop, ann, f"sitting{n}", at=when)
    progress = progress_of(laptop.database, ann.id)
    assert (progress.games, progress.total.answers, progress.undated.answers) == (3, 3, 1)
    assert list(progress.weeks) == [MONDAY]
    for period in (Period(since=date(1900, 1, 1)), Period(until=date(9000, 1, 1))):
        assert progress_of(laptop.database, ann.id, period).total.answers == 2
    assert laptop.results.keys(ann.id) == ["sitting0", "sitting1", "sitting2"]
    assert laptop.results.find(ann.id, "sitting1").at == wrong


def test_progress_since_counts_from_the_start_of_that_day(laptop, capsys):
    _, _, (ann, *_) = new_class(laptop, None)
    for n, when in enumerate((at(MONDAY, 0) - 1, at(MONDAY, 0), 0)):
        play(laptop, ann, f"sitting{n}", at=when)

    def progress(*more):
        code = main(["progress", "--data-dir", str(laptop.folder), "--json", *more])
        return code, capsys.readouterr()

    for more, count in (((), 3), (("--since", str(MONDAY)), 1), (("--since", "9999-12-31"), 0)):
        line = json.loads(progress(*more)[1].out.splitlines()[0])
        assert (line["games"], line["questions"]) == (count, count)
    code, printed = progress("--since", "31/03/2025")
    assert code == 2 and "is not a date" in printed.err
