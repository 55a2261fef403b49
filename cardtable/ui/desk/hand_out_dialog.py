"""Hands out a lesson that was made on the spot, after showing what it is and who will get it."""

from collections.abc import Sequence

from cardtable.play.setup import target_of
from cardtable.school.lessons import Activity, Lesson
from cardtable.school.pupils import Pupil
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.pupil_checklist import PupilChecklist
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import label
from cardtable.words import Problem, msg


def offer_to_hand_out(desk: Desk, lesson: Lesson, pupils: Sequence[Pupil] | None = None) -> None:
    """With no `pupils`, everybody is ticked to begin with."""
    everybody, ticks = desk.pupils(), PupilChecklist()
    ticks.offer(everybody, everybody if pupils is None else pupils)
    if not everybody:
        ticks.hide()

    def give() -> None:
        if everybody and not ticks.pupils:
            raise Problem(msg("Tick at least one pupil."))
        only = [] if ticks.pupils == everybody else [each.id for each in ticks.pupils]
        desk.teacher.hand_out(desk.needed_class(), lesson, only)
        desk.refresh()
        if desk.connection.can_reach(desk.class_id):
            desk.tell(msg('"{name}" has been handed out.', name=lesson.name))
        else:
            desk.warn(
                msg(
                    '"{name}" is on here. To reach other laptops, open the room '
                    "or choose a class folder.",
                    name=lesson.name,
                )
            )

    games = label("\n".join(played(lesson)), id="games")
    note = label(msg("It replaces the lesson of those who are ticked. The others play on."), "note")
    Dialog(desk, lesson.name, games, ticks, note, verb=msg("Hand out"), act=give).open()


def played(lesson: Lesson) -> list[str]:
    """Names the lesson's deck and games."""
    deck = [str(msg("My deck"))] if lesson.deck else []
    return [*deck, *map(activity_words, lesson.activities)]


def activity_words(activity: Activity) -> str:
    if (target := target_of(activity.game)) is None:
        return activity.title
    return f"{activity.title} · {msg('Make {target}', target=target)}"
