"""Edits a deal, with a row for each hand or pile. A card is picked from the deck, or typed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLineEdit, QWidget

from cardtable.art import theme
from cardtable.art.cards import paint_face
from cardtable.art.geometry import CARD_ASPECT
from cardtable.engine.cards import Card
from cardtable.play.deals import Deal, DealZone
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.widgets import Action, card, column, field, label, named, row
from cardtable.words import Msg, Problem, msg


class CardButton(QAbstractButton):
    def __init__(self, id: str, face: Card, height: int, action: Action) -> None:
        super().__init__()
        self.setObjectName(id)
        self.setFixedSize(QSize(round(height * CARD_ASPECT) + 2, height))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: action())
        self.show_face(face)

    def show_face(self, face: Card) -> None:
        self.face = face
        self.setAccessibleName(str(face.spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(self.rect()).adjusted(2, 2, -2, -2)
            paint_face(painter, box, self.face, digits=True)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.BLUE), 3))
                painter.drawRoundedRect(box, 6, 6)


class DealEditor(QWidget):
    def __init__(self, deal: Deal, complain: Callable[[Msg], object]) -> None:
        super().__init__()
        self.setProperty("kind", "bare")
        self.deal, self._complain = deal, complain
        self._fields: dict[DealZone, QLineEdit] = {}
        self._buttons: dict[int, CardButton] = {}
        self._paper = QWidget()
        self._column = column(self._paper, None)
        self._column.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._column)
        self.show_deal(deal)

    def show_deal(self, deal: Deal) -> None:
        self.deal = deal
        if deal.places != tuple(self._fields):
            self._lay_out()
        for place, box in self._fields.items():
            box.setText(" ".join(str(each.value) for each in deal.cards_in(place)))
            box.setCursorPosition(0)
        for position, button in self._buttons.items():
            button.show_face(deal.order[position])

    def finish_typing(self) -> Deal:
        """Raises a Problem if what has been typed cannot be dealt."""
        deal = self.deal
        for place, box in self._fields.items():
            if box.isModified():
                deal = deal.with_typed(place, box.text())
        if deal is not self.deal:
            self.show_deal(deal)
        return deal

    def _lay_out(self) -> None:
        places, grid = self.deal.places, QGridLayout()
        grid.setSpacing(10)
        longest = max(len(each.positions) for each in places)
        height = 68 if longest > 8 else 84 if longest > 6 or len(places) > 3 else 116
        self._fields, self._buttons = {}, {}
        for at, place in enumerate(places):
            box = self._fields[place] = field(f"typed:{at}", place.name)
            box.setMinimumWidth(130)
            box.editingFinished.connect(self._take_typing)
            cards = row()
            cards.setSpacing(2)
            for count, position in enumerate(place.positions):
                face, pick = self.deal.order[position], partial(self._pick, position)
                self._buttons[position] = CardButton(f"card:{at}:{count}", face, height, pick)
                cards.addWidget(self._buttons[position])
            cards.addStretch(1)
            grid.addLayout(column(None, label(place.name, "heading"), box, None), at, 0)
            grid.addLayout(cards, at, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 3)
        old, self._paper = self._paper, card(grid)
        self._column.replaceWidget(old, self._paper)
        old.hide()
        old.deleteLater()

    def _take_typing(self) -> None:
        try:
            self.finish_typing()
        except Problem as problem:
            self._complain(problem.message)

    def _pick(self, position: int) -> None:
        def take(face: Card) -> None:
            self.show_deal(self.deal.with_card(position, face))
            dialog.accept()

        deck, grid = self.deal.game.deck, named(QWidget(), "deck", msg("Deck"))
        suits, layout = (
            list(dict.fromkeys(each.suit for each in deck)),
            QGridLayout(grid),
        )
        layout.setSpacing(2)
        dialog = Dialog(self, msg("Choose a card"), grid, verb=msg("Cancel"), width=760)
        for face in deck:
            button = CardButton(f"pick:{face}", face, 84, partial(take, face))
            layout.addWidget(button, suits.index(face.suit), face.value)
            if face == self.deal.order[position]:
                button.setFocus()
        dialog.open()
