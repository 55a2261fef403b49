"""Lets a child invent a game by changing rules on picture cards, and play it at once."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.game import AnyGame
from cardtable.engine.options import Option, Options, Text
from cardtable.games import new_game
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.rule_pictures import picture_of
from cardtable.play.setup import Setup, usual_players
from cardtable.school.lessons import Activity
from cardtable.stage.looks import Glow, Panel, Style, icon, rebus
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.controls import Pager, Words, choices, tool
from cardtable.ui.lab.common import FOOT, GamePicker
from cardtable.ui.lab.invention_name import InventionName
from cardtable.ui.lab.rules_step import RulesStep
from cardtable.ui.lab.try_rules import try_out
from cardtable.ui.landscape_page import LandscapePage
from cardtable.ui.screens.options import put_option
from cardtable.ui.screens.rules import RulesPage
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

_ROWS, _COLUMNS = 2, 3


def invent(window: Window) -> None:
    window.push(GamePicker(window, lambda game: window.replace(InventGame(window, game))))


class InventGame(LandscapePage):
    def __init__(self, window: Window, game: AnyGame, kept: Activity | None = None) -> None:
        """`kept` is the invention that is being changed, if it is not a new one."""
        super().__init__(window)
        self._usual = new_game(game.name) if kept else game
        self._setup = Setup(game, usual_players(game))
        self._pager = Pager()
        # One for the whole visit, so that going back to change a rule loses nothing typed.
        self._naming = InventionName(window, game, kept)

    @property
    def game(self) -> AnyGame:
        return self._setup.game

    @property
    def title(self) -> Msg:
        return msg("Invent a game from {game}", game=self.game.about.title)

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        # None stands for the number of players.
        cards = [*self.game.declared, *[None] * (len(self.game.player_counts) > 1)]
        self._cards = self._pager.slice(cards, _ROWS * _COLUMNS)
        bar = self._pager.buttons(sheet, bar, Style.PAPER)
        show = lambda: self.window.push(RulesPage(self.window, self.game, self.speaks))  # noqa: E731
        return tool(sheet, "rules", bar, msg("Rules"), "rules", show, width=140, style=Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        window, game = self.window, self.game
        foot, body = body.cut_bottom(FOOT, 14)
        for option, box in zip(self._cards, body.grid(_ROWS, _COLUMNS, 12), strict=False):
            if option:
                self._put_rule(sheet, box, option)
            else:
                self._put_players(sheet, box)
        contrast = Experiment(Kind.CONTRAST, (self._usual, game))
        buttons: tuple[tuple[str, Msg, str, Action], ...] = (
            ("test", msg("Test it"), "flask", lambda: window.push(RulesStep(window, contrast))),
            ("friend", msg("With a friend"), "friend", partial(try_out, window, game, 2)),
            ("computer", msg("With the computer"), "computer", partial(try_out, window, game, 1)),
            ("keep", msg("Keep this game"), "heart", self._keep),
        )
        for (id, text, mark, action), box in zip(buttons, foot.columns(4, 12), strict=True):
            style = Style.MAIN if id == "keep" else Style.PAPER
            sheet.button(id, box, text, action, icon=mark, style=style, size=21)
        sheet.caption, sheet.suggested = str(msg("Change a rule, then try your game.")), "computer"

    def _put_rule(self, sheet: Sheet, box: Box, option: Option) -> None:
        key = option.key
        changed = self.game.options[key] != self._usual.options[key]
        picture = picture_of(self.game, key)
        control = _put_card(sheet, f"card:{key}", box, picture, option.label, option.help, changed)
        if isinstance(option, Text):  # a card has no room for its ready-made texts
            sheet.field(
                f"option:{key}",
                control,
                option.label,
                self.game.options[key],
                lambda text: self._change({key: text}),
                placeholder=option.blank,
                longest=option.longest,
            )
        else:
            put_option(self.window, sheet, control, option, lambda: self.game, self._change)

    def _put_players(self, sheet: Sheet, box: Box) -> None:
        count, of = self.game.players, msg("Players")
        changed = count != self._usual.players
        control = _put_card(sheet, "card:players", box, "icon:person " * count, of, "", changed)
        named = {each: str(each) for each in self.game.player_counts}
        choices(sheet, "players", control, named, count, self._seat, of=of, size=22)

    def _keep(self) -> None:
        self._naming.game = self.game
        self.window.push(self._naming)

    def _change(self, changes: Options) -> None:
        self._setup = self._setup.with_options(changes)

    def _seat(self, count: int) -> None:
        self._setup = self._setup.with_count(count)


def _put_card(
    sheet: Sheet, id: str, box: Box, picture: str, name: Words, help: Words, changed: bool
) -> Box:
    """Returns the place for its control."""
    sheet.put(id, box, Panel(theme.PAPER, 24, True, Glow.CHOSEN if changed else Glow.NONE))
    control, box = box.inset(10).cut_bottom(50, 4)
    words, top = box.cut_bottom(42, 2)
    tray, label = top.shares(1.1, 1, gap=8)
    sheet.put(f"{id}:tray", tray, Panel(Style.SAND.value[0] if changed else Style.SKY.value[0], 16))
    sheet.put(f"{id}:picture", tray.inset(8, 12), rebus(picture))
    sheet.label(f"{id}:label", label, name, 23, theme.INK)
    if help:
        sheet.label(f"{id}:help", words, help, 17, theme.MUTED, bold=False)
    if changed:
        mark, said = Box(tray.x + 3, tray.y + 3, 22, 22), msg("{rule} (changed)", rule=name)
        sheet.put(f"{id}:mark", mark, icon("pencil", theme.INK), name=said)
    return control.moved(0, -3)
