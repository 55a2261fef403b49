"""Sets Scopa's puzzles."""

from cardtable.coach.puzzles import Pair, PuzzleSetter, Task
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.moves import Move, cards_of
from cardtable.games.scopa.rules import TABLE
from cardtable.words import msg, nmsg


class ScopaPuzzles(PuzzleSetter):
    def task(self, level: int, dice: Dice, pair: Pair | None) -> Task:
        size, sweep = (1, 2, 2, 3, 4, 3)[level - 1], level in (3, 6)

        def solves(match: Match, move: Move) -> list[int] | None:
            taken = [card.value for card in cards_of(move)[1:]]
            needed = max(size, len(match.state.zones[TABLE])) if sweep else size
            return taken if len(taken) == needed else None

        goal = (
            msg("Clear the table with one card.")
            if sweep
            else nmsg("Capture {n} card.", "Capture {n} cards at once.", n=size)
        )
        return Task({"sums": True, "must_capture": False}, goal, solves)
