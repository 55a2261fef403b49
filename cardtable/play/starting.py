"""The ways that a sitting begins: afresh, guided, from a record, or as a rematch."""

import secrets
from collections.abc import Sequence

from cardtable.coach.guide import Guide
from cardtable.coach.puzzles import LEVELS, make_puzzle
from cardtable.engine.chance import MAX_SEED
from cardtable.engine.match import Match
from cardtable.engine.record import Record
from cardtable.games import open_match
from cardtable.play.addemup import AddemupSitting
from cardtable.play.offers import seated
from cardtable.play.players import Player
from cardtable.play.setup import Setup, read_players, usual_players
from cardtable.play.sitting import Sitting
from cardtable.school.laptop import Laptop
from cardtable.school.progress import hard_pairs

_SPECIAL_SITTINGS: dict[str, type[Sitting]] = {"addemup": AddemupSitting}
_LARGEST_COUNT = 1_000_000


def sit_down(match: Match, players: Sequence[Player], guide: Guide | None = None) -> Sitting:
    return _SPECIAL_SITTINGS.get(match.game.name, Sitting)(match, players, guide)


def fresh_seed() -> int:
    return secrets.randbelow(MAX_SEED)


def guided(laptop: Laptop, guide: Guide) -> Sitting:
    match = guide.start()
    return sit_down(match, seated(usual_players(match.game), laptop), guide)


def next_puzzle(laptop: Laptop, game: str) -> Sitting:
    level = laptop.settings.puzzle_levels.get(game, LEVELS[0])
    missed = hard_pairs(laptop.database, laptop.owner)
    level = level if level in LEVELS else LEVELS[0]
    return guided(laptop, make_puzzle(game, level, fresh_seed(), missed))


def begin(setup: Setup, seed: int | None = None) -> Sitting:
    seed = fresh_seed() if seed is None else seed
    return sit_down(Match(setup.game, seed), setup.players)


def resume(record: Record) -> Sitting:
    """The record's game at its last move, with the players that it names."""
    match, extras = open_match(record), record.extras
    game = match.game
    sitting = sit_down(match, read_players(game, extras.get("seats")))
    tally = extras.get("tally")
    if isinstance(tally, list) and len(tally) == game.players:
        sitting.tally = tuple(map(_count, tally))
    sitting.rematches = _count(extras.get("rematches"))
    sitting.seconds_played = _count(extras.get("seconds_played"))
    return sitting


def watch(match: Match, players: Sequence[Player]) -> Sitting:
    """The match from its deal, with its moves waiting in `match.undone`."""
    sitting = sit_down(match, players)
    sitting.people, sitting.watching = (), True
    sitting.wind_to(0)
    return sitting


def rematch(last: Sitting, seed: int | None = None) -> Sitting:
    """The same game again, started by the next player round."""
    order = last.game.clockwise_from(1)
    sitting = begin(Setup(last.game, tuple(last.players[seat] for seat in order)), seed)
    sitting.tally = tuple(last.final_tally[seat] for seat in order)
    sitting.rematches = last.rematches + 1
    return sitting


def _count(value: object) -> int:
    return value if type(value) is int and 0 <= value < _LARGEST_COUNT else 0
