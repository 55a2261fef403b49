"""Shows the illustrated rules for the options in force, and introduces a new step."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.about import ORIGIN_NAMES, Origin, Rule, Step
from cardtable.engine.game import AnyGame
from cardtable.school.lessons import Activity
from cardtable.stage.looks import Panel, Style, rebus
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager
from cardtable.ui.screen import Popup
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

# More than this would be cramped on the smallest screen.
_MOST_ON_A_PAGE = 8
_MEANINGS = {
    Origin.RULING: msg("The game's authors left this open, so Cardtable has settled it."),
    Origin.HOUSE: msg("This rule is not in the original game. Cardtable has added it."),
}


class _RulesPopup(Popup):
    def __init__(
        self, window: Window, title: Msg, rules: Sequence[Rule], aloud: bool, spare: float
    ) -> None:
        pages = max(1, ceil(len(rules) / _MOST_ON_A_PAGE))
        self._on_a_page = max(1, ceil(len(rules) / pages))
        self._foot = 56 if pages > 1 else 0
        super().__init__(window, title, (940, 100 + spare + self._foot + 92 * self._on_a_page))
        self._rules, self._aloud, self._pager = rules, aloud, Pager()

    @property
    def speaks(self) -> bool:
        return self._aloud

    def put_rules(self, sheet: Sheet, box: Box) -> None:
        shown = self._pager.slice(self._rules, self._on_a_page)
        if self._foot:
            foot, box = box.cut_bottom(self._foot - 6, 6)
            self._pager.buttons(sheet, foot, Style.MAIN)
        rows = zip(shown, box.rows(self._on_a_page, 5), strict=False)
        for at, (rule, row) in enumerate(rows, start=self._pager.page * self._on_a_page):
            sheet.put(f"rule:{at}", row, Panel(theme.PALE, 12))
            picture, words = row.inset(10, 4).cut_left(230, 16)
            sheet.put(f"rule:{at}:picture", picture, rebus(rule.picture))
            if origin := ORIGIN_NAMES.get(rule.origin):
                tag, words = words.cut_right(124, 8)
                explain = partial(self.window.tell, _MEANINGS[rule.origin])
                place = tag.centred(124, 48)
                sheet.button(f"rule:{at}:origin", place, origin, explain, style=Style.SKY, size=16)
            sheet.label(
                f"rule:{at}:text", words, rule.text, 22, theme.INK, align="left", bold=False
            )
        sheet.spoken = " ".join(str(rule.text) for rule in shown)


class RulesPage(_RulesPopup):
    def __init__(
        self,
        window: Window,
        game: AnyGame,
        aloud: bool,
        activity: Activity | None = None,
        names: Sequence[str] = (),
    ) -> None:
        name, rules = game.about.title, game.rules()
        rules = [*(Rule(each, "icon:friend") for each in game.handicaps_in_words(names)), *rules]
        if activity and activity.own_rule:
            own = msg("Our own rule: {rule}", rule=activity.own_rule)
            rules = [*rules, Rule(own, "icon:pencil")]
        title = msg("How to play {game}", game=activity.title if activity else name)
        super().__init__(window, title, rules, aloud, 0)

    def fill(self, sheet: Sheet, body: Box) -> None:
        self.put_rules(sheet, body)
        lesson = self.laptop.lesson
        if not lesson or lesson.voice:
            place, read = (
                Box(body.right - 124, body.y - 62, 56, 48),
                partial(self._read, sheet.spoken),
            )
            sheet.button(
                "read",
                place,
                msg("Read aloud"),
                read,
                icon="speak",
                style=Style.PAPER,
                wordless=True,
            )

    def _read(self, text: str) -> None:
        if trouble := self.window.voice.trouble:
            self.window.tell(trouble)
        else:
            self.window.voice.say(text)


class NewStep(_RulesPopup):
    def __init__(self, window: Window, step: Step, rules: Sequence[Rule], aloud: bool) -> None:
        super().__init__(window, msg("Something new: {step}", step=step.name), rules, aloud, 80)

    def fill(self, sheet: Sheet, body: Box) -> None:
        button, body = body.cut_bottom(62, 14)
        self.put_rules(sheet, body)
        place = button.centred(240, 58)
        sheet.button(
            "play", place, msg("Play"), self.window.pop, icon="play", style=Style.MAIN, size=24
        )
        sheet.suggested = "play"
