"""Holds the stack of screens on the stage, and the settings and services that they share."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import cached_property

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QMouseEvent, QPaintEvent, QShowEvent

from cardtable.school.laptop import Laptop
from cardtable.school.pupils import OLDEST_UNREAD, Pupil
from cardtable.school.settings import VOLUMES
from cardtable.stage.appearance import APPEARANCE
from cardtable.stage.mirroring import compose_mirrored
from cardtable.stage.sheet import Sheet
from cardtable.stage.stage import Stage
from cardtable.ui.access.announcer import Announcer
from cardtable.ui.access.scanner import Scanner
from cardtable.ui.access.screen_reader import ScreenReader
from cardtable.ui.access.sounds import Sounds
from cardtable.ui.access.voice import Voice, with_brackets_said
from cardtable.ui.classroom import Classroom
from cardtable.ui.idle_sign_out import IdleSignOut
from cardtable.ui.paused import PAUSE_KEYS, Paused
from cardtable.ui.prompt import Prompt
from cardtable.ui.qt_translations import set_qt_language, system_language
from cardtable.ui.screen_stack import Layer
from cardtable.words import (
    SOURCE_LANGUAGE,
    TEACHERS,
    is_right_to_left,
    language,
    languages,
    set_language,
)

_TEMPO = {"slow": 1.6, "normal": 1.0, "quick": 0.55}
_SCAN_SECONDS = 1.4
_PRESSES = {QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress}


class Window(Stage):
    # The first picture has been painted.
    appeared = Signal()
    closing = Signal()

    def __init__(
        self,
        laptop: Laptop,
        home: Callable[["Window"], Layer],
        language: str = "",
        *,
        prepared: bool = False,
    ) -> None:
        """A window that is being `prepared` composes nothing until `open_up`."""
        super().__init__(self._compose_screens)
        self.laptop = laptop
        self.screens: list[Layer] = []
        self.voice, self.sounds = Voice(refresh=self.refresh), Sounds()
        self.reader, self.scanner = ScreenReader(self), Scanner(self)
        # The language of the command line, which holds until somebody chooses another.
        self.language = language
        # Multiplies every wait. The self-test sets `instant`, and then there are none.
        self.tempo = 1.0
        self.instant = False
        # Whether a grown-up has passed the gate since Home was last shown.
        self.unlocked = False
        # Whether the laptop belongs to a room, and whether children may choose a table there now.
        self.in_room = self.room_has_tables = False
        self._home = home
        self._announcer = Announcer()
        # Qt learns of a screen reader a moment after the window shows, and tells nobody.
        self._reader_checks = [QTimer(self, singleShot=True, interval=ms) for ms in (300, 3000)]
        for timer in self._reader_checks:
            timer.timeout.connect(self._tell_those_listening)
        self._is_opened = not prepared
        self._resting = False
        self.classroom = Classroom(self)
        self.idleness = IdleSignOut(self, self.laptop, self._ask_who_is_here)
        self.setWindowTitle("Cardtable")
        self.setMinimumSize(640, 375)
        self.composed.connect(self._after_composing)
        self.rested.connect(self._after_gliding)
        self.hurried.connect(self._hurry_screen)
        self.apply_settings()
        self.go_home()

    # The stack of screens.

    @property
    def top(self) -> Layer:
        return self.screens[-1]

    def push(self, screen: Layer) -> None:
        self._restack([*self.screens, screen])

    def pop(self) -> None:
        self._restack(self.screens[:-1] or self.screens)

    def replace(self, screen: Layer) -> None:
        self._restack([*self.screens[:-1], screen])

    def go_home(self, *then: Layer) -> None:
        self.classroom.send()
        self._restack([self._home(self), *then])

    def tell(self, text: object) -> None:
        self.push(Prompt(self, str(text)))

    def pause(self) -> None:
        self.push(Paused(self, in_class=self.laptop.lesson is not None))

    @property
    def is_paused(self) -> bool:
        return any(isinstance(each, Paused) for each in self.screens)

    def set_paused(self, paused: bool) -> None:
        """The teacher's pause takes the place of a child's own, which the child could end."""
        by_desk = any(isinstance(each, Paused) and each.by_desk for each in self.screens)
        if (paused and not by_desk) or (not paused and self.is_paused):
            others = [each for each in self.screens if not isinstance(each, Paused)]
            self._restack([*others, Paused(self, by_desk=True)] if paused else others)

    @property
    def _is_held_by_desk(self) -> bool:
        return isinstance(self.top, Paused) and self.top.by_desk

    def _restack(self, screens: list[Layer]) -> None:
        self.end_hold()
        before, self.screens = self.screens, screens
        if before:
            before[-1].covered()
        for gone in before:
            if gone not in screens:
                gone.closed()
        if _are_for_teachers(before) != _are_for_teachers(screens):
            self.apply_language(_are_for_teachers(screens))
        self.voice.hush()
        self._announcer.forget_caption()
        self.top.shown()
        self.classroom.screens_changed()
        self.idleness.set_paused(self.is_paused)
        if _showing(before)[:1] == _showing(self.screens)[:1]:
            self.pointers.let_go_of_all()
            self.refresh()
        else:
            self.start_afresh()

    def refresh(self, *, glide: bool = True) -> None:
        if self._is_opened:
            super().refresh(glide=glide)

    def _compose_screens(self, sheet: Sheet) -> None:
        for screen in _showing(self.screens):
            if screen.mirrors and is_right_to_left():
                compose_mirrored(sheet, screen.compose)
            else:
                screen.compose(sheet)

    def _after_composing(self) -> None:
        if not self.screens or self._resting:
            return
        if notices := self.laptop.take_notices():
            self._restack([*self.screens, *(Prompt(self, each) for each in reversed(notices))])
            return
        self.scanner.follow()
        self._tell_those_listening()
        self.top.composed()

    def _tell_those_listening(self) -> None:
        if not self.has_painted:
            return  # they can be slow to start, and the first picture does not wait for them
        self.reader.follow()
        for_reader, for_all = self._announcer.news(self.sheet)
        if for_all and self.top.speaks:
            self.voice.say(*for_all)
        if for_reader or for_all:
            self.reader.announce(with_brackets_said(" ".join([*for_reader, *for_all])))

    def _after_gliding(self) -> None:
        if not self._resting:
            self.top.composed()

    def _hurry_screen(self) -> None:
        self.top.hurried()

    # Settings.

    def change_settings(self, **changes: object) -> None:
        if "language" in changes:
            self.language = ""
        self.laptop.change_settings(**changes)
        self.apply_settings()

    def sign_in(self, pupils: Sequence[Pupil]) -> None:
        self.laptop.sign_in(pupils)
        self.idleness.note_activity()
        self.apply_settings()

    def _ask_who_is_here(self) -> None:
        """Leaves any game first, so that it is saved under its own child's name."""
        is_grown_ups = self.unlocked and not self.classroom.is_at_a_table
        if not is_grown_ups:
            self.go_home()
        self.laptop.sign_out()
        self.apply_settings()
        if not is_grown_ups:
            self.screens[0].ask_name()

    def apply_settings(self) -> None:
        settings = self.laptop.settings
        self.apply_language(_are_for_teachers(self.screens))
        self.tempo = 0 if self.instant else _TEMPO[settings.pace]
        self.slowness = 0 if settings.reduced_motion else self.tempo
        self.guards_double_taps = not self.instant
        self.scanner.seconds = _SCAN_SECONDS * _TEMPO[settings.pace] * settings.scanning
        APPEARANCE.high_contrast = settings.high_contrast
        APPEARANCE.large_text = settings.large_text
        self.repaint_everything()

    def apply_language(self, for_teachers: bool) -> None:
        """The desk passes over a language that has only the children's part."""
        wanted = self.language, self.laptop.settings.language, self.laptop.admin.language
        for code in filter(None, (*wanted, system_language(), SOURCE_LANGUAGE)):
            set_language(code)
            if not for_teachers or language() in languages(TEACHERS):
                break
        set_qt_language(language())

    def voice_is_on(
        self, youngest: bool, seated: Sequence[Pupil] = (), asked_for: bool = False
    ) -> bool:
        """Words that were `asked_for` are said to a child of any age."""
        lesson, wanted = self.laptop.lesson, self.laptop.settings.voice
        if self.instant or (lesson and not lesson.voice):
            return False
        by_default = asked_for or lesson is not None or self.has_young_child(youngest, seated)
        return wanted == "on" or (wanted == "youngest" and by_default)

    def has_young_child(self, if_unknown: bool, seated: Sequence[Pupil] = ()) -> bool:
        """Whether somebody who is signed in, or `seated` at a table, may not read yet."""
        ages = [pupil.age for pupil in (*self.laptop.playing, *seated) if pupil.age]
        return min(ages) <= OLDEST_UNREAD if ages else if_unknown

    def play_sound(self, name: str) -> None:
        lesson = self.laptop.lesson
        if not self.instant and (not lesson or lesson.sound):
            self.sounds.play(name, self.laptop.settings.volume / VOLUMES[-1])

    def open_up(self) -> None:
        self._is_opened = True
        self.refresh()
        if self.laptop.admin.kiosk or self.laptop.settings.full_screen:
            self.showFullScreen()
        else:
            self.show()

    def toggle_full_screen(self) -> None:
        if not self.laptop.admin.kiosk:
            self.laptop.change_settings(full_screen=not self.isFullScreen())
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @cached_property
    def workers(self) -> Executor:
        from cardtable.workers import cores, start_workers

        return start_workers(cores())

    def forget_workers(self, *, wait: bool = False) -> None:
        if workers := self.__dict__.pop("workers", None):
            workers.shutdown(wait=wait, cancel_futures=True)

    # Qt's events.

    def event(self, event: QEvent) -> bool:
        # The press that wakes a laptop was aimed at the last child's screen.
        if event.type() in _PRESSES and self.idleness.check():
            return True
        return super().event(event)

    def activate(self, id: str) -> None:
        if not self.idleness.check():  # a screen reader presses with no event
            super().activate(id)

    def press_key(self, key: str, *, repeat: bool) -> None:
        if self._is_held_by_desk:
            return
        fresh = "" if repeat else key
        if fresh in PAUSE_KEYS:
            self.pop() if isinstance(self.top, Paused) else self.pause()
        elif fresh == "F11":
            self.toggle_full_screen()
        elif fresh in ("Space", "Return") and self.scanner.seconds:
            self.scanner.press()
        else:
            super().press_key(key, repeat=repeat)
            self.reader.follow()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Many switches are wired as a mouse's second button.
        is_switch = self.scanner.seconds and event.button() != Qt.MouseButton.LeftButton
        if is_switch and not self._is_held_by_desk:
            self.scanner.press()
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        is_first = not self.has_painted
        super().paintEvent(event)
        if is_first:
            self.appeared.emit()

    def showEvent(self, event: QShowEvent) -> None:
        for timer in self._reader_checks:
            timer.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.reader.follow()  # a screen reader may have started meanwhile
        elif event.type() == QEvent.Type.WindowStateChange:
            self._rest_while_minimised()
            if self.laptop.admin.kiosk:
                QTimer.singleShot(0, self, self._stay_full_screen)

    def _rest_while_minimised(self) -> None:
        was_resting = self._resting
        self._resting = self.isMinimized() and not self.top.works_unseen
        if self._resting and not was_resting:
            self.top.covered()
            self.voice.hush()
        elif was_resting and not self._resting:
            self.top.shown()
            self.refresh()

    def _stay_full_screen(self) -> None:
        """A Mac has a button and a key of its own for leaving it."""
        if self.isVisible() and (self.isMinimized() or not self.isFullScreen()):
            self.showFullScreen()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Not only a spontaneous one: it is Qt itself that closes the window for Cmd+Q.
        if self.laptop.admin.kiosk and not self.unlocked:
            event.ignore()
            return
        self._restack([Paused(self)])
        self.scanner.seconds = 0
        self.scanner.follow()
        for timer in self._reader_checks:
            timer.stop()
        self.closing.emit()
        self.classroom.close()
        self.sounds.close()
        self.voice.close()
        # A pool that is still winding up when Python exits prints an error.
        self.forget_workers(wait=True)


def _are_for_teachers(screens: list[Layer]) -> bool:
    return any(each.for_teachers for each in _showing(screens))


def _showing(screens: list[Layer]) -> list[Layer]:
    solid = [at for at, screen in enumerate(screens) if not screen.see_through]
    return screens[solid[-1] :] if solid else screens
