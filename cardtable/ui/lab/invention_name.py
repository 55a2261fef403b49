"""Asks for an invented game's name, its picture, and a rule in its inventor's own words."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.game import AnyGame
from cardtable.games import new_game
from cardtable.games.stickers import all_stickers
from cardtable.lab.option_ranges import differences, rule_lines
from cardtable.paper.document import Paper
from cardtable.paper.rule_sheet import rule_sheet
from cardtable.school.inventions import LONGEST_NAME, keep_invention
from cardtable.school.lab_work import note_invention
from cardtable.school.lessons import LONGEST_OWN_RULE, Activity
from cardtable.stage.looks import Button, Style, sticker, tile
from cardtable.stage.sheet import Reply, Sheet
from cardtable.ui.controls import Pager, tool
from cardtable.ui.files import paper_size
from cardtable.ui.lab.common import FOOT, put_advice, save_behind_gate
from cardtable.ui.landscape_page import CARD, LandscapePage
from cardtable.ui.prompt import Prompt
from cardtable.ui.tiles import with_sticker
from cardtable.ui.window import Window
from cardtable.words import Msg, Problem, msg, pmsg

_ROWS, _COLUMNS = 3, 7


def what_is_new(game: AnyGame) -> Msg:
    changed = differences(new_game(game.name), game)
    lines = [
        msg("{rule} = {value}", rule=line.label, value=line.value)
        for line in rule_lines(game)
        if line.key in changed
    ]
    title = game.about.title
    return msg("{option}: {value}", option=title, value=lines) if lines else title


def print_invention(window: Window, kept: Activity) -> None:
    paper = Paper(paper_size(window))
    make = partial(rule_sheet, paper, kept.game, kept.name, kept.own_rule, kept.picture)
    save_behind_gate(window, kept.title, ".pdf", make)


class InventionName(LandscapePage):
    def __init__(self, window: Window, game: AnyGame, kept: Activity | None = None) -> None:
        super().__init__(window)
        self.game, self._name, self._rule = game, "", ""
        self._by_id = all_stickers()
        self._stickers = sorted(self._by_id, key=lambda id: self._by_id[id].theme != game.name)
        self._picture, self._pager = self._stickers[0], Pager()
        self._trouble: Msg | None = None
        self._focused = False
        self._was = kept.name if kept else ""
        if kept:
            self._name, self._rule, self._picture = kept.name, kept.own_rule, kept.picture
            self._stickers.sort(key=lambda id: id != kept.picture)

    @property
    def title(self) -> Msg:
        return msg("Make it your own")

    def composed(self) -> None:
        if not self._focused:
            self._focused = True
            self.window.activate("name")

    def fill(self, sheet: Sheet, body: Box) -> None:
        foot, body = body.cut_bottom(FOOT, 14)
        text = msg("Keep this game")
        foot = tool(sheet, "keep", foot, text, "heart", self._keep, width=250, style=Style.MAIN)
        advice = msg("Give your game a name.")
        if self._name.strip():
            advice = msg("Choose a picture, then keep your game.")
        put_advice(sheet, foot, self._trouble or advice)
        sheet.suggested = "keep"
        left, right = body.shares(1, 1.45, gap=12)
        self._put_tile(sheet, left)
        pictures, rule = right.cut_top(right.h - 152, 12)
        self._put_pictures(sheet, pictures)
        sheet.put("rule:paper", rule, CARD)
        label, field = rule.inset(14, 10).cut_top(30, 4)
        name = msg("A rule of your own, for the printed sheet")
        sheet.label("rule:label", label, name, 21, theme.INK, align="left")
        write = partial(setattr, self, "_rule")
        sheet.field(
            "rule", field, name, self._rule, write, longest=LONGEST_OWN_RULE, several_lines=True
        )

    def _put_tile(self, sheet: Sheet, box: Box) -> None:
        sheet.put("tile", box, CARD)
        new, box = box.inset(10).cut_bottom(84, 4)
        field, picture = box.cut_bottom(56, 10)
        sheet.put("picture", picture, tile(with_sticker(self.game.name, self._picture), 18))
        name = pmsg("of a game", "Name")
        sheet.field(
            "name", field, name, self._name, self._type, placeholder=name, longest=LONGEST_NAME
        )
        sheet.label("new", new.inset(6, 0), what_is_new(self.game), 20, theme.INK, bold=False)

    def _put_pictures(self, sheet: Sheet, box: Box) -> None:
        sheet.put("pictures", box, CARD)
        heading, box = box.inset(14, 10).cut_top(48, 8)
        shown = self._pager.slice(self._stickers, _ROWS * _COLUMNS)
        heading = self._pager.buttons(sheet, heading, Style.PALE)
        sheet.label(
            "pictures:label", heading, msg("Choose its picture"), 21, theme.INK, align="left"
        )
        for key, place in zip(shown, box.cut_bottom(4)[1].grid(_ROWS, _COLUMNS, 8), strict=False):
            id, chosen, name = f"picture:{key}", key == self._picture, self._by_id[key].name
            sheet.put(id, place, Button(style=Style.MAIN if chosen else Style.PALE, chosen=chosen))
            sheet.put(f"{id}:sticker", place.inset(6).fit(), sticker(key))
            name = msg("{name} (chosen)", name=name) if chosen else name
            sheet.target(id, place, name, partial(setattr, self, "_picture", key))

    def _type(self, name: str) -> None:
        self._name, self._trouble = name, None

    def _keep(self) -> None:
        try:
            kept = keep_invention(
                self.laptop, self._name, self.game, self._picture, self._rule, self._was
            )
        except Problem as problem:
            self._trouble, self._focused = problem.message, False
        else:
            note_invention(self.laptop, kept)
            text = msg("“{name}” is now on the home screen.", name=kept.name)
            if self.laptop.lesson and self.laptop.playing:
                text = msg("Your teacher will get “{name}”.", name=kept.name)
            replies = [
                Reply(msg("OK"), "check"),
                Reply(msg("Rule sheet"), "print", partial(print_invention, self.window, kept)),
            ]
            self._name, self._rule, self._was, self._focused = "", "", "", False
            self.window.replace(Prompt(self.window, text, replies, "heart"))
