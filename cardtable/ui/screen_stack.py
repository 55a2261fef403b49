"""Declares what the window needs from each screen on its stack."""

from pathlib import Path
from typing import Protocol

from cardtable.stage.sheet import Sheet


class Stack(Protocol):
    """The window, as it is known to the few layers that it makes itself."""

    def pop(self) -> None: ...

    def voice_is_on(self, youngest: bool) -> bool: ...


class Layer:
    # Whether the screen beneath still shows.
    see_through = False
    # Whether it carries on while the window is minimised, instead of being covered.
    works_unseen = False
    # Whether it is mirrored in a language that is read from right to left. A table is not.
    mirrors = True
    # Whether it needs the teachers' part of a language.
    for_teachers = False

    def compose(self, sheet: Sheet) -> None:
        raise NotImplementedError

    @property
    def speaks(self) -> bool:
        """Whether the voice reads out the sheet's caption."""
        raise NotImplementedError

    def shown(self) -> None:
        """It has come to the top."""

    def covered(self) -> None:
        """It is no longer on top, for a while or for good."""

    def closed(self) -> None:
        """It is gone for good."""

    def composed(self) -> None:
        """The stage has a new sheet, or has come to rest."""

    def hurried(self) -> None:
        """The player pressed nothing in particular."""

    def data_changed(self) -> None:
        """It is on top, and something has arrived from the class, such as a child's stars."""

    def ask_name(self) -> None:
        """Asked of Home, once the window has signed everybody out."""
        raise NotImplementedError

    def open_file(self, path: Path) -> None:
        """Asked of the bottom layer, Home, which alone can lead to whatever a file holds."""
        raise NotImplementedError
