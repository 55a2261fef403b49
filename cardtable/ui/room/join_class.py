"""Shows Join my class. The class's pictures take the place of the grown-ups' gate here."""

from functools import partial
from pathlib import Path

from cardtable.art.box import Box
from cardtable.room.client import ConnectionState
from cardtable.room.discovery import FoundRoom
from cardtable.school.locks import pin_digests
from cardtable.school.sync import joining
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.ui import files
from cardtable.ui.controls import tool
from cardtable.ui.room.join_page import JoinPage
from cardtable.ui.room.session import RoomSession
from cardtable.ui.screens.gate import behind_gate
from cardtable.ui.tasks import TaskRunner
from cardtable.words import Msg, msg

_WELCOME_SECONDS = 3
_NOT_A_CLASS = msg("That room is not a class's. Ask your teacher.")


class JoinClassPage(JoinPage):
    """Takes the pictures at once, and tries them on a room, a class folder or a lesson file."""

    def __init__(self, session: RoomSession) -> None:
        super().__init__(session, session.window.go_home)
        self._tasks = TaskRunner(self.window, self._show_problem)
        self._welcome_timer = OneShotTimer(self.window.refresh)
        self._chosen_folder: Path | None = None
        # The pictures have all been tapped, and there is nothing yet to try them on.
        self._is_waiting = False

    @property
    def title(self) -> Msg | str:
        return self._name or msg("Join my class")

    @property
    def _open_rooms(self) -> list[FoundRoom]:
        return [each for each in self._client.found if each.letting_in]

    @property
    def _listed_rooms(self) -> list[FoundRoom]:
        is_choosing = len(self._open_rooms) > 1 and not (self._address or self._chosen_folder)
        return self._open_rooms if is_choosing else []

    @property
    def _folder(self) -> Path | None:
        return self._chosen_folder or self.laptop.class_folder

    @property
    def _has_files_to_try(self) -> bool:
        return bool(self._folder or self.laptop.keys.locked())

    def closed(self) -> None:
        super().closed()
        self._welcome_timer.cancel()
        self._tasks.forget_all()
        self._tasks.deleteLater()

    def composed(self) -> None:
        """The welcome goes by itself, so that a teacher can move on to the next laptop."""
        if self._has_joined_class and not self._welcome_timer.is_set:
            self._welcome_timer.set(_WELCOME_SECONDS * self.window.tempo, self._go_on)

    def back(self) -> None:
        if self._has_joined_class or (self._address and len(self._open_rooms) > 1):
            super().back()
        else:
            self.window.pop()

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        if not (self._has_joined_class or self.laptop.admin.class_folder):
            text, ask = msg("Choose a folder"), self._ask_for_folder
            bar = tool(sheet, "by-folder", bar, text, "open", ask, width=250, style=Style.PAPER)
        return super().fill_bar(sheet, bar) if self.laptop.admin.rooms else bar

    def fill(self, sheet: Sheet, body: Box) -> None:
        if self._has_joined_class or self._listed_rooms:
            super().fill(sheet, body)
        else:
            self._put_pad(sheet, body)

    def _instruction(self) -> Msg:
        if self._chosen_folder and not self._is_whole:
            return msg("The folder is chosen. Now tap your class's pictures.")
        if not self._is_waiting:
            return msg("Joining…") if self._is_whole else msg("Tap your class's pictures.")
        if self.laptop.admin.rooms:
            return msg("Choose the class folder, or wait for your teacher to open the room.")
        return msg("Choose the class folder.")

    def _submit(self) -> None:
        """A room comes first, since it also gives the key to the class's folder."""
        self._is_waiting = False
        if self._address and not self._chosen_folder:
            super()._submit()
        elif self._has_files_to_try:
            self._try_files()
        else:
            self._is_waiting = True

    def _show_problem(self, words: Msg) -> None:
        self._refuse(words)
        self.window.refresh()

    # By a room.

    def follow(self) -> None:
        client = self._client
        if self._tasks.busy or self._has_joined_class:
            return
        if client.state is ConnectionState.IN and not client.class_id:
            client.leave()  # only a grown-up may join any other room
            self._picks_for_itself = True
            self._refuse(_NOT_A_CLASS)
        elif self._is_waiting or (client.state is ConnectionState.LOOKING and not self._address):
            if self._picks_for_itself and len(rooms := self._open_rooms) == 1:
                self._address, self._name = rooms[0].address, rooms[0].name
                if self._is_waiting:
                    self._submit()
        elif client.state is ConnectionState.OUT and client.trouble and self._is_whole:
            self._try_files() if self._has_files_to_try else self._refuse(client.trouble.words)
        else:
            super().follow()

    def _refuse(self, words: Msg) -> None:
        super()._refuse(words)
        if self._picks_for_itself and self._address:  # it may have been the next classroom's
            self._address = self._name = ""
            self._client.look()

    def _choose(self, address: str, name: str) -> None:
        """Pictures that were tapped before the room was chosen still count."""
        code = self._code if self._is_waiting else []
        super()._choose(address, name)
        self._code, self._chosen_folder = code, None
        if self._is_whole:
            self._submit()

    # By the class folder, or a lesson file.

    def _ask_for_folder(self) -> None:
        """A file dialog leads out of a kiosk, and could take a pupil's laptop from its class."""
        if self.laptop.admin.kiosk or pin_digests(self.laptop) is not None:
            behind_gate(self.window, self._choose_folder, shows_nothing=True)
        else:
            self._choose_folder()

    def _choose_folder(self) -> None:
        self.window.unlocked = False
        if folder := files.choose_folder(self.window, msg("Class folder")):
            self._chosen_folder, self._refusal = folder, None
            if self._is_whole:
                self._submit()

    def _try_files(self) -> None:
        join = partial(joining.join_class, self.laptop, tuple(self._code), self._folder)
        self._tasks.run(join, self._enter_class, key=self)

    def _enter_class(self, class_id: str) -> None:
        laptop, window = self.laptop, self.window
        if self._chosen_folder:
            laptop.change_school_settings(class_folder=str(self._chosen_folder))
        laptop.choose_class(class_id)
        group = laptop.classes.find(class_id)
        self._name, self._has_joined_class = group.name if group else "", True
        window.play_sound("cheer")
        window.classroom.send()
        window.refresh()
