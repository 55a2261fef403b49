"""Opens a saved game, a lesson or an invented game in the window."""

from pathlib import Path

from cardtable.engine.record import read_record
from cardtable.play.host import Host
from cardtable.school import inventions, lessons
from cardtable.school.child.prepared_games import take_up
from cardtable.ui.prompt import Prompt
from cardtable.ui.room.navigation import join_class_action
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.window import Window
from cardtable.words import Problem, about_file, msg

Opened = Host | lessons.Lesson | lessons.Activity


def read_any(path: Path) -> Opened:
    if path.suffix.lower() == inventions.SUFFIX:
        return inventions.read_invention(path)
    if path.suffix.lower() == lessons.SUFFIX:
        return lessons.read_lesson(path)
    try:
        return take_up(read_record(path))
    except Problem as problem:
        raise Problem(about_file(path, problem)) from None


def open_file(window: Window, path: Path) -> None:
    try:
        show_opened(window, read_any(path), path)
    except Problem as problem:
        window.tell(problem)


def show_opened(window: Window, opened: Opened, path: Path) -> None:
    laptop = window.laptop
    if isinstance(opened, Host):
        _show_game(window, opened)
        return
    if isinstance(opened, lessons.Activity):
        saved = inventions.welcome_invention(laptop, opened)
        text = msg("“{name}” is now on the home screen.", name=saved.name)
        window.go_home(Prompt(window, text, picture="heart"))
        return
    from cardtable.school.sync import joining  # a table starts without its cryptography

    if not opened.homework:  # which goes back as a file of its own
        laptop.change_school_settings(lesson_folder=str(path.resolve().parent))
    laptop.look_for_lesson()  # or Home would put the class folder's in its place
    needs_pictures = joining.open_lesson(laptop, opened)
    window.apply_settings()
    window.go_home()
    if needs_pictures and (join := join_class_action(window)):
        join()


def _show_game(window: Window, host: Host) -> None:
    def show() -> None:
        window.go_home(TableScreen(window, host))

    if seated := [each.pupil for each in host.seating.players if each.pupil]:
        from cardtable.ui.screens.sign_in import with_seated_pupils  # `play` starts without it

        with_seated_pupils(window, seated, show)
    else:
        show()
