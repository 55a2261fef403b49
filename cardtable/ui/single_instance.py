"""Keeps to one window for each data folder, however often the program is started.

The first start listens on a local socket (a named pipe on Windows; never the network). A later
one hands over its message, and gives way only when the first has answered.
"""

import getpass
import hashlib
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

# A slow laptop that is starting twenty copies at once takes this long to open the first.
ANSWER_SECONDS = 20.0

_END = b"\xff"  # never part of UTF-8 text
_ANY_NAME = "surrogatepass"  # a file from an old stick may have a name that is not Unicode


def claim(folder: Path | None, message: str, on_message: Callable[[str], None]) -> object | None:
    """None if a running Cardtable has taken `message`. Otherwise, keep the result until exit.

    Messages from later starts reach `on_message` once the event loop runs.
    """
    name = _name(folder)
    with _one_at_a_time(name):
        socket = _connect(name)
        if socket is None:
            return _Listener(name, on_message)
    return None if _hand_over(socket, message) else _Listener(name, on_message)


class _Listener(QObject):
    def __init__(self, name: str, on_message: Callable[[str], None]) -> None:
        super().__init__()
        self._on_message = on_message
        self._received: dict[QLocalSocket, bytes] = {}
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        QLocalServer.removeServer(name)  # left by a crash
        self._server.listen(name)  # if this fails, a later start just opens its own window

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            self._received[socket] = b""
            socket.readyRead.connect(self._read)
            socket.disconnected.connect(self._read)
        self._read()

    def _read(self) -> None:
        messages = []
        for socket in list(self._received):
            if socket.state() == QLocalSocket.LocalSocketState.UnconnectedState:
                del self._received[socket]
                socket.deleteLater()
                continue
            self._received[socket] += bytes(socket.readAll().data())
            if self._received[socket].endswith(_END):
                messages.append(self._received[socket][:-1].decode(errors=_ANY_NAME))
                self._received[socket] = b""
                socket.write(_END)
                socket.flush()  # now, since opening the file may take a while
        for message in messages:
            self._on_message(message)


def _connect(name: str) -> QLocalSocket | None:
    socket = QLocalSocket()
    socket.connectToServer(name)
    return socket if socket.waitForConnected(1000) else None


def _hand_over(socket: QLocalSocket, message: str) -> bool:
    if sys.platform == "win32":
        import ctypes

        # Windows lets only the program that was just clicked give the foreground away.
        ctypes.windll.user32.AllowSetForegroundWindow(-1)
    deadline = QDeadlineTimer(int(ANSWER_SECONDS * 1000))
    socket.write(message.encode(errors=_ANY_NAME) + _END)
    while socket.bytesToWrite() and socket.waitForBytesWritten(deadline.remainingTime()):
        pass
    answered = socket.bytesAvailable() > 0 or socket.waitForReadyRead(deadline.remainingTime())
    socket.abort()
    return answered


def _name(folder: Path | None) -> str:
    user = ""
    with suppress(OSError, KeyError, ImportError):
        user = getpass.getuser()
    place = os.path.normcase(os.path.realpath(folder)) if folder else ""
    return "cardtable-" + hashlib.sha256(ascii((user, place)).encode()).hexdigest()[:16]


def _lock_path(name: str) -> Path:
    # Not in the data folder, which may be read-only, or shared by several machines.
    return Path(tempfile.gettempdir(), f"{name}.lock")


@contextmanager
def _one_at_a_time(name: str) -> Iterator[None]:
    """Starts take turns to look for a listener, so that only one of them finds none.

    The system holds this lock and frees it when its process dies. Unlike QLockFile's, it does not
    depend on what is in the file. A start that cannot get it goes on without.
    """
    with ExitStack() as held:
        with suppress(OSError):
            file = held.enter_context(_lock_path(name).open("ab"))
            file.seek(0)
            deadline = time.monotonic() + ANSWER_SECONDS
            while not _try_lock(file.fileno()) and time.monotonic() < deadline:
                time.sleep(0.02)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
