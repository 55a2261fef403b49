"""Distinguishes a player who slaps at every card from one who has made a single slip."""

from collections import defaultdict

# Longer than the slowest computer player takes. It ends, since everybody may be sitting out.
SITTING_OUT_SECONDS = 6
_TOO_MANY, _WITHIN_MOVES = 2, 6


class FalseStarts:
    def __init__(self) -> None:
        self._false = defaultdict[int, set[int]](set)
        self._sat_out: dict[int, int] = {}

    def sits_out(self, seat: int, moves: int, *, is_false: bool) -> bool:
        """Notes a start after this many moves. A blind one that happens to be right must wait."""
        if is_false:
            self._false[seat].add(moves)
            return False
        lately = self._false[seat].intersection(range(moves - _WITHIN_MOVES, moves))
        if len(lately) < _TOO_MANY or self._sat_out.get(seat) == moves:
            return False
        self._sat_out[seat] = moves
        return True
