"""The desk stays usable whatever the class folder does, and says what that is."""

import os
import threading

import pytest

from cardtable.school.sync import folder_worker
from cardtable.ui.desk.page_list import PAGES
from tests.ui.desk_driver import DeskDriver, choosing
from tests.ui.desk_tour import add_class


@pytest.fixture
def desk(window, tmp_path):
    add_class(window, "2B", ["Ann Annson"])
    desk = DeskDriver(window).open("laptop")
    (tmp_path / "share").mkdir()
    with choosing(tmp_path / "share"):
        desk.press("choose")
    return desk


def test_a_hung_folder_is_named_and_the_window_never_touches_it(desk, tmp_path, monkeypatch):
    share, hung, release, callers = str(tmp_path / "share"), *(threading.Event() for _ in "12"), []

    def hanging(call):
        def hang(path=".", *arguments, **more):
            if str(path).startswith(share):
                callers.append(threading.current_thread())
                hung.set()
                if callers[-1] is not threading.main_thread():
                    release.wait(60)
            return call(path, *arguments, **more)

        return hang

    for name in ("scandir", "stat", "lstat", "mkdir", "open"):
        monkeypatch.setattr(os, name, hanging(getattr(os, name)))
    desk.waits = False
    try:
        desk.press("send")
        assert hung.wait(30)
        for limit, words in (("SLOW_SECONDS", "slow to answer"), ("HUNG_SECONDS", "stopped")):
            monkeypatch.setattr(folder_worker, limit, 0)
            for page in PAGES:
                desk.go(page)
            assert words in desk.text("folder-state") and "play on" in desk.text("state")
        desk.go("lessons")
        desk.press("hand-out")
        assert desk.window.laptop.lesson
    finally:
        release.set()
    assert threading.main_thread() not in callers
    desk.waits = True
    desk.settle()
    desk.go("laptop")
    assert desk.text("state") == "The class folder is up to date."


def test_a_missing_and_a_read_only_folder_are_told_apart(desk, tmp_path, monkeypatch):
    (tmp_path / "share").rename(tmp_path / "taken out")
    desk.press("send")
    assert "out of reach" in desk.text("folder-state") and "stick" in desk.text("state")
    (tmp_path / "taken out").rename(tmp_path / "share")
    replace = os.replace

    def refuse(source, target):
        if str(target).startswith(str(tmp_path / "share")):
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", refuse)
    desk.go("lessons")
    desk.press("hand-out")
    desk.go("laptop")
    assert "cannot write" not in desk.text("folder-state")  # one refusal may be a reader's
    desk.press("send")
    assert "cannot write" in desk.text("folder-state") and "permission" in desk.text("state")
