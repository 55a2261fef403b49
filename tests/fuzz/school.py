"""A small school with something of everything, which is put back as it was before each trial."""

import os
import time
from contextlib import contextmanager
from datetime import date
from functools import cache
from itertools import chain
from pathlib import Path
from types import SimpleNamespace

from attrs import evolve

from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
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
from cardtable.school.child.album import Album
from cardtable.school.child.chosen_deals import deal_lesson_deck, deal_my_deck
from cardtable.school.child.history import history_of
from cardtable.school.child.offers import offers, remember
from cardtable.school.child.parent_summary import summary_for_parents
from cardtable.school.child.players import player_for, seated
from cardtable.school.child.prepared_games import take_up
from cardtable.school.child.rewards import rewards_of
from cardtable.school.class_messages import decode, encode
from cardtable.school.lab_work import work_in
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_decks import LessonDeck
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.progress import progress_of
from cardtable.school.reports import answer_queries, exports, mistakes
from cardtable.school.reports.class_summary import ClassSummary
from cardtable.school.reports.exercises import exercises, has_exercises
from cardtable.school.reports.follow_ups import deal_for
from cardtable.school.reports.growth import growth_of, growth_words, likely_term_start
from cardtable.school.reports.teach_next import groups_to_teach, pattern_words, teaching_words
from cardtable.school.storage.database import Database
from cardtable.school.storage.notices import Notices
from cardtable.school.sync import outbox
from cardtable.ui.lab.invention_name import what_is_new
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

INVESTIGATION = Lesson(title="Why?", investigation="targets", id="c" * 16)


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
    host.on_change.append(GameAutosave(laptop, host).save_now)
    play(host, steps)
    return host


@cache
def school():
    desk = laptop_from()
    teacher, class_id, pupils = new_class(desk, None)
    lesson = Lesson(title="Tens", activities=(STACKED, INVENTION), minutes=20, seed=3)
    lesson = evolve(lesson, deck=LessonDeck({"usual": (Fact("+", (8, 5)), Fact("x", (3, 4)))}))
    teacher.library.save(lesson)
    given = teacher.hand_out(class_id, lesson)
    teacher.pause_all(class_id)
    desk.sign_in(pupils[:1])
    desk.change_settings(pace="slow", steps_met={"war": ["to-7"]}, puzzle_levels={"addemup": 2})
    desk.change_settings(runs={"sums": 2}, examples_seen={"count": True})
    desk.change_settings(tutorials_left={"war": ["flip"]})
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


def a_desk():
    return a_laptop(school().saved)


@contextmanager
def a_laptop(saved=None, *, may_tell=False):
    """Afterwards no answer is missing, and all that it holds can be shown and sent."""
    laptop = laptop_from(saved)
    before, edition = _work(laptop), laptop.database.edition
    try:
        yield laptop
        notices = [str(each) for each in laptop.take_notices()]
        assert not notices or (may_tell and "could not save" not in str(notices)), notices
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
        for order in outbox.desk_messages_for(laptop, group.id):
            decode(encode(order))
        for lesson, at in teacher.library.given(group.id):
            assert lesson.name and time.gmtime(at)
            teacher.handed_in(lesson)
    for pupil in (each for each in laptop.pupils.all() if each not in school().idle):
        laptop.sign_in([pupil])
        for offer in offers(laptop):
            assert offer.title and begin(offer.setup(laptop, 1), 0).seating.names
        if lesson := laptop.lesson:
            _use_lesson(laptop, pupil, lesson)
        if laptop.results.of(pupil.id):
            _use_work(laptop, pupil)


def _use_lesson(laptop, pupil, lesson):
    if lesson.deck:
        child, version = player_for(laptop, pupil), lesson.version_of(pupil)
        play(deal_lesson_deck(history_of(laptop), child, lesson.deck, version), 2)
    work = work_in(laptop.database, pupil.id, INVESTIGATION)
    assert work.explanation.isprintable() and hash(work.prediction) is not None
    assert not work.invention or (work.invention.title and str(what_is_new(work.invention.game)))


def _use_work(laptop, pupil):
    database = laptop.database
    progress = progress_of(database, pupil.id)
    summary, history = ClassSummary(database).profile(pupil), history_of(laptop)
    assert exports.spreadsheet(exports.progress_rows([summary]))
    assert exports.everything_about(laptop, pupil)
    progress.trend(), rewards_of(laptop).stickers(), history_of(laptop).adviser.ranked()
    groups = (teaching_words(each, [summary]) for each in groups_to_teach([summary], 2))
    growth = growth_words(growth_of(history, likely_term_start(date.today())), pupil.given)
    parents = chain(*summary_for_parents(history, pupil.given)[:4])
    assert all(map(str, (*groups, *pattern_words([summary]), *growth, *parents)))
    assert all(Album([history.memory]).filled(each) >= 0 for each in Operation)
    assert deal_my_deck(history, player_for(laptop, pupil)).match.legal_moves()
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
