"""Leads from a mistake to its replay, the whiteboard, or a lesson."""

from collections.abc import Sequence

from attrs import evolve

from cardtable.coach.answers import Asked
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.engine.record import parse_record
from cardtable.games import open_match
from cardtable.play.setup import read_players
from cardtable.play.starting import watch
from cardtable.school.lessons import Activity, Version
from cardtable.school.pupils import USUAL, Pupil
from cardtable.school.reports.follow_ups import deal_for
from cardtable.school.units.catalogue import lesson_for
from cardtable.ui.desk.hand_out_dialog import offer_to_hand_out
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.whiteboard_page import WhiteboardPage
from cardtable.ui.desk.year_choice import year_of
from cardtable.ui.screens.review import Review
from cardtable.words import Problem, msg

ONLY_FINISHED = msg("Only a finished game can be watched again.")


def can_watch(desk: Desk, pupil: str, key: str) -> bool:
    result = desk.laptop.results.find(pupil, key)
    return bool(result and result.record)


def watch_again(desk: Desk, pupil: str, key: str, mistake: Asked | None = None) -> None:
    result = desk.laptop.results.find(pupil, key)
    if not result or not result.record:
        raise Problem(ONLY_FINISHED)
    record = parse_record(result.record.encode())
    match = open_match(record)
    host = watch(match, read_players(match.game, record.extras.get("seats")))
    review = Review(desk.stage, host, asked=desk.laptop.results.questions(pupil, key))
    if mistake:
        review.show_mistake(mistake)
    desk.step_out(review)


def show_on_whiteboard(desk: Desk, fact: Fact) -> None:
    if deal := deal_for(fact):
        page = desk.go("whiteboard")
        assert isinstance(page, WhiteboardPage)
        page.show_deal(deal)


def offer_lesson(
    desk: Desk, skill: Skill, pupils: Sequence[Pupil], facts: Sequence[Fact], missed: Sequence[Fact]
) -> None:
    """For one fact, the lesson begins with a deal that holds it."""
    lesson = lesson_for(skill, facts or missed, year_of(desk))
    if facts and (deal := deal_for(facts[0])):
        first = Activity({USUAL: Version(deal.game, decks=deal.decks)})
        others = (each for each in lesson.activities if each.game.name != deal.game.name)
        lesson = evolve(lesson, title=str(facts[0]), activities=(first, *others), seed=0)
    offer_to_hand_out(desk, lesson, pupils)
