"""Collects messages about failures of the laptop's files, so that each is shown once."""

from cardtable.words import Msg


class Notices:
    def __init__(self) -> None:
        self._all: list[Msg] = []
        self._said = 0

    def add(self, message: Msg) -> None:
        if message not in self._all:
            self._all.append(message)

    def take(self) -> list[Msg]:
        """The notices that have not been taken before."""
        fresh = self._all[self._said :]
        self._said += len(fresh)  # another thread may have added one meanwhile
        return fresh
