"""Shows the settings. Each takes effect at once, in the middle of a game too."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.school.settings import VOLUMES
from cardtable.stage.looks import PAPER, icon
from cardtable.stage.sheet import Sheet
from cardtable.stage.stepper import stepper
from cardtable.ui.controls import Words, choices, switch
from cardtable.ui.landscape_page import LandscapePage
from cardtable.words import language, languages, msg

_SWITCHES = {
    "digits": msg("Digits on the cards"),
    "large_text": msg("Larger text"),
    "high_contrast": msg("High contrast"),
    "reduced_motion": msg("Less motion"),
    "scanning": msg("One-switch scanning"),
}


def _own_name(code: str) -> str:
    # Qt would add the country: "American English", "español de España".
    plain = {"en": "English", "es": "Español"}
    return plain.get(code) or QLocale(code).nativeLanguageName().capitalize() or code


class SettingsScreen(LandscapePage):
    title = msg("Settings")

    def fill(self, sheet: Sheet, body: Box) -> None:
        window, settings = self.window, self.laptop.settings
        paper = body.at_most(1040, 520)
        sheet.put("paper", paper, PAPER)
        note, inner = paper.inset(20, 16).cut_bottom(50, 8)
        switches, inner = inner.cut_bottom(128, 18)
        paces = {"slow": msg("Slow"), "normal": msg("Normal"), "quick": msg("Quick")}
        voices = {"off": msg("Off"), "youngest": msg("For the youngest"), "on": msg("Always")}
        volumes = {level: str(level) if level else msg("Off") for level in VOLUMES}
        rows: list[tuple[str, str, Words, Mapping[Any, Words], object]] = [
            (
                "language",
                "globe",
                msg("Language"),
                {c: _own_name(c) for c in languages()},
                language(),
            ),
            ("pace", "turtle", msg("Pace"), paces, settings.pace),
            ("voice", "speak", msg("Voice"), voices, settings.voice),
            ("volume", "sound", msg("Sound"), volumes, settings.volume),
        ]
        for (key, mark, text, named, now), row in zip(rows, inner.rows(len(rows), 12), strict=True):
            picture, row = row.cut_left(38, 10)
            label, control = row.cut_left(150, 10)
            sheet.put(f"{key}:icon", picture.fit(), icon(mark, theme.BLUE))
            sheet.label(f"{key}:label", label, text, 23, theme.INK, align="left")
            put = choices if len(named) <= 7 else stepper
            put(sheet, key, control, named, now, partial(self._set, key), of=text, size=20)
        for (key, text), box in zip(_SWITCHES.items(), switches.grid(2, 3, 12), strict=False):
            on = getattr(settings, key)
            switch(sheet, key, box, text, on, partial(self._set, key, not on))
        troubles = [
            window.voice.trouble if settings.voice != "off" else None,
            window.sounds.trouble if settings.volume else None,
        ]
        said = " ".join(str(trouble) for trouble in dict.fromkeys(troubles) if trouble)
        sheet.label("note", note, said, 18, theme.MUTED, bold=False)
        sheet.caption = str(self.title)

    def _set(self, key: str, value: object) -> None:
        self.window.change_settings(**{key: value})
        if key == "volume":
            self.window.play_sound("score")
