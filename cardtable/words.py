"""Messages that are translated when they are shown, so the language can change mid-game."""

from __future__ import annotations

import gettext
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from attrs import field, frozen

from cardtable.elision import drop_colons, fit_small_words
from cardtable.resources import resource_folder

# The two parts of a language: what children and parents see, and what only teachers see.
FAMILY, TEACHERS = "cardtable", "teachers"
SOURCE_LANGUAGE = "en"
_ARABIC_SCRIPT = ("ar", "fa", "ur")
_RIGHT_TO_LEFT = (*_ARABIC_SCRIPT, "he")
_ARABIC_MARKS = {",": "\N{ARABIC COMMA}", ";": "\N{ARABIC SEMICOLON}"}
_QUOTE_LIMIT = 40
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_JOINER_OR_EMOJI = re.compile(f"[{JOINERS}\U0001f300-\U0001faff\U000e0020-\U000e007f]")

_catalogue = gettext.NullTranslations()
_language = SOURCE_LANGUAGE


class Who(NamedTuple):
    """A message argument that stands for whoever sits in a seat."""

    seat: int


@frozen
class Msg:
    """A whole sentence and its `{named}` arguments. The argument `n` picks the plural form."""

    text: str
    plural: str = ""
    context: str = ""
    args: dict[str, object] = field(factory=dict, hash=False)

    def fill(self, **args: object) -> Msg:
        return Msg(self.text, self.plural, self.context, self.args | args)

    def render(self, names: Sequence[str] = ()) -> str:
        """The sentence in the current language, with `names` for the seats."""
        shown = {key: _render(value, names) for key, value in self.args.items()}
        template = drop_colons(self._template(), shown)
        return fit_small_words(_language, template, shown).format_map(shown)

    def _template(self) -> str:
        if self.plural:
            count = self.args["n"]
            assert isinstance(count, int)
            return _catalogue.ngettext(self.text, self.plural, abs(count))
        if self.context:
            return _catalogue.pgettext(self.context, self.text)
        return _catalogue.gettext(self.text)

    def __str__(self) -> str:
        return self.render()


def msg(text: str, /, **args: object) -> Msg:
    return Msg(text, args=args)


def nmsg(singular: str, plural: str, /, **args: object) -> Msg:
    """A message whose form depends on its argument `n`."""
    return Msg(singular, plural, args=args)


def pmsg(context: str, text: str, /, **args: object) -> Msg:
    """A message whose English has two meanings, which `context` tells apart for translators."""
    return Msg(text, context=context, args=args)


def _render(value: object, names: Sequence[str]) -> str:
    # Cards and calculations know how they are said to a child.
    value = getattr(value, "spoken", value)
    if isinstance(value, Msg):
        return value.render(names)
    if isinstance(value, Who):
        return names[value.seat] if names else str(msg("Seat {number}", number=value.seat))
    if isinstance(value, tuple | list):
        return joined(_render(item, names) for item in value)
    return number(value) if isinstance(value, int) else str(value)


def number(value: int) -> str:
    """A whole number with a true minus sign, which children do not mistake for a dash."""
    return str(value).replace("-", "−")


def operand(value: int) -> str:
    """A number that follows a sign. Two signs never stand side by side."""
    return f"({number(value)})" if value < 0 else number(value)


def times_sign() -> Msg:
    return pmsg("the sign for multiplying, as primary schools write it", "×")


def divide_sign() -> Msg:
    return pmsg("the sign for dividing, as primary schools write it", "÷")


def in_own_signs(calculation: str) -> Msg:
    """Figures and signs, to be shown as the language's schools write them: 3 · 4 in German."""
    template = calculation.replace("×", "{times}").replace("÷", "{divide}")
    return Msg(template, args={"times": times_sign(), "divide": divide_sign()})


def decimal(value: float) -> str:
    """To one place, with the language's own decimal mark."""
    whole, tenths = f"{value:.1f}".split(".")
    return str(pmsg("a decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths))


def percent(share: float) -> str:
    return str(msg("{percent}%", percent=round(100 * share)))


def joined(items: Iterable[object], mark: Literal[",", ";"] = ",") -> str:
    """A plain list, with the comma or semicolon of the language's script."""
    own = _ARABIC_MARKS[mark] if _language in _ARABIC_SCRIPT else mark
    return f"{own} ".join(map(str, items))


def in_card_digits(text: str) -> str:
    """Qt writes an Arabic date with other digits than the 0 to 9 that the cards have."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def all_of(items: Iterable[object]) -> Msg:
    """A list with its language's "and". A plain list as an argument has commas only."""
    return _listed(pmsg("the end of a list", "{others} and {last}"), items)


def one_of(items: Iterable[object]) -> Msg:
    return _listed(pmsg("the end of a list", "{others} or {last}"), items)


def _listed(ending: Msg, items: Iterable[object]) -> Msg:
    every = tuple(items)
    if len(every) < 2:
        return Msg("{only}", args={"only": every})
    return ending.fill(others=every[:-1], last=every[-1])


def is_legible(char: str) -> bool:
    """Whether a character belongs in a name. Persian and emoji are spelt with unseen ones too."""
    # Python takes an emoji that is newer than itself for unprintable.
    return char.isprintable() or bool(_JOINER_OR_EMOJI.match(char))


def one_line(text: str) -> str:
    return "".join(char if is_legible(char) else " " for char in text)


def quote(value: object) -> str:
    """Somebody's input made safe for a one-line message: printable and cut short."""
    text = str(value)
    short = one_line(text[:_QUOTE_LIMIT])
    return short + "..." if len(text) > _QUOTE_LIMIT else short


class Problem(Exception):
    """Something is wrong with what a user gave us, and `message` tells them what."""

    def __init__(self, message: Msg) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


def about_file(path: Path, problem: Problem) -> Msg:
    return msg("{file}: {problem}", file=quote(path.name), problem=problem.message)


def languages(part: str = FAMILY) -> list[str]:
    """The codes of the languages in which this copy has `part`."""
    found = resource_folder("i18n").glob(f"*/LC_MESSAGES/{part}.mo")
    return sorted({SOURCE_LANGUAGE, *(path.parents[1].name for path in found)})


def language() -> str:
    return _language


def is_right_to_left() -> bool:
    return _language in _RIGHT_TO_LEFT


def set_language(code: str) -> None:
    """Speak `code` (such as `fr` or `fr-CA`) from now on, or English if there is no catalogue."""
    global _catalogue, _language
    exact = code.replace("-", "_").partition(".")[0]
    wanted = (exact, exact.partition("_")[0].lower())
    _language = next((each for each in wanted if each in languages()), SOURCE_LANGUAGE)
    _catalogue, teachers = (
        gettext.translation(part, resource_folder("i18n"), [_language], fallback=True)
        for part in (FAMILY, TEACHERS)
    )
    _catalogue.add_fallback(teachers)
