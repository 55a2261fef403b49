"""Addemup asks before the move: each step of a sum, as it is built."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from attrs import evolve

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learner, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.operations import ADD, SUBTRACT
from cardtable.coach.pictures import Counters, NumberLine, Picture, picture_of_sum
from cardtable.coach.questions import AnswerMethod, Claim, Question, Script, Telling
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move, parse_move
from cardtable.engine.view import View
from cardtable.games.addemup.calculation import (
    Calculation,
    CalculationStep,
    calculation_of,
    read_unfinished,
)
from cardtable.games.addemup.rules import TOOK, Addemup, AddemupFacts
from cardtable.games.addemup.sum_line import SumLine
from cardtable.words import Msg, msg, nmsg, operand

EACH_STEP = HelpLevel("steps", msg("Types each step"))
AT_THE_END = HelpLevel("end", msg("Checked at the end"))
SHOWN = HelpLevel("shown", msg("Totals are shown"))
GROWN_UP = HelpLevel("grown-up", msg("Grown-up: small sets"))

GROWN_UP_SET = 3
# Sets of these sizes earn words and cheers of their own.
BIG_SET, GIANT_SET = 4, 6


class Working(NamedTuple):
    """As much of a computer player's sum as it has laid out."""

    calculation: Calculation
    # Whether it has worked out the last step.
    is_done: bool


class AddemupCoach(Coach[Addemup, AddemupFacts]):
    levels = (EACH_STEP, AT_THE_END, SHOWN, GROWN_UP, NOT_ASKED)
    counts_up = True

    def read_building(self, text: str) -> Move:
        return parse_move(text, {"take": read_unfinished})

    def can_build(self, view: View[AddemupFacts], move: Move) -> bool:
        if move.verb != "take":
            return False
        laid = calculation_of(move)
        grid = {card for cell in self.game.cells for card in view.known(cell)}
        depths = accumulate((token == "(") - (token == ")") for token in laid.tokens)
        return len(grid.intersection(laid.cards)) == len(laid.cards) and set(depths) <= {0, 1}

    def _steps(self, view: View[AddemupFacts], move: Move) -> list[CalculationStep]:
        if not self.can_build(view, move):
            return []
        return SumLine(self.game.worth, calculation_of(move)).steps

    def before(self, view: View[AddemupFacts], move: Move, learner: Learner) -> Iterable[Question]:
        steps = self._steps(view, move) if learner.level == EACH_STEP else []
        return [_question(view, move.seat, step) for step in steps]

    def claim(self, view: View[AddemupFacts], move: Move, learner: Learner) -> Claim | None:
        """Offering two cards says that they make the target. A longer sum is no single fact."""
        steps, target = self._steps(view, move), view.facts.target
        if learner.level != AT_THE_END or len(steps) != 1:
            return None
        question = evolve(
            _question(view, move.seat, steps[0]), method=AnswerMethod.MOVE, picture=None
        )
        return Claim(question, target, question.accepts(target))

    def after(self, view: View[AddemupFacts], event: AnyEvent, learners: Learners) -> Script:
        took = TOOK.of(event)
        if took and took.seat in learners and (size := took.details["n"]) >= BIG_SET:
            yield Telling(view.turn, _praise(size), pace=size / 4)

    def at_the_end(self, view: View[AddemupFacts], learners: Learners) -> Script:
        asked = {
            seat: each if each.level in (EACH_STEP, AT_THE_END) else each._replace(level=NOT_ASKED)
            for seat, each in learners.items()
        }
        yield from count_cards_won(view.scores, asked)

    def aloud(self, view: View[AddemupFacts], move: Move) -> Iterable[Telling]:
        terms = calculation_of(move).terms() if move.verb == "take" else []
        told = []
        for count in range(1, len(terms) + 1):
            laid = Calculation.chain(terms[:count])
            if count == 1:
                told.append(Telling(move.seat, None, Working(laid, is_done=True), 0.5))
                continue
            question = _question(view, move.seat, SumLine(self.game.worth, laid).steps[-1])
            told.append(Telling(move.seat, question.prompt, Working(laid, is_done=False)))
            told.append(Telling(move.seat, question.working, Working(laid, is_done=True)))
        return told

    def tip(self) -> Msg:
        return msg("Two cards that are the same cancel out, so they can join any set.")


def _praise(size: int) -> Msg:
    if size < GIANT_SET:
        return nmsg("{n} card in one set. Well done!", "{n} cards in one set. Well done!", n=size)
    return nmsg("Wow! A giant set of {n} card!", "Wow! A giant set of {n} cards!", n=size)


def _question(view: View[AddemupFacts], seat: int, step: CalculationStep) -> Question:
    left, sign, right, cards = step
    if sign > 0:
        prompt = msg("{left} plus {right} is…?", left=left, right=right)
        working = msg("{left} + {right} = {total}")
    else:
        prompt = msg("{left} minus {right} is…?", left=left, right=right)
        working = msg("{left} − {right} = {total}")
    picture, nudge = _help_with(step)
    return Question(
        seat=seat,
        prompt=prompt,
        method=AnswerMethod.PAD,
        may_be_negative=True,
        operation=ADD if sign > 0 else SUBTRACT,
        operands=(left, right),
        answer=step.result,
        nudge=nudge,
        working=working.fill(left=left, right=operand(right), total=step.result),
        # The target is on show, so it is an easy guess.
        choices=2 if step.result == view.facts.target else 0,
        picture=picture,
        subject=step,
        topic=" ".join(map(str, sorted(cards))),
    )


def _help_with(step: CalculationStep) -> tuple[Picture, Msg]:
    left, sign, right, _ = step
    if min(left, right, step.result) < 0:
        return Counters(left, sign, right), _reason(step)
    if sign > 0:
        # From the larger number, as the ten-frames do.
        hops, start = sorted((left, right))
        nudge = msg("Not yet. Start at {start} and count on {hops}.", start=start, hops=hops)
        return picture_of_sum(start, hops), nudge
    nudge = msg("Not yet. Start at {start} and count back {hops}.", start=left, hops=right)
    return NumberLine(left, (-right,)), nudge


def _reason(step: CalculationStep) -> Msg:
    """Why a step with a negative number goes the way that it does."""
    left, sign, right, _ = step
    if sign > 0:
        if left * right < 0:
            return msg("Not yet. A red and a black counter cancel out. What is left?")
        return msg("Not yet. A red counter is −1, so more of them take you further below zero.")
    if left >= 0 and right > 0:  # the picture starts with no red counter
        return msg("Not yet. Take away {size}, one at a time. You will go below zero.", size=right)
    if right < 0:
        words = msg(
            "Not yet. A red counter is −1, so taking away {red} is the same as adding {size}."
        )
    else:
        words = msg(
            "Not yet. A red counter is −1, so taking away {size} is the same as adding {red}."
        )
    return words.fill(red=-abs(right), size=abs(right))
