"""Times each frame of a deal, a drag or a way's picture, against `strong`, with every move saved.

A frame is all the time spent on events from the end of one painting to the end of the next, with
the transfer to the X server. Only frames in which a card is moving or held are counted.
"""

from collections.abc import Callable
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QTimer

from benchmarks.window import open_window
from cardtable.coach.ways.steps import WayPosition
from cardtable.games import new_game
from cardtable.games.war import War
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin
from cardtable.table.way_view import PICTURE
from cardtable.ui.app import Application
from cardtable.ui.driver import DRAG, Driver
from cardtable.ui.screens.table import TableScreen

GAMES = {"triumph": {}, "six-up": {}, "addemup": {"grid": "3x4"}, "dernier": {}, "scopa": {}}
# Steps of War, on which calculations are worked out over a picture.
WAY_STEPS = ("sums", "sums-hidden", "products", "products-hidden", "fractions")
WAYS_A_STEP, TOUCHES_A_PICTURE = 2, 4
STEPS_A_GAME, FRAMES_A_DRAG = 6, 20
AIM_MS = 10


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

    def wait_for(self, ready: Callable[[], object]) -> None:
        while not ready():
            sleep(50)


class Stopwatch(Application):
    def __init__(self) -> None:
        self.frames: list[float] = []
        self._busy, self._inside = 0.0, False
        super().__init__(["cardtable"])

    def notify(self, receiver: QObject, event: QEvent) -> bool:
        if self._inside:
            return super().notify(receiver, event)
        paints = event.type() == QEvent.Type.UpdateRequest
        self._inside, start = True, perf_counter()
        handled = super().notify(receiver, event)
        self._inside = False
        self._busy += perf_counter() - start
        if paints:
            if self.window and (self.window.sprites.moving or self.window.pointers.presses):
                self.frames.append(1000 * self._busy)
            self._busy = 0
        return handled


def row(name: str, frames: list[float]) -> str:
    quick = sum(frame < AIM_MS for frame in frames) / len(frames)
    rare = quantiles(frames, n=100, method="inclusive")[-1]
    times = f"{median(frames):.1f} | {rare:.1f} | {max(frames):.0f}"
    return f"| {name} | {len(frames):,} | {times} | {quick:.1%} |"


def work_out_a_way(driver: Driver) -> None:
    driver.wait_for_turn()
    while not (driver.playback.quiz and "hint" in driver.window.sheet.targets):
        driver.step()
        driver.wait_for_turn()
    driver.press("hint")
    driver.wait_for_turn()
    while isinstance(driver.playback.subject, WayPosition):
        for _ in range(TOUCHES_A_PICTURE):
            if PICTURE in driver.window.sheet.targets:
                driver.press(PICTURE)
        driver.answer_once()
        driver.wait_for_turn()


def main() -> None:
    print(f"| game | frames | median ms | 99% ms | worst ms | under {AIM_MS} ms |")
    print("|---|---:|---:|---:|---:|---:|")
    watch = Stopwatch()
    with open_window(instant=False) as window:
        watch.window, driver = window, UnhurriedDriver(window, DRAG)
        sleep(500)
        for name, options in GAMES.items():
            game, before = new_game(name, None, options), len(watch.frames)
            players = usual_players(game, ["human", *["strong"] * (game.players - 1)])
            window.go_home(TableScreen(window, begin(Setup(game, players), seed=1)))
            for _ in range(STEPS_A_GAME):
                driver.step()
            print(row(name, watch.frames[before:]), flush=True)
        before = len(watch.frames)
        for step in (each for each in War.ladder if each.key in WAY_STEPS):
            window.go_home(TableScreen(window, begin(Setup.first(War).at_step(step), seed=1)))
            for _ in range(WAYS_A_STEP):
                work_out_a_way(driver)
        print(row("ways", watch.frames[before:]))
        print(row("all", watch.frames))
    quick = sum(frame < AIM_MS for frame in watch.frames) / len(watch.frames)
    print(f"99% of frames under {AIM_MS} ms:", "met" if quick >= 0.99 else "missed")


if __name__ == "__main__":
    main()
