"""The grown-ups' gate: four numbers written as words, or the teacher's PIN."""

from collections.abc import Callable
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.chance import Dice
from cardtable.play.starting import fresh_seed
from cardtable.school import pin
from cardtable.stage.looks import Panel, Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.table.keypad import put_digits
from cardtable.ui.screen import Popup
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

_WORDS = {
    1: msg("one"),
    2: msg("two"),
    3: msg("three"),
    4: msg("four"),
    5: msg("five"),
    6: msg("six"),
    7: msg("seven"),
    8: msg("eight"),
    9: msg("nine"),
}
# After this many wrong codes in a row the gate asks for more, so that mashing never adds up.
_FREE_TRIES = 3
_LONG_CODE = 7


class CodePad(Popup):
    """Takes `length` digits, then closes and hands them on."""

    def __init__(
        self,
        window: Window,
        title: Msg | str,
        words: Msg,
        done: Callable[[str], object],
        length: int = pin.LENGTH,
    ) -> None:
        super().__init__(window, title, (560, 420))
        self.words, self._done, self._length, self._typed = words, done, length, ""

    @property
    def speaks(self) -> bool:
        return False

    def fill(self, sheet: Sheet, body: Box) -> None:
        digits, body = body.cut_bottom(150, 16)
        entry, words = body.cut_bottom(56, 8)
        sheet.label("words", words, self.words, 25, theme.INK)
        for at, box in enumerate(entry.line(self._length, 56, 12)):
            mark = "•" * (at < len(self._typed))
            sheet.label(f"typed:{at}", box, mark, 34, theme.INK, backing=Panel(theme.PALE, 12))
        put_digits(sheet, digits, self._type, Style.QUIET)

    def _type(self, digit: int) -> None:
        self._typed += str(digit)
        if len(self._typed) == self._length:
            self.window.pop()
            self._done(self._typed)


def behind_gate(window: Window, action: Action) -> None:
    """One wrong code shuts the gate, and the next asks for other numbers."""
    laptop = window.laptop
    wary, has_pin = laptop.wrong_codes >= _FREE_TRIES, pin.stored_digest(laptop.folder)
    # Shuffled, they are all different, so that leaning on one key never passes.
    numbers = Dice(fresh_seed()).shuffled(_WORDS)[: _LONG_CODE if wary else pin.LENGTH]

    def ask(words: Msg, length: int, is_right: Callable[[str], bool], then: Action) -> None:
        def check(typed: str) -> None:
            if is_right(typed):
                then()
            else:
                laptop.wrong_codes += 1
                window.tell(msg("That was not it. Please ask a grown-up."))

        window.push(CodePad(window, msg("For grown-ups"), words, check, length))

    def let_in() -> None:
        window.unlocked, laptop.wrong_codes = True, 0
        action()

    def ask_pin() -> None:
        ask(msg("Type the PIN."), pin.LENGTH, partial(pin.is_pin, laptop.folder), let_in)

    if window.unlocked:
        action()
    elif has_pin and not wary:
        ask_pin()
    else:
        words = msg("Type these numbers:\n{numbers}", numbers=[_WORDS[each] for each in numbers])
        code = "".join(map(str, numbers))
        ask(words, len(code), lambda typed: typed == code, ask_pin if has_pin else let_in)
