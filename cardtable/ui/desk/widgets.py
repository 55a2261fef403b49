"""Makes Qt widgets in the desk's style. No text is ever rich, and tests find a widget by `id`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from cardtable.school.pupils import LONGEST
from cardtable.words import Msg

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)
Words = Msg | str
Action = Callable[[], object]
# In a row or a column, None takes up the spare room.
Part = QWidget | QLayout | None


def literal(text: Words) -> str:
    """On a button or in a menu, a lone ampersand would underline the next letter."""
    return str(text).replace("&", "&&")


def named(widget: W, id: str, name: Words = "") -> W:
    widget.setObjectName(id)
    widget.setAccessibleName(str(name))
    return widget


def set_kind(widget: QWidget, kind: str) -> None:
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        widget.style().polish(widget)


def label(text: Words = "", kind: str = "", id: str = "", *, wrap: bool = True) -> QLabel:
    """The kinds are "title", "heading", "note" and "alert"."""
    made = named(QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), id)
    made.setText(str(text))
    made.setProperty("kind", kind)
    if wrap:
        made.setMinimumWidth(40)  # or one long word would widen the page
    return made


def button(id: str, text: Words, action: Action, *, main: bool = False) -> QPushButton:
    made = named(QPushButton(literal(text), autoDefault=False), id)
    made.setProperty("kind", "main" if main else "")
    made.clicked.connect(lambda: action())
    return made


def menu_button(id: str, text: Words) -> tuple[QPushButton, QMenu]:
    made = named(QPushButton(literal(text), autoDefault=False), id)
    made.setProperty("kind", "menu")
    menu = QMenu(made)
    made.setMenu(menu)
    return made, menu


def submenu(menu: QMenu, id: str, text: Words) -> QMenu:
    made = named(QMenu(literal(text), menu), id)
    menu.addMenu(made)
    return made


def item(menu: QMenu, id: str, text: Words, action: Action) -> QAction:
    made = menu.addAction(literal(text))
    made.setObjectName(id)
    made.triggered.connect(lambda: action())
    return made


def tick(id: str, text: Words, on: bool, changed: Callable[[bool], object]) -> QCheckBox:
    made = named(QCheckBox(literal(text)), id)
    made.setChecked(on)
    made.clicked.connect(lambda: changed(made.isChecked()))
    return made


def field(id: str, name: Words, text: str = "") -> QLineEdit:
    return named(QLineEdit(text, maxLength=LONGEST, placeholderText=str(name)), id, name)


class ComboBox(QComboBox, Generic[T]):
    """`changed` is called for the user's choices, and not for `offer`."""

    def __init__(
        self,
        id: str,
        name: Words,
        options: Mapping[T, Words],
        changed: Callable[[T], object] = lambda _: None,
        value: T | None = None,
    ) -> None:
        super().__init__()
        named(self, id, name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)
        self.values: list[T] = []
        self._texts: list[str] = []
        self.offer(options, value)
        self.activated.connect(lambda at: changed(self.values[at]))

    @property
    def value(self) -> T:
        return self.values[self.currentIndex()]

    def offer(self, options: Mapping[T, Words], value: T | None = None) -> None:
        """With no `value`, what was chosen stays chosen."""
        if value is None and self.values:
            value = self.value
        values, texts = list(options), [str(each) for each in options.values()]
        if (values, texts) != (self.values, self._texts):
            self.values, self._texts = values, texts
            self.clear()
            self.addItems(texts)
            self.view().setMinimumWidth(min(600, self.view().sizeHintForColumn(0) + 40))
        if value in values:
            self.setCurrentIndex(values.index(value))


def _fill(layout: QBoxLayout, parts: Iterable[Part]) -> None:
    layout.setSpacing(8)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def row(*parts: Part) -> QHBoxLayout:
    _fill(layout := QHBoxLayout(), parts)
    return layout


def column(*parts: Part) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(), parts)
    return layout


def form(*rows: tuple[Words, QWidget]) -> QFormLayout:
    layout = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
    for name, widget in rows:
        layout.addRow(label(name, wrap=False), widget)
    return layout


def card(*parts: Part, kind: str = "card") -> QFrame:
    """White paper round a column, or yellow for the kind "notice"."""
    made, inside = QFrame(), column(*parts)
    made.setProperty("kind", kind)
    inside.setContentsMargins(*((14, 12) if kind == "card" else (12, 6)) * 2)
    made.setLayout(inside)
    if kind == "notice":
        made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return made
