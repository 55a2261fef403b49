"""Sets Addemup's puzzles, from adding two cards to finding the only way with four."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtable.coach.puzzles import Pair, PuzzleSetter, Task
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.moves import Move, cards_of
from cardtable.games.addemup.calculation import Branch, branches_of, calculation_of
from cardtable.games.addemup.rules import OPERATIONS_ALLOWED, Addemup
from cardtable.games.addemup.search import find_calculations
from cardtable.words import Msg, msg, nmsg, one_of

_Test = Callable[[Match, Sequence[Move]], bool]


def _beyond(operations: str) -> _Test:
    """Returns a test that no solution's cards make the target with only these signs."""

    def test(match: Match, solutions: Sequence[Move]) -> bool:
        game, target = match.game, match.state.facts.target
        assert isinstance(game, Addemup)
        return not any(
            len(found.cards) == len(cards)
            for cards in map(cards_of, solutions)
            for found in find_calculations(
                cards, game.worth, target, len(cards), OPERATIONS_ALLOWED[operations]
            )
        )

    return test


def _has_one_set(match: Match, solutions: Sequence[Move]) -> bool:
    return len({tuple(sorted(card.value for card in cards_of(move))) for move in solutions}) == 1


def _needs_a_group(match: Match, solutions: Sequence[Move]) -> bool:
    """The search gives a calculation with a group only where it finds none as easy without."""
    trees = (calculation_of(move).tree for move in solutions)
    return all(any(isinstance(each.right, Branch) for each in branches_of(t)) for t in trees)


def _stays_positive(match: Match, solutions: Sequence[Move]) -> bool:
    steps = calculation_of(solutions[0]).steps(lambda card: card.value)
    return all(step.result >= 0 for step in steps)


class _Level(NamedTuple):
    picture: str
    size: int
    targets: Sequence[int]
    operations: str = "add_subtract"
    grid: str = "2x3"
    top: int = 10
    tests: tuple[_Test, ...] = ()


_TIMES, _DIVISION = _beyond("add_subtract"), _beyond("multiply")
_LEVELS = (
    _Level("2s + 3h", 2, range(6, 11)),
    _Level("7s 5h 2c", 3, range(8, 13)),
    _Level("9c − 4d", 3, range(10, 15)),
    _Level("6s 5h 4c 2d", 4, range(12, 17)),
    _Level("3d 4s 6h 2c", 4, range(14, 19), grid="2x4"),
    _Level("5s 3h 4c 1d 6s", 5, range(16, 21), grid="2x4"),
    _Level(
        "6s × 4h",
        2,
        (18, 20, 24, 28, 30, 32, 36, 40, 42, 48, 54, 56, 63, 72),
        "multiply",
        tests=(_TIMES,),
    ),
    _Level("( 9s + 3h ) ×", 3, (24, 30, 36, 40, 48), "multiply", tests=(_TIMES, _stays_positive)),
    _Level("8s ÷ 2h", 3, (12, 15, 16, 18, 20, 24), "divide", tests=(_DIVISION,)),
    _Level("back back → 24", 4, (24,), "divide", tests=(_TIMES, _has_one_set, _stays_positive)),
    _Level("11s × 12h", 4, range(50, 101), "divide", top=12, tests=(_has_one_set, _needs_a_group)),
    _Level("icon:crown 12d", 4, range(30, 101), "divide", top=12, tests=(_has_one_set, _DIVISION)),
)


class AddemupPuzzles(PuzzleSetter):
    players = 1
    positions = 1
    pictures = tuple(level.picture for level in _LEVELS)

    def task(self, level: int, dice: Dice, pair: Pair | None) -> Task:
        _, size, targets, operations, grid, top, tests = _LEVELS[level - 1]
        target = sum(pair) if pair and level == 1 else dice.choice(targets)

        def solves(match: Match, move: Move) -> list[int] | None:
            cards = cards_of(move)
            return [card.value for card in cards] if len(cards) == size else None

        def why_not(match: Match, move: Move) -> Msg:
            return nmsg(
                "Yes, that makes {target}! But this puzzle wants {n} card.",
                "Yes, that makes {target}! But this puzzle wants {n} cards.",
                n=size,
                target=target,
            )

        def suits(match: Match, solutions: Sequence[Move]) -> bool:
            return all(test(match, solutions) for test in tests)

        goal = nmsg("Make {target} with {n} card.", "Make {target} with {n} cards.", n=size)
        if operations != "add_subtract":
            signs = one_of(each.sign for each in OPERATIONS_ALLOWED[operations])
            goal = msg("{goal} Use {signs}.", goal=goal.fill(target=target), signs=signs)
        options = {"target": target, "grid": grid, "operations": operations, "top": top}
        return Task(options, goal.fill(target=target), solves, why_not, suits=suits)
