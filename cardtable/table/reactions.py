"""Chooses each character's mood and sound for what has just happened. None ever mocks."""

from collections.abc import Hashable
from typing import NamedTuple

from cardtable.art.avatars import Mood
from cardtable.stage.poses import Motion, Pulse
from cardtable.table.table import AnyTable, Feat

_CHEERS = {Feat.BIG: "cheer", Feat.HUGE: "big-cheer"}


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    sound: str
    # What it is a reaction to. Each is heard, and hopped for, once.
    cause: Hashable
    feat: Feat = Feat.NONE


def reaction_at(table: AnyTable) -> Reaction | None:
    playback, event = table.playback, table.event
    quiz, takebacks = playback.quiz, playback.status.takebacks
    if missed := playback.mistake or (quiz.posed if quiz and quiz.misses else None):
        cause = ("miss", missed.question.id, missed.misses, takebacks)
        return Reaction(missed.question.seat, Mood.OOPS, "oops", cause)
    # A face must not give away who has won something that a child is being asked about.
    is_fresh = not playback.happening.again and not quiz
    if event and event.seat is not None and is_fresh and (feat := table.feat_of(event)):
        feat = feat if event.seat in table.seating.people else Feat.SMALL
        mood = Mood.CHEERING if feat in _CHEERS else Mood.PLEASED
        return Reaction(event.seat, mood, _CHEERS.get(feat, ""), playback.scene_number, feat)
    if solved := playback.solved:
        question = solved.question
        return Reaction(question.seat, Mood.PLEASED, "right", ("right", question.id, takebacks))
    return None


def mood_of(table: AnyTable, seat: int, reaction: Reaction | None) -> tuple[Mood, Pulse | None]:
    playback = table.playback
    if playback.over:
        is_person, won = seat in table.seating.people, seat in playback.status.winners
        if is_person and (won or playback.status.guidance):
            return Mood.CHEERING, Pulse(Motion.HOP, "over")
        return Mood.PLEASED, None
    if reaction and reaction.seat == seat:
        is_glad = reaction.mood is not Mood.OOPS
        return reaction.mood, Pulse(Motion.HOP, reaction.cause) if is_glad else None
    if reaction and reaction.feat > Feat.SMALL:
        return Mood.PLEASED, None
    is_deciding = playback.quiz or playback.happening.telling or not table.event
    return Mood.THINKING if is_deciding and table.is_up(seat) else Mood.CALM, None
