"""Plays soft, short sounds, synthesised when first needed. With no sound device it is silent."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl, qInstallMessageHandler

from cardtable.words import Msg, msg

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

NO_DEVICE = msg("This computer has no sound device.")
_OWN_BACKENDS = {"win32": "windows", "darwin": "darwin"}


def has_sound_device() -> bool:
    """Asked each time, since headphones come and go."""
    # Short sounds need no FFmpeg, which would cost 12 MB. Qt remarks on that, and on a missing
    # sound server, in words that would alarm a teacher.
    os.environ.setdefault("QT_MEDIA_BACKEND", _OWN_BACKENDS.get(sys.platform, "none"))
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        from PySide6.QtMultimedia import QMediaDevices

        return bool(QMediaDevices.audioOutputs())
    except ImportError:  # Linux without libpulse or, for a newer Qt, libva
        return False
    finally:
        qInstallMessageHandler(handler)


def default_output() -> str:
    """Which device the system now plays through."""
    if not has_sound_device():
        return ""
    from PySide6.QtMultimedia import QMediaDevices

    return QMediaDevices.defaultAudioOutput().id().toStdString()


class Sounds:
    def __init__(self) -> None:
        self._effects: dict[str, QSoundEffect] = {}
        self._output = ""
        self._folder: TemporaryDirectory[str] | None = None

    @property
    def trouble(self) -> Msg | None:
        return None if has_sound_device() else NO_DEVICE

    def play(self, name: str, volume: float) -> None:
        if not volume or self.trouble:
            return
        if (output := default_output()) != self._output:
            self._output = output
            self._effects.clear()
        try:
            effect = self._effects[name] = self._effects.get(name) or self._make(name)
        except OSError:
            return  # there is no room for the file
        effect.setVolume(volume)
        effect.play()

    def close(self) -> None:
        self._effects.clear()
        if self._folder:
            self._folder.cleanup()

    def _make(self, name: str) -> QSoundEffect:
        import wave

        from PySide6.QtMultimedia import QSoundEffect

        from cardtable.ui.access.tunes import RATE, synthesise

        self._folder = self._folder or TemporaryDirectory("-cardtable", ignore_cleanup_errors=True)
        path = str(Path(self._folder.name, f"{name}.wav"))
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(synthesise(name).tobytes())
        effect = QSoundEffect()
        effect.setSource(QUrl.fromLocalFile(path))
        return effect
