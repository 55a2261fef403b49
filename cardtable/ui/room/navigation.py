"""Opens a room's screens, which are imported only when they are first needed."""

from typing import TYPE_CHECKING

from cardtable.art.box import Box
from cardtable.room import was_joined, was_serving
from cardtable.school.classes import Role
from cardtable.school.laptop import Laptop
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.controls import tool
from cardtable.ui.window import Window
from cardtable.words import msg

if TYPE_CHECKING:
    from cardtable.ui.room.session_screens import SessionScreens


def come_back(window: Window) -> None:
    if was_serving(window.laptop) or was_joined(window.laptop):
        _screens(window).session.come_back()


def enter_room(window: Window) -> None:
    """The lobby, or else a grown-up's choice of opening or joining."""
    from cardtable.ui.screens.gate import behind_gate

    if window.laptop.people > 2:  # a laptop has two seats in a room
        window.sign_in(window.laptop.playing[:2])
    if window.in_room:
        _screens(window).show_lobby()
    else:
        behind_gate(window, lambda: _screens(window).show_open_or_join())


def is_waiting_to_join(laptop: Laptop) -> bool:
    """Says whether a school's laptop has no class yet, or lacks the key of the one it is with."""
    locked = {each.class_id for each in laptop.keys.locked()}
    if laptop.joined_classes:
        return bool((current := laptop.classes.current) and current.id in locked)
    is_new_at_school = (laptop.class_folder or laptop.admin.kiosk) and not laptop.pupils.all()
    return bool(locked or (is_new_at_school and not laptop.lesson))


def join_class_action(window: Window) -> Action | None:
    """None for a desk, which follows no other, and where joining would close the laptop's room."""

    def show() -> None:
        from cardtable.ui.room.join_class import JoinClassPage

        page = JoinClassPage(_screens(window).session)
        window.replace(page) if window.top.see_through else window.push(page)

    return None if window.laptop.classes.all(Role.OWN) or was_serving(window.laptop) else show


def put_room_button(sheet: Sheet, bar: Box, window: Window) -> Box:
    """At the right of `bar`, unless rooms are forbidden. Returns the rest."""
    if not window.laptop.admin.rooms:
        return bar
    text, enter = msg("A laptop each"), lambda: enter_room(window)
    return tool(sheet, "laptop-each", bar, text, "laptop", enter, width=270, style=Style.SKY)


def _screens(window: Window) -> "SessionScreens":
    from cardtable.ui.room.session_screens import screens_of

    return screens_of(window)
