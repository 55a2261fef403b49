"""Shows one way to work out a fact before the class, a step at a time. Nothing is recorded."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.facts import Fact
from cardtable.coach.ways.diagrams import Diagram
from cardtable.coach.ways.way import Way, equation
from cardtable.play.players import Player
from cardtable.stage.looks import PAPER, Style, avatar
from cardtable.stage.sheet import Sheet
from cardtable.table.diagrams.layout import description_of, put_diagram
from cardtable.ui.controls import tool
from cardtable.ui.landscape_page import LandscapePage
from cardtable.ui.window import Window
from cardtable.words import Msg, msg


class WayBoard(LandscapePage):
    """The teacher moves it on, so the class can answer each question before it is shown."""

    mirrors = False

    def __init__(self, window: Window, fact: Fact, way: Way) -> None:
        super().__init__(window)
        self._fact, self._way, self._at = fact, way, 0
        # Each picture, with how many steps have been answered by then.
        self._frames: list[tuple[int, Diagram]] = [
            *((done, each) for done, step in enumerate(way.steps) for each in step.diagrams),
            (len(way.steps), way.end),
        ]

    @property
    def title(self) -> Msg:
        return self._way.name.label

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        full = self.window.toggle_full_screen
        return tool(sheet, "full", bar, msg("Full screen"), "fullscreen", full, style=Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        steps, (done, diagram) = self._way.steps, self._frames[self._at]
        is_over = done == len(steps)
        side, paper = body.cut_right(280, 14)
        sheet.put("paper", paper, PAPER)
        words, picture = paper.inset(16, 12).cut_top(72, 8)
        whole = equation(self._fact, answered=is_over)
        sheet.caption = str(whole if is_over else steps[done].text)
        sheet.label("question", words, sheet.caption, 44 if is_over else 30, theme.INK)
        put_diagram(sheet, diagram, picture, avatar(Player().animal))
        sheet.target("picture", picture, description_of(diagram), self._go_on)
        buttons, working = side.cut_bottom(64, 14)
        sheet.put("working", working, PAPER)
        heading, lines = working.inset(14).cut_top(60, 8)
        sheet.label("fact", heading, whole, 40, theme.BLUE)
        for at, (step, line) in enumerate(zip(steps[: done + 1], lines.rows(4, 4), strict=False)):
            sheet.label(f"step:{at}", line, step.equation(answered=at < done), 32, theme.INK)
        text, mark = (msg("Start again"), "again") if is_over else (msg("Next"), "next")
        sheet.button(
            "next", buttons, text, self._go_on, icon=mark, style=Style.MAIN, size=24, keys=["n"]
        )
        sheet.suggested = "next"

    def _go_on(self) -> None:
        self._at = (self._at + 1) % len(self._frames)
