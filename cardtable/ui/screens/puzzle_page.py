"""Shows the levels of each game's puzzles as a path."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.menu_scenes import PuzzleScene
from cardtable.art.scenes import scene_of
from cardtable.coach.puzzles import has_puzzles, level_pictures
from cardtable.engine.game import AnyGame
from cardtable.school.child.offers import offers
from cardtable.school.child.players import own_animal
from cardtable.school.child.prepared_games import next_puzzle, puzzle_level
from cardtable.school.child.rewards import rewards_of
from cardtable.school.laptop import Laptop
from cardtable.stage.looks import Button, Look, Style, backdrop, tile
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import tool
from cardtable.ui.landscape_page import PageWithHand
from cardtable.ui.screens.player_picker import with_seats_for
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.tiles import PATH_BAND, Stop, put_path
from cardtable.ui.window import Window
from cardtable.words import msg


def games_with_puzzles(laptop: Laptop) -> list[type[AnyGame]]:
    return list(dict.fromkeys(each.kind for each in offers(laptop) if has_puzzles(each.kind)))


class PuzzlePage(PageWithHand):
    title = msg("Puzzles")

    def __init__(self, window: Window, kind: type[AnyGame] | None = None) -> None:
        super().__init__(window)
        self._kinds = games_with_puzzles(self.laptop)
        self._rewards = rewards_of(self.laptop)
        self._choose(kind or self._kinds[0])

    @property
    def scenery(self) -> Look:
        return backdrop(PuzzleScene, self.window.sheet.area.y + PATH_BAND)

    def data_changed(self) -> None:
        self._rewards = rewards_of(self.laptop)
        if not self._was_tapped:
            self._choose(self._kind)

    def fill(self, sheet: Sheet, body: Box) -> None:
        foot, body = body.inset(14, 0).cut_bottom(84, 18)
        stops = [
            Stop(
                f"level:{level}",
                msg("Level {n}", n=level),
                picture,
                self._rewards.puzzle_stars(self._kind.name, level),
                partial(self._go_to, level),
            )
            for level, picture in level_pictures(self._kind).items()
        ]
        put_path(sheet, body, stops, f"level:{self._level}", own_animal(self.laptop))
        foot, text = foot.moved(0, -4), msg("Play")
        foot = tool(sheet, "play", foot, text, "play", self._play, width=210, style=Style.MAIN)
        boxes = foot.cut_right(12)[1].columns(max(3, len(self._kinds)), 10)
        for kind, box in zip(self._kinds, boxes, strict=False):
            id, chosen, title = f"game:{kind.name}", kind is self._kind, kind.about.title
            sheet.put(id, box, Button(style=Style.PAPER if chosen else Style.PALE, chosen=chosen))
            picture, words = box.inset(9).cut_left(92, 6)
            sheet.put(f"{id}:picture", picture, tile(scene_of(kind), 10))
            sheet.label(f"{id}:title", words, title, 21, theme.INK)
            name = msg("{name} (chosen)", name=title) if chosen else title
            sheet.target(id, box, name, partial(self._choose, kind))
        sheet.suggested = "play"

    def _choose(self, kind: type[AnyGame]) -> None:
        self._kind, self._level = kind, puzzle_level(self.laptop, kind)
        self._was_tapped = False

    def _go_to(self, level: int) -> None:
        self._level, self._was_tapped = level, True
        self.window.play_sound("tap")

    def _play(self) -> None:
        def start() -> None:
            # Unless a level was tapped, it is that of whoever turns out to be playing.
            host = next_puzzle(self.laptop, self._kind, self._level if self._was_tapped else 0)
            self.window.go_home(TableScreen(self.window, host))

        with_seats_for(self.window, 1, start)
