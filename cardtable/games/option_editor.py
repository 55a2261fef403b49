"""Defines a panel that edits one option which is too rich for a single control."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from attrs import define

from cardtable.art.box import Box
from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of
from cardtable.engine.options import Option, Options
from cardtable.stage.sheet import Sheet
from cardtable.words import Msg


@define(slots=False)
class OptionEditor(ABC):
    """A game subclasses this in its `option_editor.py`."""

    option: ClassVar[type[Option] | None] = None
    title: ClassVar[Msg]
    size: ClassVar[tuple[int, int]]

    current: Callable[[], AnyGame]
    change: Callable[[Options], None]
    tell: Callable[[Msg], object]
    close: Callable[[], object]

    @abstractmethod
    def fill(self, sheet: Sheet, body: Box) -> None: ...


def editor_of(game: AnyGame, option: Option) -> type[OptionEditor] | None:
    editor = part_of(type(game), "option_editor", OptionEditor)
    return editor if editor.option is type(option) else None
