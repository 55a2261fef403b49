"""Defines the error that a failed read or write of the database raises."""

from cardtable.school.storage.files import reason
from cardtable.words import Msg, msg

_NOT_READ = msg("Cardtable could not read its saved data ({reason}).")
_NOT_WRITTEN = msg("Cardtable could not save ({reason}), so nothing was changed.")


class DatabaseError(Exception):
    """The database is locked, full, damaged or out of reach, and reopening it did not help.

    It is caught at the edge of a screen, a command or a sync. It is not a `Problem`, so that code
    which skips a bad file cannot take a failed read for an empty one.
    """

    def __init__(self, cause: Exception, *, writing: bool) -> None:
        self.reason = reason(cause)
        self.message: Msg = (_NOT_WRITTEN if writing else _NOT_READ).fill(reason=self.reason)
        super().__init__(str(self.message))
