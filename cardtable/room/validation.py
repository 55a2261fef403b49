"""Checks the range of what a server says, on the room's thread, before the window is given it.

A game's own facts are taken on trust: only the server can tell what they should be.
"""

from collections.abc import Iterable, Iterator, Mapping, Sized

from cardtable.bots import STRENGTHS
from cardtable.engine.game import AnyGame
from cardtable.engine.zones import Zone
from cardtable.games import GAMES, new_game
from cardtable.play.news import News, Snapshot
from cardtable.play.players import ANIMALS, HUMAN
from cardtable.play.validation import require
from cardtable.room.messages import LobbyState, Report, Seated, SeatStates, TableChoice, ToClient
from cardtable.school.class_messages import decode, encode
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work
from cardtable.school.results import Result
from cardtable.words import Msg, Problem


def is_playable(choice: TableChoice) -> bool:
    try:
        new_game(choice.game, choice.seats, choice.options)
    except Problem:
        return False
    return choice.game in GAMES and choice.computer in STRENGTHS


def check_message(message: ToClient, game: AnyGame | None) -> None:
    """Its types are right already. Raises ValueError. `game` is that of the laptop's table."""
    match message:
        case LobbyState(tables, standing):
            people = (*standing, *(person for each in tables for person in each.people))
            require(all(each.animal in ANIMALS for each in people))
            require(all(is_playable(each.choice) for each in tables))
        case Seated(choice=choice, players=players, seats=seats):
            require(is_playable(choice) and len(players) == choice.seats)
            require(all(e.kind in (HUMAN, *STRENGTHS) and e.animal in ANIMALS for e in players))
            require(len(message.tally) in (0, choice.seats))
            require(bool(seats) and set(seats) <= set(range(choice.seats)))
        case SeatStates(away, slow, may_hand_over, want_rematch, left):
            seats = (*away, *slow, *may_hand_over, *want_rematch, *left)
            require(game is not None and _are_seats(seats, game))
        case Report():
            _check_report(message)


def _check_report(report: Report) -> None:
    """Once it is in a child's record, it must be fit to be sent on to the desk."""
    pupil = Pupil("anybody0", "")
    result = Result(pupil.id, report.key, 0, report.game, False, False, report.hints, "")
    stored = [each for each in report.asked if each.attempts]
    try:
        decode(encode(Work(pupil, result, 0, stored)))
    except Problem as problem:
        raise ValueError(f"an unsound report: {problem}") from None


def checked_news(news: object, game: AnyGame, seats: tuple[int, ...]) -> News:
    """Raises ValueError unless its cards, seats and words can be shown at this table."""
    if not isinstance(news, News):
        raise ValueError("not news")
    try:
        status, names = news.status, ["?"] * game.players
        held_up = () if status.waiting_for is None else (status.waiting_for,)
        turns = (status.due, held_up, status.can_undo, status.can_redo, status.locked)
        require(all(_are_seats(each, game) for each in (*turns, status.winners, status.hints)))
        for scene in news.scenes:
            _check_scene(scene, game, seats)
        for words in _words_in(news):
            words.render(names)
    except Exception as error:  # a game's facts and a sentence's arguments may be of any kind
        raise ValueError(f"unsound news: {error!r}") from None
    return news


def _are_seats(seats: Iterable[int], game: AnyGame) -> bool:
    return all(seat in game.seats for seat in seats)


def _sizes(zones: Mapping[Zone, Sized]) -> dict[Zone, int]:
    return {zone: len(cards) for zone, cards in zones.items()}


def _check_scene(scene: Snapshot, game: AnyGame, seats: tuple[int, ...]) -> None:
    view, sizes, faces = scene.view, _sizes(scene.view.zones), {None, *game.deck}
    require(view.game is game and sizes.keys() >= set(game.zones) and _sizes(view.tokens) == sizes)
    require(_are_seats(view.actors, game) and scene.happening.pace >= 0)
    for sight in (view.zones, *(scene.sights[seat] for seat in seats)):
        cards = [card for each in sight.values() for card in each]
        require(_sizes(sight) == sizes and faces.issuperset(cards))


def _words_in(news: News) -> Iterator[Msg]:
    for scene in news.scenes:
        event, telling, *_ = scene.happening
        if event is not None:
            yield event.message
        if telling is not None and telling.words is not None:
            yield telling.words
    if news.verdict.refusal is not None:
        yield news.verdict.refusal
    for posed in (news.status.posed, news.verdict.mistake):
        if posed is not None:
            for each in (posed.question, *posed.question.instead):
                yield from (each.prompt, each.nudge, each.working)
    yield from (hint.words for hint in news.status.hints.values())
