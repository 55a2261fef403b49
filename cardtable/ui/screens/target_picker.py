"""Lets the players pick the target, or roll a die for it."""

from collections.abc import Callable, Sequence
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.props import paint_die
from cardtable.engine.chance import Dice
from cardtable.engine.options import Number
from cardtable.play.setup import Setup
from cardtable.play.starting import fresh_seed
from cardtable.stage.looks import Art, Panel, Style
from cardtable.stage.sheet import Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.ui.landscape_page import PILL, PageWithHand
from cardtable.ui.window import Window
from cardtable.words import msg, number

# Twelve faces that play well in both games.
DIE_FACES = range(5, 17)
_TUMBLES = 8


class TargetPicker(PageWithHand):
    title = msg("Pick the target")

    def __init__(self, window: Window, setup: Setup, start: Callable[[Setup], None]) -> None:
        super().__init__(window)
        self._setup, self._start = setup, start
        self._option = next(each for each in setup.game.declared if each.key == "target")
        self._face, self._tumbles = 12, 0
        self._timer = OneShotTimer(window.refresh)

    def fill(self, sheet: Sheet, body: Box) -> None:
        assert isinstance(self._option, Number)
        values = self._option.values(self._setup.game.options)
        note, body = body.cut_bottom(44, 14)
        sheet.label("note", note, self._option.help, 21, theme.INK, bold=False, backing=PILL)
        die, numbers = body.cut_right(240, 24)
        sheet.unmirrored.append(numbers)
        columns = 5 if len(values) <= 20 else 9
        places = numbers.packed(-(-len(values) // columns), columns, 12, 1.15)
        landed = self._timer.is_set and not self._tumbles
        current = self._face if landed else self._setup.game.options["target"]
        for value, box in zip(values, places, strict=False):
            style = Style.MAIN if value == current else Style.PAPER
            pick = partial(self._pick, value)
            sheet.button(
                f"target:{value}",
                box,
                number(value),
                pick,
                style=style,
                size=box.h * 0.52,
                chosen=value == current,
            )
        die = die.at_most(240, 310)
        sheet.put("die-ground", die, Panel(theme.NAVY, 24, raised=True))
        words, cube = die.inset(16).cut_bottom(56, 6)
        cube = cube.fit().inset(10 * (self._tumbles % 2))
        sheet.put("die-face", cube, Art(paint_die, (self._face,)))
        sheet.label("die-words", words, msg("Roll the die"), 27)
        sheet.target("die", die, msg("Roll the die"), self._roll, keys=["d"])
        sheet.suggested = f"target:{current}"
        sheet.caption = str(msg("Make {target}", target=self._face) if landed else self.title)

    def _pick(self, value: int) -> None:
        self._start(self._setup.with_options({"target": value}))

    @property
    def _die_faces(self) -> Sequence[int]:
        """A game with larger targets has twelve of those on its die."""
        assert isinstance(self._option, Number)
        values = self._option.values(self._setup.game.options)
        return DIE_FACES if set(DIE_FACES) <= set(values) else values[-len(DIE_FACES) - 1 : -1]

    def _roll(self) -> None:
        if not self._timer.is_set:
            self._tumbles = _TUMBLES
            self._tumble()

    def _tumble(self) -> None:
        self._tumbles -= 1
        self._face = Dice(fresh_seed()).choice(self._die_faces)
        if self._tumbles:
            self._timer.set(0.09 * self.window.slowness, self._tumble)
        else:
            self._timer.set(1.3 * self.window.tempo, partial(self._pick, self._face))

    def covered(self) -> None:
        super().covered()
        self._timer.cancel()
