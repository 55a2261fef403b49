"""Makes the code of pictures that lets a laptop join, and limits wrong guesses."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from time import monotonic

from cardtable.room.errors import Refused, Trouble
from cardtable.school.class_code import CODE_LENGTH as CODE_LENGTH
from cardtable.school.class_code import PICTURES as PICTURES

WRONG_FROM_ONE, WRONG_IN_ALL = 5, 60
OPEN_SECONDS = 20 * 60


def password_of(code: Sequence[str]) -> bytes:
    return " ".join(code).encode()


class JoinCode:
    """A class's room has the class's `lasting` pictures. Any other has new ones each time."""

    def __init__(self, lasting: Callable[[], tuple[str, ...]] = tuple) -> None:
        self._lasting = lasting
        self._code: tuple[str, ...] = ()
        self._shuts_at = 0.0
        self._wrong: Counter[str] = Counter()

    def open(self) -> None:
        self._code = self._lasting() or tuple(secrets.choice(PICTURES) for _ in range(CODE_LENGTH))
        self._shuts_at = monotonic() + OPEN_SECONDS
        self._wrong.clear()

    def shut(self) -> None:
        self._code = ()

    @property
    def has_too_many_guesses(self) -> bool:
        return self._wrong.total() >= WRONG_IN_ALL

    @property
    def code(self) -> tuple[str, ...]:
        """It is empty while no laptops are being let in."""
        return self._code if monotonic() < self._shuts_at and not self.has_too_many_guesses else ()

    def password_for(self, address: str) -> bytes:
        if self.has_too_many_guesses or self._wrong[address] >= WRONG_FROM_ONE:
            raise Refused(Trouble.TOO_MANY_CODES)
        if not self.code:
            raise Refused(Trouble.NOT_LETTING_IN)
        return password_of(self.code)

    def note_wrong(self, address: str) -> None:
        self._wrong[address] += 1
