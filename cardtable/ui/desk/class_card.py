"""Shows and prints a class's card, and brings a class back with the recovery code on it."""

from functools import partial

from PySide6.QtCore import Qt

from cardtable.paper.class_card import ABOUT_RECOVERY, HOW_TO_JOIN, class_card
from cardtable.paper.document import Paper
from cardtable.school.sync import joining
from cardtable.ui import files
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.join_code_dialog import CodePictures
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import button, field, label
from cardtable.words import Problem, msg

ABOUT_THE_CARD = msg(
    "The class card has the pictures for joining, and the code that resets a forgotten PIN."
)
_WIDTH = 720


def show_card(desk: Desk) -> None:
    """The recovery code is hidden until it is asked for, since this may be on a whiteboard."""
    id = desk.needed_class()
    name, keys = desk.teacher.roster_editor.claim(id).name, desk.laptop.keys
    width = min(_WIDTH, desk.width() - 40)
    pictures, code = CodePictures(width - 40), label("", "title", "recovery-code")
    pictures.show_pictures(tuple(keys.pictures(id)))
    code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    about = label(ABOUT_RECOVERY, "note")
    code.hide()
    about.hide()

    def note_seen() -> None:
        desk.laptop.change_school_settings(
            cards_seen={**desk.laptop.school_settings.cards_seen, id: True}
        )
        desk.refresh()

    def reveal() -> None:
        code.setText(keys.recovery_code(id))
        for each in (code, about):
            each.show()
        show.hide()
        dialog.resize(width, dialog.heightForWidth(width))
        dialog.ok.setFocus()
        note_seen()

    def make() -> bytes:
        paper = Paper(files.paper_size(desk.stage))
        note_seen()
        return class_card(
            paper, name, keys.pictures(id), keys.class_code(id), keys.recovery_code(id)
        )

    title = msg("Tap these pictures to join {name}", name=name)
    save = partial(desk.save_file, msg("Class card for {name}", name=name), ".pdf", make)
    parts = pictures, label(HOW_TO_JOIN), code, about
    dialog = Dialog(desk, title, *parts, verb=msg("Print the class card"), act=save, width=width)
    show = button("show-code", msg("Show the recovery code"), reveal)
    dialog.buttons.addButton(show, dialog.buttons.ButtonRole.ActionRole)
    dialog.cancel.setText(str(msg("Close")))
    dialog.open()


def ask_to_recover(desk: Desk) -> None:
    box = field("recovery-code", msg("Recovery code"))
    folder = desk.laptop.class_folder or files.choose_folder(desk.stage, msg("Class folder"))
    if not folder:
        return

    def recover(code: str) -> str | Problem:
        try:
            return joining.recover_class(desk.laptop, folder, code)
        except Problem as problem:
            return problem

    def finish(result: str | Problem) -> None:
        if isinstance(result, Problem):
            dialog.complain(result.message)
            dialog.ok.setEnabled(True)
            return
        dialog.accept()
        desk.teacher.use_folder(folder, result)
        desk.choose_class(result)
        desk.tell(msg("The class is back, and this laptop is its desk."))

    def start() -> None:
        dialog.ok.setEnabled(False)
        dialog.complain("")
        desk.tasks.run(partial(recover, box.text()), finish, key=dialog)

    about = label(msg("Type the recovery code from the class card."))
    dialog = Dialog(desk, msg("Recover a class"), about, box, act=start, closes=False)
    dialog.rejected.connect(lambda: desk.tasks.forget(dialog))
    box.setFocus()
    dialog.open()
