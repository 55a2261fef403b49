"""Reduces what the host knows to what one table is allowed to see."""

from collections.abc import Iterable, Sequence

from cardtable.coach.questions import Telling
from cardtable.coach.ways.steps import WayPosition
from cardtable.engine.game import AnyGame
from cardtable.engine.view import AnyView, view_of, zones_seen
from cardtable.play.clock import Clock
from cardtable.play.narrator import Frame
from cardtable.play.news import Guidance, Happening, Snapshot, TableStatus
from cardtable.play.referee import Referee

FramesWithViews = list[tuple[Frame, AnyView]]


def with_views(game: AnyGame, frames: Sequence[Frame]) -> FramesWithViews:
    """An onlooker's view of each state is made once, and every table shares it."""
    states = {id(frame.state): frame.state for frame in frames}
    views = {key: view_of(game, state, ()) for key, state in states.items()}
    return [(frame, views[id(frame.state)]) for frame in frames]


def snapshot_of(frame: Frame, view: AnyView, seats: tuple[int, ...]) -> Snapshot:
    sights = {seat: zones_seen(frame.state, (seat,)) for seat in seats}
    return Snapshot(view, sights, _as_seen(frame.happening, seats))


def _as_seen(happening: Happening, seats: tuple[int, ...]) -> Happening:
    """Other tables are shown the working, and not how the child did."""
    if not happening.solved or happening.solved.question.seat in seats:
        return happening
    question = happening.solved.question
    if isinstance(question.subject, WayPosition):
        return happening._replace(solved=None)
    working = Telling(question.seat, question.working, question.subject)
    return happening._replace(solved=None, telling=working)


def status_of(
    referee: Referee, clock: Clock, locked: Iterable[int], seats: tuple[int, ...]
) -> TableStatus:
    match, guide, over = referee.match, referee.guide, referee.over
    posed, held = referee.posed(), referee.narrator.question
    # Moves that the host makes for people are not offered to them, to make or to take back.
    is_automatic = match.game.is_automatic(match.state)
    guidance = None
    if guide:
        words = referee.tried_in_vain or guide.words(match)
        guidance = Guidance(words, tuple(guide.moves(match)), guide.leads)
    return TableStatus(
        takebacks=referee.takebacks,
        due=() if is_automatic else referee.due,
        waiting_for=held.seat if held else None,
        posed=posed if posed and posed.question.seat in seats else None,
        building=referee.building if referee.building and referee.building.seat in seats else None,
        hints={seat: hint for seat, hint in referee.hints.items() if seat in seats},
        guidance=guidance,
        can_undo=() if is_automatic else tuple(filter(referee.can_undo, seats)),
        can_redo=tuple(filter(referee.can_redo, seats)),
        locked=tuple(locked),
        only_computers_left=referee.only_computers_left,
        seconds_played=clock.seconds,
        seconds_allowed=clock.allowed,
        moves=len(match.moves),
        undone=len(match.undone),
        over=over,
        winners=referee.winners if over else (),
        asked={seat: referee.question_log.asked(seat) for seat in seats if over},
    )
