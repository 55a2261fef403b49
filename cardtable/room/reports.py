"""Tells each laptop what its own children have done in a shared game."""

from collections.abc import Iterable, Iterator

from cardtable.coach.answers import Asked
from cardtable.play.host import Host
from cardtable.play.setup import Setup
from cardtable.room.messages import Report, TableChoice
from cardtable.school.results import Result


def result_of(report: Report, at: float, lesson: str = "") -> Result:
    return Result(
        pupil=report.pupil,
        key=report.key,
        at=at,
        game=report.game,
        finished=report.finished,
        won=report.won,
        hints=report.hints,
        record="",
        step=report.step,
        nearest_step=report.nearest_step,
        opponent=report.opponent,
        lesson=lesson,
    )


class Reporter:
    def __init__(self, host: Host, choice: TableChoice) -> None:
        self._host, self._choice = host, choice
        setup = Setup(host.match.game, host.seating.players)
        self._step = setup.step.key if setup.step else ""
        self._nearest_step = "" if self._step else setup.nearest_step.key
        self._standing = self._host.referee.standing

    def changes(self, seats: Iterable[int]) -> Iterator[Report]:
        """Since the last call."""
        fresh, before = self._host.referee.question_log.take_changes(), self._standing
        self._standing = self._host.referee.standing
        for seat in seats:
            own = tuple(asked for whose, asked in fresh if whose == seat)
            if own or before != self._standing:
                yield self._report(seat, own)

    def whole(self, seats: Iterable[int]) -> Iterator[Report]:
        for seat in seats:
            report = self._report(seat, self._host.referee.question_log.asked(seat))
            if report.asked or report.finished or report.hints:
                yield report

    def _report(self, seat: int, asked: tuple[Asked, ...]) -> Report:
        host, referee, players = self._host, self._host.referee, self._host.seating.players
        return Report(
            key=host.key,
            seat=seat,
            pupil=players[seat].pupil,
            game=self._choice.game,
            step=self._step,
            nearest_step=self._nearest_step,
            opponent="" if all(each.is_person for each in players) else self._choice.computer,
            finished=referee.over,
            won=referee.over and seat in referee.winners,
            hints=referee.question_log.hints(seat),
            asked=asked,
        )
