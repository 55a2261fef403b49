"""Deals, saves, restores and reseats the host of a shared game."""

import json
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from cardtable.engine.match import Match
from cardtable.engine.record import parse_record
from cardtable.games import new_game, open_match
from cardtable.play import starting
from cardtable.play.host import Host
from cardtable.play.players import Player
from cardtable.room.messages import Child, TableChoice
from cardtable.room.validation import is_playable
from cardtable.school.storage.files import DAMAGED
from cardtable.words import Problem


class SavedTable(NamedTuple):
    id: str
    choice: TableChoice
    # The laptop that has each seat; empty for none.
    owners: tuple[str, ...]
    record: str
    # Whose answers each seat holds. They stay when the computer takes the seat.
    pupils: tuple[str, ...] = ()
    # By pupil, the id of the lesson in which they sat down. A guest's own id is empty.
    lessons: Mapping[str, str] = MappingProxyType({})
    saved_at: float = 0


def deal(choice: TableChoice, children: Sequence[Child]) -> Host:
    game = new_game(choice.game, choice.seats, choice.options)
    players = [
        Player(
            animal=child.animal,
            help=child.help.get(game.name, ""),
            open_hand=child.open_hand or game.open_handed,
            pupil=child.pupil,
        )
        for child in children
    ]
    players += [Player(kind=choice.computer)] * (game.players - len(players))
    return starting.host_match(Match(game, starting.fresh_seed()), players)


def restore(saved: SavedTable) -> Host:
    """Raises a Problem if it is damaged."""
    record, choice = parse_record(saved.record.encode()), saved.choice
    counts = {choice.seats, len(saved.owners), len(saved.pupils or saved.owners)}
    if not is_playable(choice) or (choice.game, counts) != (record.game, {record.players}):
        raise Problem(DAMAGED)
    return _resume(open_match(record), record.extras)


def written(host: Host) -> str:
    """Returns the game's record as JSON, without indents, which are slow to write."""
    return json.dumps({**host.record().fields(), "stopped": host.referee.stopped})


def reseated(host: Host, players: Iterable[Player]) -> Host:
    changes = {"seats": [each.to_json() for each in players], "stopped": host.referee.stopped}
    resumed = _resume(host.match, {**host.record().extras, **changes})
    if resumed.referee.narrator.question and not host.referee.narrator.question:
        # The last move is settled, though its questions would now fall to other seats.
        resumed.referee.narrator.cut_to(host.match.state)
    return resumed


def _resume(match: Match, extras: Mapping[str, object]) -> Host:
    host = starting.resume(match, extras)
    host.referee.stopped = extras.get("stopped") is True
    return host
