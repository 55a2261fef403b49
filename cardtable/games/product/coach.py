"""Asks a child for both products, and who won where the two are easy to mix up."""

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.operations import ADD, MULTIPLY, SUBTRACT, Comparison
from cardtable.coach.questions import AnswerMethod, Question, Script, Telling
from cardtable.engine.events import AnyEvent
from cardtable.engine.view import View
from cardtable.games.card_pairs import is_worth_comparing
from cardtable.games.pair_questions import Results, calculation, own_way, who_works_out
from cardtable.games.product.rules import TURNED, Product, ProductFacts, Turned
from cardtable.words import Msg, Who, msg

SAYS_IT = HelpLevel("says", msg("Says the result"))
# What is pointed at when neither seat wins.
SAME = "same"

# Where the highest wins, and where the lowest does.
_TIPS = {
    MULTIPLY: (
        msg("A zero times anything is zero, so pair it with your smallest card."),
        msg("A zero times anything is zero, so pair it with your biggest card."),
    ),
    ADD: (msg("To add quickly, start at the larger number and count on."),) * 2,
    SUBTRACT: (
        msg("Numbers that are far apart have a big difference."),
        msg("Numbers that are close together have a small difference."),
    ),
}


class ProductCoach(Coach[Product, ProductFacts]):
    levels = (SAYS_IT, NOT_ASKED)
    counts_up = True

    def after(self, view: View[ProductFacts], event: AnyEvent, learners: Learners) -> Script:
        turned = TURNED.of(event)
        asked = [seat for seat, learner in learners.items() if learner.level == SAYS_IT]
        if not (turned and asked):
            return
        details, said = turned.details, tuple[int, ...]()
        facts = {seat: self.game.fact(pair) for seat, pair in enumerate(details["pairs"])}
        for seat, child in who_works_out(facts, asked, list(learners)):
            subject, pair = Results(said, seat), details["pairs"][seat]
            question = calculation(child or 0, facts[seat], AnswerMethod.PAD, subject, pair)
            said += (seat,)
            yield Telling(seat, question.working, Results(said), 1) if child is None else question
            if seat not in learners:
                yield from own_way(seat, facts[seat], view.moves, said)
        if is_worth_comparing(*details["products"]):
            # Two children take turns to point.
            pointer = asked[(view.moves - 1) // 2 % len(asked)]
            yield _winner(pointer, details, Results(said), self.game.lowest_wins)

    def at_the_end(self, view: View[ProductFacts], learners: Learners) -> Script:
        yield from count_cards_won(view.scores, learners)

    def tip(self) -> Msg:
        return _TIPS[self.game.operation][self.game.lowest_wins]


def _winner(seat: int, turned: Turned, said: Results, lowest_wins: bool) -> Question:
    products = turned["products"]
    high, low = max(products), min(products)
    nudge = msg("Not yet. Look at the dots. Has one side more?")
    working = msg("{high} is more than {low}.", high=high, low=low)
    if lowest_wins:
        nudge = msg("Not yet. The lowest wins. Has one side fewer dots?")
        working = msg("{low} is less than {high}.", high=high, low=low)
    operands = products[seat], products[1 - seat]
    return Question(
        seat=seat,
        prompt=msg("{who}, point at the winner.", who=Who(seat)),
        method=AnswerMethod.POINT,
        operation=Comparison.of(*operands),
        operands=operands,
        choices=3,
        answer=products.index(low if lowest_wins else high),
        nudge=nudge,
        working=working,
        subject=said,
    )
