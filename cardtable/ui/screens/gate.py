"""Shows the grown-ups' gate, which asks for the PIN, or for four numbers written as words."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.chance import Dice
from cardtable.play.starting import fresh_seed
from cardtable.school import locks, pin
from cardtable.stage.looks import Panel, Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.table.keypad import put_digits
from cardtable.ui.prompt import Prompt
from cardtable.ui.screen import Popup
from cardtable.ui.screens.text_prompt import TextPrompt
from cardtable.ui.window import Window
from cardtable.words import Msg, Problem, msg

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
_NO_PIN_YET = msg(
    "This is a pupil's laptop, and its class's PIN has not reached it yet. "
    "Open the desk on the teacher's laptop first."
)
_UNREADABLE = msg("Cardtable cannot read its saved data just now, so this stays locked.")


class CodePad(Popup):
    """Takes `length` digits, then closes and hands them on."""

    def __init__(
        self,
        window: Window,
        words: Msg,
        done: Callable[[str], object],
        length: int = pin.LENGTH,
        forgotten: Action | None = None,
    ) -> None:
        super().__init__(window, msg("For grown-ups"), (560, 420))
        self._forgotten = forgotten
        self.words, self._done, self._length, self._typed = words, done, length, ""

    @property
    def speaks(self) -> bool:
        return False

    def fill(self, sheet: Sheet, body: Box) -> None:
        digits, body = body.cut_bottom(150, 16)
        entry, words = body.cut_bottom(56, 8)
        if self._forgotten:
            box, words = words.cut_right(230, 8)
            text, place = msg("Forgot the PIN?"), box.at_most(230, 52)
            sheet.button("forgot", place, text, self._forgotten, style=Style.PALE, size=19)
        sheet.label("words", words, self.words, 25, theme.INK)
        sheet.unmirrored.append(entry)
        for at, box in enumerate(entry.line(self._length, 56, 12)):
            mark = "•" * (at < len(self._typed))
            sheet.label(f"typed:{at}", box, mark, 34, theme.INK, backing=Panel(theme.PALE, 12))
        put_digits(sheet, digits, self._type, Style.QUIET)

    def _type(self, digit: int) -> None:
        self._typed += str(digit)
        if len(self._typed) == self._length:
            self.window.pop()
            self._done(self._typed)


def behind_gate(window: Window, action: Action, *, shows_nothing: bool = False) -> None:
    """Runs `action` once a grown-up has typed the PIN, or the spelled numbers where none is set.

    While a PIN is needed and none is known, only an action that `shows_nothing` of a class, such
    as quitting, can be reached, by the numbers.
    """
    if window.unlocked:
        action()
        return
    digests, gate = locks.pin_digests(window.laptop), _Gate(window, action)
    if digests and window.laptop.wrong_codes < _FREE_TRIES:
        gate.ask_pin(digests)
    elif digests:
        gate.ask_numbers(partial(gate.ask_pin, digests))
    elif digests is None or shows_nothing:
        gate.ask_numbers(gate.let_in)
    else:
        words = _UNREADABLE if locks.is_unread(window.laptop) else _NO_PIN_YET
        window.push(Prompt(window, words, picture="lock"))


class _Gate:
    """One wrong code shuts the gate, and the next try asks for other numbers."""

    def __init__(self, window: Window, action: Action) -> None:
        self._window, self._laptop, self._action = window, window.laptop, action

    def let_in(self) -> None:
        self._window.unlocked, self._laptop.wrong_codes = True, 0
        self._action()

    def ask_numbers(self, then: Action) -> None:
        length = _LONG_CODE if self._laptop.wrong_codes >= _FREE_TRIES else pin.LENGTH
        # Shuffled, they are all different, so that leaning on one key never passes.
        numbers = Dice(fresh_seed()).shuffled(_WORDS)[:length]
        words = msg("Type these numbers:\n{numbers}", numbers=[_WORDS[each] for each in numbers])
        code = "".join(map(str, numbers))
        self._ask(words, lambda typed: then() if typed == code else self._refuse(), length)

    def ask_pin(self, digests: set[str]) -> None:
        def check(typed: str) -> None:
            self.let_in() if pin.digest_of(typed) in digests else self._refuse()

        title, words = msg("Recovery code"), msg("Type the recovery code from the class card.")
        box = TextPrompt(
            self._window, "code", title, words, lambda _: self._recovered(), self._fault_of
        )
        self._ask(msg("Type the PIN."), check, forgotten=partial(self._window.replace, box))

    def _fault_of(self, code: str) -> Msg | None:
        if locks.is_recovery_code(self._laptop, code):
            return None
        return msg("That is not the recovery code of a class on this laptop.")

    def _recovered(self) -> None:
        """Only the desk can change a class's PIN. Elsewhere the code just stands in for it."""
        if self._laptop.joined_classes or not (folder := self._laptop.folder):
            self.let_in()
        else:
            self._ask(msg("Choose a new PIN."), partial(self._ask_again, folder))

    def _ask_again(self, folder: Path, first: str) -> None:
        def save(second: str) -> None:
            if second != first:
                self._recovered()
                self._window.tell(msg("The two were not the same, so nothing was changed."))
                return
            try:
                pin.set_pin(folder, first)
                locks.share_pin(self._laptop)
                self._window.classroom.send()
            except Problem as problem:
                self._window.tell(problem)
            else:
                self.let_in()

        self._ask(msg("Type it once more."), save)

    def _ask(
        self,
        words: Msg,
        done: Callable[[str], object],
        length: int = pin.LENGTH,
        forgotten: Action | None = None,
    ) -> None:
        self._window.push(CodePad(self._window, words, done, length, forgotten))

    def _refuse(self) -> None:
        self._laptop.wrong_codes += 1
        self._window.tell(msg("That was not it. Please ask a grown-up."))
