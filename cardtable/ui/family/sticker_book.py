"""Draws the album's pages of stickers. An empty place says what earns its sticker."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.menu_scenes import MeetScene, PuzzleScene
from cardtable.art.scenes import Scene, TileItem, scene_of
from cardtable.games import GAMES
from cardtable.games.stickers import all_stickers, stickers_of
from cardtable.school.child.rewards import FEATS, MEET, PUZZLES, Goal, rewards_of
from cardtable.stage.looks import Panel, Style, sticker, tile
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager
from cardtable.ui.landscape_page import PILL
from cardtable.ui.tiles import put_star_count, stars_in_words
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

COVER = Panel("#c8553d", 26, raised=True)
_ROWS_A_PAGE = 3
_TINTS = ("#fff3cf", "#e3f3ff", "#ffe9e6", "#e6f7df", "#f1eaff")


class _FeatsScene(Scene):
    tile_items = (TileItem("marks/star", 0, 70, 0, 56),)


def _cover_of(theme_name: str) -> tuple[Msg, type[Scene]]:
    if kind := GAMES.get(theme_name):
        return kind.about.title, scene_of(kind)
    return {
        MEET: (msg("Meet the cards"), MeetScene),
        PUZZLES: (msg("Puzzles"), PuzzleScene),
        FEATS: (msg("All games"), _FeatsScene),
    }[theme_name]


class StickerBook:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._rewards, self._pager = rewards_of(window.laptop), Pager()
        games = sorted(GAMES, key=lambda name: GAMES[name].about.from_age)
        themes = [name for name in (MEET, *games, PUZZLES, FEATS) if stickers_of(name)]
        # The book opens at what the child has.
        started = {name for name, _ in self._rewards.stickers()}
        self._themes = sorted(themes, key=lambda name: name not in started)
        self._words, self._touched, self._taps = msg("Tap a sticker."), "", 0

    def read_rewards(self) -> None:
        self._rewards = rewards_of(self._window.laptop)

    def put_pager(self, sheet: Sheet, bar: Box) -> Box:
        self._open = self._pager.slice(self._themes, 2 * _ROWS_A_PAGE)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def put_stars(self, sheet: Sheet, bar: Box) -> Box:
        box, bar = bar.cut_right(124, 10)
        put_star_count(sheet, "stars", box, self._rewards.total)
        sheet.described["stars"] = (box, stars_in_words(self._rewards.total))
        return bar

    def put_book(self, sheet: Sheet, body: Box) -> None:
        note, book = body.cut_bottom(48, 10)
        sheet.put("cover", book, COVER)
        rows = []
        for at, page in enumerate(book.inset(12, 10).columns(2, 6)):
            sheet.put(f"leaf:{at}", page, Panel(theme.PAPER, 16))
            rows += page.inset(12).rows(_ROWS_A_PAGE, 8)
        for name, row in zip(self._open, rows, strict=False):
            self._put_theme(sheet, name, row)
        sheet.caption = str(self._words)
        sheet.label("note", note.at_most(860, 48), sheet.caption, 22, theme.INK, backing=PILL)

    def _put_theme(self, sheet: Sheet, name: str, row: Box) -> None:
        title, scene = _cover_of(name)
        sheet.put(f"theme:{name}", row, Panel(_TINTS[self._themes.index(name) % len(_TINTS)], 16))
        cover, places = row.inset(7).cut_left(124, 6)
        words, picture = cover.cut_bottom(40, 1)
        sheet.put(f"theme:{name}:picture", picture, tile(scene, 12))
        sheet.label(f"theme:{name}:title", words, title, 16, theme.INK)
        goals = zip(stickers_of(name), self._rewards.goals(name), places.columns(3), strict=True)
        for at, (id, goal, place) in enumerate(goals):
            pulse = Pulse(Motion.HOP, self._taps) if id == self._touched else None
            look, tilt = sticker(id, goal.reached), (-6, 4, -3)[at] * goal.reached
            sheet.put(f"sticker:{id}", place.fit(), look, tilt=tilt, pulse=pulse)
            said = _about(id, title, goal)
            sheet.target(f"sticker:{id}", place.fit(), said, partial(self._touch, id, said, goal))

    def _touch(self, id: str, words: Msg, goal: Goal) -> None:
        self._words, self._touched, self._taps = words, id, self._taps + 1
        self._window.play_sound("sticker" if goal.reached else "tap")


def _about(id: str, title: Msg, goal: Goal) -> Msg:
    if goal.reached:
        return all_stickers()[id].name
    return msg("{game}: {goal} So far: {count}.", game=title, goal=goal.words, count=goal.have)
