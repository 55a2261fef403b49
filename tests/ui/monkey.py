"""Makes seeded random clicks, drags, keys, resizes and language changes, during animations too."""

import random
import re
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog

from cardtable import tasks
from cardtable.engine.zones import HAND
from cardtable.ui.desk.screen import DeskScreen
from cardtable.ui.driver import Driver
from cardtable.ui.screens.base_table import BaseTableScreen
from cardtable.ui.screens.table import TableScreen
from cardtable.words import languages
from tests.ui.clock import stopped_clock
from tests.ui.desk_monkey import DeskMonkey, least_tried
from tests.ui.desk_tour import SCHOOL_EXPORT
from tests.ui.monkey_classes import Homework, InARoom, Joining, Pupils
from tests.ui.monkey_desks import DamagedMessages, Teachers
from tests.ui.monkey_laptops import Family, Guests, Lab, RealTime
from tests.ui.screen_coverage import ScreenCoverage
from tests.ui.two_windows import spare_port

LAPTOPS = (Guests, RealTime, Family, Lab, Teachers, DamagedMessages)
LAPTOPS += (Pupils, Joining, Homework, InARoom)

_K = Qt.Key
_KEYS = [
    *"0123456789-+=()cdeghlmprst",
    *(_K.Key_Tab, _K.Key_Return, _K.Key_Space, _K.Key_Left, _K.Key_Right, _K.Key_Down) * 3,
    *(_K.Key_Up, _K.Key_Escape, _K.Key_Backspace, _K.Key_F1, _K.Key_F9, _K.Key_PageDown),
]
_BUTTONS = (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton)
ACTIONS_A_VISIT = 40
_LONGEST_ACTION_SECONDS = 0.02
_SHARE_IN_ARABIC = 0.1


