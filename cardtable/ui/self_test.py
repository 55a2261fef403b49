"""Runs `cardtable self-test`, which checks that this copy is whole and works on this machine."""

import sys
import traceback
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QAccessible, QFontMetrics, QImage, QPainter, QRawFont
from PySide6.QtPrintSupport import QPrinter

from cardtable.art.avatars import AVATARS, paint_avatar
from cardtable.art.fonts import TYPEFACE, font, own_faces
from cardtable.art.icons import ICONS, paint_icon
from cardtable.art.pdf import printing_on
from cardtable.engine.game import AnyGame
from cardtable.games import CLASS_GAME, GAMES, new_game
from cardtable.games.materials import own_materials
from cardtable.lab.simulate import Trial, play_batch
from cardtable.paper.document import Paper
from cardtable.paper.rule_sheet import rule_sheet
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin
from cardtable.school.admin import Admin
from cardtable.school.laptop import Laptop
from cardtable.school.storage.database import Database
from cardtable.school.storage.files import reason
from cardtable.school.storage.notices import Notices
from cardtable.ui.access.tunes import TUNES, synthesise
from cardtable.ui.access.voice import engines
from cardtable.ui.app import USUAL_SIZE, make_application
from cardtable.ui.desk.page_list import PAGES
from cardtable.ui.desk.screen import DeskScreen
from cardtable.ui.driver import WAYS, Driver, Stuck
from cardtable.ui.home import Home
from cardtable.ui.qt_translations import set_qt_language
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.window import Window
from cardtable.words import SOURCE_LANGUAGE, Problem, language, languages, msg, set_language

SHIPPED_LANGUAGES = ("ar", "de", "en", "es", "fr", "it", "nl", "pl", "pt", "uk")
_PICTURE_AT_STEP = 4


def self_test(screenshots: Path | None, wanted_language: str) -> int:
    make_application()
    if screenshots:
        _make_folder(screenshots)
    # It never touches the user's own games or settings.
    notices = Notices()
    with (
        TemporaryDirectory() as folder,
        closing(Laptop(Admin(), Database(Path(folder), notices), notices)) as laptop,
    ):
        window = Window(laptop, Home, wanted_language or SOURCE_LANGUAGE)
        window.instant = True
        window.apply_settings()
        window.resize(USUAL_SIZE)
        window.show()
        checks: dict[str, Callable[[], object]] = {
            "fonts": _check_fonts,
            "art": _check_art,
            "translations": _check_translations,
            "printing": _check_printing,
            "workers": partial(_check_workers, window),
            "room": partial(_check_room, Path(folder)),
            "screens": partial(_check_screens, window, screenshots),
        }
        for at, name in enumerate(GAMES):
            game = new_game(name, None, own_materials(GAMES[name]).self_test_options)
            checks[name] = partial(_play, Driver(window, WAYS[at % len(WAYS)]), game, screenshots)
        passed = [_passes(name, check) for name, check in checks.items()]
        passed.append(_passes("access", partial(_check_access, window, screenshots)))
        print("speech engines:", ", ".join(engines()) or "none")
        print("sound:", window.sounds.trouble or "ok")
        window.voice.wait_until_loaded()
        print("speech:", window.voice.trouble or "ok")
        window.unlocked = True  # a kiosk would not close
        window.close()
    print(msg("All is well.") if all(passed) else msg("The self-test has failed."))
    return int(not all(passed))


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = msg('"{name}" cannot be written: {reason}.')
        raise Problem(message.fill(name=folder.name, reason=reason(error))) from None


def _passes(name: str, check: Callable[[], object]) -> bool:
    errors: list[BaseException] = []
    # An error inside one of Qt's events comes here, and not up the stack.
    before, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    try:
        check()
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = before
    print(f"{name}:", "FAILED" if errors else "ok", flush=True)
    for first in errors[:1]:
        traceback.print_exception(first, file=sys.stdout)
    return not errors


def _require(holds: object, what: str) -> None:
    if not holds:
        raise Stuck(what)


def _check_fonts() -> None:
    metrics = QFontMetrics(font(20))
    for char in "Aa09éñßü¿×":
        _require(metrics.inFontUcs4(ord(char)), f"the font has no {char}")
    drawn = {QRawFont.fromFont(font(20, bold)).familyName() for bold in (False, True)}
    print("typeface:", ", ".join(sorted(drawn)))
    if getattr(sys, "frozen", False):
        # One that is installed on the machine that builds would not be there in a school.
        _require(own_faces() >= 2, f"this package lacks the regular or the bold {TYPEFACE}")
        _require(drawn == {TYPEFACE}, f"text is not drawn in {TYPEFACE}")


