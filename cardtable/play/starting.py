"""Starts a hosted game: a new one, a guided one, one from a record, or a rematch."""

import re
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

from attrs import evolve

from cardtable.coach.coach import coach_for
from cardtable.coach.guide import Guide
from cardtable.engine.chance import MAX_SEED
from cardtable.engine.handicaps import Handicap
from cardtable.engine.match import Match
from cardtable.play.chosen_deal import chosen_deal_of
from cardtable.play.host import Host
from cardtable.play.players import Player
from cardtable.play.question_log import QuestionLog
from cardtable.play.seating import Seating
from cardtable.play.setup import Setup, read_players
from cardtable.words import Problem

_LARGEST_COUNT = 1_000_000


def host_match(match: Match, players: Sequence[Player], guide: Guide | None = None) -> Host:
    return Host(match, Seating(match.game, tuple(players)), guide)


def fresh_seed() -> int:
    return secrets.randbelow(MAX_SEED)


def begin(setup: Setup, seed: int | None = None, decks: Sequence[str] = ()) -> Host:
    return host_match(
        Match(setup.game, fresh_seed() if seed is None else seed, decks), setup.players
    )


def resume(match: Match, extras: Mapping[str, object]) -> Host:
    """A saved game where it was left, with the players and the answers that its record holds."""
    game, tally, key = match.game, extras.get("tally"), extras.get("key")
    counts = tally if isinstance(tally, list) and len(tally) == game.players else ()
    players = read_players(game, extras.get("seats"))
    seating = Seating(game, players, tuple(map(_count, counts)), _count(extras.get("rematches")))
    # A record with no questions does not say what has been answered, so nothing is asked again.
    host = Host(
        match,
        seating,
        question_log=QuestionLog.from_json(extras) if "questions" in extras else None,
    )
    host.clock.seconds = _count(extras.get("seconds_played"))
    host.chosen_deal = chosen_deal_of(extras)
    if isinstance(key, str) and re.fullmatch("[0-9a-f]{32}", key):
        host.key = key
    with suppress(Problem):
        building = coach_for(game).read_building(str(extras.get("building")))
        if building.seat in set(host.referee.due).intersection(seating.people):
            host.referee.build(building.seat, building)
    return host


def watch(match: Match, players: Sequence[Player]) -> Host:
    """The match from its deal, with its moves waiting in `match.undone`."""
    host = Host(match, Seating(match.game, tuple(players), watching=True))
    host.referee.wind_to(0)
    return host


def rematch(last: Host, seed: int | None = None) -> Host:
    """The same game again, started by the next player round."""
    handicaps = [evolve(each, first_game=None) for each in last.match.game.handicaps]
    return _next_game(last, handicaps, last.referee.winners, seed)


def has_return_game(last: Host) -> bool:
    game = last.match.game
    return game.has_return_game and game.players == 2 and game.handicaps[0].first_game is None


def return_game(first: Host, seed: int | None = None) -> Host:
    """The other player starts, and the two games are added up to make one win."""
    game = first.match.game
    scores = zip(game.handicaps, game.with_added(game.scores(first.match.state)), strict=True)
    return _next_game(first, [evolve(each, first_game=score) for each, score in scores], (), seed)


def _next_game(
    last: Host, handicaps: Sequence[Handicap], winners: tuple[int, ...], seed: int | None
) -> Host:
    seating, game = last.seating, last.match.game
    order, tally = game.clockwise_from(1), seating.tally_after(winners)
    if any(each.to_json() for each in (*handicaps, *game.handicaps)):
        game = game.with_handicaps([handicaps[seat] for seat in order])
    seating = evolve(
        seating,
        game=game,
        players=tuple(seating.players[seat] for seat in order),
        tally=tuple(tally[seat] for seat in order),
        rematches=seating.rematches + 1,
    )
    return Host(Match(seating.game, fresh_seed() if seed is None else seed), seating)


def _count(value: object) -> int:
    return value if type(value) is int and 0 <= value < _LARGEST_COUNT else 0
