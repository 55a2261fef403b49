"""Lists what each pair of cards makes, to help a class to explain an experiment's result."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, Operation
from cardtable.engine.game import AnyGame
from cardtable.games.card_pairs import OPERATION_NAMED, fact_of_pair
from cardtable.lab.experiment import Experiment

# The options that name a number for cards to add up to.
_SUMS = ("target", "make", "slap_sum")


class PairTable(NamedTuple):
    operation: Operation
    values: tuple[int, ...]
    # The result that is picked out.
    result: int

    def fact(self, first: int, second: int) -> Fact:
        return fact_of_pair(self.operation, first, second)

    @property
    def ways(self) -> list[Fact]:
        """Each pair that makes the result, in one order only."""
        pairs = (pair for pair in product(self.values, repeat=2) if pair[0] <= pair[1])
        return [fact for pair in pairs if (fact := self.fact(*pair)).result == self.result]


def pair_tables(experiment: Experiment) -> list[PairTable]:
    """One for each sum or operation that the experiment tries. Many experiments have none."""
    return list(dict.fromkeys(filter(None, (_table(each.game) for each in experiment.variants))))


def _table(game: AnyGame) -> PairTable | None:
    values = tuple(sorted({card.value for card in game.deck}))
    if wanted := next(filter(None, map(game.options.get, _SUMS)), 0):
        return PairTable(ADD, values, wanted) if _only_sums_make(game, wanted) else None
    operation = OPERATION_NAMED.get(game.options.get("operation", ""))
    if not operation or game.options.get("cards_per_turn", 2) != 2:
        return None
    results = Counter(fact_of_pair(operation, *pair).result for pair in product(values, repeat=2))
    return PairTable(operation, values, results.most_common(1)[0][0])


def _only_sums_make(game: AnyGame, wanted: int) -> bool:
    """Whether an addition table has all the ways in which this game's pairs make the number."""
    signs = game.options.get("operations", "add")
    if game.options.get("red_negative") or game.options.get("flip_target"):
        return False
    return signs == "add" or (signs == "add_subtract" and wanted >= max(game.deck).value)
