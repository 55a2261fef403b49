"""Inputs of the kinds that have done harm, each with its right outcome."""

import gzip
import json
from contextlib import closing

import pytest
from attrs import evolve

from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.notebook_pages import page_of, run_from
from cardtable.lab.run import ExperimentRun
from cardtable.play.players import Player
from cardtable.play.question_log import QuestionLog
from cardtable.room.channel import ProtocolError
from cardtable.room.hosted_games import SavedTable, restore
from cardtable.room.messages import (
    RECORDS,
    AtTable,
    Hello,
    LobbyState,
    Person,
    Report,
    Seated,
    SeatStates,
)
from cardtable.room.store import _read_line
from cardtable.school.class_messages import Profile, decode, encode
from cardtable.school.pupils import LONGEST, tidy
from cardtable.school.storage.settings import StoredSetting
from cardtable.school.sync import backups, inbox, outbox
from cardtable.words import Problem
from tests.fuzz.room import a_guest, recording
from tests.fuzz.school import laptop_from
from tests.school.folders import new_class


def test_a_backup_with_a_bad_last_line_changes_nothing(laptop, tmp_path):
    with closing(laptop_from()) as desk:
        lines = gzip.decompress(backups.backup(desk, new_class(desk, None)[1]))
    (path := tmp_path / "2B.cardbackup").write_bytes(gzip.compress(lines + b'{"format": 3}'))
    with pytest.raises(Problem, match="newer Cardtable"):
        backups.restore(laptop, path)
    assert not laptop.classes.all() and not laptop.pupils.all()


@pytest.mark.parametrize(("choices", "kept"), [(3, 1), (-3, 0)])
def test_a_saved_question_that_no_desk_would_take_is_passed_over(choices, kept):
    line = ["", "0.0.0123abcd", 10**9, "comparing", ">", [9, 6], choices, [["1", False, 2, ""]]]
    assert len(QuestionLog.from_json({"questions": [json.dumps(line)]}).asked(0)) == kept


def test_a_refusal_quotes_the_files_own_key_in_one_short_line():
    profile = {"format": 1, "message": "profile", "pupil": "a" * 8, "settings": {"a\n" * 999: 1}}
    with pytest.raises(Problem, match="names and values") as refusal:
        decode(json.dumps(profile).encode())
    assert str(refusal.value).isprintable() and len(str(refusal.value)) < 200


@pytest.mark.parametrize("change", [{"seed": float("inf")}, {"paper": [["moves", 0, 10**400]]}])
def test_a_notebook_page_with_a_number_too_large_is_refused(change):
    page = page_of(ExperimentRun(INVESTIGATIONS["targets"][1], 3, 1))
    assert run_from(page).seed == 1
    with pytest.raises(Problem, match="cannot be read"):
        run_from(page | change)


@pytest.mark.parametrize("letter", "eé")
def test_a_name_that_is_cut_short_at_a_space_is_the_same_on_every_laptop(letter):
    kept = letter * (LONGEST - 1)
    assert tidy(f"{kept} more") == tidy(kept) == kept


def test_a_profile_with_the_largest_counter_leaves_the_next_one_readable(laptop):
    child = laptop.pupils.add_child("Ada", "owl", 7)
    sent = Profile(child.id, {"pace": StoredSetting(2**53, '"fast"')})
    assert inbox.apply(laptop, decode(encode(sent)))
    laptop.sign_in([child])
    laptop.change_settings(volume=1)
    laptop.database.flush()
    assert decode(encode(outbox.profile_of(laptop, child.id))).settings["volume"].value == "1"


def test_half_a_letter_is_not_read_as_text():
    """The database would refuse it, and with it every result that was waiting behind it."""
    assert RECORDS.read(RECORDS.write(Hello("Zoé 🦊"))) == Hello("Zoé 🦊")
    with pytest.raises(ValueError):
        RECORDS.read(RECORDS.write(Hello("\ud800")))


def _news(change):
    def spoil(seated, first, wire):
        return [seated, AtTable(first.sitting, wire.write(change(wire.read(first.text))))]

    return spoil


REPORT = Report(
    **dict.fromkeys(("key", "pupil", "game", "step", "opponent"), "a" * 32),
    **{"seat": 0, "finished": True, "won": True, "hints": 0, "asked": ()},
)
UNSOUND = {
    "an unknown animal": lambda *_: [LobbyState(standing=(Person("yeti"),))],
    "an unknown player": lambda seated, *_: [evolve(seated, players=(Player(kind="x"),) * 2)],
    "too few players": lambda seated, *_: [evolve(seated, players=(Player(),))],
    "a seat too many": lambda seated, *_: [evolve(seated, seats=(2,))],
    "an absent stranger": lambda seated, *_: [seated, SeatStates(away=(5,))],
    "a result that no desk would take": lambda *_: [evolve(REPORT, key="../x")],
    "nothing to show": _news(lambda news: evolve(news, scenes=())),
    "a stranger's turn": _news(lambda news: evolve(news, status=evolve(news.status, due=(5,)))),
    "no hand": _news(lambda news: evolve(news, scenes=(evolve(news.scenes[0], sights={}),))),
}


@pytest.mark.parametrize("spoil", UNSOUND.values(), ids=UNSOUND)
def test_what_cannot_be_shown_ends_the_connection_and_never_reaches_the_window(spoil):
    pair = recording("briscola")
    heard = [RECORDS.read(text) for text in pair.heard]
    seated, first = (next(e for e in heard if isinstance(e, kind)) for kind in (Seated, AtTable))
    *sound, last = spoil(seated, first, pair.clients["a"].table.wire)
    with closing(laptop_from()) as laptop:
        guest = a_guest(laptop, lambda text: None)
        for message in sound:
            guest._on_message(message)
        with pytest.raises(ProtocolError):
            guest._on_message(last)
    assert (guest.table, guest.lobby) == (None, LobbyState())


def test_a_saved_table_whose_seats_disagree_is_refused():
    (text,) = recording("briscola").files.values()
    saved = _read_line(text, SavedTable)
    assert restore(saved).match.moves
    with pytest.raises(Problem, match="damaged"):
        restore(saved._replace(owners=("a",)))
