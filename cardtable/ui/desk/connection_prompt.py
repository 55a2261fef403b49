"""Asks for a room or a class folder, when the desk has neither and has something to send."""

from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.laptop_page import choose_class_folder
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import Action, label
from cardtable.words import msg


def once_connected(desk: Desk, send: Action) -> None:
    def by_folder() -> None:
        choose_class_folder(desk)
        if desk.laptop.class_folder:
            send()
        else:
            desk.tell(msg("With no class folder, use More to save the lesson as a file."))

    def by_room() -> None:
        desk.connection.open_room(desk.needed_class())
        send()
        desk.go("room")

    if desk.connection.can_reach(desk.class_id):
        send()
    elif not desk.laptop.admin.rooms:
        by_folder()
    else:
        words = msg(
            "A room reaches laptops on the same network at once. "
            "A class folder is a shared folder or USB stick that every laptop can open."
        )
        title, verb = msg("How shall it reach the laptops?"), msg("Open the room")
        dialog = Dialog(desk, title, label(words), verb=verb, act=by_room, width=560)
        dialog.add_button("by-folder", msg("Choose a folder"), by_folder)
        dialog.open()
