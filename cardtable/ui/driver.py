"""Plays the real window with real mouse and key events, for the self-test and the tests."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QCoreApplication, QEvent, QLine, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from cardtable import tasks
from cardtable.bots import choose_move
from cardtable.coach.questions import MORE_THAN_STRIP, STRIP_TOP, AnswerMethod, Response
from cardtable.coach.ways.steps import WayPosition
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move
from cardtable.play.playback import Playback
from cardtable.ui.prompt import Prompt
from cardtable.ui.screens.base_table import BaseTableScreen
from cardtable.ui.tasks import TaskRunner
from cardtable.ui.window import Window

TAP, DRAG, KEYBOARD = WAYS = ("tap", "drag", "keyboard")

_PATIENCE_SECONDS = 30
_MOST_GESTURES_A_MOVE = 120


class Stuck(Exception):
    """The window does not do what a player would need it to."""


def wait_for_tasks(window: Window) -> None:
    """Wait until all background work has ended, and the window has shown what came of it."""
    deadline, quiet_rounds = monotonic() + _PATIENCE_SECONDS, 0
    # One quiet round is not enough: a task may have ended during it, and left an event.
    while quiet_rounds < 2:
        if monotonic() > deadline or not tasks.wait_until_idle(deadline - monotonic()):
            raise Stuck("a background task does not end")
        QCoreApplication.processEvents()
        is_busy = any(each.busy for each in window.findChildren(TaskRunner))
        quiet_rounds = 0 if is_busy or not tasks.wait_until_idle(0) else quiet_rounds + 1


class Driver:
    def __init__(self, window: Window, way: str = TAP) -> None:
        self.window, self.way = window, way
        self._dice = Dice(0, "driver")

    def mouse(
        self, kind: QEvent.Type, at: QPoint, button: Qt.MouseButton = Qt.MouseButton.LeftButton
    ) -> None:
        none = Qt.MouseButton.NoButton
        changed = none if kind == QEvent.Type.MouseMove else button
        held = none if kind == QEvent.Type.MouseButtonRelease else button
        on_screen = QPointF(self.window.mapToGlobal(at))
        event = QMouseEvent(
            kind, QPointF(at), on_screen, changed, held, Qt.KeyboardModifier.NoModifier
        )
        QCoreApplication.sendEvent(self.window, event)

    def key(self, key: Qt.Key | str) -> None:
        code, text = (ord(key.upper()), key) if isinstance(key, str) else (key, "")
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QCoreApplication.sendEvent(
                self.window, QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, text)
            )
        self.window.release()

    def stroke(self, start: QPoint, end: QPoint) -> None:
        self.mouse(QEvent.Type.MouseButtonPress, start)
        if start != end:
            self.mouse(QEvent.Type.MouseMove, QLine(start, end).center())
            self.mouse(QEvent.Type.MouseMove, end)
        self.mouse(QEvent.Type.MouseButtonRelease, end)

    def press(self, id: str, drop: str = "") -> None:
        window = self.window
        target = window.sheet.targets.get(id)
        if not target:
            raise Stuck(f"there is no {id} among {list(window.sheet.targets)}")
        if self.way == KEYBOARD:
            for _ in range(len(window.sheet.targets) + 2):
                if window.focus.id != id:
                    self.key(Qt.Key.Key_Tab)
            self.key(Qt.Key.Key_Return)
        else:
            start = window.pixels(target.box).center()
            places = [each.box for each in target.drops if each.id == drop and self.way == DRAG]
            self.stroke(start, window.pixels(places[0]).center() if places else start)
        window.release()  # a player waits to see what the press has done

    def reach(self, id: str) -> None:
        """From Home, through All games: a game's page, "meet" or "lab"."""
        self.window.go_home()
        if "more" in self.window.sheet.targets:
            self.press("more")
        self.press("games")
        while id not in self.window.sheet.targets:
            self.press("page:next")
        self.press(id)

    def start(self, game: str, against: str = "computer") -> None:
        """With the "computer" or a "friend". A first tutorial, and handicaps, are skipped."""
        self.reach(game)
        self.press(against)
        if isinstance(self.window.top, BaseTableScreen) and self.playback.status.guidance:
            self.skip_example()
            self.press("skip-tutorial")
        if "as-usual" in self.window.sheet.targets:
            self.press("as-usual")

    def wait_for(self, ready: Callable[[], object]) -> None:
        deadline = monotonic() + _PATIENCE_SECONDS
        self.window.release()
        while not ready():
            if monotonic() > deadline:
                raise Stuck(f"nothing happens after: {self.window.sheet.caption}")
            QCoreApplication.processEvents()
            self.window.release()

    @property
    def screen(self) -> BaseTableScreen:
        return next(each for each in self.window.screens if isinstance(each, BaseTableScreen))

    @property
    def playback(self) -> Playback:
        return self.screen.playback

    def wait_for_turn(self) -> None:
        def ready() -> object:
            needed = playback.quiz or playback.movers or playback.curtain is not None
            return not playback.awaiting_host and (needed or playback.over)

        playback = self.playback
        self.wait_for(ready)

    def answer(self, given: Response | None = None) -> None:
        """Says what is given, or else answers rightly, through every step of a way that is open."""
        self.answer_once(given)
        while given is None and self._is_in_a_way():
            self.answer_once()

    def _is_in_a_way(self) -> bool:
        """Waits for the next step, or for the finished picture to go."""
        playback = self.playback
        self.wait_for(lambda: not playback.awaiting_host)
        self.wait_for(lambda: playback.quiz or not isinstance(playback.subject, WayPosition))
        return isinstance(playback.subject, WayPosition) and playback.subject.step > 0

    def answer_once(self, given: Response | None = None) -> None:
        quiz = self.playback.quiz
        assert quiz
        self.skip_example()
        if not quiz.has_chosen:
            self.press("choose:0")
        given = quiz.question.answer if given is None else given
        method = quiz.question.method
        if method is AnswerMethod.PAD or (
            method is AnswerMethod.STRIP and self.way == KEYBOARD and given != MORE_THAN_STRIP
        ):
            for char in str(given):
                if self.way == KEYBOARD:
                    self.key(char)
                else:
                    self.press("negative" if char == "-" else f"digit:{char}")
            self.press("ok") if method is AnswerMethod.PAD else self.key(Qt.Key.Key_Return)
        elif method is AnswerMethod.STRIP and isinstance(given, int) and given > STRIP_TOP:
            self.press(f"answer:{MORE_THAN_STRIP}")
        else:
            self.press(f"answer:{given}")

    def skip_example(self) -> None:
        if "example:skip" in self.window.sheet.targets:
            self.press("example:skip")

    def make(self, move: Move) -> None:
        playback = self.playback
        before = playback.status.moves
        self.skip_example()
        for _ in range(_MOST_GESTURES_A_MOVE):
            self.wait_for(lambda: not playback.awaiting_host)
            if playback.status.moves > before:
                return
            if isinstance(self.window.top, Prompt):
                self.press(f"reply:{len(self.window.top.replies) - 1}")
            elif playback.quiz:
                self.answer()
            else:
                self.press(*self.screen.table.gesture_for(move))
        raise Stuck(f"{move} could not be made: {self.window.sheet.caption}")

    def step(self) -> bool:
        """Do the next thing that the table asks of a person. False once the game is over."""
        self.wait_for_turn()
        playback = self.playback
        if playback.over:
            return False
        if playback.quiz:
            self.answer()
        elif playback.curtain is not None:
            self.press("lift")
        else:
            seat, guidance = self._dice.choice(playback.movers), playback.status.guidance
            legal = guidance.moves if guidance else playback.legal_moves(seat)
            self.make(choose_move("easy", playback.view_for((seat,)), seat, legal, self._dice))
        return True
