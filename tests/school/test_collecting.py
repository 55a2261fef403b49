"""Collecting results says how far it has got."""

from cardtable.school.sync import folder_sync
from tests.school.folders import look, new_class, play


def test_collecting_counts_its_files(laptop, another, tmp_path):
    _, _, (ann, *_) = new_class(laptop, stick := tmp_path / "stick")
    look(child := another("child", stick))
    for key in ("sitting1", "sitting2"):
        play(child, ann, key)
    look(child)
    told = []
    assert folder_sync.collect(laptop, stick, lambda *counts: told.append(counts)).new == 2
    assert told == [(0, 2), (1, 2)]
