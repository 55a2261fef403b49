"""A button that has only a picture gives its name to a resting mouse."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QToolTip

from cardtable.stage.looks import Button, RoundButton
from tests.ui.tables import sit


@pytest.mark.parametrize("at_a_table", [False, True])
def test_every_wordless_button_is_named_on_hover(driver, window, at_a_table):
    if at_a_table:
        sit(window, "scopa")
        driver.wait_for_turn()
    wordless = [
        window.sheet.targets[id]
        for id, piece in window.sheet.pieces.items()
        if id in window.sheet.targets
        and isinstance(piece.look, Button | RoundButton)
        and not getattr(piece.look, "text", "")
    ]
    assert wordless
    for target in wordless:
        middle = window.pixels(target.box).center()
        driver.mouse(QEvent.Type.MouseMove, middle)
        rest = QHelpEvent(QEvent.Type.ToolTip, middle, window.mapToGlobal(middle))
        QApplication.sendEvent(window, rest)
        assert QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText() == target.name
    QToolTip.hideText()
