"""Acts out examples over the table: the picture works itself out, and a hand shows the answer."""

from collections.abc import Callable, Sequence
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.geometry import CARD_ASPECT
from cardtable.coach.examples import Example
from cardtable.coach.pictures import CountOn
from cardtable.stage.looks import PAPER, Glow, Panel, Style, icon, rebus, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.table.help_picture import look_of
from cardtable.table.pointing_hand import point_at
from cardtable.table.window_interface import Timing
from cardtable.words import msg

_STEP_SECONDS, _CHEER_SECONDS = 0.9, 1.1


class ExampleView:
    def __init__(self, window: Timing) -> None:
        self._window, self._timer = window, OneShotTimer(window.refresh)
        self._examples: Sequence[Example] = ()
        self._then: Callable[[], object] = lambda: None
        self._step, self._is_solved = 0, False
        # The wrong choices that have been pressed.
        self._misses: list[int] = []

    @property
    def is_showing(self) -> bool:
        return bool(self._examples)

    def show(self, examples: Sequence[Example], then: Callable[[], object]) -> None:
        """Calls `then` after the last. Like any animation, they are left out at a tempo of 0."""
        self._then = then
        self._begin(examples if self._window.tempo else ())

    def close(self) -> None:
        self._begin(())

    def stop(self) -> None:
        self._timer.cancel()

    def hurry(self) -> None:
        self._timer.ring()

    def _begin(self, examples: Sequence[Example]) -> None:
        self._examples, self._step, self._is_solved, self._misses = examples, 0, False, []
        self.stop()

    def _go_on(self, examples: Sequence[Example]) -> None:
        self._begin(examples)
        if not examples:
            self._then()

    @property
    def _steps(self) -> int:
        picture = self._examples[0].picture
        return len(picture.stops) if picture else 0

    def wait(self) -> None:
        """Sets the timer for the next step. None runs while the hand waits for the child."""
        if not self._examples or self._timer.is_set:
            return
        if self._is_solved:
            go_on = partial(self._go_on, self._examples[1:])
            self._timer.set(_CHEER_SECONDS * self._window.tempo, go_on)
        elif self._step <= self._steps:
            self._timer.set(_STEP_SECONDS * self._window.tempo, self._take_step)

    def _take_step(self) -> None:
        self._step += 1
        if self._step <= self._steps:
            self._window.play_sound(f"count-{self._step}")

    def _choose(self, at: int) -> None:
        self._is_solved = at == self._examples[0].answer
        if self._is_solved:
            self._window.play_sound("right")
        else:
            self._misses.append(at)

    def put(self, sheet: Sheet) -> None:
        example, is_told = self._examples[0], self._step > self._steps
        sheet.veil()
        panel = sheet.area.at_most(900, 530 if example.picture else 420)
        sheet.put("example", panel, PAPER)
        top, body = panel.inset(22, 16).cut_top(72, 12)
        mark, top = top.cut_left(72, 10)
        skip, words = top.cut_right(72, 10)
        sheet.put("example:mark", mark.inset(8), icon("eye", theme.BLUE))
        sheet.label("example:words", words, example.words, 28, theme.INK)
        sheet.caption = str(example.words)
        sheet.button(
            "example:skip",
            skip.centred(60, 56),
            msg("Skip the example"),
            partial(self._go_on, ()),
            icon="skip-ahead",
            style=Style.PALE,
            wordless=True,
            keys=["Escape"],
        )
        if example.picture:
            picture, body = body.cut_bottom(150, 16)
            width = 300 if isinstance(example.picture, CountOn) else 560
            look = look_of(example.picture, min(self._step, self._steps), is_told)
            sheet.put("example:picture", picture.at_most(width, 150), look)
        if example.given:
            given, body = body.shares(1, 1, gap=20)
            sheet.put("example:given", given.at_most(given.w, 190), rebus(example.given))
        for at, box in enumerate(_places_of(example, body)):
            self._put_choice(sheet, at, box, is_told)

    def _put_choice(self, sheet: Sheet, at: int, box: Box, is_told: bool) -> None:
        example, id = self._examples[0], f"example:{at}"
        is_answer = is_told and at == example.answer
        pulse = Pulse(Motion.SHAKE, len(self._misses)) if self._misses[-1:] == [at] else None
        if is_answer:
            pulse = Pulse(Motion.BOUNCE, self._is_solved)
        glow = Glow.CHOSEN if is_answer else Glow.NONE
        sheet.put(id, box, Panel(theme.PALE, 18, raised=True, glow=glow), pulse=pulse)
        sheet.put(f"{id}:face", box.inset(10), rebus(example.choices[at]), pulse=pulse)
        if is_answer and self._is_solved:
            corner = Box.around(box.right - 6, box.y + 8, 72, 72)
            sheet.put("example:star", corner, star(), pulse=pulse)
        elif is_told and not self._is_solved:
            name = msg("The example's answer") if is_answer else msg("Not this one")
            sheet.target(id, box, name, partial(self._choose, at))
            if is_answer:
                sheet.suggested = id
                sheet.raise_layer()
                point_at(sheet, box)


def _places_of(example: Example, room: Box) -> list[Box]:
    lengths = [len(choice.split()) for choice in example.choices]
    if example.in_rows:
        rows = room.at_most(max(lengths) * 92 + 20, room.h).rows(len(lengths), 16)
        return [row.cut_left(n * 92 + 20)[0] for row, n in zip(rows, lengths, strict=True)]
    places = room.at_most(room.w, 250).line(len(lengths), 185, 18)
    return [
        box.fit() if choice.isdigit() or choice.startswith("icon:") else box.fit(CARD_ASPECT * 1.04)
        for box, choice in zip(places, example.choices, strict=True)
    ]
