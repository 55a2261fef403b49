"""Speech, with the system's offline voices. With no voice there is silence, never a failure."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from cardtable.ui.access.sounds import NO_DEVICE, has_sound_device
from cardtable.words import Msg, language, msg

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_SIGNS = {
    "+": msg("plus"),
    "−": msg("minus"),
    "×": msg("times"),
    "=": msg("is"),
}


def in_words(text: str) -> str:
    """Engines skip signs, or read them in English."""
    spelt = re.sub("[+−×=]", lambda sign: f" {_SIGNS[sign[0]]} ", text)
    # Some engines take angle brackets as markup, and a name may hold them.
    return " ".join(re.sub("[()<>]", " ", spelt).replace("…?", "?").split())


class Voice:
    def __init__(self, engine: str = "") -> None:
        """With no `engine`, the system's own."""
        self._engine = engine
        self._speech: QTextToSpeech | None = None
        self._language = ""
        self._trouble: Msg | None = None

    @property
    def trouble(self) -> Msg | None:
        """Why nothing can be said in the current language. Asking loads the engine."""
        # With nowhere to play, speech-dispatcher stops answering, and the window with it.
        if self._engine != "mock" and not has_sound_device():
            return NO_DEVICE
        if self._language != language():
            self._language = language()
            self._trouble = self._prepare()
        return self._trouble

    @property
    def speaking(self) -> bool:
        return self._speech is not None and self._speech.state() == self._speech.State.Speaking

    def say(self, text: str) -> None:
        """Whatever was being said is cut off, so the voice never falls behind the table."""
        if text and not self.trouble and self._speech:
            self._speech.say(in_words(text))

    def hush(self) -> None:
        if self._speech and self.speaking:
            self._speech.stop()

    def _prepare(self) -> Msg | None:
        self._speech = self._speech or _load(self._engine)
        if not self._speech:
            return msg("This computer has no speech engine, so the words are only shown.")
        wanted = QLocale(self._language)
        spoken = [
            each for each in self._speech.availableLocales() if each.language() == wanted.language()
        ]
        if not spoken:
            return msg("This computer has no voice for this language, so the words are only shown.")
        self._speech.setLocale(
            next((e for e in (QLocale.system(), wanted) if e in spoken), spoken[0])
        )
        return None


def engines() -> list[str]:
    """Those that this copy of Qt can talk to, best first."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:  # Linux without libpulse or, for a newer Qt, libva
        return []
    real = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
    # Windows' newer engine has more languages than its older one.
    return sorted(real, key=lambda each: each != "winrt")


def _load(engine: str) -> QTextToSpeech | None:
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return None
    for name in [engine] if engine else engines():
        speech = QTextToSpeech(name)
        if speech.state() != QTextToSpeech.State.Error:
            return speech
    return None
