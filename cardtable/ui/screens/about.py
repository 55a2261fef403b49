"""Shows the credits, and other people's licences."""

import textwrap
from functools import partial
from pathlib import Path

from cardtable import __version__
from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.props import paint_logo
from cardtable.credits import PARTS
from cardtable.resources import resource_folder
from cardtable.stage.looks import PAPER, Art, Panel, Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager
from cardtable.ui.landscape_page import LandscapePage
from cardtable.ui.window import Window
from cardtable.words import msg

_LINES_A_PAGE = 24


class AboutPage(LandscapePage):
    title = msg("About")

    def fill(self, sheet: Sheet, body: Box) -> None:
        paper = body.at_most(1000, 520)
        sheet.put("paper", paper, PAPER)
        top, rest = paper.inset(24, 12).cut_top(56, 2)
        logo, name = top.cut_left(56, 16)
        sheet.put("logo", logo, Art(paint_logo))
        sheet.label("name", name, f"Cardtable {__version__}", 38, theme.INK, align="left")
        parts, words = rest.cut_bottom(264, 4)
        paragraphs = (
            msg("Cardtable is free software under the MIT licence. It never uses the internet."),
            msg(
                "The Oiler deck and its nine games come from Oiler (oiler.education). "
                "Cardtable is independent of them, and its art and words are its own."
            ),
            msg("The translations are model-translated. Corrections are welcome."),
            msg(
                "It is built with the software below. Qt's libraries may be replaced with your own."
            ),
        )
        for at, box in enumerate(words.rows(len(paragraphs))):
            sheet.label(f"words:{at}", box, paragraphs[at], 21, theme.INK, align="left", bold=False)
        for part, box in zip(
            PARTS, parts.grid(5, -(-len(PARTS) // 5), 6)[: len(PARTS)], strict=True
        ):
            text, path = (
                f"{part.name}\n{part.licence}",
                resource_folder("licences") / f"{part.name}.txt",
            )
            if path.exists():
                read = partial(self._read, path)
                sheet.button(f"part:{part.name}", box, text, read, style=Style.PALE, size=16)
            else:
                sheet.label(
                    f"part:{part.name}", box, text, 16, theme.INK, backing=Panel(theme.PALE)
                )

    def _read(self, path: Path) -> None:
        self.window.push(_Licence(self.window, path))


class _Licence(LandscapePage):
    def __init__(self, window: Window, path: Path) -> None:
        super().__init__(window)
        self._name, self._pager = path.stem, Pager()
        written = path.read_text("utf-8", "replace").splitlines()
        self._lines = [part for line in written for part in textwrap.wrap(line, 110) or [""]]

    @property
    def title(self) -> str:
        return self._name

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._shown = self._pager.slice(self._lines, _LINES_A_PAGE)
        return self._pager.buttons(sheet, bar)

    def fill(self, sheet: Sheet, body: Box) -> None:
        sheet.put("paper", body, PAPER)
        sheet.label(
            "text",
            body.inset(20, 12),
            "\n".join(self._shown),
            17,
            theme.INK,
            align="left",
            bold=False,
        )
