"""Shows a table whose game runs on the room's server."""

from collections.abc import Callable
from functools import partial

from cardtable.art.box import Box
from cardtable.room.client import ConnectionState, RoomClient
from cardtable.room.client_table import ClientTable
from cardtable.stage.looks import Style
from cardtable.stage.sheet import SMALLEST_TARGET, Reply, Sheet
from cardtable.table.scenery_band import put_bubble
from cardtable.ui.prompt import Prompt
from cardtable.ui.room.pictures import put_notice
from cardtable.ui.screens.base_table import BaseTableScreen
from cardtable.ui.screens.earned_rewards import (
    EarnedRewards,
    histories_of,
    put_earned_rewards,
    rewards_earned,
)
from cardtable.ui.window import Window
from cardtable.words import Msg, Who, msg


class SharedTableScreen(BaseTableScreen):
    def __init__(
        self,
        window: Window,
        client: RoomClient,
        client_table: ClientTable,
        get_up: Callable[[], object],
    ) -> None:
        super().__init__(window, client_table.playback)
        self.client_table, self._client, self._get_up = client_table, client, get_up
        self._earned: list[EarnedRewards] | None = None
        window.classroom.watch_shared(client_table)

    def closed(self) -> None:
        self.window.classroom.leave(self.client_table)

    def composed(self) -> None:
        super().composed()
        self.window.classroom.report()
        # The stars come from this laptop's own record, which may be written after the last news.
        if self._earned is None and self.playback.over and self.client_table.is_recorded:
            players = [self.playback.seating.players[seat] for seat in self.playback.seats]
            self._earned = [
                rewards_earned(history, self.client_table.key, animal)
                for animal, history in histories_of(self.laptop, players)
            ]
            if any(each.has_keepsakes for each in self._earned):
                self.play_sound("sticker")
            self.window.classroom.send()
            self.refresh()

    def put_rewards(self, sheet: Sheet, box: Box) -> None:
        put_earned_rewards(sheet, box, self._earned or [])

    def ending_buttons(self) -> dict[str, Reply]:
        replies = {"leave": Reply(msg("Home"), "home", self._go_home)}
        if self._client.lobby.children_choose:
            replies["another"] = Reply(msg("Another game"), "cards", self._get_up)
        if self.playback.seats[0] not in self.client_table.seat_states.want_rematch:
            replies["again"] = Reply(msg("Play again"), "again", self.client_table.rematch)
        elif offer := self._hand_over():
            replies["hand-over"] = offer
        elif waiting := self.client_table.waiting_words:
            replies["waiting-for"] = Reply(waiting.render(self.table.names), "clock")
        return replies

    def leave(self) -> None:
        text = msg("Leave this game? The computer will play for you.")
        replies = [Reply(msg("Keep playing"), "play"), Reply(msg("Home"), "home", self._go_home)]
        self.window.push(Prompt(self.window, text, replies, "computer"))

    def _go_home(self) -> None:
        self._get_up()
        self.window.go_home()

    def _current_words(self) -> Msg | str:
        waiting = None if self.playback.remark else self.client_table.waiting_words
        return waiting or super()._current_words()

    def compose(self, sheet: Sheet) -> None:
        super().compose(sheet)
        if self._client.state is not ConnectionState.IN:
            self._put_lost(sheet)
        elif offer := self._hand_over():
            sheet.caption, sheet.spoken = str(offer.text), ""
        elif self.table.is_cleared and (waiting := self.client_table.waiting_words):
            sheet.caption, sheet.spoken = waiting.render(self.table.names), ""

    def _hand_over(self) -> Reply | None:
        """Once somebody has been away for long enough."""
        waiting, states = self.client_table.waiting_for, self.client_table.seat_states
        seat = next(
            (e for e in waiting if e in states.may_hand_over),
            None,
        )
        if seat is None:
            return None
        text = msg("Let the computer play for {who}", who=Who(seat)).render(self.table.names)
        return Reply(text, "computer", partial(self.client_table.hand_over, seat))

    def _put_words(self, sheet: Sheet) -> None:
        """The offer shares the speech bubble's place, so that it covers no card."""
        offer, waiting = self._hand_over(), self.client_table.waiting_words
        if not (offer and waiting):
            super()._put_words(sheet)
            return
        places = self.table.places
        if places.bubble_is_overhead:
            words, button = places.bubble.moved(0, 2).columns(2, 8)
        else:
            button, words = places.bubble.cut_bottom(SMALLEST_TARGET, 5)
        put_bubble(sheet, places._replace(bubble=words), waiting.render(self.table.names), None)
        sheet.button(
            "hand-over", button, offer.text, offer.action, icon=offer.icon, style=Style.MAIN
        )

    def _put_lost(self, sheet: Sheet) -> None:
        sheet.veil()
        box, trouble = sheet.area.centred(780, 200), self._client.trouble
        cause = trouble.words if trouble else msg("Joining…")
        words = msg("{cause}\nYour game is kept, and will go on by itself.", cause=cause)
        put_notice(sheet, box, words, "clock")
        button = Box(box.cx - 120, box.bottom + 20, 240, 64)
        sheet.button(
            "home", button, msg("Home"), self.window.go_home, icon="home", style=Style.PAPER
        )
