"""Hands out one of the lab's investigations, and shows what the class makes of it."""

from collections import Counter

from cardtable.art import theme
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.notebook_pages import written_prediction
from cardtable.school.inventions import welcome_invention
from cardtable.school.lab_work import LabWork, work_in
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import short_names
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.hand_out_dialog import offer_to_hand_out
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import ComboBox, Words, button, label
from cardtable.ui.desk.wording import pupil_cell
from cardtable.ui.lab.invention_name import what_is_new
from cardtable.words import msg


class InvestigationDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        # The latest giving of each investigation, the newest first.
        self._given: dict[str, Lesson] = {}
        for lesson, _ in desk.teacher.library.given(desk.class_id):
            if lesson.investigation:
                self._given.setdefault(lesson.investigation, lesson)
        names: dict[str, Words] = {key: f"✓ {each.name}" for key, each in self._given.items()}
        for key, (_, experiment) in INVESTIGATIONS.items():
            if experiment.games[0].name in (desk.laptop.admin.games or [experiment.games[0].name]):
                names.setdefault(key, experiment.heading)
        self._choice = ComboBox("investigation", msg("Question"), names, lambda _: self._refresh())
        self._tally = label(id="predictions")
        headings = msg("Pupil"), msg("Prediction"), msg("Explanation"), msg("Invention")
        self._table = DeskTable[str]("lab-work", msg("Pupils"), headings)
        self._table.empty = msg(
            "Each child predicts, tests, explains why, and may then invent a game. "
            "Their work shows here as it arrives."
        )
        self._table.wrap(2)
        self._table.chosen_changed.connect(self._show_chosen)
        self._invention = label("", "note", "invention")
        self._work: dict[str, LabWork] = {}
        parts = self._choice, self._tally, self._table, self._invention
        title, verb = msg("Investigation"), msg("Hand out")
        super().__init__(desk, title, *parts, verb=verb, act=self._hand_out)
        self._keep = button("keep-invention", msg("Keep this game"), self._keep_invention)
        self.buttons.addButton(self._keep, self.buttons.ButtonRole.ActionRole)
        self.cancel.setText(str(msg("Close")))
        self.body.setStretchFactor(self._table, 1)
        self.resize(min(1100, desk.width() - 60), desk.height() - 60)
        desk.refreshed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        lesson = self._given.get(self._choice.value)
        everybody = self._desk.pupils() if lesson else []
        names, database = short_names(everybody), self._desk.laptop.database
        pupils = [e for e in everybody if lesson and (e.id in lesson.only or not lesson.only)]
        self._work = {each.id: work_in(database, each.id, lesson) for each in pupils if lesson}
        choices = self._predictions()
        said = {id: choices.get(work.prediction, "") for id, work in self._work.items()}
        rows = []
        for pupil in pupils:
            work, waiting = self._work[pupil.id], TableCell(msg("Not yet"), colour=theme.MUTED)
            cells = [
                pupil_cell(pupil, names[pupil.id]),
                TableCell(said[pupil.id]) if said[pupil.id] else waiting,
                TableCell(work.explanation),
                TableCell(work.invention.title if work.invention else ""),
            ]
            rows.append((pupil.id, cells))
        self._table.show_rows(rows)
        counts, text = Counter(filter(None, said.values())), msg("{group} ({count})")
        tally = " · ".join(str(text.fill(group=each, count=n)) for each, n in counts.most_common())
        self._tally.setText(str(msg("{option}: {value}", option=msg("Prediction"), value=tally)))
        self._tally.setVisible(bool(counts))
        self._show_chosen()

    def _predictions(self) -> dict[str | int | None, str]:
        if self._choice.value not in INVESTIGATIONS:
            return {}
        _, experiment = INVESTIGATIONS[self._choice.value]
        possible = [*experiment.possible_answers, *range(len(experiment.variants))]
        return {written_prediction(each): str(experiment.predicted(each)) for each in possible}

    @property
    def _chosen(self) -> LabWork:
        return self._work.get(next(iter(self._table.chosen), ""), LabWork())

    def _show_chosen(self) -> None:
        invention = self._chosen.invention
        self._keep.setEnabled(bool(invention))
        self._invention.setVisible(bool(invention))
        if invention:
            words = invention.title, str(what_is_new(invention.game)), invention.own_rule
            self._invention.setText(" · ".join(filter(None, words)))

    def _keep_invention(self) -> None:
        if invention := self._chosen.invention:
            kept = welcome_invention(self._desk.laptop, invention)
            self._invention.setText(str(msg("“{name}” is now on the home screen.", name=kept.name)))

    def _hand_out(self) -> None:
        if (key := self._choice.value) in INVESTIGATIONS:
            title = str(INVESTIGATIONS[key][1].heading)
            offer_to_hand_out(self._desk, Lesson(title=title, investigation=key))
