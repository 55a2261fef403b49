"""Lets players set a game up: its step, its options, and who sits where."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.options import Options
from cardtable.play.setup import Setup
from cardtable.stage.looks import Button, Panel, Style, rebus
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import choices, switch, tool
from cardtable.ui.landscape_page import LandscapePage
from cardtable.ui.screens.options import put_options
from cardtable.ui.screens.rules import RulesPage
from cardtable.ui.screens.setup_seats import put_count, put_lesson_seats, put_seats
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

_OPTIONS_ON_A_PAGE = 6


class Purpose(Enum):
    """What is being set up decides how much there is to say about the players."""

    PLAY = 1
    LESSON = 2
    LAB = 3


class SetupScreen(LandscapePage):
    def __init__(
        self,
        window: Window,
        setup: Setup,
        done: Callable[[Setup], object],
        purpose: Purpose = Purpose.PLAY,
    ) -> None:
        super().__init__(window)
        self.setup, self._done, self._purpose = setup, done, purpose
        self._tab = "options" if purpose is Purpose.LAB and setup.game.declared else "steps"
        self._inventing = False

    @property
    def title(self) -> Msg:
        return self.setup.game.about.title

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        tabs = {"steps": msg("Steps"), "options": msg("Options"), "players": msg("Players")}
        icons = ["ladder", "sliders", "friend"]
        if not self.setup.game.declared:
            del tabs["options"], icons[1]
        box, bar = bar.cut_right(170 * len(tabs), 10)
        choices(
            sheet, "tab", box, tabs, self._tab, self._show, icons=icons, style=Style.PAPER, size=20
        )
        return bar

    def _show(self, tab: str) -> None:
        self._tab = tab

    def change(self, setup: Setup) -> None:
        self.setup = setup

    def _change_options(self, changes: Options) -> None:
        self.setup = self.setup.with_options(changes)

    def fill(self, sheet: Sheet, body: Box) -> None:
        foot, body = body.cut_bottom(58, 14)
        playing = self._purpose is Purpose.PLAY
        text, mark = (msg("Play"), "play") if playing else (msg("Done"), "check")
        foot = tool(sheet, "done", foot, text, mark, self._finish, width=230, style=Style.MAIN)
        foot = tool(
            sheet,
            "rules",
            foot,
            msg("Rules"),
            "rules",
            self._show_rules,
            width=160,
            style=Style.PAPER,
        )
        sheet.suggested = "done"
        if self._tab == "steps":
            self._put_steps(sheet, body, foot)
        elif self._tab == "options":
            self._put_options(sheet, body, foot)
        else:
            put_count(
                sheet,
                foot if playing else body.centred(700, 80).moved(0, -150),
                self.setup,
                self.change,
            )
            if playing:
                put_seats(self.window, sheet, body, lambda: self.setup, self.change)
            elif self._purpose is Purpose.LESSON:
                put_lesson_seats(
                    sheet, body.centred(860, 260).moved(0, 60), self.setup, self.change
                )

    def _put_options(self, sheet: Sheet, body: Box, foot: Box) -> None:
        shown = self.setup.game.declared
        if len(shown) > _OPTIONS_ON_A_PAGE and any(each.inventive for each in shown):
            pages = {False: msg("The usual rules"), True: msg("Rules to invent with")}
            turn, box = partial(setattr, self, "_inventing"), foot.cut_left(520)[0]
            choices(
                sheet,
                "inventing",
                box,
                pages,
                self._inventing,
                turn,
                icons=("rules", "pencil"),
                style=Style.PAPER,
            )
            shown = tuple(each for each in shown if each.inventive == self._inventing)
        put_options(self.window, sheet, body, lambda: self.setup.game, self._change_options, shown)

    def _finish(self) -> None:
        if self._purpose is not Purpose.PLAY:
            self.window.pop()
        self._done(self.setup)

    def _show_rules(self) -> None:
        self.window.push(RulesPage(self.window, self.setup.game, self.speaks))

    def _put_steps(self, sheet: Sheet, body: Box, foot: Box) -> None:
        game, current = self.setup.game, self.setup.step
        is_long = len(game.ladder) > 9
        across = 5 if is_long else 2 if len(game.ladder) == 4 else 3
        rows = [game.ladder[at : at + across] for at in range(0, len(game.ladder), across)]
        for steps, row in zip(
            rows, body.at_most(body.w, 240 * len(rows)).rows(len(rows), 16), strict=True
        ):
            for step, box in zip(
                steps, row.line(len(steps), min(330, (row.w + 16) / across - 16), 16), strict=True
            ):
                id, chosen = f"step:{step.key}", step == current
                sheet.put(
                    id, box, Button(style=Style.MAIN if chosen else Style.PAPER, chosen=chosen)
                )
                words, picture = box.inset(*(8, 8) if is_long else (18, 14)).cut_bottom(44, 6)
                sheet.put(
                    f"{id}:picture",
                    picture.inset(40 if is_long else 30, 0).at_most(999, 120),
                    rebus(step.picture),
                )
                sheet.label(f"{id}:name", words, step.name, 18 if is_long else 25, theme.INK)
                rung = str(game.ladder.index(step) + 1)
                sheet.label(
                    f"{id}:rung",
                    Box(box.x + 12, box.y + 12, 34, 34),
                    rung,
                    20,
                    backing=Panel(theme.NAVY),
                )
                name = msg("{name} (chosen)", name=step.name) if chosen else step.name
                sheet.target(id, box, name, partial(self.change, self.setup.at_step(step)))
        if game.long_game:
            on, short = self.setup.is_long, (current or game.ladder[0]).options
            changes = {key: short[key] for key in game.long_game} if on else game.long_game
            flip = partial(self._change_options, changes)
            switch(sheet, "long", foot.cut_left(280)[0], msg("Long game"), on, flip)
