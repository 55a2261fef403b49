"""Provides the layout and controls that the lab's screens share."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.scenes import scene_of
from cardtable.engine.game import AnyGame
from cardtable.games import GAMES, new_game
from cardtable.lab.experiment import Experiment
from cardtable.lab.questions import LabQuestion
from cardtable.stage.looks import Button, Look, Panel, Style, avatar, icon, star
from cardtable.stage.sheet import Action, Sheet
from cardtable.table.keypad import put_digits
from cardtable.ui.controls import Words, tool
from cardtable.ui.files import save_file
from cardtable.ui.landscape_page import PILL, LandscapePage
from cardtable.ui.screens.gate import behind_gate
from cardtable.ui.tiles import put_tile
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

FOOT = 54
# The lab's own robot.
GUIDE = "tinker"


class ExperimentPage(LandscapePage):
    def __init__(self, window: Window, experiment: Experiment, is_set: bool = False) -> None:
        super().__init__(window)
        # A lesson has set the rules and the question, so that the class's answers compare.
        self.experiment, self.is_set = experiment, is_set

    @property
    def title(self) -> Msg:
        return self.experiment.heading


class GamePicker(LandscapePage):
    def __init__(
        self,
        window: Window,
        choose: Callable[[AnyGame], object],
        suits: Callable[[AnyGame], bool] = lambda game: True,
    ) -> None:
        super().__init__(window)
        names = sorted(self.laptop.admin.games or GAMES, key=lambda n: GAMES[n].about.from_age)
        self._choose, self._games = choose, list(filter(suits, map(new_game, names)))

    @property
    def title(self) -> Msg:
        return msg("Which game shall we start from?")

    def fill(self, sheet: Sheet, body: Box) -> None:
        for game, box in zip(self._games, body.grid(3, 4, 12), strict=False):
            scene, choose = scene_of(type(game)), partial(self._choose, game)
            put_tile(sheet, f"game:{game.name}", box, scene, game.about.title, choose)


def foot_button(
    sheet: Sheet,
    id: str,
    foot: Box,
    text: Msg,
    mark: str,
    action: Action | None,
    width: float,
    style: Style = Style.PAPER,
) -> Box:
    """As `tool`, but with paper behind it while it is faded, lest the landscape show through."""
    if not action:
        sheet.put(f"{id}:paper", foot.cut_right(width)[0], Panel(theme.PAPER, 16))
    return tool(sheet, id, foot, text, mark, action, width=width, style=style)


def put_advice(sheet: Sheet, box: Box, text: Words, mood: Mood = Mood.THINKING) -> None:
    sheet.put("advice:paper", box, PILL)
    face, words = box.inset(4).cut_left(box.h - 8, 8)
    sheet.put("advice:face", face, avatar(GUIDE, 0, mood))
    sheet.label("advice", words.cut_right(12)[1], text, 20, theme.INK, align="left", bold=False)
    sheet.caption = str(text)


def picture_button(
    sheet: Sheet,
    id: str,
    box: Box,
    picture: Look,
    text: Words,
    action: Action,
    *,
    style: Style = Style.PAPER,
    size: float = 21,
) -> None:
    """A large button with a picture above its words."""
    chosen = style is Style.MAIN
    sheet.put(id, box, Button(style=style, chosen=chosen))
    top, words = box.inset(10, 6).cut_top((box.h - 12) * 0.5, 2)
    sheet.put(f"{id}:picture", top.inset(6, 2).cut_bottom(min(96, top.h - 4))[0], picture)
    sheet.label(f"{id}:words", words, text, size, theme.INK)
    del sheet.described[f"{id}:words"]  # the target says it
    sheet.target(id, box, msg("{name} (chosen)", name=text) if chosen else text, action)


def put_questions(
    sheet: Sheet,
    box: Box,
    questions: Sequence[LabQuestion],
    current: LabQuestion,
    pick: Callable[[LabQuestion], object],
    starred: Container[LabQuestion] = (),
) -> None:
    """A star marks each question whose answer never changed."""
    for question, row in zip(questions, box.stack(len(questions), 72, 9), strict=True):
        id, chosen = f"question:{question.key}", question is current
        style, name = Style.MAIN if chosen else Style.PAPER, question.text
        if question in starred:
            name = msg("{result} ({verdict})", result=name, verdict=msg("Always the same"))
        sheet.button(
            id, row, name, partial(pick, question), style=style, chosen=chosen, wordless=True
        )
        # The icons line up down the left, which a button's own centred icon would not.
        mark, words = row.inset(12, 5).cut_left(28, 8)
        sheet.put(f"{id}:icon", mark.fit(), icon(question.icon, theme.NAVY))
        sheet.label(f"{id}:words", words, question.text, 18, theme.INK, align="left")
        del sheet.described[f"{id}:words"]
        if question in starred:
            sheet.put(f"{id}:star", Box(row.right - 22, row.y - 7, 28, 28), star())


def put_number_pad(
    sheet: Sheet, box: Box, typed: str, most_digits: int, change: Callable[[str], object]
) -> None:
    """A pad for a whole number, with what has been typed above it."""
    top, pad = box.cut_top(56, 8)
    sheet.unmirrored.append(top)
    rub, shown = top.cut_right(top.w / 5 - 6, 8)
    sheet.label("typed", shown, typed or "?", 34, theme.BLUE, backing=PILL)
    sheet.button(
        "rub-out",
        rub,
        msg("Rub out"),
        partial(change, typed[:-1]),
        icon="rub-out",
        style=Style.PALE,
        wordless=True,
        keys=["Backspace"],
    )
    put_digits(sheet, pad, lambda n: change(str(int(f"{typed}{n}"[:most_digits]))), Style.SKY)


def save_behind_gate(window: Window, name: object, suffix: str, make: Callable[[], bytes]) -> None:
    def save() -> None:
        save_file(window, name, suffix, make)
        window.unlocked = False  # the children have the laptop back

    behind_gate(window, save)
