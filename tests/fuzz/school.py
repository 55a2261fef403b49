"""A small school with something of everything, which is put back as it was before each trial."""

import os
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from attrs import evolve

from cardtable.coach.skills import Skill
from cardtable.engine.chance import Dice
from cardtable.engine.record import parse_record
from cardtable.games import GAMES, new_game
from cardtable.play.playback import Playback
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin
from cardtable.room.simulated_player import take_turn
from cardtable.school.admin import Admin
from cardtable.school.autosave import GameAutosave
from cardtable.school.child.offers import history_of, offers, remember, rewards_of, seated
from cardtable.school.child.prepared_games import take_up
from cardtable.school.class_messages import decode, encode
from cardtable.school.classes import Role
from cardtable.school.laptop import Laptop
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.progress import progress_of
from cardtable.school.reports import answer_queries, exports, mistakes
from cardtable.school.reports.class_summary import ClassSummary
from cardtable.school.reports.exercises import exercises, has_exercises
from cardtable.school.reports.follow_ups import deal_for
from cardtable.school.storage.database import Database
from cardtable.school.storage.notices import Notices
from cardtable.school.sync import outbox
from cardtable.words import Problem
from tests.room.rooms import SHORT
from tests.school.folders import new_class, teacher_at

INVENTION = Activity(
    {"usual": Version(new_game("dernier", 3, {"effects": {"9": "skip"}}))}, "Ours", "war:0", "Sing."
)
STACKED = Activity(
    {
        "usual": Version(new_game("addemup", 2, {"target": 12}), "medium", "shown", ("9s 3h",)),
        "easier": Version(new_game("addemup", 1, {"target": 8})),
    }
)


def laptop_from(saved=None):
    """It is in memory, which is quicker than a folder."""
    notices = Notices()
    database = Database(Path(os.devnull, "none"), notices)
    if saved:
        database._connection.deserialize(saved)
    notices.take()
    return Laptop(Admin(), database, notices)


def play(host, steps):
    """As its children, who get every third answer wrong."""
    playback = Playback(host.seating, host.seating.people, lambda c: host.receive(member, c))
    member, dice = host.join(playback.seats, playback.take), Dice(0)
    for step in range(steps):
        if (quiz := playback.quiz) and step % 3 == 0:
            quiz.answer(19)
        else:
            take_turn(playback, dice)


def _play_as_pupil(laptop, name, steps):
    game = new_game(name, None, SHORT.get(name, {}))
    setup = Setup(game, seated(usual_players(game, ["human"] * game.players), laptop))
    remember(laptop, setup)
    host = begin(setup, 1)
    host.on_change.append(GameAutosave(laptop, host).keep)
    play(host, steps)
    return host


@cache
def school():
    desk = laptop_from()
    teacher, class_id, pupils = new_class(desk, None)
    lesson = Lesson(title="Tens", activities=(STACKED, INVENTION), minutes=20, seed=3)
    teacher.library.save(lesson)
    given = teacher.hand_out(class_id, lesson)
    teacher.pause_all(class_id)
    desk.sign_in(pupils[:1])
    desk.change_settings(pace="slow", steps_met={"war": ["to-7"]}, puzzle_levels={"addemup": 2})
    desk.change_settings(runs={"sums": 2})
    hosts = [_play_as_pupil(desk, name, 7) for name in GAMES]
    hosts[-1].referee.skip_to_end()
    hosts[-1].publish()
    play(hosts[-1], 60)
    return SimpleNamespace(
        desk=desk,
        saved=desk.database._connection.serialize(),
        class_id=class_id,
        pupil=pupils[0],
        idle=pupils[1:],
        lesson=evolve(given, pupils=tuple(pupils)),
        records=[each.record().to_json() for each in hosts],
    )


def _work(laptop):
    return set(laptop.database.read("SELECT key, digest FROM questions"))


@contextmanager
def a_desk(*, empty=False, followed=False):
    """Afterwards no answer is missing, and all that it holds can be shown and sent."""
    laptop = laptop_from(None if empty else school().saved)
    if followed:
        laptop.classes.change(school().class_id, role=Role.FOLLOWED)
    before, edition = _work(laptop), laptop.database.edition
    try:
        yield laptop
        assert not laptop.take_notices()
        assert before <= _work(laptop) or laptop.pupils.gone()
        if laptop.database.edition != edition:
            use(laptop)
    finally:
        laptop.close()


def use(laptop):
    """What Home, the desk and the exports read."""
    laptop.look_for_lesson()
    teacher = teacher_at(laptop)
    for group in laptop.classes.all():
        for order in outbox.orders_for(laptop, group.id):
            decode(encode(order))
        for lesson, at in teacher.library.given(group.id):
            assert lesson.name and time.gmtime(at)
    for pupil in (each for each in laptop.pupils.all() if each not in school().idle):
        laptop.sign_in([pupil])
        for offer in offers(laptop):
            assert offer.title and begin(offer.setup(laptop, 1), 0).seating.names
        if laptop.results.of(pupil.id):
            _use_work(laptop, pupil)


def _use_work(laptop, pupil):
    database = laptop.database
    progress = progress_of(database, pupil.id)
    assert exports.spreadsheet(exports.progress_rows([(pupil, progress)]))
    assert exports.everything_about(laptop, pupil)
    progress.trend(), rewards_of(laptop).stickers(), history_of(laptop).adviser.ranked()
    ClassSummary(database).profile(pupil)
    for fact in progress.needs_practice(30):
        deal_for(fact)
    exercises(next(filter(has_exercises, Skill)), progress.needs_practice(), 0)
    for skill in answer_queries.skills_of(database, pupil.id):
        for miss in answer_queries.misses(database, [pupil.id], skill):
            assert str(mistakes.mistake_words(miss.asked))
    for message in outbox.all_about(laptop, pupil):
        decode(encode(message))
    for result in laptop.results.of(pupil.id):
        with refusable():
            result.record and take_up(parse_record(result.record.encode()))


@contextmanager
def refusable():
    """A refusal must be one short line that can be shown."""
    try:
        yield
    except Problem as problem:
        words = str(problem)
        assert words.isprintable() and 10 < len(words) < 600, words
