"""Turns a way's steps into questions, so that a table asks them as it asks any other."""

from typing import NamedTuple

from attrs import evolve

from cardtable.coach.facts import FRACTIONS, Fact
from cardtable.coach.operations import MULTIPLY
from cardtable.coach.questions import STRIP_TOP, AnswerMethod, Question
from cardtable.coach.slips import sentence_for
from cardtable.coach.ways.catalogue import ways_for
from cardtable.coach.ways.diagrams import ArrayDiagram
from cardtable.coach.ways.way import Way, WayName, answer_to, equation, times
from cardtable.engine.cards import Card
from cardtable.words import Msg, msg


class WayPosition(NamedTuple):
    """The subject of a step's question: which way is being worked, and how far it has come."""

    fact: Fact
    name: WayName
    # The index of the step that is being asked, or the number of steps once all are answered.
    step: int
    cards: tuple[Card | None, ...] = ()
    # The wrong answer that has just opened the way.
    said: int | None = None

    @property
    def way(self) -> Way | None:
        """None unless the position is a real one, since it may have come from another laptop."""
        named = (way for way in ways_for(self.fact) if way.name == self.name)
        return next((way for way in named if 0 <= self.step <= len(way.steps)), None)


def fact_in(question: Question) -> Fact:
    return Fact(question.operation, question.operands)


def has_way(question: Question) -> bool:
    """Whether the question asks for the answer to its own fact, and that fact has a way."""
    fact = fact_in(question)
    if not question.recorded or not ways_for(fact):
        return False
    return fact.operation == FRACTIONS or question.answer == answer_to(fact)


def step_question(question: Question, way: Way, index: int, said: int | None = None) -> Question:
    """One step of a way. Past the last step, it is that step with the picture finished."""
    step = way.steps[min(index, len(way.steps) - 1)]
    prompt = step.text
    if said is not None:
        prompt = msg("{remark} {question}", remark=_remark(question, way, said), question=prompt)
    numbers = [each.answer for each in way.steps if isinstance(each.answer, int)]
    fits_strip = all(0 <= each <= STRIP_TOP for each in numbers)
    is_strip = fits_strip and question.method in (AnswerMethod.STRIP, AnswerMethod.MOVE)
    method = AnswerMethod.STRIP if is_strip else AnswerMethod.PAD
    asking = Question(
        seat=question.seat,
        prompt=prompt,
        method=method if isinstance(step.answer, int) else AnswerMethod.POINT,
        operation=step.fact.operation,
        operands=step.fact.operands,
        answer=step.answer,
        nudge=msg("Not yet. The picture can help. {question}", question=step.text),
        working=step.equation(answered=True),
        may_be_negative=question.may_be_negative or min(numbers, default=0) < 0,
        subject=WayPosition(fact_in(question), way.name, index, question.cards, said),
        recorded=False,
        id=f"{question.id}.{way.name}.{index}",
    )
    if index < len(way.steps):
        return asking
    is_move = question.method is AnswerMethod.MOVE
    whole = question.working if is_move else equation(fact_in(question), answered=True)
    return evolve(asking, working=whole)


def remark_in(step: Question) -> Msg | None:
    """The part of a step's prompt that is about the wrong answer which opened the way."""
    remark = step.prompt.args.get("remark")
    return remark if isinstance(remark, Msg) else None


def _remark(question: Question, way: Way, said: int) -> Msg:
    if question.method is AnswerMethod.MOVE:
        return msg("Those do not make {value}.", value=said)
    fact, end = fact_in(question), way.end
    if fact.operation == MULTIPLY and isinstance(end, ArrayDiagram):
        # The groups that it speaks of must be the picture's rows.
        fact = times(*sorted(fact.operands, key=lambda each: each == end.each))
    return sentence_for(fact, said) or msg("Not yet. Here is a way.")
