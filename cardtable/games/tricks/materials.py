"""Holds the note for real cards that every trick game has."""

from cardtable.games.materials import Materials
from cardtable.words import Msg, msg

TRICK_NOTE = msg(
    "A trick is one card from each player, clockwise. Whoever takes it leads the next."
)


class TrickMaterials(Materials):
    def real_card_notes(self) -> list[Msg]:
        return [TRICK_NOTE]
