"""Asks a child who won each round of War, or else what both sides' cards make."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import evolve

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.facts import DIGITS, FRACTIONS, Fact, tens_and_ones
from cardtable.coach.operations import ADD, MULTIPLY, SUBTRACT, Comparison
from cardtable.coach.pictures import CountOn, Pairing
from cardtable.coach.questions import STRIP_TOP, AnswerMethod, Question, Script, Telling
from cardtable.coach.skills import Skill
from cardtable.engine.cards import Cards
from cardtable.engine.events import AnyEvent
from cardtable.engine.view import View
from cardtable.games.card_pairs import OPERATION_NAMED, is_worth_comparing
from cardtable.games.pair_questions import Results, calculation, own_way, who_works_out
from cardtable.games.war.rounds import COUNTING
from cardtable.games.war.rules import FLIPPED, War, WarFacts
from cardtable.games.war.turn_rule import DIFFERENCE, FRACTION, PRODUCT, SUM, TurnRule
from cardtable.words import Msg, Who, msg

POINTS = HelpLevel("points", msg("Does the maths"))
ONLY_POINTS = HelpLevel("winner", msg("Only says who won"))
SAYS_HOW_MUCH = HelpLevel("how-much", msg("Also says by how much"))
_CALCULATING = (POINTS, SAYS_HOW_MUCH)

# The answer is the winning seat, or this.
SAME = "same"
# The topic of the question that follows a round of tens and ones.
BY_HOW_MUCH = "by how much"
# Those who play with no higher card than this are too young for tens and two digits.
_YOUNG_TOP = 7
_ASKED_FROM_AGE = {SUM: 6, DIFFERENCE: 6, PRODUCT: 7, DIGITS: 7, FRACTION: 9}
_COUNTS_TENS_FROM_AGE, _SUBTRACTS_FROM_AGE = 5, 6

_FIND_THE_CARD = {
    ADD: msg("{known} and the hidden card make {total}. What is the hidden card?"),
    MULTIPLY: msg("{known} times the hidden card is {total}. What is the hidden card?"),
}
_TIPS = {
    SUM: msg("To add quickly, start at the larger number and count on."),
    DIFFERENCE: msg("Numbers that are close together have a small difference."),
    PRODUCT: msg("Multiplying works both ways round: 7 times 3 is the same as 3 times 7."),
    FRACTION: msg("Ask of each fraction whether it is more or less than a half."),
    DIGITS: msg("Look at the tens first. The ones only matter when the tens are the same."),
}


class PilesInRows(NamedTuple):
    """The piles of these seats are laid out one under another, card for card."""

    seats: tuple[int, ...]


class WarCoach(Coach[War, WarFacts]):
    levels = (POINTS, ONLY_POINTS, SAYS_HOW_MUCH, NOT_ASKED)

    def __init__(self, game: War) -> None:
        super().__init__(game)
        self.counts_up = not (game.rule.calculates or game.plan.signs)
        if game.rule.calculates:
            self.asks_from_age = _ASKED_FROM_AGE[game.rule.operation]
        elif game.top > _YOUNG_TOP:
            self.asks_from_age = _COUNTS_TENS_FROM_AGE

    def level_for_younger(self, chosen: str) -> HelpLevel:
        """Only single cards and sums can be compared by pairing off their shapes."""
        rule = self.game.rule
        can_pair = not rule.calculates or rule == TurnRule(SUM, 2)
        return ONLY_POINTS if can_pair and chosen != NOT_ASKED.key else NOT_ASKED

    def level_for_older(self, age: int) -> HelpLevel:
        return SAYS_HOW_MUCH if age >= _SUBTRACTS_FROM_AGE else POINTS

    def after(self, view: View[WarFacts], event: AnyEvent, learners: Learners) -> Script:
        facts = view.facts
        levels = {seat: learners[seat].level for seat in facts.contenders if seat in learners}
        children = [seat for seat, level in levels.items() if level in _CALCULATING]
        pointers = [seat for seat, level in levels.items() if level == ONLY_POINTS]
        if not (FLIPPED.of(event) and not facts.to_flip and (children or pointers)):
            return
        rule = self.game.rule_for(facts)
        shown = {seat: facts.shown[seat] for seat in facts.contenders}
        to_work_out = {seat: fact for seat in shown if (fact := rule.fact(shown[seat]))}
        said: tuple[int, ...] = ()
        for seat, child in who_works_out(to_work_out, children, list(learners)):
            question = self._result(rule, shown[seat], child or 0, Results(said, seat))
            said += (seat,)
            yield Telling(seat, question.working, Results(said), 1) if child is None else question
            if seat not in learners:
                yield from own_way(seat, to_work_out[seat], view.moves, said)
        if self.game.sign_for(facts) == COUNTING:
            yield from (_counting(child, shown[child]) for child in children)
        turn = facts.pots + facts.wars
        older = [seat for seat in children if levels[seat] == SAYS_HOW_MUCH and not rule.calculates]
        asked = pointers or [seat for seat in children if seat not in older] or children
        yield from self._comparing(
            rule, shown, asked[turn % len(asked)], Results(said), always=bool(pointers)
        )
        if older:
            yield from self._margin(shown, older[turn % len(older)])

    def _margin(self, shown: Mapping[int, Cards], child: int) -> Script:
        worths = {seat: card.value for seat, (card,) in shown.items()}
        best, second = _best_two(worths, self.game.lowest_wins)
        if worths[best] != worths[second]:
            cards = (*shown[best], *shown[second])
            question = _by_how_much(child, best, worths[best], worths[second], Results(), cards)
            yield evolve(question, method=AnswerMethod.STRIP)

    def _result(self, rule: TurnRule, cards: Cards, child: int, subject: Results) -> Question:
        fact = rule.fact(cards)
        assert fact
        if rule.operation == DIGITS:
            return evolve(_two_digits(child, fact, subject), cards=cards)
        operation, top = OPERATION_NAMED[rule.operation], self.game.top
        most = top if operation is SUBTRACT else operation.result(rule.fixed or top, top)
        # The kind of keys must not depend on the cards, or it would give something away.
        method = AnswerMethod.STRIP if rule.hides_a_card or most <= STRIP_TOP else AnswerMethod.PAD
        hidden = rule.hidden(cards)
        in_view = tuple(None if at == hidden else card for at, card in enumerate(cards))
        question = calculation(child, fact, method, subject, in_view)
        if hidden is not None:
            total, known = fact.operands
            return evolve(question, prompt=_FIND_THE_CARD[operation].fill(known=known, total=total))
        if operation is ADD and not (rule.fixed or self.game.plan.goes_beyond_adding):
            if subject.working == child:  # the youngest count the shapes, so no number is said
                prompt = msg("{who}, what do your two cards make?", who=Who(child))
            else:
                prompt = msg("What do {who}'s two cards make?", who=Who(subject.working or 0))
            return evolve(question, prompt=prompt)
        return question

    def _comparing(
        self,
        rule: TurnRule,
        shown: Mapping[int, Cards],
        child: int,
        subject: Results,
        *,
        always: bool,
    ) -> Script:
        """Who won is asked only where the comparing is the maths, or is easy to get wrong."""
        worths = {seat: rule.worth(cards) for seat, cards in shown.items()}
        lowest = self.game.lowest_wins
        best, second = _best_two(worths, lowest)
        low, high = sorted((worths[best], worths[second]))
        question = _pointing(child, worths, lowest)
        if not rule.calculates:
            upper, lower = sorted((best, second))
            yield evolve(question, picture=Pairing(shown[upper], shown[lower]))
        elif rule.operation == FRACTION:
            best_two = {each: shown[each] for each in (best, second)}
            yield _about_fractions(question, best_two, rule, _which_fraction(len(shown), lowest))
        elif rule.operation == DIGITS:
            # The ones mislead or decide.
            if high // 10 == low // 10 or high % 10 < low % 10:
                yield evolve(question, nudge=msg("Look at the tens first."), subject=subject)
            if high > low and not always:
                cards = (*shown[best], *shown[second])
                yield _by_how_much(child, best, worths[best], worths[second], subject, cards)
        elif rule == TurnRule(SUM, 2) and (
            always or (not self.game.plan.signs and is_worth_comparing(low, high))
        ):
            upper, lower = sorted((best, second))
            yield evolve(question, picture=Pairing(shown[upper], shown[lower]), subject=subject)

    def at_the_end(self, view: View[WarFacts], learners: Learners) -> Script:
        piles = {seat: cards for seat, cards in enumerate(view.scores) if cards}
        asked = [seat for seat in learners if learners[seat].level != NOT_ASKED]
        if len(piles) < 2 or not asked or not self.counts_up:
            return
        if self.game.top > _YOUNG_TOP:
            counters = {seat: each for seat, each in learners.items() if each.level in _CALCULATING}
            yield from count_cards_won(piles, counters)
        else:
            yield evolve(
                _pointing(asked[view.facts.pots % len(asked)], piles, lowest=False),
                prompt=msg("Who has more cards?"),
                nudge=msg("Look at the ends of the rows. Are any left over?"),
                subject=PilesInRows(tuple(piles)),
                topic="piles",
            )

    def tip(self) -> Msg:
        if self.game.rule.calculates:
            return _TIPS[self.game.rule.operation]
        return msg("The shapes and colours change, but how many stays the same.")


def _counting(child: int, cards: Cards) -> Question:
    (card,) = cards
    return Question(
        seat=child,
        prompt=msg("{who}, how many are on your card?", who=Who(child)),
        method=AnswerMethod.STRIP,
        operation="count",
        operands=(card.value,),
        answer=card.value,
        nudge=msg("Not yet. Touch each one as you count it.")
        if card.value
        else msg("An empty card is zero. Look again."),
        working=msg("This card shows {number}.", number=card.value),
        picture=CountOn(cards) if card.value else None,
    )


def _two_digits(child: int, fact: Fact, subject: Results) -> Question:
    tens, ones = fact.operands
    places, number = tens_and_ones(tens, ones), 10 * tens + ones
    return Question(
        seat=child,
        prompt=msg("What number is {places}?", places=places),
        method=AnswerMethod.PAD,
        operation=DIGITS,
        operands=fact.operands,
        answer=number,
        working=msg("{sum} = {total}", sum=places, total=number),
        subject=subject,
    )


def _by_how_much(
    child: int, winner: int, best: int, other: int, subject: Results, cards: Cards
) -> Question:
    fact = Fact(SUBTRACT, (max(best, other), min(best, other)))
    prompt = msg("{who} wins, with {best} against {other}. By how much?")
    return evolve(
        calculation(child, fact, AnswerMethod.PAD, subject, cards),
        prompt=prompt.fill(who=Who(winner), best=best, other=other),
        topic=BY_HOW_MUCH,
    )


def _which_fraction(count: int, lowest: bool) -> Msg:
    if count == 2:
        return msg("Which fraction is smaller?") if lowest else msg("Which fraction is bigger?")
    return msg("Which fraction is smallest?") if lowest else msg("Which fraction is biggest?")


def _about_fractions(
    pointing: Question, best_two: Mapping[int, Cards], rule: TurnRule, prompt: Msg
) -> Question:
    best, other = map(rule.written, best_two.values())
    first, second = (rule.fraction(best_two[seat]) for seat in sorted(best_two))
    working = pointing.working.fill(best=best, other=other)
    if pointing.operation == Comparison.LESS:
        working = msg("{low} is less than {high}.", low=best, high=other)
    return evolve(
        pointing,
        prompt=prompt,
        operation=FRACTIONS,
        operands=first + second,
        skill=Skill.FRACTIONS,
        nudge=msg("Not yet. Look again."),
        # They are laid out in two rows, so each fraction's top comes to lie over its bottom.
        cards=tuple(pick(best_two[seat]) for pick in (min, max) for seat in sorted(best_two)),
        working=working,
    )


def _best_two(totals: Mapping[int, int], lowest: bool) -> list[int]:
    return sorted(totals, key=totals.__getitem__, reverse=not lowest)[:2]


def _pointing(seat: int, totals: Mapping[int, int], lowest: bool) -> Question:
    best, second = _best_two(totals, lowest)
    comparison = Comparison.of(totals[best], totals[second])
    working = {
        Comparison.EQUAL: msg("{best} and {other} are the same."),
        Comparison.LESS: msg("{best} is fewer than {other}."),
        Comparison.GREATER: msg("{best} is more than {other}."),
    }[comparison]
    nudge = msg("Put them in pairs. Are any left over?")
    if not (totals[best] and totals[second]):  # there is nothing to pair
        nudge = msg("An empty card is zero. Look again.")
    return Question(
        seat=seat,
        prompt=msg("Which is fewer?") if lowest else msg("Which is more?"),
        method=AnswerMethod.POINT,
        operation=comparison,
        operands=(totals[best], totals[second]),
        answer=SAME if comparison is Comparison.EQUAL else best,
        nudge=nudge,
        working=working.fill(best=totals[best], other=totals[second]),
        choices=len(totals) + 1,
    )
