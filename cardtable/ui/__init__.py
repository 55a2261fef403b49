"""Holds the window, its screens and the teacher's desk."""

import builtins
from importlib import import_module

# PySide wraps every later import, and reads that module's source, to offer its `__feature__`
# spellings. Nothing here uses them, and the reading slows each start.
_plain_import = builtins.__import__
import_module("PySide6.QtCore")
builtins.__import__ = _plain_import
