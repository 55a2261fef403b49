"""Collects the results in a folder that the teacher chooses, and says how far it has got."""

from PySide6.QtCore import QTimer

from cardtable.school.sync.result_folder import CollectedResults
from cardtable.ui import files
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.wording import unread
from cardtable.words import msg, nmsg

_TELL_EVERY_MS = 1000


def collect_results(desk: Desk) -> None:
    if not (folder := files.choose_folder(desk.stage, msg("Collect results"))):
        return
    counts = [0, 0]

    def note(done: int, total: int) -> None:
        counts[:] = done, total  # on the collecting thread

    def tell_progress() -> None:
        if future.done():
            timer.deleteLater()
        else:
            done, total = counts
            desk.tell(msg("Collecting results: {count} of {all}.", count=done, all=total))

    def tell_merged(merged: CollectedResults) -> None:
        desk.refresh()
        new = nmsg("{n} new result.", "{n} new results.", n=merged.new)
        lines = [new, *unread(merged.faults, 2)]
        desk.tell(" ".join(map(str, lines)), "alert" if merged.faults else "")

    future, timer = desk.teacher.collect(folder, note), QTimer(desk, interval=_TELL_EVERY_MS)
    timer.timeout.connect(tell_progress)
    timer.start()
    desk.tasks.follow(future, tell_merged)