class Monkey:
    def __init__(self, window, seed, coverage=None, tried=None):
        """Monkeys that share `tried` go on with whatever the others have pressed least."""
        self.window, self.driver, self.random = window, Driver(window), random.Random(seed)
        self.seed = seed
        self.coverage = coverage or ScreenCoverage()
        self.tried = Counter() if tried is None else tried
        self.moves_seen = set()
        self.actions = 0
        self._at_desk = DeskMonkey(self.random, self.tried)

    def run(self, kind, visits=None, actions=ACTIONS_A_VISIT):
        """`kind` is one of the `LAPTOPS`. With no `visits`, each of its places has one.

        Returns the places that it could not reach, perhaps because of what it had changed.
        """
        with ExitStack() as stack:
            enter = stack.enter_context
            folder = Path(enter(TemporaryDirectory()))
            enter(spare_port())
            enter(self.coverage.noting_dialogs())
            enter(mock.patch.multiple(QFileDialog, **self._file_dialogs(folder)))
            enter(mock.patch.object(QPrintDialog, "exec", return_value=0))
            enter(mock.patch.object(QDesktopServices, "openUrl"))
            enter(mock.patch("cardtable.play.starting.secrets.randbelow", self.random.randrange))
            clock = enter(stopped_clock(self.window))
            stack.callback(tasks.wait_until_idle, 30)  # before its folder goes
            laptop = kind(self.window, self.random, folder, clock, stack)
            others = [Monkey(each, self.seed, self.coverage, self.tried) for each in laptop.others]
            for count, place in enumerate(visits or laptop.places):
                # Workers and rooms keep real time, which must not change the visits after them.
                self.random.seed(f"{self.seed} {count}")
                self._go_to(place, laptop, others)
                for action in range(actions):
                    walked_out = place and len(self.window.screens) == 1 and action == 20
                    if walked_out or not self.window.isVisible():
                        self._go_to(place, laptop, others)
                    monkey = self.random.choice([self, self, *others])
                    monkey._act(clock)
                    self.actions += 1
            return laptop.astray

    def _go_to(self, place, laptop, others):
        for each in (self, *others):
            each._tidy_up()
        self.window.change_settings(language="en")
        laptop.go_to(place)
        if self.random.random() < _SHARE_IN_ARABIC:
            self._change_language("ar")
        self._check()

    def _tidy_up(self):
        self.window.pointers.let_go_of_all()  # half a click would swallow the next
        if not self.window.isVisible():
            # Off screen, a window that is reopened in full screen later shrinks to one pixel.
            self.window.setWindowState(Qt.WindowState.WindowNoState)

    def _file_dialogs(self, folder):
        """What it saves it may open again, as the right kind of file or the wrong one."""
        (files := folder / "files").mkdir()
        (files / "class.csv").write_text(SCHOOL_EXPORT, "cp1252")

        def or_cancel(path):
            return str(path) if self.random.random() < 0.8 else ""

        def some_file(*_):
            return or_cancel(self.random.choice(sorted(files.glob("*.*")))), ""

        return {
            "getOpenFileName": some_file,
            "getOpenFileNames": lambda *_: (list(filter(None, some_file())), ""),
            "getSaveFileName": lambda *asked: (or_cancel(files / Path(asked[2]).name), ""),
            "getExistingDirectory": lambda *_: or_cancel(files),
        }

    def _act(self, clock):
        weights = {
            self._press_a_target: 20,
            self._press_something_new: 30,
            self._play_properly: 14,
            self._drag: 10,
            self._click_anywhere: 6,
            self._type: 17,
            self._half_a_click: 2,
            self._resize: 0.5,
            self._change_language: 0.5,
        }
        # Cards really glide, and the computer really waits, but only for a moment.
        self.window.tempo = self.window.slowness = 0.02
        if isinstance(self.window.top, DeskScreen):
            self._at_desk.poke(self.window.top.desk)
        else:
            self.random.choices(list(weights), list(weights.values()))[0]()
        clock.advance(self.random.uniform(0, _LONGEST_ACTION_SECONDS))
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._check()

    def _point(self):
        window = self.window
        return QPoint(self.random.randrange(window.width()), self.random.randrange(window.height()))

    def _target(self):
        targets = list(self.window.sheet.targets.values())
        # Left to itself it would spend all day in the menus.
        below_the_bar = [each for each in targets if each.box.y > 60 or each.id == "close"]
        return self.random.choice(
            below_the_bar if below_the_bar and self.random.random() < 0.93 else targets
        )

    def _middle(self, thing):
        return self.window.pixels(thing.box).center()

    def _press_a_target(self):
        at = self._middle(self._target())
        for _ in range(self.random.choice([1, 1, 1, 2])):
            self.driver.stroke(at, at)

    def _press_something_new(self):
        screen = type(self.window.top).__name__
        targets = list(self.window.sheet.targets.values())
        kind = lambda target: (screen, re.sub(r"\w*\d\w*", "", target.id))  # noqa: E731
        at = self._middle(least_tried(targets, kind, self.tried, self.random))
        self.driver.stroke(at, at)

    def _play_properly(self):
        self.window.release()  # as any press does
        top = self.window.top
        if isinstance(top, BaseTableScreen) and (quiz := top.playback.quiz):
            quiz.answer(quiz.question.answer)
            self.window.refresh()
        elif isinstance(top, BaseTableScreen) and top.playback.movers:
            move = self.random.choice(top.playback.legal_moves(top.playback.movers[0]))
            if (
                move.verb != "time"
                and (id := top.table.gesture_for(move).id) in self.window.sheet.targets
            ):
                self.driver.press(id)

    def _drag(self):
        target = self._target()
        aims = target.drops and self.random.random() < 0.7
        end = self._middle(self.random.choice(target.drops)) if aims else self._point()
        self.driver.stroke(self._middle(target), end)

    def _click_anywhere(self):
        at, button = self._point(), self.random.choice(_BUTTONS)
        self.driver.mouse(QEvent.Type.MouseButtonPress, at, button)
        self.driver.mouse(QEvent.Type.MouseButtonRelease, at, button)

    def _half_a_click(self):
        self.driver.mouse(QEvent.Type.MouseButtonPress, self._middle(self._target()))
        self.driver.mouse(QEvent.Type.MouseMove, self._point())

    def _type(self):
        self.driver.key(self.random.choice(_KEYS))

    def _resize(self):
        self.window.resize(self.random.randint(640, 1400), self.random.randint(375, 800))

    def _change_language(self, code=""):
        self.window.change_settings(language=code or self.random.choice(languages()))
        self.window.refresh()

    def _check(self):
        window, top = self.window, self.window.top
        self.coverage.note(window)
        at_desk = isinstance(top, DeskScreen) and top.desk.isVisibleTo(window)
        assert window.sheet.targets or at_desk, "there is nothing to press"
        if window._lag:  # the still pieces may follow a few frames behind the cards
            assert window.animating, "the picture will never catch up"
        elif not window._hold:  # a card stays where it was dropped until its move is saved
            self._check_sprites()
        if isinstance(top, TableScreen) and window.isVisible():
            self._check_table(top)

    def _check_sprites(self):
        window, top = self.window, self.window.top
        unmatched = window.sprites.by_id.keys() ^ window.sheet.pieces.keys()
        assert not unmatched, f"{sorted(unmatched)} are not both drawn and on the sheet of {top}"
        dragged = {press.target.id for press in window.pointers.presses.values()}
        for id, sprite in window.sprites.by_id.items():
            assert sprite.glide or id in dragged or sprite.box == sprite.piece.box, (
                f"{id} is astray"
            )
            assert sprite.visible or sprite.glide or sprite.piece.buried, f"{id} has vanished"

    def _check_table(self, screen):
        self.moves_seen.add((screen.host.key, screen.playback.view.moves))
        waits_for_a_person = (
            screen.playback.quiz or screen.playback.movers or screen.playback.curtain is not None
        )
        goes_on = screen.pacer.busy or screen.hosting.busy or self.window.animating
        assert (
            waits_for_a_person
            or goes_on
            or screen.playback.over
            or screen.playback.seating.watching
        ), "it is stuck"
        if not self.window._hold:  # the sheet is kept as it was until a move is saved
            self._check_cards(screen)

    def _check_cards(self, screen):
        pieces, view = self.window.sheet.pieces, screen.playback.view
        quiz, in_view = screen.playback.quiz, [HAND[seat] for seat in screen.playback.eyes]
        for zone in view.zones:
            for token, card in view.slots(zone):
                piece = pieces.get(f"card:{token}")
                assert not piece or piece.look.card in (None, card), f"{token} has the wrong face"
                # A hand makes way for the ending, and in Six Up for a question's picture.
                put_away = piece and piece.buried and quiz and quiz.shows_picture
                if zone in in_view and not (put_away or screen.table.is_cleared):
                    assert piece and piece.look.card == card, f"{card} is missing from the hand"