def _check_art() -> None:
    _require(ICONS and AVATARS, "the assets are missing")
    painters: list[Callable[[QPainter, QRectF], None]] = [
        *(partial(paint_avatar, name=name) for name in AVATARS),
        *(partial(paint_icon, name=name, colour="#000000") for name in ICONS),
    ]
    for paint in painters:
        image = QImage(32, 32, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint(painter, QRectF(image.rect()))
        _require(any(bytes(image.constBits())), f"{paint} is blank")


def _check_translations() -> None:
    before = language()
    try:
        for code in SHIPPED_LANGUAGES:
            _require(code in languages(), f"{code} is missing")
            set_language(code)
            is_english = str(msg("With a friend")) == "With a friend"
            _require(is_english == (code == SOURCE_LANGUAGE), f"{code} is not translated")
            set_qt_language(code)
            qt_is_english = QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"
            _require(qt_is_english == is_english, f"Qt's own words are missing in {code}")
    finally:
        set_language(before)
        set_qt_language(before)


def _check_printing() -> None:
    _require(rule_sheet(Paper(), new_game(CLASS_GAME)).startswith(b"%PDF"), "no PDF was written")
    with TemporaryDirectory() as folder:
        printer, job = QPrinter(QPrinter.PrinterMode.HighResolution), Path(folder, "job.pdf")
        printer.setOutputFileName(str(job))
        with printing_on(printer):
            rule_sheet(Paper(), new_game(CLASS_GAME))
        _require(job.read_bytes().startswith(b"%PDF"), "no print job was made")


def _check_workers(window: Window) -> None:
    trial = Trial(new_game(CLASS_GAME), ("medium", "easy"), 1)
    theirs = window.workers.submit(play_batch, trial, range(2)).result(timeout=120)
    _require(theirs == play_batch(trial, range(2)), "a worker played differently")


def _check_desk(window: Window, screenshots: Path | None) -> None:
    window.unlocked = True
    Driver(window).press("desk")
    screen = window.top
    if not isinstance(screen, DeskScreen):
        raise Stuck("the desk does not open")
    for page in PAGES:
        _require(screen.desk.go(page).isVisible(), f"the desk's page {page} does not show")
        _photograph(window, screenshots, f"desk-{page}")
    window.go_home()


def _check_room(folder: Path) -> None:
    from cardtable.room.self_test import play_on_loopback

    fault = play_on_loopback(folder)
    _require(not fault, fault)


def _check_screens(window: Window, screenshots: Path | None) -> None:
    driver = Driver(window)
    _check_desk(window, screenshots)
    for id in ("games", "puzzles", "stickers"):
        driver.press(id)
        _photograph(window, screenshots, id)
        driver.press("back")
    for id in ("lab", "meet"):
        driver.reach(id)
        _photograph(window, screenshots, id)
    window.go_home()
    _photograph(window, screenshots, "home")


def _check_access(window: Window, screenshots: Path | None) -> None:
    window.change_settings(high_contrast=True, large_text=True, scanning=True)
    window.go_home()
    _require(window.scanner.lit, "scanning lights nothing")
    _photograph(window, screenshots, "high-contrast")
    window.reader.name_everything()
    root = QAccessible.queryAccessibleInterface(window)
    told = {root.child(at).text(QAccessible.Text.Name) for at in range(root.childCount())}
    for target in window.sheet.targets.values():
        _require(target.name in told, f"a screen reader is not told of {target.id}")
    _require(all(any(synthesise(name)) for name in TUNES), "a sound is silent")


def _play(driver: Driver, game: AnyGame, screenshots: Path | None) -> None:
    window = driver.window
    window.go_home(TableScreen(window, begin(Setup(game, usual_players(game)), seed=1)))
    for _ in range(_PICTURE_AT_STEP):
        driver.step()
    driver.wait_for_turn()
    _photograph(window, screenshots, game.name)
    while driver.step():
        pass
    _require("again" in window.sheet.targets, "the game has no ending")
    _photograph(window, screenshots, f"{game.name}-end")


def _photograph(window: Window, folder: Path | None, name: str) -> None:
    picture = window.grab()
    if folder:
        _require(picture.save(str(folder / f"{name}.png")), f"{name}.png cannot be written")
