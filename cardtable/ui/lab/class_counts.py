"""Lets a class enter its own counts: hands in a vote, and games played with paper cards."""

from collections.abc import Callable
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.lab.measures import DRAWS, FIRST, LENGTH, Measure, sides
from cardtable.lab.notes import MOST_PAPER_GAMES
from cardtable.stage.looks import Panel, Style, icon
from cardtable.stage.sheet import Action, Sheet
from cardtable.stage.stepper import stepper
from cardtable.ui.controls import actions
from cardtable.ui.lab.autosave import NotebookAutosave
from cardtable.ui.lab.common import picture_button, put_number_pad
from cardtable.ui.screen import Popup
from cardtable.ui.window import Window
from cardtable.words import Msg, msg, nmsg

_LAST_SHOWN = 12


class HandCount(Popup):
    def __init__(self, window: Window, answer: Msg, done: Callable[[int], None]) -> None:
        super().__init__(window, msg("How many hands for “{answer}”?", answer=answer), (680, 400))
        self._done, self._typed = done, ""

    def fill(self, sheet: Sheet, body: Box) -> None:
        button, pad = body.cut_bottom(62, 16)
        put_number_pad(sheet, pad, self._typed, 2, partial(setattr, self, "_typed"))
        actions(sheet, button.cut_bottom(6)[1], ("ok", msg("OK"), "check", self._finish))
        sheet.suggested = "ok"

    def _finish(self) -> None:
        self._done(int(self._typed or 0))
        self.window.pop()


class PaperGames(Popup):
    def __init__(self, window: Window, autosave: NotebookAutosave, measure: Measure) -> None:
        super().__init__(window, msg("Played with paper cards"), (860, 560))
        self._autosave, self._notes, self._measure = autosave, autosave.run.notes, measure
        self._variants = autosave.run.experiment.variants
        self._at, self._typed = 0, ""

    def composed(self) -> None:
        self._autosave.save()

    def fill(self, sheet: Sheet, body: Box) -> None:
        which, body = body.cut_top(52, 6)
        named = {at: variant.name for at, variant in enumerate(self._variants)}
        stepper(
            sheet,
            "variant",
            which,
            named,
            self._at,
            partial(setattr, self, "_at"),
            of=msg("Rules"),
            size=26,
        )
        asked, body = body.cut_top(54, 6)
        sheet.caption = str(self._asked())
        sheet.label("asked", asked, sheet.caption, 22, theme.INK)
        buttons, body = body.cut_bottom(62, 12)
        so_far, body = body.cut_bottom(52, 14)
        entered = self._notes.on_paper(self._measure, self._at)
        back = partial(self._notes.take_back, self._measure, self._at) if entered else None
        add: Action | None = partial(self._add, int(self._typed)) if self._typed else None
        last = ("add", msg("Add this game"), "plus", add)
        if self._measure.is_share:
            self._put_outcomes(sheet, body)
            last = ("done", msg("Done"), "check", self.window.pop)
        else:
            put_number_pad(sheet, body, self._typed, 4, partial(setattr, self, "_typed"))
        said = nmsg("{n} game", "{n} games", n=len(entered))
        if entered:
            outcomes = {amount: text for amount, text, _ in self._outcomes()}
            shown = [outcomes[each] if outcomes else int(each) for each in entered[-_LAST_SHOWN:]]
            said = msg("{option}: {value}", option=said, value=shown)
        sheet.label("so-far", so_far, said, 20, theme.INK, bold=False, backing=Panel(theme.PALE))
        actions(sheet, buttons.cut_bottom(6)[1], ("take-back", msg("Undo"), "undo", back), last)
        sheet.suggested = last[0] if last[3] else "close"

    def _asked(self) -> Msg:
        if self._measure is LENGTH:
            return msg("How many moves did your game have? Count every player's.")
        if self._measure.is_share:
            return msg("How did your game end?")
        return self._measure.name

    def _outcomes(self) -> list[tuple[float, Msg, str]]:
        if self._measure is DRAWS:
            return [(1, msg("A draw"), "same"), (0, msg("Somebody won"), "trophy")]
        if self._measure is not FIRST:
            return []
        two = sides(self._variants[self._at].game) == 2
        return [
            (1, msg("The first player won"), "flag"),
            (0.5, msg("A draw") if two else msg("The first player and one other won"), "same"),
            (0, msg("The first player lost"), "friend"),
        ]

    def _put_outcomes(self, sheet: Sheet, box: Box) -> None:
        outcomes = self._outcomes()
        for (amount, text, mark), place in zip(
            outcomes, box.line(len(outcomes), 260, 12), strict=True
        ):
            picture, add = icon(mark, theme.NAVY), partial(self._add, amount)
            picture_button(sheet, f"outcome:{amount}", place, picture, text, add, style=Style.PALE)

    def _add(self, amount: float) -> None:
        if len(self._notes.on_paper(self._measure, self._at)) >= MOST_PAPER_GAMES:
            self.window.tell(msg("There is no room for more paper games with these rules."))
            return
        self._notes.paper.append((self._measure.key, self._at, amount))
        self._typed = ""
