"""Chooses what a plain start shows first, and imports only that screen."""

from cardtable.school.child.players import family
from cardtable.school.pupils import Pupil
from cardtable.ui.room.navigation import join_class_action
from cardtable.ui.window import Window


def show_first_screen(window: Window) -> None:
    """A family's laptop finds out who is playing. A school's goes straight to Home."""
    laptop = window.laptop
    at_school = laptop.lesson or laptop.class_folder or not laptop.pupils.may_add_children
    if at_school or laptop.admin.kiosk:
        return

    def welcome(child: Pupil) -> None:
        window.sign_in([child])
        window.go_home(*window.screens[1:])

    def open_desk() -> None:
        """It closes on Home, since a teacher has no animal to pick."""
        from cardtable.ui.desk.screen import DeskScreen

        window.go_home(DeskScreen(window))

    # A notice about the saved data stays on top.
    children = family(laptop)
    if len(children) == 1:
        welcome(children[0])
    elif children:
        from cardtable.ui.screens.sign_in import WhoIsPlaying

        window.go_home(WhoIsPlaying(window), *window.screens[1:])
    elif not laptop.pupils.all():
        from cardtable.ui.screens.new_player import NewPlayer

        window.go_home(
            NewPlayer(window, welcome, open_desk, join_class_action(window)), *window.screens[1:]
        )
