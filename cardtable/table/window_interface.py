"""Lists what a table may ask of the window that it is in."""

from collections.abc import Callable, Sequence
from typing import Protocol

from cardtable.art.box import Box
from cardtable.stage.sheet import Reply, Sheet
from cardtable.words import Msg


class Timing(Protocol):
    """Lists what an animation needs."""

    @property
    def tempo(self) -> float:
        """Multiplies every wait."""

    def refresh(self) -> None:
        """Compose the screen again."""

    def play_sound(self, name: str) -> None: ...


class WindowInterface(Timing, Protocol):
    @property
    def shows_digits(self) -> bool:
        """Whether Oiler cards wear their number."""

    @property
    def allows_hints(self) -> bool: ...

    @property
    def is_moving(self) -> bool: ...

    @property
    def is_speaking(self) -> bool: ...

    def say(self, words: Msg | str) -> None:
        """To the voice and a screen reader, leaving the words on the screen as they are."""

    def show_panel(
        self, title: Msg, size: tuple[float, float], draw: Callable[[Sheet, Box], None]
    ) -> None: ...

    def close_panel(self) -> None: ...

    def ask(self, text: Msg, replies: Sequence[Reply], picture: str) -> None:
        """The first reply is the safe one."""
