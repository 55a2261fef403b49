"""A laptop that starts while its database is locked plays on a copy, and saves later."""

from contextlib import closing

import pytest

from cardtable.school.laptop import open_laptop
from tests.school.test_database import locked, names
from tests.school.test_laptop_data import said
from tests.school.test_spare import games, play


@pytest.mark.parametrize("plays_on", [False, True])
def test_play_that_began_under_a_lock_is_saved_when_it_has_gone(tmp_path, monkeypatch, plays_on):
    monkeypatch.setattr("cardtable.school.storage.integrity.open_existing.__defaults__", (0,))
    with closing(open_laptop(tmp_path)) as earlier:
        play(earlier, "a")
    with locked(earlier):
        laptop = open_laptop(tmp_path)
        laptop.pupils.add_child("Ann", "fox", 7)
        play(laptop, "b")
        assert games(laptop) == ["a", "b"] and not laptop.database.is_saving
    with closing(laptop):
        if plays_on:
            play(laptop, "c")
            assert laptop.database.is_saving
        (notice,) = said(laptop)
        assert "locked" in notice
    with closing(open_laptop(tmp_path)) as laptop:
        assert (names(laptop), games(laptop)) == (["Ann"], list("abc")[: 2 + plays_on])
