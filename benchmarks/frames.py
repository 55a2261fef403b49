"""How long each frame of a deal or a drag takes, against `strong`, with every move saved.

A frame is all that the window does between waking and going back to sleep, painting and the
transfer to the X server included. Only frames in which a card is moving are counted.
"""

from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QEventLoop, QPoint, QTimer

from benchmarks.window import open_window
from cardtable.games import new_game
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin
from cardtable.ui.driver import DRAG, Driver
from cardtable.ui.table.screen import TableScreen

GAMES = {"triumph": {}, "six-up": {}, "addemup": {"grid": "3x4"}, "dernier": {}, "scopa": {}}
STEPS_A_GAME, FRAMES_A_DRAG = 6, 20


def sleep(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class UnhurriedDriver(Driver):
    def stroke(self, start: QPoint, end: QPoint) -> None:
        self.mouse(QEvent.Type.MouseButtonPress, start)
        for frame in range(FRAMES_A_DRAG * (start != end)):
            self.mouse(QEvent.Type.MouseMove, start + (end - start) * ((frame + 1) / FRAMES_A_DRAG))
            sleep(16)
        self.mouse(QEvent.Type.MouseButtonRelease, end)
        sleep(450)

    def wait_for(self, ready) -> None:
        while not ready():
            sleep(50)


class Stopwatch:
    def __init__(self, window) -> None:
        self.frames: list[float] = []
        self._window, self._woke = window, 0.0
        dispatcher = QAbstractEventDispatcher.instance()
        dispatcher.awake.connect(self._wake)
        dispatcher.aboutToBlock.connect(self._sleep)
        self._painted = False
        paint = window.paintEvent

        def painted(event) -> None:
            self._painted = True
            paint(event)

        window.paintEvent = painted

    def _wake(self) -> None:
        self._woke = self._woke or perf_counter()

    def _sleep(self) -> None:
        moving = self._window.sprites.moving or self._window.pointers.presses
        if self._painted and self._woke and moving:
            self.frames.append(1000 * (perf_counter() - self._woke))
        self._woke, self._painted = 0.0, False


def row(name: str, frames: list[float]) -> str:
    quick = sum(frame < 16 for frame in frames) / len(frames)
    times = f"{median(frames):.1f} | {quantiles(frames, n=100)[-1]:.1f} | {max(frames):.0f}"
    return f"| {name} | {len(frames):,} | {times} | {quick:.1%} |"


def main() -> None:
    print("| game | frames | median ms | 99% ms | worst ms | under 16 ms |")
    print("|---|---:|---:|---:|---:|---:|")
    with open_window(instant=False) as window:
        watch, driver = Stopwatch(window), UnhurriedDriver(window, DRAG)
        sleep(500)
        for name, options in GAMES.items():
            game, before = new_game(name, None, options), len(watch.frames)
            players = usual_players(game, ["human", *["strong"] * (game.players - 1)])
            window.go_home(TableScreen(window, begin(Setup(game, players), seed=1)))
            for _ in range(STEPS_A_GAME):
                driver.step()
            print(row(name, watch.frames[before:]), flush=True)
        print(row("all", watch.frames))


if __name__ == "__main__":
    main()
