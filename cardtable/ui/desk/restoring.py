"""Restores a backup at the desk: asks about pupils deleted since, and says what was added."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cardtable.school import restoring
from cardtable.school.pupils import Pupil
from cardtable.school.restoring import Restored
from cardtable.school.sync import backups
from cardtable.ui import files
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import button, label
from cardtable.words import Msg, all_of, msg, nmsg

_TITLE = msg("Restore a backup")


def restore_backup(desk: Desk) -> None:
    if path := files.choose_file(desk.stage, _TITLE, f"*{backups.SUFFIX}"):
        desk.tell(msg("Reading the file…"))
        read = partial(restoring.deleted_since, desk.laptop, path)
        desk.tasks.run(read, partial(_ask_about, desk, path))


def _ask_about(desk: Desk, path: Path, deleted: list[Pupil]) -> None:
    if not deleted:
        _restore(desk, path, ())
        return
    question = nmsg(
        "{n} pupil in this backup has been deleted since. Choose whether to bring them back.",
        "{n} pupils in this backup have been deleted since. Choose those to bring back.",
        n=len(deleted),
    )
    table = DeskTable[str]("deleted", msg("Pupils"), [msg("Pupil")])
    table.setSelectionMode(table.SelectionMode.MultiSelection)
    table.setMinimumHeight(200)
    table.show_rows((each.id, [each.full_name]) for each in deleted)
    table.choose(table.keys)

    def go_on() -> None:
        _restore(desk, path, table.chosen)

    def leave_out() -> None:
        table.choose([])
        dialog.confirm()

    dialog = Dialog(desk, _TITLE, label(question, id="question"), table, act=go_on)
    dialog.ok.setText(str(msg("Bring back")))
    table.chosen_changed.connect(lambda: dialog.ok.setEnabled(bool(table.chosen)))
    without = button("leave-out", msg("Leave them deleted"), leave_out)
    dialog.buttons.addButton(without, dialog.buttons.ButtonRole.ActionRole)
    dialog.rejected.connect(lambda: desk.tell(msg("Nothing was restored.")))
    dialog.open()


def _restore(desk: Desk, path: Path, bring_back: Sequence[str]) -> None:
    def show(restored: Restored) -> None:
        desk.choose_class(restored.class_id)
        desk.stage.classroom.send()
        desk.tell(" ".join(map(str, _report(restored, desk.class_id == restored.class_id))))

    desk.tasks.follow(desk.teacher.restore(path, bring_back), show)


def _report(restored: Restored, is_shown: bool) -> list[Msg]:
    counted = (
        (nmsg("{n} pupil", "{n} pupils", n=restored.pupils), restored.pupils),
        (nmsg("{n} game", "{n} games", n=restored.results), restored.results),
        (nmsg("{n} lesson", "{n} lessons", n=restored.lessons), restored.lessons),
    )
    lines = [msg("The backup added nothing.")]
    if added := [words for words, count in counted if count]:
        lines = [msg("The backup added {things}.", things=all_of(added))]
    if n := restored.still_deleted:
        lines.append(nmsg("{n} pupil stays deleted.", "{n} pupils stay deleted.", n=n))
    if n := restored.erased:
        lines.append(
            nmsg(
                "{n} pupil was erased, and cannot be restored.",
                "{n} pupils were erased, and cannot be restored.",
                n=n,
            )
        )
    if is_shown:
        lines.append(msg("This laptop is the class's desk."))
    return lines
