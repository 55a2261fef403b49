"""Defines the base of the desk's pages. A page is made when it is first shown."""

from cardtable.ui.desk.shell import BarePage, Desk
from cardtable.ui.desk.widgets import Words, column, label, row


class DeskPage(BarePage):
    """Put buttons in `tools`, beside the title, and all else in `body`."""

    def __init__(self, desk: Desk, title: Words) -> None:
        super().__init__()
        self.setProperty("kind", "bare")
        self.desk, self.laptop, self.teacher = desk, desk.laptop, desk.teacher
        self.title = label(title, "title", "title")
        self.tools = row()
        top = row(self.title, self.tools)
        top.setStretch(0, 1)
        self.body = column(top)
        self.body.setContentsMargins(16, 14, 16, 14)
        self.body.setSpacing(10)
        self.setLayout(self.body)
