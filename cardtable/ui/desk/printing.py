"""Asks whether a document goes to a printer or to a PDF, and shows the system's print dialog."""

from collections.abc import Callable

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from cardtable.art.pdf import PAGE_SIZES
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.widgets import Action, label
from cardtable.words import msg


def ask_print_or_save(
    parent: QWidget, name: object, size: str, print_on: Callable[[QPrinter], object], save: Action
) -> None:
    def choose_printer() -> None:
        dialog.hide()
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(str(name))
        printer.setPageSize(QPageSize(PAGE_SIZES[size]))
        if _is_accepted(QPrintDialog(printer, parent)):
            print_on(printer)

    dialog = Dialog(parent, msg("Print"), label(str(name)), verb=msg("Print…"), act=choose_printer)
    dialog.setObjectName("print-or-save")
    dialog.add_button("save-pdf", msg("Save as a PDF"), save)
    dialog.open()


def _is_accepted(dialog: QPrintDialog) -> bool:
    # A document is painted whole, so a range of pages would be ignored.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    is_accepted = bool(dialog.exec())
    dialog.deleteLater()
    return is_accepted
