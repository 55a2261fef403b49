"""Watches a finished game again, move by move, with every hand open."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.answers import Asked, Standing
from cardtable.coach.coach import Learner, coach_for
from cardtable.coach.questions import Question
from cardtable.play.host import Host
from cardtable.school.reports.mistakes import mistake_words, move_of
from cardtable.stage.looks import Panel
from cardtable.stage.sheet import Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.table.round_button import round_button
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.window import Window
from cardtable.words import Msg, joined, msg


class Review(TableScreen):
    def __init__(
        self,
        window: Window,
        host: Host,
        title: str = "",
        rolling: bool = False,
        asked: Sequence[Asked] = (),
    ) -> None:
        """Those of `asked` that were missed are shown at the moves where it happened."""
        super().__init__(window, host, title)
        self._mistakes = defaultdict[int, list[Asked]](list)
        for each in asked:
            if each.standing is Standing.MISSED and (move := move_of(each)) is not None:
                self._mistakes[move].append(each)
        # Whether it plays on by itself.
        self.rolling = rolling
        self._timer = OneShotTimer(window.refresh)
        # The move that is being played, which stands still where a mistake was made.
        self._stops_in = -1

    def show_mistake(self, asked: Asked) -> None:
        self._go_to_mistakes(move_of(asked) or 0)

    def _go_to_mistakes(self, move: int) -> None:
        """The move is played, since its cards may have left the table by its end."""
        self._wind(max(0, move - 1))
        if move:
            self._play_next(move)

    @property
    def _mistakes_here(self) -> list[Asked]:
        playback = self.playback
        if playback.settled:
            return self._mistakes.get(playback.status.moves, [])
        mistakes = self._mistakes.get(self._stops_in, [])
        asked = self._questions_here() if mistakes else []
        facts = {(each.operation, each.operands) for each in asked}
        return [each for each in mistakes if (each.operation, each.operands) in facts]

    def _questions_here(self) -> list[Question]:
        """Those that the coach raises at the event on show."""
        playback, found = self.playback, list[Question]()
        if not (event := playback.happening.event) or playback.view.moves != self._stops_in:
            return found
        coach, players = coach_for(playback.game), playback.seating.players
        learners = {
            seat: Learner(coach.level(player.help), lambda *_: 0)
            for seat, player in enumerate(players)
            if player.is_person
        }
        script = coach.after(playback.view, event, learners)
        with suppress(StopIteration):
            item = next(script)
            while True:
                found += [item, *item.instead] if isinstance(item, Question) else []
                item = script.send(item if isinstance(item, Question) else None)
        return found

    def _current_words(self) -> Msg | str:
        words = joined(map(mistake_words, self._mistakes_here), ";")
        return words or super()._current_words()

    def _speaker(self) -> int | None:
        """A mistake is the child's, although the turn may have passed on."""
        for each in self._mistakes_here:
            seat = int(each.id.split(".")[1])
            return seat if seat in self.playback.game.seats else None
        return super()._speaker()

    def covered(self) -> None:
        super().covered()
        self._timer.cancel()

    def composed(self) -> None:
        if self._mistakes_here and not self.playback.settled:
            self.pacer.stop()
            return
        super().composed()
        at_rest = self.playback.settled and not self.is_moving
        if not (self.rolling and at_rest and self.playback.status.undone):
            self._timer.cancel()
        elif not self._timer.is_set:
            self._timer.set(0.5 * self.tempo, self._play_next)

    def put_buttons(self, sheet: Sheet, left: list[Box], right: list[Box]) -> None:
        playback, status, put = self.playback, self.playback.status, partial(round_button, sheet)
        done, total = status.moves, status.moves + status.undone
        put("back", left[0], msg("Back"), "close", self.window.pop, keys=["Escape"])
        count, text = left[2].union(left[3]), msg("{count} of {limit}", count=done, limit=total)
        if self._mistakes:
            count, later = left[2], [move for move in self._mistakes if move > done]
            go = partial(self._go_to_mistakes, min(later or self._mistakes))
            put("mistake", left[3], msg("Next mistake"), "flag", go, keys=["n"], gold=True)
        sheet.label("count", count.inset(0, 3), text, 17, theme.INK, backing=Panel(theme.PAPER))
        if done:
            start, earlier = partial(self._wind, 0), partial(self._wind, done - 1)
            put("to-start", left[1], msg("Start again"), "again", start, keys=["Home"])
            put("backward", right[1], msg("Previous move"), "back", earlier, keys=["PgUp"])
        if done < total:
            put("forward", right[0], msg("Next move"), "next", self._step, keys=["PgDown"])
            text, mark = (msg("Pause"), "pause") if self.rolling else (msg("Watch"), "play")
            put("roll", right[3], text, mark, self._roll, gold=True)
            end = partial(playback.wind_to, total)
            put("to-end", right[2], msg("Skip to the end"), "skip-ahead", end, keys=["End"])
        sheet.suggested = "roll"

    def _roll(self) -> None:
        self.rolling, self._stops_in = not self.rolling, -1

    def _wind(self, moves: int) -> None:
        self.rolling, self._stops_in = False, -1
        self.playback.wind_to(moves)

    def _step(self) -> None:
        self.rolling = False
        self._play_next()

    def _play_next(self, move: int = 0) -> None:
        move = self._stops_in = move or self.playback.status.moves + 1
        self.rolling &= move not in self._mistakes
        self.playback.wind_to(move, jumps=False)
