"""Says what to teach next and to whom, and offers a first check to those who have no group."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from cardtable.school.lessons import first_check
from cardtable.school.pupils import Pupil
from cardtable.school.reports.class_summary import PupilSummary
from cardtable.school.reports.teach_next import (
    groups_to_teach,
    pattern_words,
    still_to_check,
    teaching_words,
)
from cardtable.school.years import main_skills
from cardtable.ui.desk.hand_out_dialog import offer_to_hand_out
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import button, label, row, set_kind
from cardtable.ui.desk.year_choice import YearChoice, set_year, year_of
from cardtable.words import msg, nmsg

_MOST_GROUPS = 2
_NO_YEAR = msg("Choose the class's year. Then a first check puts each pupil in a group.")
_NO_GROUPS = msg("A first check takes about 15 minutes, and puts each pupil in a group.")


class AdviceCard(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._unchecked = desk, list[Pupil]()
        self._words = label("", id="advice")
        self._year = YearChoice(None, partial(set_year, desk))
        # The page places it, so that the sentences have the card's whole width.
        self.check = button("first-check", msg("First check"), self._offer_check)
        inside = row(self._words, self._year)
        inside.setContentsMargins(12, 6, 12, 6)
        inside.setSpacing(12)
        inside.setStretch(0, 1)
        self.setLayout(inside)
        self.setProperty("kind", "card")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def advise(self, summaries: Sequence[PupilSummary], *, from_all_dates: bool) -> None:
        """A pupil who has no group in a short period may well have one, and needs no check."""
        year = year_of(self._desk)
        groups = groups_to_teach(summaries, year)[:_MOST_GROUPS]
        lines = [teaching_words(each, summaries) for each in groups] + pattern_words(summaries)[:1]
        self._unchecked = still_to_check(summaries, year) if from_all_dates else []
        if not lines and from_all_dates and summaries and (year is None or self._unchecked):
            lines = [_NO_YEAR if year is None else _NO_GROUPS]
        self._words.setText("\n".join(map(str, lines)))
        check = nmsg("Check {n} pupil", "Check {n} pupils", n=len(self._unchecked))
        self.check.setText(str(check if groups else msg("First check")))
        set_kind(self.check, "" if groups else "main")
        self.check.setVisible(bool(self._unchecked))
        self._year.show_year(year)
        self._year.setVisible(year is None)
        self.setVisible(bool(lines))

    def _offer_check(self) -> None:
        lesson = first_check(main_skills(year_of(self._desk)))
        offer_to_hand_out(self._desk, lesson, self._unchecked)
