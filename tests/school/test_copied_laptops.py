"""Laptops that were imaged from one another, and share a name too, in a class folder."""

import time
from itertools import count

from cardtable.school.class_messages import Status
from cardtable.school.sync.folder_sync import FolderSync
from tests.school.folders import join, new_class, sync_folder


def test_the_desk_sees_each_copy(laptop, another, tmp_path, monkeypatch):
    numbers = count(10)
    monkeypatch.setattr("secrets.token_hex", lambda size: f"{next(numbers):0{2 * size}x}")
    share = tmp_path / "share"
    teacher, id, pupils = new_class(laptop, share)
    copies = {}
    for pupil in pupils:
        copy = another(pupil.given)
        join(copy, laptop, share)
        copies[pupil.id] = FolderSync(copy, share)
    for beat in range(4):
        for pupil, sync in copies.items():
            status = Status(id, "sameid00", pupils=(pupil,), at=int(time.time()))
            sync.sync(status._replace(run=pupil, beat=beat))
    sync_folder(laptop)
    assert sorted(each.status.pupils[0] for each in teacher.now(id)) == sorted(copies)
