"""Styles the desk, alike on every system and whether or not that is in dark mode."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from cardtable.art import theme
from cardtable.art.avatars import paint_avatar
from cardtable.art.icons import paint_icon
from cardtable.stage.appearance import APPEARANCE

GROUND = "#f6f5f0"
_CHOSEN = "#d9ebe2"
_ICON_SIDE = 96


def text_size() -> int:
    return 17 if APPEARANCE.large_text else 14


def ink(colour: str) -> QColor:
    return QColor(APPEARANCE.shade(colour))


def prepare_application() -> None:
    """A system's own style ignores a palette, and would put our dark text on its dark fields."""
    if not QApplication.instance().property("styled"):  # type: ignore[union-attr]
        QApplication.setStyle("Fusion")
        QApplication.instance().setProperty("styled", True)  # type: ignore[union-attr]
    role, palette = QPalette.ColorRole, QPalette(QColor("white"), QColor(GROUND))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(each, ink(theme.INK))
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#8b949b"))
    palette.setColor(role.Base, QColor("white"))
    palette.setColor(role.PlaceholderText, QColor(theme.MUTED))
    palette.setColor(role.Highlight, QColor(theme.FELT))
    palette.setColor(role.Accent, QColor(theme.FELT))
    palette.setColor(role.HighlightedText, QColor("white"))
    QApplication.setPalette(palette)


def style_sheet() -> str:
    """A widget asks for a look by its `kind` property."""
    stark, size, shade = APPEARANCE.high_contrast, text_size(), APPEARANCE.shade
    line, edge = ("black", "black") if stark else ("#dddcd3", "#aab3ae")
    main, dark, text = "black" if stark else theme.FELT, shade(theme.FELT_DARK), shade(theme.INK)
    chosen, on_chosen = ("black", "white") if stark else (_CHOSEN, text)
    lit, on_lit = ("white", "black") if stark else (theme.FELT_LIGHT, "white")
    return f"""
    * {{ font-size: {size}px; }}
    #desk, QDialog {{ background: {"white" if stark else GROUND}; }}
    QScrollArea, QScrollArea > QWidget > QWidget[kind="bare"] {{ background: transparent; }}
    [kind="title"] {{ font-size: {size + 8}px; font-weight: bold; }}
    [kind="heading"] {{ font-weight: bold; }}
    [kind="note"] {{ color: {shade(theme.MUTED)}; }}
    [kind="alert"] {{ color: {theme.ALERT}; }}
    [kind="card"] {{ background: white; border: 1px solid {line}; border-radius: 10px; }}
    [kind="notice"] {{ background: #fff4d1; border: 1px solid {edge if stark else "#e6c968"};
        border-radius: 8px; }}
    QPushButton {{ background: white; color: {text}; border: 1px solid {edge}; border-radius: 7px;
        padding: 7px 12px; outline: none; }}
    QPushButton:hover, QPushButton:pressed, QPushButton:checked {{ background: {_CHOSEN}; }}
    QPushButton[kind="main"] {{ background: {main}; border-color: {main}; color: white;
        font-weight: bold; }}
    QPushButton[kind="main"]:hover {{ background: {dark}; }}
    QPushButton[kind="grave"] {{ background: {theme.ALERT}; border-color: {theme.ALERT};
        color: white; font-weight: bold; }}
    QPushButton[kind="menu"] {{ padding-right: 26px; }}
    QPushButton::menu-indicator {{ subcontrol-position: right center; right: 8px; }}
    QPushButton:focus {{ border: 2px solid {theme.BLUE}; padding: 6px 11px; }}
    QPushButton[kind="menu"]:focus {{ padding-right: 25px; }}
    QPushButton:disabled, QPushButton[kind="main"]:disabled {{ background: #eeede7;
        color: #7d868d; border-color: #dddcd3; }}
    QLineEdit {{ background: white; border: 1px solid {edge}; border-radius: 7px; padding: 6px; }}
    QLineEdit:focus {{ border: 2px solid {theme.BLUE}; padding: 5px; }}
    QTableView QLineEdit, QTableView QLineEdit:focus {{ border-radius: 0; padding: 0 4px; }}
    QComboBox, QAbstractSpinBox {{ min-height: {2 * size}px; }}
    QTableView, QListView, QPlainTextEdit {{ background: white; border: 1px solid {line};
        selection-background-color: {chosen}; selection-color: {on_chosen}; }}
    QTableView:focus {{ border-color: {theme.BLUE}; }}
    QTableView::item {{ border-bottom: 1px solid {line if stark else "#efeee8"}; padding: 0 4px; }}
    QTableView::item:selected {{ background: {chosen}; color: {on_chosen}; }}
    QHeaderView {{ background: white; font-weight: bold; }}
    QHeaderView::section {{ background: white; border: none; border-bottom: 2px solid {line};
        padding: 7px; }}
    #sidebar {{ background: {dark}; }}
    #sidebar QLabel {{ color: {shade(theme.CHALK)}; font-size: {size - 1}px; }}
    #sidebar QLabel[kind="alert"] {{ color: {theme.GOLD}; }}
    #pages {{ background: transparent; border: none; outline: none; font-size: {size + 1}px; }}
    #pages::item {{ color: white; padding: 8px; border: 2px solid transparent;
        border-radius: 8px; }}
    #pages::item:selected {{ background: {lit}; color: {on_lit}; }}
    #pages::item:focus {{ border-color: {theme.GOLD}; }}
    #back {{ background: transparent; color: white; border-color: {lit}; }}
    #back:hover {{ background: {shade(theme.FELT_LIGHT)}; }}
    #back:focus {{ border-color: {theme.GOLD}; }}
    """


def _blank() -> QPixmap:
    pixmap = QPixmap(_ICON_SIDE, _ICON_SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@cache
def symbol(name: str, colour: str = theme.INK) -> QIcon:
    pixmap = _blank()
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_icon(painter, QRectF(pixmap.rect()), name, colour)
    return _untinted(pixmap)


@cache
def face(animal: str) -> QIcon:
    pixmap = _blank()
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_avatar(painter, QRectF(pixmap.rect()), animal)
    return _untinted(pixmap)


def _untinted(pixmap: QPixmap) -> QIcon:
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
