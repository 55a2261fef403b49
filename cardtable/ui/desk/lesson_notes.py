"""Shows the teaching notes of a unit's lesson, or says what a first check does."""

from PySide6.QtWidgets import QScrollArea, QWidget

from cardtable.school.lessons import Lesson
from cardtable.school.units import teaching_notes as notes
from cardtable.school.units.catalogue import PLANS
from cardtable.school.units.lesson_plan import LessonPlan
from cardtable.ui.desk.follow_up import show_on_whiteboard
from cardtable.ui.desk.hand_out_dialog import played
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import Part, Words, button, column, label, named, row
from cardtable.ui.screens.way_board import WayBoard
from cardtable.words import msg, pmsg

TITLE = pmsg("of a lesson", "Plan")
_CHECK = msg(
    "Each child plays My deck alone, again and again, for about 15 minutes. Then end the lesson: "
    "Progress shows the groups, and later lessons give each child their group's version."
)


class LessonNotes(QScrollArea):
    def __init__(self, desk: Desk) -> None:
        super().__init__(widgetResizable=True)
        named(self, "notes", TITLE)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self._desk = desk

    def show_lesson(self, lesson: Lesson) -> bool:
        """Returns whether the lesson has any notes."""
        parts: list[Part] = []
        if plan := PLANS.get(lesson.plan):
            parts = self._parts_of(plan, lesson)
        elif lesson.deck and (skills := lesson.deck.checks):
            aim = msg("Find each child's group in the year's main skills.")
            names = "\n".join(f"• {each.label}" for each in skills)
            parts = [_headed(notes.AIM, aim), label(names, id="skills"), label(_CHECK)]
        inside, layout = QWidget(), column(*parts, None)
        inside.setProperty("kind", "bare")
        layout.setSpacing(11)
        layout.setContentsMargins(0, 8, 6, 0)
        inside.setLayout(layout)
        self.setWidget(inside)
        return bool(parts)

    def _parts_of(self, plan: LessonPlan, lesson: Lesson) -> list[Part]:
        show = button("show-way", msg("Show it"), lambda: self._show(plan))
        board = row(_headed(notes.WHITEBOARD, plan.to_show), show)
        board.setStretch(0, 1)
        return [
            _headed(notes.AIM, plan.notes.aim),
            _headed(notes.WORDS, plan.notes.words),
            board,
            _headed(msg("Warm up, then play"), " → ".join(played(lesson))),
            _headed(notes.DISCUSS, *(f"• {each}" for each in plan.notes.questions)),
            label(plan.reference, "note", "reference"),
        ]

    def _show(self, plan: LessonPlan) -> None:
        if way := plan.way:
            self._desk.step_out(WayBoard(self._desk.stage, plan.example, way))
        else:
            show_on_whiteboard(self._desk, plan.example)


def _headed(heading: Words, *texts: Words) -> Part:
    made = column(label(heading, "heading"), *map(label, texts))
    made.setSpacing(1)
    return made
