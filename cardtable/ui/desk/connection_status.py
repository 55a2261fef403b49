"""Says how the desk reaches a class's laptops: by its room, by the class folder, or by both."""

from typing import TYPE_CHECKING

from cardtable.school.classes import Role
from cardtable.school.sync.folder import FolderState
from cardtable.ui.window import Window
from cardtable.words import nmsg

if TYPE_CHECKING:
    from cardtable.room.server import RoomServer
    from cardtable.room.server_connections import JoinedLaptop
    from cardtable.ui.room.session import RoomSession


class ConnectionStatus:
    """It loads nothing of the room until there is one."""

    def __init__(self, window: Window) -> None:
        self._window, self._laptop = window, window.laptop

    @property
    def session(self) -> "RoomSession":
        from cardtable.ui.room.session_screens import session_of

        return session_of(self._window)

    @property
    def room_class(self) -> str:
        """The class whose room this laptop holds, if any."""
        return self.session.class_id if self._window.in_room and self.session.server else ""

    def server_for(self, class_id: str) -> "RoomServer | None":
        return self.session.server if class_id and self.room_class == class_id else None

    def laptops(self, class_id: str) -> list["JoinedLaptop"]:
        """In the order of joining, without the desk's own."""
        if not (server := self.server_for(class_id)):
            return []
        from cardtable.room.members import OWN

        return [each for each in server.overview.laptops if each.id != OWN]

    def is_open(self, class_id: str) -> bool:
        server = self.server_for(class_id)
        return bool(server and server.overview.laptops)

    def can_reach(self, class_id: str) -> bool:
        return bool(self._laptop.class_folder) or self.is_open(class_id)

    def in_words(self, class_id: str, folder: FolderState) -> str:
        if not self.is_open(class_id):
            return str(folder.value)
        here = sum(each.here for each in self.laptops(class_id))
        room = nmsg("{n} laptop is in the room.", "{n} laptops are in the room.", n=here)
        return str(room) if folder is FolderState.NONE else f"{room}\n{folder.value}"

    def open_room(self, class_id: str) -> "RoomServer":
        group = self._window.classroom.teacher.roster_editor.claim(class_id)
        return self.session.open_room(class_id, group.name)

    def close_room(self) -> None:
        """A class that only the room reaches is not left paused."""
        teacher, class_id = self._window.classroom.teacher, self.room_class
        server = self.server_for(class_id)
        if server and teacher.is_paused(class_id) and not self._laptop.class_folder:
            teacher.pause_all(class_id, False)
            server.let_in(False)  # any change makes the room send the desk's messages at once
        self.session.leave()

    def follow_classes(self) -> None:
        """A class that has been deleted, archived, merged or handed over has no room here."""
        if class_id := self.room_class:
            group = self._laptop.classes.find(class_id)
            if not group or group.archived or group.role != Role.OWN:
                self.session.leave()
