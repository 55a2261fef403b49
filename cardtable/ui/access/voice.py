"""Speaks with the system's offline voices. With no voice there is silence, never a failure."""

from __future__ import annotations

import re
from concurrent.futures import Future
from typing import TYPE_CHECKING

from PySide6.QtCore import Q_ARG, QCoreApplication, QLocale, QMetaObject, Qt

from cardtable import tasks
from cardtable.coach.operations import Operation
from cardtable.stage.sheet import Action
from cardtable.ui.access.sounds import NO_DEVICE, default_output, has_sound_device
from cardtable.ui.access.spoken_numbers import with_agreement
from cardtable.ui.tasks import TaskRunner
from cardtable.words import Msg, language, msg

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

# It lists thousands of voices first, which takes seconds, so it loads in a thread. The engines of
# Windows and macOS belong on the main thread.
_SLOW_TO_LOAD = "speechd"
# It plays through whichever output was the default when it was loaded.
_KEEPS_ITS_OUTPUT = "winrt"
_SIGNS = {**{each.symbol: each.word for each in Operation}, "=": msg("is")}
# As punctuation, or in a name, a dot or colon touches what comes before it.
_LONE_DOT_OR_COLON = re.compile(r"(?<![^ („«])[·:]")
_FRACTION = re.compile(r"(?<![\d/])(\d{1,2})/(\d{1,2})(?![\d/])")
_BRACKETED_NEGATIVE = re.compile(r"\((−\d+)\)")
_BRACKETED_CALCULATION = re.compile(r"\(([^()]*\d [+−×÷·:] [^()]*)\)")


def with_brackets_said(text: str) -> str:
    """Voices and screen readers skip brackets, and (9 + 3) × 2 = 24 is false without them."""
    bare, said = _BRACKETED_NEGATIVE.sub(r"\1", text), text
    while found := _BRACKETED_CALCULATION.search(bare):
        words = f"{msg('open bracket')} {found[1]}, {msg('close bracket')},"
        bare = said = f"{bare[: found.start()]}{words}{bare[found.end() :]}"
    return said


def in_words(text: str) -> str:
    """Engines skip signs, or read them in English, and take a fraction for a date."""
    symbols = {str(each.sign): each.symbol for each in Operation}
    plain = _LONE_DOT_OR_COLON.sub(lambda found: symbols.get(found[0], found[0]), text)
    plain = _FRACTION.sub(
        lambda found: str(msg("{top} over {bottom}", top=found[1], bottom=found[2])), plain
    )
    plain = with_brackets_said(plain)
    spelt = re.sub(f"[{''.join(_SIGNS)}]", lambda sign: f" {_SIGNS[sign[0]]} ", plain)
    spelt = with_agreement(spelt, language())
    # Some engines take angle brackets as markup, and a name may hold them.
    spelt = " ".join(re.sub("[()<>]", " ", spelt).replace("…?", "?").split())
    # A full stop that stands alone may be read out.
    return re.sub(r" (?=[,.](?!\w))", "", spelt)


class Voice:
    def __init__(self, engine: str = "", refresh: Action = lambda: None) -> None:
        """With no `engine`, the system's own. `refresh` is called when a slow one has loaded."""
        self._engine = engine
        self._speech: QTextToSpeech | None = None
        self._loading: Future[QTextToSpeech | None] | None = None
        self._tasks, self._refresh = TaskRunner(), refresh
        self._unsaid = ""
        # An engine says that it is speaking only once the sound has begun.
        self._may_be_speaking = False
        self._language = ""
        self._output = ""
        self._trouble: Msg | None = None

    @property
    def trouble(self) -> Msg | None:
        """Why nothing can be said in the current language. Asking starts the engine."""
        # With nowhere to play, speech-dispatcher stops answering, and the window with it.
        if not self._engine and not has_sound_device():
            return NO_DEVICE
        if self._is_on_an_old_output():
            self.hush()
            self._speech, self._language = None, ""
        if self._language != language() and self._has_loaded():
            self._language = language()
            self._trouble = self._prepare()
        return self._trouble

    @property
    def speaking(self) -> bool:
        return self._speech is not None and self._speech.state() == self._speech.State.Speaking

    def say(self, text: str) -> None:
        """Whatever was being said is cut off, so the voice never falls behind the table."""
        self._unsaid = text
        if text and not self.trouble and self._speech:
            self._speech.say(in_words(text))
            self._may_be_speaking = True

    def hush(self) -> None:
        self._unsaid = ""
        if self._speech and self._may_be_speaking:
            self._may_be_speaking = False
            self._speech.stop()

    def close(self) -> None:
        self._tasks.forget_all()

    def wait_until_loaded(self) -> None:
        if not self.trouble and self._loading and self._tasks.busy:
            self._tasks.forget_all()
            self._take_loaded(self._loading.result())

    def _is_on_an_old_output(self) -> bool:
        if not self._speech or self._speech.engine() != _KEEPS_ITS_OUTPUT:
            return False
        return default_output() != self._output

    def _has_loaded(self) -> bool:
        if not self._speech and not self._loading:
            names = [self._engine] if self._engine else engines()
            if _SLOW_TO_LOAD in names:
                self._loading = tasks.start(lambda: _load(names))
                self._tasks.follow(self._loading, self._take_loaded)
            else:
                self._speech = _load(names)
                self._output = default_output() if _KEEPS_ITS_OUTPUT in names else ""
        return not self._tasks.busy

    def _take_loaded(self, speech: QTextToSpeech | None) -> None:
        self._speech = speech
        self.say(self._unsaid)
        self._refresh()

    def _prepare(self) -> Msg | None:
        if not self._speech:
            return msg("This computer has no speech engine, so the words are only shown.")
        wanted = QLocale(self._language)
        spoken = [
            each for each in self._speech.availableLocales() if each.language() == wanted.language()
        ]
        if not spoken:
            return msg("This computer has no voice for this language, so the words are only shown.")
        self._speech.setLocale(_nearest(spoken, wanted))
        return None


def _nearest(spoken: list[QLocale], usual: QLocale) -> QLocale:
    """The accent of the user's country. The system's locale never equals a voice's, as a whole."""
    system = QLocale.system()
    preferred = (QLocale(code) for code in system.uiLanguages())
    liked = [system, *(each for each in preferred if each.language() == usual.language()), usual]
    by_country = {each.territory(): each for each in spoken}
    near = (by_country[each.territory()] for each in liked if each.territory() in by_country)
    return next(near, spoken[0])


def engines() -> list[str]:
    """Those that this copy of Qt can talk to, best first."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:  # Linux without libpulse or, for a newer Qt, libva
        return []
    real = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
    # Windows' newer engine has more languages than its older one.
    return sorted(real, key=lambda each: each != "winrt")


def _load(names: list[str]) -> QTextToSpeech | None:
    """The first of these engines that works. It may be called from any thread."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return None
    for name in names:
        if name == _SLOW_TO_LOAD:
            # Unlike the constructor, this call lets go of Python's lock.
            speech, at_once = QTextToSpeech("none"), Qt.ConnectionType.DirectConnection
            QMetaObject.invokeMethod(speech, "setEngine", at_once, Q_ARG(str, name))  # type: ignore[call-overload]
        else:
            speech = QTextToSpeech(name)
        if speech.state() != QTextToSpeech.State.Error and (app := QCoreApplication.instance()):
            speech.moveToThread(app.thread())
            return speech
    return None
