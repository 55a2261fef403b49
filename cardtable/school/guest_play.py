"""What was played as a guest can be given to a child."""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from cardtable.engine.record import parse_record
from cardtable.play.players import ANIMALS, LONGEST_NAME, Player
from cardtable.school.pupils import Pupil
from cardtable.school.settings import PERSONAL
from cardtable.school.storage.database import Database, Statement
from cardtable.school.storage.schema import GUEST
from cardtable.words import Problem


def has_guest_play(database: Database) -> bool:
    played = "SELECT 1 FROM results WHERE pupil = ?1 UNION ALL SELECT 1 FROM games WHERE owner = ?1"
    return bool(database.read(f"{played} LIMIT 1", [GUEST]))


def giving_guest_play(database: Database, pupil: Pupil) -> Iterator[Statement]:
    """Where the child has a setting or a result of their own already, it stands."""
    both = [pupil.id, GUEST]
    # The guest's other settings are the laptop's, which every child starts from.
    for name in PERSONAL:
        yield "UPDATE OR IGNORE settings SET owner = ? WHERE owner = ? AND name = ?", [*both, name]
        yield "DELETE FROM settings WHERE owner = ? AND name = ?", [GUEST, name]
    for table in ("results", "questions"):
        yield f"UPDATE OR IGNORE {table} SET pupil = ? WHERE pupil = ?", both
        yield f"DELETE FROM {table} WHERE pupil = ?", [GUEST]
    unfinished = "SELECT key, CAST(record AS BLOB) FROM games WHERE owner = ? AND NOT finished"
    for key, data in database.read(unfinished, [GUEST]):
        with suppress(Problem):
            yield "UPDATE games SET record = ? WHERE key = ?", [_seated(data, pupil), key]
    yield "UPDATE games SET owner = ? WHERE owner = ?", both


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
