"""Plays Six Up, scoring if it can and leaving the other player as little as it can."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import comb

from cardtable.bots.bot import Advice, Bot, Moves
from cardtable.bots.determinization import unseen
from cardtable.engine.cards import Card
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.engine.view import View
from cardtable.engine.zones import HAND, STOCK, Zone
from cardtable.games.six_up.rules import HAND_SIZE, SixUp, SixUpFacts, cell_of
from cardtable.words import msg

# The top value of each cell, row by row, with 0 for an empty cell or a hole.
Board = list[int]

EASY_NOTICES = 0.6
MOST_CANDIDATES = 5


class SixUpBot(Bot[SixUp, SixUpFacts]):
    budget = 3500
    horizon = 5
    head_start = 3.0

    def __init__(self, game: SixUp) -> None:
        super().__init__(game)
        width, size = game.columns, game.rows * game.columns
        self.places = {cell: cell.row * width + cell.column for cell in game.cells}
        self.cell_at = {place: cell for cell, place in self.places.items()}
        self.lines = [
            *(slice(start, start + width, 1) for start in range(0, size, width)),
            *(slice(start, size, width) for start in range(width)),
        ]

    def advise(self, view: View[SixUpFacts], seat: int, legal: Moves) -> Advice:
        move = self._ranked(view, seat, legal)[0]
        card, cell = move.card, cell_of(move)
        target, tops = self.game.targets[seat], self.game.tops(view.zones)
        runs = [run for run in self.game.runs(tops, card, cell, seat) if run.scores]
        cards = tuple(dict.fromkeys((card, *(each for run in runs for each in run.cards))))
        if len(runs) == 2:
            reason = msg("This makes {target} both ways, so you win two counters.", target=target)
        elif runs:
            reason = msg("{sum} makes {target}.", sum=runs[0].written, target=target)
        else:
            reason = msg("You cannot score, so make it hard for the other player to score.")
        nudge = (
            msg("Look along each row and column. What is missing to make the target?")
            if runs
            else msg("Think about what the other player needs.")
        )
        return Advice(move, reason, nudge, cards)

    def easy(self, view: View[SixUpFacts], seat: int, legal: Moves, dice: Dice) -> Move:
        board = self._board(view.zones)
        openings = self.openings(board, seat)
        scoring = [move for move in legal if self._placing(move) in openings]
        if scoring and dice.fraction() < EASY_NOTICES:
            return dice.choice(scoring)
        # Like a beginner, it fills the grid before it covers anything.
        return dice.choice([move for move in legal if not board[self._placing(move)[0]]] or legal)

    def candidates(self, view: View[SixUpFacts], seat: int, legal: Moves) -> Moves:
        return self._ranked(view, seat, legal)[:MOST_CANDIDATES]

    def playout(self, state: State[SixUpFacts], dice: Dice) -> Move:
        hand = {card.value: card for card in state.zones[HAND[state.turn]]}
        openings = self.openings(self._board(state.zones), state.turn)
        scoring = [placing for placing in openings if placing[1] in hand]
        if not scoring:
            legal = self.game.legal_moves(state)
            return dice.choice([move for move in legal if move.verb == "place"])
        place, value = max(scoring, key=lambda placing: openings[placing] + dice.fraction())
        return Move(state.turn, "place", (hand[value], self.cell_at[place]))

    def openings(self, board: Board, seat: int) -> dict[tuple[int, int], int]:
        """The counters for each place and value that would score."""
        found: dict[tuple[int, int], int] = {}
        target = self.game.targets[seat]
        for line in self.lines:
            for at, value in _wanted(tuple(board[line]), target, self.game.any_three):
                place = line.start + at * line.step
                if place in self.cell_at:
                    found[place, value] = found.get((place, value), 0) + 1
        return found

    def _ranked(self, view: View[SixUpFacts], seat: int, legal: Moves) -> list[Move]:
        """Most counters first, then least left for the other player. Suits make no difference."""
        board = self._board(view.zones)
        openings = self.openings(board, seat)
        hidden = Counter(card.value for card in unseen(view))
        last_move = view.count(STOCK) == 1

        def merit(placing: tuple[int, int]) -> tuple[int, float]:
            after = board.copy()
            after[placing[0]] = placing[1]
            threat = 0 if last_move else self._threat(after, hidden, 1 - seat)
            return openings.get(placing, 0), -threat

        moves = {self._placing(move): move for move in legal}
        return [moves[placing] for placing in sorted(moves, key=merit, reverse=True)]

    def _threat(self, board: Board, hidden: Counter[int], seat: int) -> float:
        """The counters that an unknown hand can expect to win on this board."""
        openings, total = self.openings(board, seat), hidden.total()
        expected = 0.0
        for counters in (1, 2):
            values = {value for (_, value), won in openings.items() if won >= counters}
            harmless = total - sum(hidden[value] for value in values)
            expected += 1 - comb(harmless, HAND_SIZE) / comb(total, HAND_SIZE)
        return expected

    def _board(self, zones: Mapping[Zone, tuple[Card | None, ...]]) -> Board:
        board = [0] * (self.game.rows * self.game.columns)
        for cell, card in self.game.tops(zones).items():
            board[self.places[cell]] = card.value
        return board

    def _placing(self, move: Move) -> tuple[int, int]:
        return self.places[cell_of(move)], move.card.value


@lru_cache(maxsize=20_000)
def _wanted(line: tuple[int, ...], target: int, any_three: bool) -> tuple[tuple[int, int], ...]:
    """Each position in a line with a value that would score there: the rule read backwards."""
    wanted = []
    for at, covered in enumerate(line):
        first = last = at
        while first and line[first - 1]:
            first -= 1
        while last + 1 < len(line) and line[last + 1]:
            last += 1
        parts = [line[first : last + 1]] if last > first else []
        if any_three and last - first > 2:
            starts = range(max(first, at - 2), min(at, last - 2) + 1)
            parts = [line[start : start + 3] for start in starts]
        values = {target - sum(part) + covered for part in parts}
        wanted += [(at, value) for value in sorted(values) if 1 <= value <= 10 and value != covered]
    return tuple(wanted)
