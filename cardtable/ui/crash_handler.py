"""Logs an unexpected error, and has the window apologise for it."""

import logging
import platform
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, qVersion

from cardtable import __version__

LOG_FILE = "errors.log"
LOG_BYTES = 100_000
OLDER_LOGS = 2


def install(folder: Path | None, on_error: Callable[[BaseException], None]) -> None:
    """Call this once the application exists. `on_error` runs later, in the window's thread."""
    reporter = _Reporter(folder, on_error)
    sys.excepthook = reporter.report
    logging.getLogger("cardtable").handlers = [_Survived(reporter.log)]
    threading.excepthook = lambda hook: reporter.report(
        hook.exc_type, hook.exc_value, hook.exc_traceback
    )


class _Survived(logging.Handler):
    """A failure that a module has logged and got round needs no apology."""

    def __init__(self, log: Callable[[str], None]) -> None:
        super().__init__(logging.WARNING)
        self._log = log

    def emit(self, record: logging.LogRecord) -> None:
        self._log(self.format(record))


class _Reporter(QObject):
    _failed = Signal(object)

    def __init__(self, folder: Path | None, on_error: Callable[[BaseException], None]) -> None:
        super().__init__()
        self._folder = folder
        self._on_error = on_error
        self._last_logged = ""
        self._telling = False
        # Queued, because the error may have come from another thread or from inside a paint.
        self._failed.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if issubclass(kind, KeyboardInterrupt):
            QCoreApplication.exit(130)
            return
        self.log(logging.Formatter().formatException((kind, error or kind(), trace)))
        if not self._telling:
            self._telling = True
            self._failed.emit(error or kind())

    def _tell(self, error: BaseException) -> None:
        try:
            self._on_error(error)
        except Exception:
            # Reporting this one too would go round for ever.
            self.log(logging.Formatter().formatException(sys.exc_info()))
        self._telling = False

    def log(self, text: str) -> None:
        # An error in a paint repeats at every frame, and would push its own cause out of the log.
        if text == self._last_logged:
            return
        self._last_logged = text
        if sys.stderr:  # None in a windowed build
            print(text, file=sys.stderr)
        if self._folder:
            _append(self._folder / LOG_FILE, text)


def _append(path: Path, text: str) -> None:
    from logging.handlers import RotatingFileHandler  # slow to import, and seldom needed

    try:
        handler = RotatingFileHandler(
            path, "a", LOG_BYTES, OLDER_LOGS, encoding="utf-8", errors="backslashreplace"
        )
        system = f"{platform.system()} {platform.release()}"
        heading = f"%(asctime)s Cardtable {__version__}, Qt {qVersion()}, {system}"
        handler.setFormatter(logging.Formatter(heading + "\n%(message)s\n"))
        handler.emit(logging.makeLogRecord({"msg": text[-LOG_BYTES // 10 :]}))
        handler.close()
    except OSError:
        pass  # a full disk may be the very cause of the error
