"""Gives a child the games, results and progress that were played with nobody signed in."""

from contextlib import suppress

from attrs import evolve

from cardtable.engine.record import parse_record
from cardtable.play.players import ANIMALS, LONGEST_NAME, Player
from cardtable.school.pupils import Pupil
from cardtable.school.settings import PERSONAL
from cardtable.school.storage.database import Database
from cardtable.school.storage.games import GameStore
from cardtable.school.storage.results import ResultStore
from cardtable.school.storage.schema import GUEST
from cardtable.school.storage.settings import SettingStore
from cardtable.words import Problem


def has_guest_play(database: Database) -> bool:
    return ResultStore(database).has_any(GUEST) or GameStore(database).has_any(GUEST)


def give_guest_play(database: Database, pupil: Pupil) -> None:
    """Where the child has a setting or a result of their own already, it stands."""
    games = GameStore(database)
    with database.transaction():
        database.flush()
        # The guest's other settings are the laptop's, which every child starts from.
        for name in PERSONAL:
            SettingStore(database).move(name, GUEST, pupil.id)
        ResultStore(database).move(GUEST, pupil.id)
        for key, data, _ in games.unfinished(GUEST):
            with suppress(Problem):
                games.replace_record(key, _seated(data, pupil))
        games.move(GUEST, pupil.id)


def _seated(data: bytes, pupil: Pupil) -> str:
    """The child takes the first person's seat, so that the rest of the game counts as theirs."""
    record = parse_record(data)
    seats = record.extras.get("seats")
    if not isinstance(seats, list):
        return record.to_json()
    players = [Player.from_json(seat, Player()) for seat in seats]
    for at, player in enumerate(players):
        if player.is_person and not player.pupil:
            animal = pupil.animal if pupil.animal in ANIMALS else player.animal
            name = pupil.given[:LONGEST_NAME]
            seats[at] = evolve(player, pupil=pupil.id, name=name, animal=animal).to_json()
            break
    return evolve(record, extras={**record.extras, "seats": seats}).to_json()
