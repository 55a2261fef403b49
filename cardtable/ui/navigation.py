"""Opens the screens that Home leads to. Each is imported on first use, to speed up the start."""

from collections.abc import Callable
from pathlib import Path

from cardtable.school.child.next_step import Suggestion
from cardtable.school.child.offers import Offer
from cardtable.school.saved_games import SavedGame
from cardtable.stage.sheet import Action
from cardtable.ui.room.navigation import enter_room, join_class_action
from cardtable.ui.screen_stack import Layer
from cardtable.ui.window import Window


class Navigation:
    def __init__(self, window: Window) -> None:
        self._window = window

    def play(self, offer: Offer, people: int) -> None:
        from cardtable.ui.screens.start_game import launch

        launch(self._window, offer, people)

    def play_suggestion(self, offer: Offer, suggestion: Suggestion) -> None:
        from cardtable.ui.screens.start_game import launch_suggestion

        if self._window.laptop.needs_name:
            self.who()  # it was not their suggestion
        else:
            launch_suggestion(self._window, offer, suggestion)

    def play_my_deck(self) -> None:
        from cardtable.ui.screens.table import start_my_deck

        start_my_deck(self._window)

    def continue_game(self, saved: SavedGame) -> None:
        from cardtable.ui.screens.unfinished_games import continue_game

        continue_game(self._window, saved)

    def file(self, path: Path) -> None:
        from cardtable.ui.open_file import open_file

        open_file(self._window, path)

    def catalogue(self) -> None:
        from cardtable.ui.family.all_games import AllGames

        self._push_once_named(AllGames)

    def puzzles(self) -> None:
        from cardtable.ui.screens.puzzle_page import PuzzlePage

        self._push_once_named(PuzzlePage)

    def album(self, at_stickers: bool = False) -> None:
        from cardtable.ui.family.album import AlbumPage

        self._push_once_named(lambda window: AlbumPage(window, at_stickers))

    def stickers(self) -> None:
        self.album(at_stickers=True)

    def _push_once_named(self, page: Callable[[Window], Layer]) -> None:
        from cardtable.ui.screens.sign_in import with_name_in_same_lesson

        with_name_in_same_lesson(self._window, lambda: self._window.push(page(self._window)))

    def invent(self) -> None:
        from cardtable.ui.lab.invent_game import invent

        invent(self._window)

    def together(self) -> None:
        from cardtable.ui.room.play_together import GamesToPlayTogether, WhoPlaysTogether

        window = self._window

        def choose_a_game() -> None:
            window.push(GamesToPlayTogether(window, together=True))

        if window.in_room:
            enter_room(window)
        elif window.laptop.pupils.all():
            window.push(
                WhoPlaysTogether(window, then=choose_a_game, together=True, whole_family=True)
            )
        else:
            choose_a_game()

    def who(self) -> None:
        from cardtable.ui.screens.sign_in import WhoIsPlaying

        self._window.push(WhoIsPlaying(self._window))

    def menu(self, room: Action | None) -> None:
        from cardtable.ui.screens.menu import Menu

        self._window.push(Menu(self._window, room=room, join_class=join_class_action(self._window)))

    def parents(self) -> None:
        from cardtable.ui.family.parents import page_for_parents
        from cardtable.ui.screens.gate import behind_gate

        behind_gate(self._window, lambda: self._window.push(page_for_parents(self._window)))

    def desk(self) -> None:
        from cardtable.ui.screens.gate import behind_gate

        behind_gate(self._window, self._open_desk)

    def _open_desk(self) -> None:
        from cardtable.ui.desk.screen import DeskScreen

        self._window.push(DeskScreen(self._window))
