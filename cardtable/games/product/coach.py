"""In Product each player says their own product, and then a child points at the winner."""

from typing import NamedTuple

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.pictures import DotArray, NumberLine, Picture, picture_of_sum
from cardtable.coach.questions import MINUS, PLUS, TIMES, Question, Script, Telling, Way
from cardtable.engine.events import AnyEvent
from cardtable.engine.view import View
from cardtable.games.practice import compare
from cardtable.games.product.operations import Operation
from cardtable.games.product.rules import TURNED, Product, ProductFacts, Turned
from cardtable.words import Msg, Who, msg

SAYS_IT = HelpLevel("says", msg("Says the result"))
# What is pointed at when neither seat wins.
SAME = "same"

# Where the highest wins, and where the lowest does.
_TIPS = {
    TIMES: (
        msg("A zero times anything is zero, so pair it with your smallest card."),
        msg("A zero times anything is zero, so pair it with your biggest card."),
    ),
    PLUS: (msg("To add quickly, start at the larger number and count on."),) * 2,
    MINUS: (
        msg("Numbers that are far apart have a big difference."),
        msg("Numbers that are close together have a small difference."),
    ),
}


class Said(NamedTuple):
    """The seats whose products have been said so far."""

    seats: tuple[int, ...]


class ProductCoach(Coach[Product, ProductFacts]):
    levels = (SAYS_IT, NOT_ASKED)
    counts_up = True

    def after(self, view: View[ProductFacts], event: AnyEvent, learners: Learners) -> Script:
        turned = TURNED.of(event)
        asked = [seat for seat, learner in learners.items() if learner.level == SAYS_IT]
        if not (turned and asked):
            return
        operation = self.game.operation
        said: tuple[int, ...] = ()
        # Children go first, since the other pair may make the same.
        for seat in sorted(self.game.seats, key=lambda seat: seat not in asked):
            values = (card.value for card in turned.details["pairs"][seat])
            question = _result(seat, operation, *operation.terms(*values), Said(said))
            said += (seat,)
            yield question if seat in asked else Telling(seat, question.working, Said(said), 1)
        # Two children take turns to point.
        pointer = asked[(view.moves - 1) // 2 % len(asked)]
        yield _winner(pointer, turned.details, Said(said), self.game.lowest_wins)

    def at_the_end(self, view: View[ProductFacts], learners: Learners) -> Script:
        yield from count_cards_won(view.scores, learners)

    def tip(self) -> Msg:
        return _TIPS[self.game.operation.recorded][self.game.lowest_wins]


def _result(seat: int, operation: Operation, left: int, right: int, said: Said) -> Question:
    total = operation.result(left, right)
    nudge, picture = _help_with(operation, left, right)
    return Question(
        seat=seat,
        prompt=operation.question.fill(left=left, right=right),
        way=Way.PAD,
        operation=operation.recorded,
        operands=(left, right),
        answer=total,
        nudge=nudge,
        working=msg("{sum} = {total}", sum=operation.written(left, right), total=total),
        picture=picture,
        subject=said,
    )


def _help_with(operation: Operation, left: int, right: int) -> tuple[Msg, Picture | None]:
    if operation.recorded == TIMES:
        nudge = msg("Not yet. Count the dots, a row at a time.")
        if not (left and right):
            nudge = msg("Not yet. One card is a zero. How many dots does that make?")
        return nudge, DotArray(left, right)
    if not (left and right):
        return msg("Not yet. One card is a zero. Does that change the other number?"), None
    if operation.recorded == PLUS:
        return msg("Not yet. Start at the larger number, and count on."), picture_of_sum(
            left, right
        )
    return msg("Not yet. Start at the larger number, and hop back."), NumberLine(left, (-right,))


def _winner(seat: int, turned: Turned, said: Said, lowest_wins: bool) -> Question:
    products, winner = turned["products"], turned["winner"]
    high, low = max(products), min(products)
    nudge = msg("Not yet. Look at the dots. Has one side more?")
    working = msg("{high} is more than {low}.", high=high, low=low)
    if lowest_wins:
        nudge = msg("Not yet. The lowest wins. Has one side fewer dots?")
        working = msg("{low} is less than {high}.", high=high, low=low)
    fact = compare(products[seat], products[1 - seat])
    return Question(
        seat=seat,
        prompt=msg("{who}, point at the winner.", who=Who(seat)),
        way=Way.POINT,
        operation=fact.operation,
        operands=fact.operands,
        choices=fact.choices,
        answer=SAME if winner is None else winner,
        nudge=nudge,
        working=msg("Both make {high}.", high=high) if winner is None else working,
        subject=said,
    )
