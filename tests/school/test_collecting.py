"""When results are sent to the folder, and how collecting them is counted."""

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


def test_a_game_that_begins_during_a_sync_waits_until_it_is_due(laptop, another, tmp_path):
    _, _, (ann, *_) = new_class(laptop, stick := tmp_path / "stick")
    look(child := another("child", stick))
    in_play = []

    def begin_game():
        in_play.append("sitting1")
        play(child, ann, "sitting1", finished=False)

    sync = folder_sync.FolderSync(child, stick, in_play=lambda: "".join(in_play))
    sync.halfway = begin_game
    sync.sync()
    assert in_play and not list(stick.rglob("*.cardresult"))
    look(child)
    assert list(stick.rglob("*.cardresult"))
