"""Turns a move's beats into frames for the tables, and stops at each question.

The match runs ahead: a move is made, and saved, at once. No frame after a question is let out
until it has been answered, so a score is held back until the child has done the maths.
"""

from collections.abc import Generator, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from cardtable.coach.coach import Learner, coach_for
from cardtable.coach.questions import Question, Script, Telling
from cardtable.engine.state import Beat, State
from cardtable.engine.view import view_of
from cardtable.play.news import Happening, Solved
from cardtable.play.question_log import QuestionLog
from cardtable.play.seating import Seating


class Frame(NamedTuple):
    state: State[Any]
    happening: Happening


# Yields each question that has to be waited for, and is sent how it was solved.
Story = Generator[Question, Solved, None]


class Narrator:
    def __init__(self, seating: Seating, question_log: QuestionLog, state: State[Any]) -> None:
        self._seating, self._question_log = seating, question_log
        self._coach = coach_for(seating.game)
        self._story: Story | None = None
        self._question: Question | None = None
        self.frame = Frame(state, Happening())
        # What has not been sent out yet, and whether it replaces what was sent before.
        self.fresh = [self.frame]
        self.cuts = True

    @property
    def question(self) -> Question | None:
        """The one that the game is held up for."""
        return self._question and self._question_log.chosen(self._question)

    def learners(self, moves: int) -> dict[int, Learner]:
        return {
            seat: Learner(
                self._coach.level(self._seating.players[seat].help),
                partial(self._question_log.run, seat, moves),
            )
            for seat in self._seating.people
        }

    def cut_to(self, state: State[Any]) -> None:
        self._story = self._question = None
        self.frame = Frame(state, Happening())
        self.fresh, self.cuts = [self.frame], True

    def skip_to_question(self) -> None:
        """For a game that is taken up again: all before the waiting question has been seen."""
        self.fresh = self.fresh[-1:]

    def tell(
        self,
        beats: Sequence[Beat],
        end: State[Any],
        *,
        working: Iterable[Telling] = (),
        counts_up: bool = True,
    ) -> None:
        """`working` is shown first, and `end` is the state that the beats lead to."""
        for telling in working:
            self._show(self.frame.state, Happening(telling=telling))
        self._story = self._move(beats, end, counts_up)
        self._question = next(self._story, None)

    def show_finished_way(self, solved: Solved) -> None:
        """Holds a way's last picture for a moment, and then shows the table as it was."""
        state, standing = self.frame.state, Happening(self.frame.happening.event, again=True)
        was_at_rest = self.frame.happening == Happening()
        self._show(state, standing._replace(solved=solved))
        if not self._question:
            self._show(state, Happening() if was_at_rest else standing)

    def go_on(self, solved: Solved) -> None:
        assert self._story
        try:
            self._question = self._story.send(solved)
        except StopIteration:
            self._story = self._question = None

    def _move(self, beats: Sequence[Beat], end: State[Any], counts_up: bool) -> Story:
        game, learners = self._seating.game, self.learners(end.moves)
        for event, state in beats:
            self._show(state, Happening(event))
            if learners:
                yield from self._follow(
                    self._coach.after(view_of(game, state, ()), event, learners)
                )
        if end.over and counts_up and learners:
            self.frame = Frame(self.frame.state, Happening(again=True))
            yield from self._follow(self._coach.at_the_end(view_of(game, end, ()), learners))
        self._show(end, Happening())

    def _follow(self, script: Script) -> Story:
        state, question_log = self.frame.state, self._question_log
        standing = Happening(self.frame.happening.event, again=True)
        reply: object = None
        while item := _next(script, reply):
            if isinstance(item, Telling):
                self._show(state, standing._replace(telling=item))
                reply = None
                continue
            reply = question = question_log.chosen(question_log.number(item, state.moves))
            if question_log.is_solved(question):
                continue
            question_log.note_shown_move(question, state.moves - 1)
            if self.frame.happening.again:
                self._show(state, standing)
            solved = yield question
            self._show(state, standing._replace(solved=solved))
            reply = solved.question

    def _show(self, state: State[Any], happening: Happening) -> None:
        self.frame = Frame(state, happening)
        self.fresh.append(self.frame)


def _next(script: Script, reply: object) -> Question | Telling | None:
    try:
        return script.send(reply)
    except StopIteration:
        return None
