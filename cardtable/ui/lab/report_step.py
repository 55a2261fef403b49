"""Shows the lab's last step, where the class explains its chart and an adult saves the report."""

from collections.abc import Callable
from functools import partial

from cardtable.art import theme
from cardtable.art.bar_charts import paint_chart
from cardtable.art.box import Box
from cardtable.lab.notes import LONGEST_EXPLANATION, LONGEST_NAMES
from cardtable.lab.pair_tables import pair_tables
from cardtable.lab.spreadsheet import game_rows
from cardtable.lab.verdict import judge
from cardtable.paper.document import Paper
from cardtable.paper.lab_charts import chart_of
from cardtable.paper.lab_report import lab_report
from cardtable.school.reports.exports import spreadsheet
from cardtable.stage.looks import Art, Panel, Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import tool
from cardtable.ui.files import decimal_mark, paper_size
from cardtable.ui.lab.autosave import NotebookAutosave
from cardtable.ui.lab.common import FOOT, put_advice, save_behind_gate
from cardtable.ui.lab.why_page import WhyPage
from cardtable.ui.landscape_page import CARD, LandscapePage
from cardtable.ui.window import Window
from cardtable.words import Msg, msg


class ReportStep(LandscapePage):
    def __init__(self, window: Window, autosave: NotebookAutosave, margins: bool) -> None:
        super().__init__(window)
        self._autosave, self._run, self._margins = autosave, autosave.run, margins
        self._to_begin = not autosave.run.notes.explanation

    @property
    def title(self) -> Msg:
        return msg("Why did that happen?")

    def composed(self) -> None:
        self._autosave.save()
        if self._to_begin:
            self._to_begin = False
            self.window.activate("explanation")

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        if not (tables := pair_tables(self._run.experiment)):
            return bar
        show, text = lambda: self.window.push(WhyPage(self.window, tables)), msg("Count the ways")
        return tool(sheet, "why", bar, text, "hint", show, width=230, style=Style.MAIN)

    def fill(self, sheet: Sheet, body: Box) -> None:
        foot, body = body.cut_bottom(FOOT, 14)
        for id, text, mark, make, style in (
            ("pdf", msg("Save the report (PDF)"), "print", self._pdf, Style.MAIN),
            ("csv", msg("Save the data (CSV)"), "sheet", self._csv, Style.PAPER),
        ):
            save = partial(self._save, f".{id}", make)
            foot = tool(sheet, id, foot, text, mark, save, width=250, style=style)
        advice = msg("What you write is kept in the notebook.")
        if self.laptop.lesson and self.laptop.playing:
            advice = msg("Your teacher will see what you write.")
        put_advice(sheet, foot, advice)
        found, writing = body.shares(2, 1, gap=12)
        self._put_found(sheet, found)
        self._put_writing(sheet, writing)

    def _put_found(self, sheet: Sheet, box: Box) -> None:
        run, question = self._run, self._run.experiment.question
        verdict = judge(run.experiment, run.samples, question)
        sheet.put("chart:paper", box, CARD)
        headline, box = box.inset(10).cut_top(58, 4)
        sheet.label("found", headline, verdict.headline, 26, backing=Panel(theme.NAVY))
        chart = chart_of(run, question, verdict, self._margins)
        name = "\n".join((chart.title, *chart.words))
        sheet.put("chart", box, Art(paint_chart, (chart,)), name=name)

    def _put_writing(self, sheet: Sheet, box: Box) -> None:
        notes = self._run.notes
        sheet.put("writing", box, CARD)
        label, box = box.inset(14, 12).cut_top(30, 2)
        name = msg("Our names")
        sheet.label("names:label", label, name, 21, theme.INK, align="left")
        field, box = box.cut_top(50, 8)
        write = partial(setattr, notes, "names")
        sheet.field("names", field, name, notes.names, write, longest=LONGEST_NAMES)
        label, field = box.cut_top(30, 2)
        name = msg("Our explanation")
        sheet.label("explanation:label", label, name, 21, theme.INK, align="left")
        sheet.field(
            "explanation",
            field,
            name,
            notes.explanation,
            partial(setattr, notes, "explanation"),
            placeholder=msg("We think it is because…"),
            longest=LONGEST_EXPLANATION,
            several_lines=True,
        )

    def _save(self, suffix: str, make: Callable[[], bytes]) -> None:
        save_behind_gate(self.window, self._run.experiment.heading, suffix, make)

    def _pdf(self) -> bytes:
        return lab_report(Paper(paper_size(self.window)), self._run, self._margins)

    def _csv(self) -> bytes:
        return spreadsheet(game_rows(self._run), decimal_mark())
