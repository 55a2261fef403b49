"""Draws a card with a control for each of a game's declared options."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.text import text_width
from cardtable.engine.game import AnyGame
from cardtable.engine.options import Choice, Flag, Number, Option, Options, Text
from cardtable.games.option_editor import editor_of
from cardtable.stage.looks import PAPER, Panel, Style
from cardtable.stage.sheet import Sheet
from cardtable.stage.stepper import stepper
from cardtable.ui.controls import choices
from cardtable.ui.screen import Popup
from cardtable.ui.window import Window
from cardtable.words import msg, one_of

CurrentGame = Callable[[], AnyGame]
Change = Callable[[Options], None]


def put_options(
    window: Window,
    sheet: Sheet,
    body: Box,
    current: CurrentGame,
    change: Change,
    shown: Sequence[Option] = (),
) -> None:
    game = current()
    shown = shown or game.declared
    columns = 2 if len(shown) > 3 else 1
    rows = -(-len(shown) // columns)
    boxes = body.at_most(640 * columns, 170 * rows).grid(rows, columns, 10)
    for option, box in zip(shown, boxes, strict=False):
        id = f"option:{option.key}"
        sheet.put(f"{id}:paper", box, PAPER)
        control, words = box.inset(14, 8).cut_bottom(48, 4)
        label, help = words.cut_top(words.h * 0.48)
        if option.house:
            wide = text_width(str(msg("House rule")), 14) + 30
            tag, label = label.cut_right(wide, 6)
            sheet.label(
                f"{id}:house",
                tag.at_most(wide, 26),
                msg("House rule"),
                14,
                backing=Panel(theme.NAVY),
            )
        sheet.label(f"{id}:label", label, option.label, 22, theme.INK, align="left")
        sheet.label(f"{id}:help", help, option.help, 17, theme.MUTED, align="left", bold=False)
        put_option(window, sheet, control.moved(0, -3), option, current, change)


def put_option(
    window: Window, sheet: Sheet, control: Box, option: Option, current: CurrentGame, change: Change
) -> None:
    game, id = current(), f"option:{option.key}"
    if not option.suits(game.players):
        text = msg("Only with {counts} players.", counts=one_of(option.players))
        sheet.label(id, control, text, 19, theme.MUTED)
    elif editor := editor_of(game, option):
        fill = editor(current, change, window.tell, window.pop).fill
        opened = partial(window.push, Popup(window, editor.title, editor.size, fill))
        described = option.describe(game.options[option.key])
        sheet.button(id, control, described, opened, icon="pencil", style=Style.PALE)
    else:
        _put_control(sheet, id, control, option, game.options, change)


def _put_control(
    sheet: Sheet, id: str, box: Box, option: Option, options: Options, change: Change
) -> None:
    value = options[option.key]

    def pick(picked: Any) -> None:
        change({option.key: picked})

    if isinstance(option, Text):
        field, offered = box.shares(1, 1.9, gap=6)
        sheet.field(
            id, field, option.label, value, pick, placeholder=option.blank, longest=option.longest
        )
        choices(
            sheet, id, offered, {str(each): each for each in option.offers}, value, pick, size=15
        )
        return
    values: list[Any] = []
    if isinstance(option, Flag):
        values = [False, True]
    elif isinstance(option, Choice):
        values = list(option.choices)
    elif isinstance(option, Number):
        values = sorted({*option.values(options), value})
    else:
        values = sorted({*(each for each, _ in option.lab_values(options)), value})
    named = {each: option.describe(each) for each in values}
    if len(values) <= 4 or not isinstance(option, Choice | Number):
        choices(sheet, id, box, named, value, pick, of=option.label)
    else:
        stepper(sheet, id, box, named, value, pick, of=option.label, size=25)
