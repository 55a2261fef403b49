from pathlib import Path

import pytest
from attrs import define

from cardtable.coach.answers import Asked, Attempt
from cardtable.room import store
from cardtable.room.client_connection import Ticket
from cardtable.room.hosted_games import SavedTable
from cardtable.room.members import Members, Membership
from cardtable.room.messages import Report, TableChoice, Welcome
from cardtable.room.store import RoomStore


def test_a_save_that_was_cut_short_costs_only_itself(tmp_path):
    kept, path = RoomStore(tmp_path), tmp_path / "moves"
    for moves in (10, 20, 30):
        kept.update("moves", (moves,))
    assert kept.read("moves", tuple[int]) == (30,)
    path.write_bytes(path.read_bytes()[:-2])
    assert kept.read("moves", tuple[int]) == (20,)
    kept.update("moves", (40,))
    assert kept.read("moves", tuple[int]) == (40,)


def test_a_file_does_not_grow_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_LONGEST_FILE", 50)
    for moves in range(30):
        RoomStore(tmp_path).update("moves", moves)
        assert RoomStore(tmp_path).read("moves", int) == moves
        RoomStore(tmp_path).write("one line", moves)
        one_line = (tmp_path / "one line").stat().st_size
        assert (tmp_path / "moves").stat().st_size <= 50 + one_line


VERSION_1 = (Path(__file__).parent / "version_1_files.jsonl").read_text().splitlines()
MEMBERS = tuple[str, tuple[tuple[str, Membership], ...]]
MISSED = Asked("1.0.1", 5.0, "add", "+", (8, 7), 0, (Attempt("14", False, 2.5, ""),))
SIX_UP = TableChoice("six-up", 2, {"holes": ["a1"], "target": 9})
PLAYED = {"key": "g", "seat": 0, "pupil": "p", "game": "war", "step": "s", "opponent": "easy"}
STORED = [
    (MEMBERS, ("r", (("own", Membership("A", "k", False, ("p",), ("p g",))),))),
    (tuple[Ticket, ...], (Ticket(Welcome("r", "N", "c", "l", "k"), "127.0.0.1"),)),
    (SavedTable, SavedTable("t", SIX_UP, ("own", ""), "{}", ("p", ""))),
    (Report, Report(**PLAYED, finished=True, won=False, hints=1, asked=(MISSED,), final=True)),
]


@pytest.mark.parametrize(("line", "stored"), list(zip(VERSION_1, STORED, strict=True)))
def test_a_version_1_file_is_read_and_saved_with_no_module_path(tmp_path, line, stored):
    shape, value = stored
    (tmp_path / "file").write_text(line)
    assert RoomStore(tmp_path).read("file", shape) == value
    RoomStore(tmp_path).write("file", value)
    assert "cardtable." not in (tmp_path / "file").read_text()
    assert RoomStore(tmp_path).read("file", shape) == value


def test_a_new_field_keeps_the_laptops_of_either_version(tmp_path):
    @define
    class Later(Membership):
        last_seen: float = 0

    shape = tuple[str, tuple[tuple[str, Later], ...]]
    (tmp_path / "old").write_text(VERSION_1[0])
    RoomStore(tmp_path).write("new", STORED[0][1])
    for name in ("old", "new"):
        assert RoomStore(tmp_path).read(name, shape)[1] == (
            ("own", Later("A", "k", False, ("p",), ("p g",))),
        )


@pytest.mark.parametrize("text", ["", "{", '{"version": 99, "value": 1}'])
def test_an_unreadable_file_is_set_aside_whole(tmp_path, text):
    (tmp_path / "room.json").write_text(text)
    Members(RoomStore(tmp_path))
    assert [each.read_text() for each in tmp_path.glob("*.unreadable")] == [text]


def test_a_file_that_is_locked_at_the_start_is_there_at_the_next(tmp_path, monkeypatch):
    room = Members(RoomStore(tmp_path)).room

    def locked(path):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", locked)
        Members(RoomStore(tmp_path)).save()
    assert Members(RoomStore(tmp_path)).room == room
