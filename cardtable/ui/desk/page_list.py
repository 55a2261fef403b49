"""The desk's pages, in the sidebar's order. Each is loaded when it is first opened."""

from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cardtable.words import Msg, msg


class BarePage(QWidget):
    """All that the desk knows of a page."""

    def refresh(self) -> None:
        """Called on being shown, on a change of class, and when anything has arrived."""

    def tick(self) -> None:
        """Called every two seconds while it shows, for what changes with no news."""


class SidebarItem(NamedTuple):
    title: Msg
    picture: str


# "pupils" is `PupilsPage`, in pupils_page.py.
PAGES = {
    "now": SidebarItem(msg("Now"), "eye"),
    "room": SidebarItem(msg("Room"), "laptops"),
    "lessons": SidebarItem(msg("Lessons"), "cards"),
    "pupils": SidebarItem(msg("Pupils"), "friend"),
    "homework": SidebarItem(msg("Homework"), "home"),
    "progress": SidebarItem(msg("Progress"), "chart"),
    "whiteboard": SidebarItem(msg("Whiteboard"), "teach"),
    "print": SidebarItem(msg("Print"), "print"),
    "laptop": SidebarItem(msg("This laptop"), "laptop"),
}


def make_page(id: str, desk: QWidget) -> BarePage:
    page: BarePage = getattr(import_module(f"{__package__}.{id}_page"), f"{id.title()}Page")(desk)
    return page
