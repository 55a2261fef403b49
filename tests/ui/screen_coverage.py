"""Lists every screen, and every page and dialog of the desk, and counts those that were shown."""

import ast
import sys
from collections import Counter
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

from cardtable import ui
from cardtable.coach.ways.steps import WayPosition
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.page_list import PAGES
from cardtable.ui.desk.screen import DeskScreen
from cardtable.ui.home import Home
from cardtable.ui.screen_stack import Layer
from cardtable.ui.screens.base_table import BaseTableScreen
from cardtable.words import is_right_to_left

_FOLDER = Path(ui.__file__).parent
# Home is a different screen when it has one of these to press.
_HOMES = {
    "more": "the youngest's Home",
    "my-deck:play": "a lesson's deck",
    "save-homework": "homework",
    "investigate": "an investigation",
}
_WAY, _MIRRORED = "a way", "right to left"


@cache
def _sources():
    return {path: ast.parse(path.read_bytes()) for path in _FOLDER.rglob("*.py")}


def _descendants(name, trees):
    classes = [node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    found = {name}
    while more := {c.name for c in classes if found & set(map(ast.unparse, c.bases))} - found:
        found |= more
    return found - {name}


@cache
def _dialogs():
    """By the file and line that open it, since most dialogs have no class of their own."""
    desk = {p: t for p, t in _sources().items() if p.parent.name == "desk" and p.stem != "dialog"}
    openers = {"Dialog", "confirm", "ask_text", *_descendants("Dialog", desk.values())}
    return {
        (str(path), call.lineno): f"{path.stem}.{function.name}"
        for path, tree in desk.items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for call in ast.walk(function)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in openers
    }


def everything():
    stage = [tree for path, tree in _sources().items() if not path.match("desk/*page.py")]
    return {
        *(("screen", name) for name in _descendants("Layer", stage)),
        *(("state", name) for name in (*_HOMES.values(), _WAY, _MIRRORED)),
        *(("page", name) for name in PAGES),
        *(("dialog", name) for name in _dialogs().values()),
    }


class ScreenCoverage:
    def __init__(self):
        self.seen = Counter()

    def note(self, window):
        screen = window.top
        # A class that is only a base is seen through the screens that are built on it.
        kinds = (each for each in type(screen).__mro__ if Layer in each.__mro__[1:])
        self.seen.update(("screen", each.__name__) for each in kinds)
        if isinstance(screen, DeskScreen):
            self.seen["page", screen.desk.page_id] += 1
        elif isinstance(screen, Home):
            self.seen.update(("state", _HOMES[id]) for id in _HOMES.keys() & window.sheet.targets)
        elif isinstance(screen, BaseTableScreen) and isinstance(
            screen.playback.subject, WayPosition
        ):
            self.seen["state", _WAY] += 1
        if is_right_to_left():
            self.seen["state", _MIRRORED] += 1

    @contextmanager
    def noting_dialogs(self):
        make = Dialog.__init__

        def note_and_make(*arguments, **more):
            frame = sys._getframe()
            while frame and (frame.f_code.co_filename, frame.f_lineno) not in _dialogs():
                frame = frame.f_back
            if frame:
                self.seen["dialog", _dialogs()[frame.f_code.co_filename, frame.f_lineno]] += 1
            make(*arguments, **more)

        with mock.patch.object(Dialog, "__init__", note_and_make):
            yield

    def missed(self):
        return sorted(everything() - self.seen.keys())
