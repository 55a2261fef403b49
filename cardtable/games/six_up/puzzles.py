"""Sets Six Up's puzzles."""

from cardtable.coach.puzzles import Pair, PuzzleSetter, Task
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.games.six_up.rules import Run, SixUp, cell_of
from cardtable.words import Msg, msg


class SixUpPuzzles(PuzzleSetter):
    def task(self, level: int, dice: Dice, pair: Pair | None) -> Task:
        length, counters = ((2, 1), (2, 1), (3, 1), (3, 1), (2, 2), (3, 2))[level - 1]
        target = max(3, sum(pair)) if pair and level < 3 else (6, 11, 9, 14, 8, 12)[level - 1]
        target += 0 if pair and level < 3 else dice.below(5)

        def solves(match: Match, move: Move) -> list[int] | None:
            scoring = [run.cards for run in _runs(match, move) if run.scores]
            if len(scoring) < counters or max(map(len, scoring)) < length:
                return None
            return [card.value for card in max(scoring, key=len)]

        def why_not(match: Match, move: Move) -> Msg | None:
            if made := next((run for run in _runs(match, move) if run.scores), None):
                if counters == 2 and sum(run.scores for run in _runs(match, move)) < 2:
                    text = msg("Yes, {sum} makes {target}. Can you make it both ways at once?")
                else:
                    text = msg("Yes, {sum} makes {target}. Can you do it with three cards?")
                return text.fill(sum=made.written, target=target)
            return None

        if counters == 2:
            goal = msg("Score both ways: make {target} in a row and in a column.")
        elif length == 3:
            goal = msg("Make {target} with a line of three cards.")
        else:
            goal = msg("Place one card to make {target}.")
        return Task({"target": target}, goal.fill(target=target), solves, why_not, tries_out=True)


def _runs(match: Match, move: Move) -> list[Run]:
    game = match.game
    assert isinstance(game, SixUp)
    return game.runs(game.tops(match.state.zones), move.card, cell_of(move))
