"""Plays a chosen deal before the class with every hand open. Nothing is recorded."""

from functools import partial

from attrs import evolve

from cardtable.art.box import Box
from cardtable.coach.ways.steps import has_way
from cardtable.engine.cards import OILER_SUITS
from cardtable.play.deals import Deal
from cardtable.play.players import HUMAN
from cardtable.play.setup import usual_players
from cardtable.play.starting import host_match
from cardtable.stage.sheet import Reply, Sheet
from cardtable.table.round_button import round_button
from cardtable.ui.keep_awake import KeepAwake
from cardtable.ui.local_host import LocalHost
from cardtable.ui.screens.base_table import BaseTableScreen
from cardtable.ui.window import Window
from cardtable.words import msg


class Whiteboard(BaseTableScreen):
    def __init__(self, window: Window, deal: Deal, help: str = "", pictures: bool = False) -> None:
        people = usual_players(deal.game, [HUMAN] * deal.game.players)
        self.host = host_match(deal.start(), [evolve(e, open_hand=True, help=help) for e in people])
        self.host.referee.ways.opens_at_once = pictures
        self.hosting = LocalHost(window, self.host)
        super().__init__(window, self.hosting.playback)
        self.lesson = None  # what the class has been given does not bind the teacher
        self.table.has_large_hands = True
        self._deal, self._help, self._pictures = deal, help, pictures
        self._digits = False
        self._awake = KeepAwake()

    def shown(self) -> None:
        super().shown()
        self._awake.set(True)

    def closed(self) -> None:
        super().closed()
        self._awake.set(False)

    @property
    def shows_digits(self) -> bool:
        return self._digits

    def compose(self, sheet: Sheet) -> None:
        if quiz := self.playback.quiz:
            quiz.picture_wanted = self._pictures
        super().compose(sheet)

    def composed(self) -> None:
        super().composed()
        self.hosting.set_timer()

    def put_buttons(self, sheet: Sheet, left: list[Box], right: list[Box]) -> None:
        playback, put = self.playback, partial(round_button, sheet)
        put("back", left[0], msg("Back"), "close", self.window.pop, keys=["Escape"])
        put("again", left[1], msg("Start again"), "again", self._start_again)
        undo = playback.undo if playback.can_undo else None
        put("undo", left[2], msg("Undo"), "undo", undo, keys=["Ctrl+Z"])
        put("full", left[3], msg("Full screen"), "fullscreen", self.window.toggle_full_screen)
        put("rules", right[0], msg("Rules"), "rules", self.show_rules, keys=["F1"])
        if playback.game.deck[0].suit in OILER_SUITS:
            name = msg("Hide the digits") if self._digits else msg("Show the digits")
            put("digits", right[1], name, "count", self._switch_digits, gold=self._digits)
        quiz = playback.quiz
        if (quiz.has_chosen and has_way(quiz.question)) if quiz else playback.movers:
            put("hint", right[2], msg("Hint"), "hint", playback.ask_for_help, keys=["h"])
        name = msg("Hide the picture") if self._pictures else msg("Show the picture")
        mark = "eye-off" if self._pictures else "eye"
        put("picture", right[3], name, mark, self._switch_pictures, keys=["p"], gold=True)

    def ending_buttons(self) -> dict[str, Reply]:
        return {
            "again": Reply(msg("Start again"), "again", self._start_again),
            "leave": Reply(msg("Back"), "back", self.window.pop),
        }

    def _switch_digits(self) -> None:
        self._digits = not self._digits

    def _switch_pictures(self) -> None:
        self._pictures = self.host.referee.ways.opens_at_once = not self._pictures
        if self.table.shows_way and not self._pictures:
            self.playback.leave_way()
        elif self._pictures and (quiz := self.playback.quiz) and has_way(quiz.question):
            self.playback.ask_for_help()

    def _start_again(self) -> None:
        self.window.replace(Whiteboard(self.window, self._deal, self._help, self._pictures))
