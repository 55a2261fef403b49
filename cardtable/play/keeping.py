"""Saves a sitting whenever it changes: the game, and each person's answers and result."""

import os
import time

from attrs import evolve

from cardtable.coach.questions import Answer
from cardtable.play.sitting import Sitting
from cardtable.school.laptop import Laptop
from cardtable.school.results import Given, Result


class Keeper:
    def __init__(self, laptop: Laptop, sitting: Sitting) -> None:
        self._laptop = laptop
        self._sitting = sitting
        self._answers_kept = 0
        self._position = self._position_now()
        self._standing = (sitting.finished, sum(sitting.hints_by))

    def _position_now(self) -> object:
        return self._sitting.match.state, self._sitting.stopped, self._sitting.seconds_played

    def keep(self) -> None:
        sitting = self._sitting
        if self._position != self._position_now() and not sitting.guide and sitting.people:
            self._laptop.games.save(sitting.key, sitting.record(), sitting.finished)
        self._position = self._position_now()
        fresh = sitting.answers[self._answers_kept :]
        standing = (sitting.finished, sum(sitting.hints_by))
        for seat in sitting.people:
            own = [_given(answer) for answer in fresh if answer.question.seat == seat]
            if own or standing != self._standing:
                self._laptop.results.note(self._result(seat), own)
        self._answers_kept, self._standing = len(sitting.answers), standing

    def _result(self, seat: int) -> Result:
        sitting = self._sitting
        finished = sitting.finished and not sitting.guide
        return Result(
            pupil=sitting.players[seat].pupil,
            key=sitting.key,
            at=time.time(),
            game=sitting.game.name,
            finished=finished,
            won=finished and seat in sitting.winners,
            hints=sitting.hints_by[seat],
            record=self._record_for(seat) if finished and sitting.players[seat].pupil else "",
        )

    def _record_for(self, seat: int) -> str:
        """With no other child's name, so that deleting a pupil leaves no trace of them."""
        seats = [
            (player if at == seat else evolve(player, name="", pupil="")).to_json()
            for at, player in enumerate(self._sitting.players)
        ]
        return evolve(self._sitting.match.record(), extras={"seats": seats}).to_json()


def _given(answer: Answer) -> Given:
    question = answer.question
    operands = " ".join(map(str, question.operands))
    id = os.urandom(6).hex()
    return Given(id, time.time(), question.operation, operands, answer.right, answer.helped)
