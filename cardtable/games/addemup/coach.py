"""Asks each step of an Addemup sum while it is being built, before the move is made."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learner, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.operations import ADD, SUBTRACT
from cardtable.coach.questions import AnswerMethod, Claim, Question, Script, Telling
from cardtable.coach.ways.aloud import SELDOM, thinking_aloud
from cardtable.coach.ways.steps import fact_in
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
from cardtable.words import Msg, msg, nmsg

EACH_STEP = HelpLevel("steps", msg("Types each step"))
AT_THE_END = HelpLevel("end", msg("Checked at the end"))
SHOWN = HelpLevel("shown", msg("Totals are shown"))
GROWN_UP = HelpLevel("grown-up", msg("Grown-up: no totals"))

# Sets of these sizes earn words and cheers of their own.
BIG_SET, GIANT_SET = 4, 6
# The signs are named as they stand in the line.
_PROMPTS = {ADD: msg("{left} plus {right} is…?"), SUBTRACT: msg("{left} minus {right} is…?")}


class Working(NamedTuple):
    """Holds as much of a computer player's sum as it has laid out."""

    calculation: Calculation
    # Whether it has worked out the last step.
    is_done: bool


class AddemupCoach(Coach[Addemup, AddemupFacts]):
    levels = (EACH_STEP, AT_THE_END, SHOWN, GROWN_UP, NOT_ASKED)
    counts_up = True

    def level_for_younger(self, chosen: str) -> HelpLevel:
        return SHOWN

    def read_building(self, text: str) -> Move:
        return parse_move(text, {"take": read_unfinished})

    def can_build(self, view: View[AddemupFacts], move: Move) -> bool:
        if move.verb != "take":
            return False
        game, laid, rule = self.game, calculation_of(move), self.game.set_rules[view.turn]
        grid = {card for cell in game.cells for card in view.known(cell)}
        return (
            len(grid.intersection(laid.cards)) == len(laid.cards) <= rule.max_set
            and set(laid.operations) <= set(rule.operations)
            and not SumLine.of(game.worth, laid).impossible_step
        )

    def _steps(self, view: View[AddemupFacts], move: Move) -> list[CalculationStep]:
        if not self.can_build(view, move):
            return []
        return SumLine.of(self.game.worth, calculation_of(move)).steps

    def before(self, view: View[AddemupFacts], move: Move, learner: Learner) -> Iterable[Question]:
        steps = self._steps(view, move) if learner.level == EACH_STEP else []
        return [_question(view, move.seat, step) for step in steps]

    def claim(self, view: View[AddemupFacts], move: Move, learner: Learner) -> Claim | None:
        """Offering two cards says that they make the target. A longer sum is no single fact."""
        steps, target = self._steps(view, move), view.facts.target
        if learner.level != AT_THE_END or len(steps) != 1:
            return None
        question = evolve(_question(view, move.seat, steps[0]), method=AnswerMethod.MOVE)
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
        if move.verb != "take":
            return
        line = SumLine(self.game.worth)
        for placement in SumLine.of(line.worth, calculation_of(move)).placements():
            known, line = len(line.steps), line.place(*placement)
            if len(line.steps) > known:
                question = _question(view, move.seat, line.steps[-1])
                asking = Working(line.as_laid(), is_done=False)
                with_a_way = thinking_aloud(
                    move.seat, fact_in(question), view.moves, asking, SELDOM
                )
                yield next(with_a_way, Telling(move.seat, question.prompt, asking))
                # The result stays in the line, so it needs less time than the question.
                done = Working(line.as_laid(), is_done=True)
                yield Telling(move.seat, question.working, done, 0.8)
            else:
                yield Telling(move.seat, None, Working(line.as_laid(), is_done=True), 0.3)

    def tip(self) -> Msg:
        if self.game.multiplies:
            return msg("Think which two numbers multiply to make the target. Then make those.")
        if SUBTRACT not in self.game.operations:
            return msg("Small cards make big sets. Can you use three cards, or four?")
        return msg("Two cards that are the same cancel out, so they can join any set.")


def _praise(size: int) -> Msg:
    if size < GIANT_SET:
        return nmsg("{n} card in one set. Well done!", "{n} cards in one set. Well done!", n=size)
    return nmsg("Wow! A giant set of {n} card!", "Wow! A giant set of {n} cards!", n=size)


def _question(view: View[AddemupFacts], seat: int, step: CalculationStep) -> Question:
    left, operation, right, cards = step
    written = operation.written(left, right)
    return Question(
        seat=seat,
        prompt=_PROMPTS.get(operation, operation.question(left, right)).fill(
            left=left, right=right
        ),
        method=AnswerMethod.PAD,
        may_be_negative=operation is SUBTRACT or min(left, right) < 0,
        operation=operation,
        operands=(left, right),
        answer=step.result,
        nudge=msg("Not yet. What is {sum}?", sum=written),
        working=msg("{sum} = {total}", sum=written, total=step.result),
        # The target is on show, so it is an easy guess.
        choices=2 if step.result == view.facts.target else 0,
        # After the first step a number is a total, which no card shows.
        cards=cards if len(cards) == 2 and min(left, right) > 0 else (),
        subject=step,
        topic=" ".join(map(str, sorted(cards))),
    )
