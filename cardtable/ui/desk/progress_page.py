"""Shows progress by skill, fact and week, for the class or for one pupil."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QLayout, QSizePolicy, QStackedWidget, QTabBar, QWidget

from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.coach.skills import Skill
from cardtable.school.dates import ALWAYS, Period
from cardtable.school.progress import HEAT_NOTES, Progress, together
from cardtable.school.pupils import Pupil
from cardtable.school.reports.class_summary import (
    ClassSummary,
    PupilSummary,
    skills_shown,
    step_words,
)
from cardtable.school.reports.exports import progress_rows, spreadsheet
from cardtable.school.reports.teach_next import groups_to_teach
from cardtable.ui import files
from cardtable.ui.desk import progress_rows as rows
from cardtable.ui.desk.advice_card import AdviceCard
from cardtable.ui.desk.charts import HeatMap, Trend, heat_key
from cardtable.ui.desk.collecting import collect_results
from cardtable.ui.desk.follow_up import can_watch, watch_again
from cardtable.ui.desk.misses_panel import MissesPanel
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.period_choice import PeriodChoice
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.skill_grid import SkillGrid, grid_key
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.term_reports import (
    FOR_PARENTS,
    OF_THE_CLASS,
    offer_class_summary,
    offer_reports,
)
from cardtable.ui.desk.widgets import (
    ComboBox,
    Words,
    button,
    column,
    item,
    label,
    menu_button,
    named,
    row,
)
from cardtable.ui.desk.year_choice import year_of
from cardtable.words import msg

_SKILLS, _FACTS, _WEEKS, _GAMES = range(4)
_AS_TEXT = "list"
_WEEKS_SHOWN = 52
_DELAY = msg("The latest answers of games in progress can take about two minutes to arrive.")
_NO_GAMES = msg("Results appear here once pupils have picked their names and played.")


class ProgressPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Progress"))
        self._class_summary = ClassSummary(self.laptop.database)
        # Whom and when the page is about, and what has been read of them.
        self._question: tuple[list[Pupil], Period, str, bool] | None = None
        self._profiles: list[PupilSummary] = []
        self._whole, self._year = Progress(), year_of(desk)
        self._advised_cell: tuple[str, Skill] | None = None
        self._reading = self._stale = self._view_was_chosen = False
        self._who = ComboBox[str]("who", msg("Pupil"), {}, lambda _: self.refresh())
        self._when = PeriodChoice(self.refresh)
        self._summary = label("", "note", "summary")
        self._delay = label(_DELAY, "note", "delay")
        self._advice, self._panel = AdviceCard(desk), MissesPanel(desk)
        # The tabs stand apart from their pages, above the lines whose height changes with them.
        self._tabs = named(QTabBar(expanding=False), "tabs", msg("Progress"))
        self._pages = QStackedWidget()
        self._make_tabs()
        self._tabs.currentChanged.connect(lambda _: self._change_tab())
        for each in (self._pages, self._panel):  # or the page would scroll to fit their tables
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._export, menu = menu_button("export", msg("Reports"))
        item(menu, "pdf", FOR_PARENTS, self._offer_reports)
        item(menu, "class-summary", OF_THE_CLASS, partial(offer_class_summary, desk))
        item(menu, "xlsx", msg("Skills (Excel)"), self._save_workbook)
        item(menu, "csv", msg("Table (CSV)"), self._save_table)
        self.tools.addWidget(
            button("collect", msg("Collect results"), lambda: collect_results(desk))
        )
        self.tools.addWidget(self._export)
        filters, both = (
            row(self._who, self._when.layout, self._advice.check),
            row(self._pages, self._panel),
        )
        for layout, left, right in ((filters, 1, 2), (both, 5, 3)):
            layout.setStretch(0, left)
            layout.setStretch(1, right)
        self.body.addLayout(filters)
        self.body.addWidget(self._tabs)
        self.body.addWidget(self._summary)
        self.body.addWidget(self._delay)
        self.body.addWidget(self._advice)
        self.body.addLayout(both, 1)

    def _make_tabs(self) -> None:
        self._grid = SkillGrid()
        self._skills = DeskTable[Skill]("skills", msg("Skills"), rows.SKILLS, several=False)
        self._facts = DeskTable[Fact]("facts", msg("Number facts"), rows.FACTS)
        self._weeks = DeskTable[date]("weeks", msg("Weeks"), rows.WEEKS)
        self._games = DeskTable[str]("sittings", msg("Games"), rows.SITTINGS, several=False)
        self._heat, self._trend, self._heat_note = HeatMap(), Trend(), label("", "note")
        views: dict[str, Words] = {each: each.label for each in Operation}
        views[_AS_TEXT] = msg("All facts, as a list")
        self._view = ComboBox("operation", msg("Number facts"), views, lambda _: self._keep_view())
        self._view.setMinimumContentsLength(16)
        self._skills.wrap(0, 2)
        self._key, self._grid_key = _widget_with(heat_key()), _widget_with(grid_key())
        self._watch = button("watch", msg("Watch"), self._watch_chosen)
        for signal in (self._skills.chosen_changed, self._facts.chosen_changed, self._heat.picked):
            signal.connect(self._show_misses)
        self._grid.selectionModel().currentChanged.connect(self._show_misses)
        self._grid.on_open(self.show_pupil)
        names = self._grid.verticalHeader()
        names.sectionClicked.connect(lambda at: self.show_pupil(self._grid.keys[at]))
        self._games.on_open(lambda _: self._watch_chosen())
        self._games.chosen_changed.connect(self._enable_watch)
        self._watch.setEnabled(False)
        top = row(self._view, self._heat_note)
        top.setStretch(1, 1)
        tip = label(msg("Choose a game to watch it again, move by move."), "note")
        foot, weeks = row(tip, self._watch), row(self._weeks, self._trend)
        foot.setStretch(0, 1)
        weeks.setStretch(0, 2)
        weeks.setStretch(1, 3)
        for title, inside in (
            (msg("Skills"), column(self._grid, self._grid_key, self._skills)),
            (msg("Number facts"), column(top, self._heat, self._facts, self._key)),
            (msg("Weeks"), weeks),
            (msg("Games"), column(self._games, foot)),
        ):
            self._tabs.addTab(str(title))
            self._pages.addWidget(_widget_with(inside))

    def show_pupil(self, id: str) -> None:
        self._who.setCurrentIndex(self._who.values.index(id))
        self._tabs.setCurrentIndex(_SKILLS)
        self.refresh()

    # Reading.

    def refresh(self) -> None:
        everybody = self.desk.pupils()
        laptops = self.teacher.now(self.desk.class_id)
        self._delay.setVisible(any(each.is_on and each.status.game for each in laptops))
        self._who.offer({"": msg("The whole class"), **{e.id: e.full_name for e in everybody}})
        self._when.offer(self.teacher.library.given(self.desk.class_id))
        who, period = self._who.value, self._when.period
        pupils = [each for each in everybody if who in ("", each.id)]
        skills_only = not who and self._tabs.currentIndex() == _SKILLS
        question = pupils, period, who, skills_only  # a class of one has other tabs than its pupil
        if question == self._question and self._reading:
            self._stale = True  # to begin again at each piece of news might never end
            return
        is_new, self._question = question != self._question, question
        self._reading, self._stale = True, False
        if is_new:
            self._show([])
            self._count(0)
        summary = self._class_summary
        parts = summary.skills if skills_only else summary.profile if who else summary.with_progress
        read = partial(parts, period=period)
        count = self._count if is_new else lambda _: None
        self.desk.tasks.run_for_each(pupils, read, self._take, "progress", count)

    def _count(self, done: int) -> None:
        limit = len(self._question[0]) if self._question else 0
        text = msg("Reading the answers: {count} of {limit}", count=done, limit=limit)
        self._summary.setText(str(text))
        self._summary.show()

    def _take(self, profiles: list[PupilSummary]) -> None:
        self._reading = False
        if not profiles or (profiles, year_of(self.desk)) != (self._profiles, self._year):
            self._show(profiles)
        if self._stale:
            self.refresh()

    # Showing.

    def _show(self, profiles: list[PupilSummary]) -> None:
        self._profiles, self._whole = profiles, together(each.progress for each in profiles)
        self._year, of_one = year_of(self.desk), bool(self._who.value)
        self._tabs.setTabVisible(_GAMES, of_one)
        self._export.setEnabled(bool(profiles))
        for table in (self._grid, self._skills, self._facts, self._weeks, self._games):
            table.empty = "" if self._reading else _NO_GAMES
            table.viewport().update()
        figures = self._whole.figures()
        if of_one and profiles and (step := profiles[0].next_step):
            figures.append((msg("Next step"), step_words(step)))
        lines = (msg("{option}: {value}", option=name, value=value) for name, value in figures)
        self._summary.setText(" · ".join(map(str, lines)))
        self._show_tab()

    def _change_tab(self) -> None:
        self._pages.setCurrentIndex(self._tabs.currentIndex())
        self._show_tab()
        self.refresh()

    def _show_tab(self) -> None:
        tab, whole, of_one = self._tabs.currentIndex(), self._whole, bool(self._who.value)
        shows_grid = tab == _SKILLS and not of_one
        self._summary.setVisible(not shows_grid)
        advised = self._profiles if shows_grid else []
        self._advice.advise(advised, from_all_dates=self._when.period == ALWAYS)
        if tab == _SKILLS:
            self._show_skills(of_one)
        elif tab == _FACTS:
            self._show_facts()
        elif tab == _WEEKS:
            trend = whole.trend(_WEEKS_SHOWN)
            self._trend.show_weeks(trend)
            self._weeks.show_rows(rows.week_rows(whole, [week for week, _ in trend]))
        else:
            self._games.show_rows(
                rows.sitting_rows(self._profiles[0].played if self._profiles else ())
            )
            self._enable_watch()
        self._show_misses()

    def _show_skills(self, of_one: bool) -> None:
        summaries, grid = self._profiles, self._grid
        skills = skills_shown(summaries, self._year)
        self._skills.setVisible(of_one)
        grid.setVisible(not of_one)
        self._grid_key.setVisible(not of_one)
        if of_one:
            self._skills.show_rows(line for e in summaries for line in rows.skill_rows(e, skills))
            self._skills.choose(self._skills.chosen or self._skills.keys[:1])
            return
        grid.show_class(summaries if skills else [], skills)
        # Until the teacher chooses a cell, the panel follows the advice.
        if summaries and skills and grid.cell in (None, self._advised_cell):
            first = next(iter(groups_to_teach(summaries, self._year)), None)
            pupil = first.pupils[0] if first else summaries[0].pupil
            self._advised_cell = pupil.id, first.skill if first else skills[0]
            grid.choose_cell(*self._advised_cell)

    def _keep_view(self) -> None:
        self._view_was_chosen = True
        self._show_tab()

    def _show_facts(self) -> None:
        # Until the teacher chooses, an empty map gives way to the fullest.
        answers = self._whole.answers_on_map
        if not self._view_was_chosen and not answers(Operation(self._view.value)):
            fullest = max(Operation, key=answers)
            self._view.setCurrentIndex(self._view.values.index(fullest))
        view = self._view.value
        self._facts.setVisible(view == _AS_TEXT)
        self._heat.setVisible(view != _AS_TEXT)
        self._key.setVisible(view != _AS_TEXT)
        self._heat_note.setText("" if view == _AS_TEXT else str(HEAT_NOTES[Operation(view)]))
        if view == _AS_TEXT:
            self._facts.show_rows(rows.fact_rows(self._whole))
        else:
            self._heat.show_facts(Operation(view), self._whole)

    def _show_misses(self) -> None:
        tab = self._tabs.currentIndex()
        self._panel.setVisible(tab in (_SKILLS, _FACTS))
        subject: Skill | Fact | None = None
        pupil = ""
        if tab == _SKILLS:
            subject = next(iter(self._skills.chosen), None)
            if not self._who.value:
                pupil, subject = self._grid.cell or ("", None)
        elif tab == _FACTS:
            listed = next(iter(self._facts.chosen), None)
            subject = listed if self._view.value == _AS_TEXT else self._heat.fact
        self._panel.show_subject(
            subject if self._profiles else None, self._profiles, self._when.period, pupil
        )

    # Doing.

    def _enable_watch(self) -> None:
        chosen = self._games.chosen
        self._watch.setEnabled(any(can_watch(self.desk, self._who.value, key) for key in chosen))

    def _watch_chosen(self) -> None:
        for key in self._games.chosen:
            self.desk.attempt(partial(watch_again, self.desk, self._who.value, key))

    @property
    def _file_name(self) -> str:
        whose = self._who.currentText() if self._who.value else self.desk.class_name
        return f"{msg('Progress')} {whose}".strip()

    def _offer_reports(self) -> None:
        offer_reports(self.desk, [each.pupil for each in self._profiles])

    def _save_workbook(self) -> None:
        # Loaded late, since openpyxl is slow to import.
        from cardtable.school.reports.workbook import progress_workbook

        skills = skills_shown(self._profiles, self._year)
        make = partial(progress_workbook, self._profiles, skills)
        self.desk.save_file(self._file_name, ".xlsx", make)

    def _save_table(self) -> None:
        pupils, period = [each.pupil for each in self._profiles], self._when.period
        read = partial(self._class_summary.with_progress, period=period)

        def save(everyone: list[PupilSummary]) -> None:
            make = partial(spreadsheet, progress_rows(everyone), files.decimal_mark())
            self.desk.save_file(self._file_name, ".csv", make)

        self.desk.tasks.run_for_each(pupils, read, save, "table")


def _widget_with(layout: QLayout) -> QWidget:
    layout.setContentsMargins(0, 0, 0, 0)
    widget = QWidget()
    widget.setLayout(layout)
    return widget
