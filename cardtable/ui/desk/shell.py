"""Draws the desk's sidebar and notices, and provides what every page needs."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QStackedWidget,
    QWidget,
)

from cardtable.art import theme
from cardtable.art.pdf import printing_on
from cardtable.school.classes import SchoolClass
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import Pupil
from cardtable.school.storage.errors import DatabaseError
from cardtable.school.storage.files import write_atomically
from cardtable.school.sync.folder import FolderState
from cardtable.stage.keys import key_name
from cardtable.ui import files
from cardtable.ui.desk import style
from cardtable.ui.desk.connection_status import ConnectionStatus
from cardtable.ui.desk.printing import ask_print_or_save
from cardtable.ui.desk.widgets import (
    Action,
    ComboBox,
    Words,
    button,
    card,
    column,
    label,
    named,
    row,
    set_kind,
)
from cardtable.ui.paused import PAUSE_KEYS
from cardtable.ui.screen_stack import Layer
from cardtable.ui.tasks import TaskRunner
from cardtable.ui.window import Window
from cardtable.words import Msg, Problem, msg

_TICK_MS = 2000
_WELL = (FolderState.NONE, FolderState.LOOKING, FolderState.FINE, FolderState.NOT_YET)


def class_title(group: SchoolClass) -> str:
    name = group.name or str(msg("My class"))
    return str(msg("{name} (archived)", name=name)) if group.archived else name


class BarePage(QWidget):
    """Declares what the desk calls on each of its pages."""

    def refresh(self) -> None:
        """Called on being shown, on a change of class, and when anything has arrived."""

    def tick(self) -> None:
        """Called every two seconds while it shows, for what changes with no news."""


class SidebarItem(NamedTuple):
    title: Msg
    picture: str
    make_page: Callable[["Desk"], BarePage]


class Desk(QFrame):
    refreshed = Signal()

    def __init__(self, stage: Window, sidebar: Mapping[str, SidebarItem]) -> None:
        # As a subwindow it has its own order for Tab, which the stage keeps for its targets.
        super().__init__(stage, Qt.WindowType.SubWindow)
        self.stage, self.laptop, self.teacher = stage, stage.laptop, stage.classroom.teacher
        self.connection = ConnectionStatus(stage)
        self.tasks = TaskRunner(self, self.warn)
        self._sidebar = sidebar
        # Empty for a family's children, who are in no class.
        self.class_id = ""
        self.pages: dict[str, BarePage] = {}
        self.page_id = ""
        self._saved: Path | None = None
        self.setObjectName("desk")
        # Or the stage beneath would take every touch.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        style.prepare_application()
        self.setStyleSheet(style.style_sheet())
        self._stack = QStackedWidget()
        whole = row(self._make_sidebar(), column(self._stack, self._make_notice()))
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        stage.classroom.news.connect(self._take_news)
        self._list_classes(self._first_class())

    def _make_sidebar(self) -> QWidget:
        self._classes = ComboBox[str]("class", msg("Class"), {}, self.choose_class)
        self._list = named(QListWidget(), "pages", msg("Teacher's desk"))
        self._list.setIconSize(QSize(22, 22))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for entry in self._sidebar.values():
            QListWidgetItem(style.symbol(entry.picture, theme.GOLD), f" {entry.title}", self._list)
        self._list.currentRowChanged.connect(lambda at: self._show_page(list(self._sidebar)[at]))
        self._folder = label(id="folder-state")
        back = button("back", msg("Back to the games"), self.stage.pop)
        sidebar, inside = (
            named(QFrame(), "sidebar"),
            column(self._classes, self._list, self._folder, back),
        )
        inside.setContentsMargins(10, 14, 10, 14)
        inside.setSpacing(12)
        sidebar.setLayout(inside)
        sidebar.setFixedWidth(13 * style.text_size() + 8)
        return sidebar

    def _make_notice(self) -> QWidget:
        self._words = label(id="notice")
        self._open = button("open-saved", msg("Open the file"), self._open_saved)
        self._notice = QWidget()
        line = row(self._words, self._open, button("dismiss", msg("OK"), self._notice.hide))
        line.setStretch(0, 1)
        self._notice.setLayout(margins := column(card(line, kind="notice")))
        margins.setContentsMargins(16, 0, 16, 12)
        self._notice.hide()
        return self._notice

    # The class.

    def _first_class(self) -> str:
        classes = self.teacher.roster_editor.classes()
        last = [each for each in classes if each.name == self.laptop.school_settings.class_name]
        return next((each.id for each in (*last, *classes)), "")

    def _list_classes(self, wanted: str) -> None:
        classes = sorted(
            self.teacher.roster_editor.classes(archived=True), key=lambda c: c.archived
        )
        names: dict[str, Words] = {each.id: class_title(each) for each in classes}
        if not names or self.teacher.roster_editor.pupils("", archived=True):
            names[""] = msg("No class")
        self.class_id = wanted if wanted in names else next(iter(names))
        self._classes.offer(names, self.class_id)

    @property
    def group(self) -> SchoolClass | None:
        return self.laptop.classes.find(self.class_id)

    @property
    def class_name(self) -> str:
        return group.name if (group := self.group) else ""

    @property
    def lesson_here(self) -> Lesson | None:
        """The one on this laptop, unless it is another class's."""
        lesson = self.laptop.lesson
        return lesson if lesson and lesson.class_id in ("", self.class_id) else None

    def pupils(self) -> list[Pupil]:
        return self.teacher.roster_editor.pupils(self.class_id)

    def choose_class(self, class_id: str) -> None:
        if class_id != self.class_id:
            self._notice.hide()  # it was about the other class
        self._list_classes(class_id)
        self.laptop.change_school_settings(class_name=self.class_name)
        self.refresh()

    def needed_class(self) -> str:
        """The class to give a lesson to. A teacher who has listed nobody yet gets an empty one."""
        if not self.class_id:
            self.choose_class(self.teacher.roster_editor.add_class(str(msg("My class"))).id)
        return self.class_id

    # Pages.

    @property
    def page(self) -> BarePage:
        return self.pages[self.page_id]

    def go(self, id: str) -> BarePage:
        self._list.setCurrentRow(list(self._sidebar).index(id))
        self._list.setFocus()  # or the page's first button has it, and Space ends the lesson
        return self.page

    def _show_page(self, id: str) -> None:
        if id not in self.pages:
            self.pages[id] = self._sidebar[id].make_page(self)
            # It scrolls only in a window that is smaller than any that we lay out for.
            area = named(QScrollArea(widgetResizable=True), f"page:{id}", self._sidebar[id].title)
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            area.setWidget(self.pages[id])
            self._stack.addWidget(area)
        self.page_id = id
        self._stack.setCurrentIndex(list(self.pages).index(id))
        self._notice.hide()
        self.refresh()

    def refresh(self) -> None:
        self._list_classes(self.class_id)
        self.connection.follow_classes()
        self.show_connection()
        self.page.refresh()
        self.refreshed.emit()

    def _take_news(self) -> None:
        if self._timer.isActive():
            self.refresh()

    def _tick(self) -> None:
        self.show_connection()
        self.page.tick()
        if notices := self.laptop.take_notices():
            self.warn("\n".join(map(str, notices[:3])))

    @property
    def folder_state(self) -> FolderState:
        return self.teacher.folder_state(self.class_id)

    def show_connection(self) -> None:
        state = self.folder_state
        self._folder.setText(self.connection.in_words(self.class_id, state))
        set_kind(self._folder, "" if state in _WELL else "alert")

    # Coming and going.

    def wake(self) -> None:
        self.setGeometry(self.stage.rect())
        self.refresh()
        self.show()
        self.raise_()
        (self.focusWidget() or self._list).setFocus()
        self._timer.start()

    def rest(self) -> None:
        self._timer.stop()
        self.stage.setFocus()  # which also keeps what was being typed
        self.hide()

    def step_out(self, screen: Layer) -> None:
        """Show a screen of the stage, such as a replay. When it is popped, the desk is back."""
        self.stage.push(screen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) in (*PAUSE_KEYS, "F11"):
            event.ignore()

    # Telling the teacher.

    def tell(self, text: Words, kind: str = "") -> None:
        self._words.setText(str(text))
        set_kind(self._words, kind)
        self._open.hide()
        self._notice.show()
        self.stage.reader.announce(str(text))

    def warn(self, text: Words) -> None:
        self.tell(text, "alert")

    def attempt(self, action: Action) -> bool:
        """Do it and refresh. If it raises a Problem, the teacher is told why."""
        try:
            action()
        except (Problem, DatabaseError) as problem:
            self.warn(problem.message)
            return False
        finally:
            self.refresh()
        return True

    def save_file(self, name: object, suffix: str, make: Callable[[], bytes]) -> None:
        """Asks where, and offers to print a PDF. `make` is called on the window's thread."""

        def save() -> None:
            if path := files.choose_new_file(self.stage, name, suffix):
                self.attempt(lambda: self._write(path, make()))

        def print_on(printer: QPrinter) -> None:
            with printing_on(printer):
                is_sent = self.attempt(make)
            if is_sent:
                self.tell_printed()

        if suffix == ".pdf":
            ask_print_or_save(self, name, files.paper_size(self.stage), print_on, save)
        else:
            save()

    def tell_printed(self) -> None:
        self.tell(msg("The pages have been sent to the printer."))

    def _write(self, path: Path, data: bytes) -> None:
        self.tasks.run(partial(write_atomically, path, data), lambda _: self.tell_saved(path))

    def tell_saved(self, path: Path) -> None:
        self.tell(msg('Saved as "{name}".', name=path.name))
        self._saved = path
        opens = path.suffix in (".pdf", ".csv", ".xlsx")
        self._open.setVisible(opens and not self.laptop.admin.kiosk)

    def _open_saved(self) -> None:
        if self._saved:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved))
