"""Shows the room's code, large enough for a whiteboard, and each laptop as it joins."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QSizePolicy

from cardtable.art import theme
from cardtable.art.avatars import paint_avatar
from cardtable.paper.class_card import HOW_TO_JOIN
from cardtable.play.players import ANIMALS
from cardtable.room.errors import Trouble
from cardtable.room.join_code import CODE_LENGTH
from cardtable.room.server import RoomServer
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.style import symbol, text_size
from cardtable.ui.desk.widgets import button, label, named, row
from cardtable.words import msg, nmsg

_GAP = 10
_ID = Qt.ItemDataRole.UserRole


class CodePictures(QLabel):
    """In one row, as on the laptop that is joining."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.pictures: tuple[str, ...] = ()
        self.setObjectName("code")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFixedHeight(width // CODE_LENGTH)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader comes to it

    def show_pictures(self, pictures: tuple[str, ...]) -> None:
        self.pictures = pictures
        self.setAccessibleName(", ".join(str(ANIMALS[each]) for each in pictures))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = (self.width() + _GAP) / CODE_LENGTH
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, animal in enumerate(self.pictures):
                box = QRectF(at * step, 0, step - _GAP, self.height()).adjusted(1, 1, -1, -1)
                painter.setPen(
                    QPen(QColor(theme.BLUE), 2) if self.hasFocus() else QColor(theme.MUTED)
                )
                painter.setBrush(QColor("white"))
                painter.drawRoundedRect(box, 18, 18)
                face = QRectF(0, 0, side := min(box.width(), box.height()) - 8, side)
                face.moveCenter(box.center())
                paint_avatar(painter, face, animal)


class JoinCodeDialog(Dialog):
    """Laptops can join for as long as this shows, so that the teacher sees whoever comes."""

    def __init__(self, desk: Desk, server: RoomServer) -> None:
        width = desk.width() - 40
        title = msg("Tap these pictures to join {name}", name=desk.class_name)
        super().__init__(desk, title, verb=msg("Done"), width=width)
        self._desk, self._server, self._class_id = desk, server, desk.class_id
        self._code, self._has_had_code = CodePictures(width - 40), False
        self._count, self._address = label("", "heading", "count"), label("", "note", "address")
        self._list = named(QListWidget(), "arrivals", msg("Laptops"))
        self._list.setFlow(QListWidget.Flow.LeftToRight)
        self._list.setWrapping(True)
        self._list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._list.setGridSize(QSize(11 * text_size(), text_size() + 14))
        self._list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._remove = button("remove", msg("Remove"), self._remove_chosen)
        self._list.itemSelectionChanged.connect(self._enable)
        steps = label(HOW_TO_JOIN, id="steps")
        steps.setStyleSheet(f"font-size: {text_size() + 6}px")
        self._again = button("new", msg("Let laptops in"), server.let_in)
        heading = row(self._count, self._remove, self._again)
        heading.setStretch(0, 1)
        self.body.addWidget(self._code)
        self.body.addWidget(steps)
        self.body.addLayout(heading)
        self.body.addWidget(self._list, 1)
        self.body.addWidget(self._address)
        self.resize(width, desk.height() - 40)
        desk.connection.session.changed.connect(self._refresh)
        server.let_in()
        self._refresh()
        self.ok.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._server.let_in(False)
        super().hideEvent(event)

    def _refresh(self) -> None:
        overview, laptops = self._server.overview, self._desk.connection.laptops(self._class_id)
        self._code.show_pictures(overview.code)
        self._has_had_code |= bool(overview.code)
        has_run_out = self._has_had_code and not overview.code
        late = Trouble.NOT_LETTING_IN.words if has_run_out else ""
        self.complain(overview.trouble.words if overview.trouble else late)
        self._count.setText(
            str(nmsg("{n} laptop has joined.", "{n} laptops have joined.", n=len(laptops)))
        )
        self._address.setText(address_in_words(overview.addresses))
        self._list_laptops({each.id: each.name for each in reversed(laptops)})

    def _list_laptops(self, names: dict[str, str]) -> None:
        """The newest comes first."""
        listed = map(self._list.item, range(self._list.count()))
        if list(names.items()) != [(each.data(_ID), each.text()) for each in listed]:
            chosen = self._chosen()
            self._list.clear()
            for id, name in names.items():
                item = QListWidgetItem(symbol("laptop", theme.FELT), name, self._list)
                item.setData(_ID, id)
                item.setSelected(id in chosen)
        self._enable()

    def _chosen(self) -> list[str]:
        return [each.data(_ID) for each in self._list.selectedItems()]

    def _enable(self) -> None:
        self._remove.setEnabled(bool(self._chosen()))

    def _remove_chosen(self) -> None:
        for id in self._chosen():
            self._server.remove(id)


def address_in_words(addresses: tuple[str, ...]) -> str:
    if not addresses:
        return str(msg("This laptop is on no network. Turn on its wifi."))
    words = msg("If a laptop cannot find the room, type this address there: {address}")
    return str(words.fill(address=list(addresses)))
