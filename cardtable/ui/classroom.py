"""Connects the window to its class: shows what arrives, and sends what is played."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardtable.play.chosen_deal import MY_DECK
from cardtable.school.class_messages import Status
from cardtable.school.classes import SchoolClass
from cardtable.school.laptop import Laptop
from cardtable.school.laptop_statuses import is_stuck, laptop_name, last_mistakes
from cardtable.school.sync.folder_worker import FolderWorker
from cardtable.ui.class_picker import ClassPicker
from cardtable.ui.idle_sign_out import IdleSignOut
from cardtable.ui.screen_stack import Layer

if TYPE_CHECKING:
    from cardtable.play.host import Host
    from cardtable.play.news import Posed
    from cardtable.play.seating import Seating
    from cardtable.room.client_table import ClientTable
    from cardtable.school.teacher import Teacher


class _Window(Protocol):
    laptop: Laptop
    screens: list[Layer]
    unlocked: bool
    idleness: IdleSignOut

    @property
    def is_paused(self) -> bool: ...

    def set_paused(self, paused: bool) -> None: ...

    def go_home(self, *then: Layer) -> None: ...

    def apply_settings(self) -> None: ...

    def refresh(self) -> None: ...

    def voice_is_on(self, youngest: bool) -> bool: ...


def _misses_at_step(posed: "Posed | None", seating: "Seating") -> dict[str, int]:
    """By pupil. The steps of a way are in no record, so they are read from the table."""
    if not posed or posed.question.recorded:
        return {}
    return {seating.players[posed.question.seat].pupil: len(posed.misses)}


def _waits_for_somebody_here(place: "ClientTable") -> bool:
    status = place.playback.status
    due = status.due if status.waiting_for is None else [status.waiting_for]
    return not set(due).isdisjoint(place.playback.seats)


class Classroom(QObject):
    # Something may have arrived, or a task is done. Emitted on the window's thread.
    news = Signal()
    _arrived = Signal()

    def __init__(self, window: _Window) -> None:
        super().__init__()
        self._window, self._laptop = window, window.laptop
        self.folder_worker = FolderWorker(self._laptop, self.announce)
        self._host: Host | None = None
        self._place: ClientTable | None = None
        self._obeyed: tuple[str, int, bool] | None = None
        self._closed = False
        # When a shared table began to wait for somebody here. None while it waits for others.
        self._due_since: float | None = 0
        self.folder_worker.seconds_idle = self._seconds_idle
        self._edition = self._laptop.database.edition
        self._arrived.connect(self._take_news, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(0, self, self._take_news)

    @cached_property
    def teacher(self) -> "Teacher":
        from cardtable.school.teacher import Teacher  # a child's start does without it

        return Teacher(self._laptop, self.folder_worker)

    def announce(self) -> None:
        """Any thread calls this when it has applied messages."""
        with suppress(RuntimeError):  # the window has gone
            self._arrived.emit()

    def send(self) -> None:
        """Visit the class folder soon."""
        if not self._closed:
            self.report()
            self.folder_worker.wake()

    def close(self) -> None:
        self._closed = True
        self.folder_worker.close()

    # Tables.

    @property
    def is_at_a_table(self) -> bool:
        return bool(self._host or self._place)

    def watch(self, host: "Host") -> None:
        self._host = host
        host.on_change.append(self.report)

    def watch_shared(self, place: "ClientTable") -> None:
        self._place = place

    def leave(self, table: "Host | ClientTable") -> None:
        if self._host is table:
            self._host = None
        if self._place is table:
            self._place = None
        self.send()
        self.announce()  # a lesson may have been waiting for the game to end

    def _seconds_idle(self) -> float:
        if (since := self._due_since) is None:
            return 0
        return min(self._window.idleness.seconds_idle, abs(time.time() - since))

    def _follow_turn(self) -> None:
        if self._place and not _waits_for_somebody_here(self._place):
            self._due_since = None
        elif self._due_since is None:
            self._due_since = time.time()

    def report(self) -> None:
        """Keep the status that the desk sees up to date."""
        laptop, host, place = self._laptop, self._host, self._place
        self.folder_worker.in_play = host.key if host and not host.referee.finished else ""
        if place and not place.is_recorded:
            self.folder_worker.in_play = place.key
        self._follow_turn()
        group = laptop.classes.current
        if not group:
            self.folder_worker.status = None
            return
        seats = enumerate(host.seating.players) if host else ()
        asked = {
            p.pupil: host.referee.question_log.asked(seat) for seat, p in seats if host and p.pupil
        }
        game, name = host.match.game.name if host else "", laptop_name()
        if host and host.chosen_deal == MY_DECK:
            game = MY_DECK
        at_step = _misses_at_step(host.referee.posed(), host.seating) if host else {}
        if place:
            game, asked = place.playback.game.name, place.asked
            at_step = _misses_at_step(place.playback.status.posed, place.playback.seating)
        self.folder_worker.status = Status(
            class_id=group.id,
            # Laptops that were set up from one disk image have the same stored id.
            laptop=hashlib.sha256(ascii((laptop.class_state.desk_id, name)).encode()).hexdigest()[
                :16
            ],
            name=name,
            pupils=tuple(asked or (each.id for each in laptop.playing)),
            game=game,
            lesson=laptop.lesson.id if laptop.lesson else "",
            paused=self._window.is_paused,
            mistakes=last_mistakes(asked),
            stuck=tuple(id for id, own in asked.items() if is_stuck(own, at_step.get(id, 0))),
        )

    # What arrives.

    def look(self) -> None:
        """Take up what has arrived. It may sign pupils out, and so change the settings."""
        settings = self._laptop.settings
        self._laptop.look_for_lesson()
        if self._laptop.settings != settings:
            self._window.apply_settings()

    def _take_settings(self) -> None:
        """A room sends a child's settings just after they sign in, when a game may have begun."""
        settings = self._laptop.settings
        self._laptop.sign_in(self._laptop.playing)
        if self._laptop.settings != settings:
            self._window.apply_settings()
            self._window.refresh()

    def between_games(self, play_on: Callable[[], object]) -> None:
        """Calls `play_on`, unless the lesson or the players changed during the last game."""
        laptop = self._laptop
        before = laptop.lesson and laptop.lesson.mark, laptop.playing
        self.look()
        if before == (laptop.lesson and laptop.lesson.mark, laptop.playing):
            play_on()
        else:
            self._start_afresh()

    def screens_changed(self) -> None:
        self.report()
        if self._laptop.current_class.question and len(self._window.screens) == 1:
            self.announce()

    def _take_news(self) -> None:
        if self._closed:
            return
        window = self._window
        self._obey_pause()
        if not (self.is_at_a_table or window.unlocked or window.is_paused):
            self._follow_the_class()
        elif self.is_at_a_table and self._laptop.playing:
            self._take_settings()
        self.report()
        self.news.emit()

    def _obey_pause(self) -> None:
        """Once for each order, so that a laptop whose folder has gone can be let go by hand."""
        pause = self._laptop.pause
        order = (pause.class_id, pause.counter, pause.paused) if pause else None
        if order != self._obeyed:
            was_paused = self._obeyed is not None and self._obeyed[2]
            self._obeyed = order
            if was_paused or (pause and pause.paused):
                self._window.set_paused(bool(pause and pause.paused))

    def _follow_the_class(self) -> None:
        """Never in the middle of a game, nor while a grown-up is at work."""
        window, laptop = self._window, self._laptop
        before = self._situation()
        self.look()
        asking = any(isinstance(each, ClassPicker) for each in window.screens)
        if question := laptop.current_class.question:
            if not asking or before != self._situation():
                window.go_home(self._which_class(question))
        elif before != self._situation():
            self._start_afresh()
        elif self._edition != laptop.database.edition:
            window.screens[-1].data_changed()
            window.refresh()
        self._edition = laptop.database.edition

    def _situation(self) -> object:
        laptop, group = self._laptop, self._laptop.classes.current
        people = (
            [each.id for each in laptop.playing],
            [each.id for each in laptop.current_class.question],
        )
        return laptop.school_settings.lesson_seen, group and group.id, people

    def ask_again(self) -> None:
        """For a child who has tapped the wrong class."""
        self._window.go_home(self._which_class(self._laptop.current_class.in_sight()))

    def _which_class(self, classes: list[SchoolClass]) -> ClassPicker:
        return ClassPicker(classes, self._choose, partial(self._window.voice_is_on, youngest=False))

    def _choose(self, class_id: str) -> None:
        self._laptop.choose_class(class_id)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._laptop.playing_as_guest = False
        self._window.apply_settings()
        self._window.go_home()
        self.announce()  # the class may be paused
