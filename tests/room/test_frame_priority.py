"""The room's thread waits for a frame, but is never kept waiting for good."""

from threading import Thread

from cardtable.room import frame_priority
from cardtable.room.frame_priority import FramePriority


def passes(way, seconds):
    thread = Thread(target=way.give_way, daemon=True)
    thread.start()
    thread.join(seconds)
    return not thread.is_alive(), thread


def test_the_room_waits_until_the_frame_has_ended_and_then_has_a_turn(monkeypatch):
    now = [0]
    monkeypatch.setattr(frame_priority, "monotonic", lambda: now[0])
    monkeypatch.setattr(frame_priority, "LONGEST_WAIT", 60)
    way = FramePriority()
    way.claim()
    passed, thread = passes(way, 0.05)
    assert not passed
    now[0] = 4
    way.release()
    thread.join(10)
    assert not thread.is_alive()
    way.claim()
    now[0] = 7
    assert passes(way, 10)[0]


def test_a_frame_that_never_ends_holds_up_no_table():
    way = FramePriority()
    way.claim()
    assert passes(way, 10)[0]
