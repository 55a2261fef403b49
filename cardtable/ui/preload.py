"""Imports, while a child looks at the first screen, what their first tap is likely to need."""

from collections.abc import Sequence
from importlib import import_module

from PySide6.QtCore import QTimer

from cardtable.stage.stage import Stage

# Each comes after what it imports, so that no step holds up a tap for long.
LIKELY = (
    "cardtable.play.news",
    "cardtable.play.referee",
    "cardtable.play.starting",
    "cardtable.play.playback",
    "cardtable.table.table",
    "cardtable.table.ending",
    "cardtable.ui.screens.base_table",
    "cardtable.ui.screens.table",
    "cardtable.ui.screens.menu",
    "cardtable.ui.screens.start_game",
    "cardtable.ui.screens.game_page",
    "cardtable.ui.family.all_games",
)
_BETWEEN_MS = 20


def preload_modules(stage: Stage, modules: Sequence[str] = LIKELY) -> None:
    """One at a time, and none while a piece is gliding."""

    def step() -> None:
        if stage.sprites.moving:
            preload_modules(stage, modules)
        else:
            import_module(modules[0])
            preload_modules(stage, modules[1:])

    if modules:
        QTimer.singleShot(_BETWEEN_MS, stage, step)
