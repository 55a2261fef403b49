"""Shows the settings. Each takes effect at once, in the middle of a game too."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import QLocale

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.school.settings import VOLUMES
from cardtable.stage.looks import PAPER, icon
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Words, choices, switch
from cardtable.ui.landscape_page import LandscapePage
from cardtable.words import language, languages, msg

_MOST_IN_A_LINE = 7
_SWITCHES = {
    "digits": msg("Digits on the cards"),
    "large_text": msg("Larger text"),
    "high_contrast": msg("High contrast"),
    "reduced_motion": msg("Less motion"),
    "scanning": msg("One-switch scanning"),
}


def _own_name(code: str) -> str:
    # Qt would add the country: "American English", "español de España".
    plain = {"en": "English", "es": "Español", "pt": "Português"}
    return plain.get(code) or QLocale(code).nativeLanguageName().capitalize() or code


def _in_lines(named: Mapping[Any, Words]) -> list[Mapping[Any, Words]]:
    """Every language is in sight, since a child may be able to read only their own."""
    items = list(named.items())
    each = ceil(len(items) / ceil(len(items) / _MOST_IN_A_LINE))
    return [dict(items[at : at + each]) for at in range(0, len(items), each)]


class SettingsScreen(LandscapePage):
    title = msg("Settings")

    def fill(self, sheet: Sheet, body: Box) -> None:
        window, settings = self.window, self.laptop.settings
        paper = body.at_most(1040, 560)
        sheet.put("paper", paper, PAPER)
        note, inner = paper.inset(20, 16).cut_bottom(44, 6)
        switches, inner = inner.cut_bottom(112, 14)
        paces = {"slow": msg("Slow"), "normal": msg("Normal"), "quick": msg("Quick")}
        voices = {"off": msg("Off"), "youngest": msg("For the youngest"), "on": msg("Always")}
        volumes = {level: str(level) if level else msg("Off") for level in VOLUMES}
        spoken = {code: _own_name(code) for code in languages()}
        rows: list[tuple[str, str, Words, Mapping[Any, Words], object]] = [
            ("language", "globe", msg("Language"), spoken, language()),
            ("pace", "turtle", msg("Pace"), paces, settings.pace),
            ("voice", "speak", msg("Voice"), voices, settings.voice),
            ("volume", "sound", msg("Sound"), volumes, settings.volume),
        ]
        lines = iter(inner.rows(sum(len(_in_lines(row[3])) for row in rows), 8))
        for key, mark, text, named, now in rows:
            parts = [(part, *next(lines).cut_left(198, 10)) for part in _in_lines(named)]
            picture, label = parts[0][1].cut_left(38, 10)
            sheet.put(f"{key}:icon", picture.fit(), icon(mark, theme.BLUE))
            sheet.label(f"{key}:label", label, text, 23, theme.INK, align="left")
            for part, _, control in parts:
                choices(sheet, key, control, part, now, partial(self._set, key), of=text, size=20)
        for (key, text), box in zip(_SWITCHES.items(), switches.grid(2, 3, 12), strict=False):
            on = getattr(settings, key)
            switch(sheet, key, box, text, on, partial(self._set, key, not on))
        troubles = [
            window.voice.trouble if settings.voice != "off" else None,
            window.sounds.trouble if settings.volume else None,
        ]
        said = " ".join(str(trouble) for trouble in dict.fromkeys(troubles) if trouble)
        sheet.label("note", note, said, 18, theme.MUTED, bold=False)

    def _set(self, key: str, value: object) -> None:
        self.window.change_settings(**{key: value})
        if key == "volume":
            self.window.play_sound("score")
