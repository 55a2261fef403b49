"""The grown-ups' gate: four numbers written as words, or the teacher's PIN."""

from collections.abc import Callable

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.chance import Dice
from cardtable.play.starting import fresh_seed
from cardtable.school import pin
from cardtable.ui.screen import Popup
from cardtable.ui.stage.looks import Panel, Style
from cardtable.ui.stage.sheet import Action, Sheet
from cardtable.ui.table.pad import put_digits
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


class CodePad(Popup):
    """Takes four digits, then closes and hands them on."""

    def __init__(
        self, window: Window, title: Msg, words: Msg, done: Callable[[str], object]
    ) -> None:
        super().__init__(window, title, (560, 420))
        self.words, self._done, self._typed = words, done, ""

    @property
    def speaks(self) -> bool:
        return False

    def fill(self, sheet: Sheet, body: Box) -> None:
        digits, body = body.cut_bottom(150, 16)
        entry, words = body.cut_bottom(56, 8)
        sheet.label("words", words, self.words, 25, theme.INK)
        for at, box in enumerate(entry.line(pin.LENGTH, 56, 12)):
            mark = "•" * (at < len(self._typed))
            sheet.label(f"typed:{at}", box, mark, 34, theme.INK, backing=Panel(theme.PALE, 12))
        put_digits(sheet, digits, self._type, Style.QUIET)

    def _type(self, digit: int) -> None:
        self._typed += str(digit)
        if len(self._typed) == pin.LENGTH:
            self.window.pop()
            self._done(self._typed)


def behind_gate(window: Window, action: Action) -> None:
    """One wrong code shuts the gate, and the next asks for other numbers."""
    folder = window.laptop.folder
    # Shuffled, they are all different, so that leaning on one key never passes.
    numbers = Dice(fresh_seed()).shuffled(_WORDS)[: pin.LENGTH]

    def check(typed: str) -> None:
        if (
            pin.is_pin(folder, typed)
            if pin.has_pin(folder)
            else typed == "".join(map(str, numbers))
        ):
            window.unlocked = True
            action()
        else:
            window.tell(msg("That was not it. Please ask a grown-up."))

    if window.unlocked:
        action()
        return
    words = msg("Type these numbers:\n{numbers}", numbers=[_WORDS[each] for each in numbers])
    words = msg("Type the PIN.") if pin.has_pin(folder) else words
    window.push(CodePad(window, msg("For grown-ups"), words, check))
