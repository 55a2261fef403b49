"""Adds the unseen marks that keep a calculation whole and true beside right-to-left words.

They are added only for painting, so they reach no file, terminal or screen reader.
"""

import re
import unicodedata

_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"
_RIGHT_TO_LEFT = "\N{RIGHT-TO-LEFT ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}"

_GAP_IN_A_SUM = re.compile(r"(?<=[\d)?□]) +[-+−×·÷=<>≠] +(?=[-−(]*[\d?\u061f□…])")
# Hebrew and Arabic, without the Arabic comma, semicolon and question mark.
_LETTER = "[\u0590-\u05ff\u0620-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_HAS_LETTER = re.compile(_LETTER).search
# The rest are compiled at first use, which most laptops never reach.
_NAME = f"{_LETTER}(?:[- '’\u200c\u200d]*{_LETTER})*(?:(?<= .)\\.)?"
# A network address counts as one number.
_OPERAND = r"[(+−]*(?:\d+(?:[.,/]\d+)*|[?\u061f□…])\)*"
# No Arabic or Hebrew school multiplies with a dot, so that one only parts two phrases.
_SIGN = r"(?:\s?[-+−×÷=<>≠→]\s?|\s:\s|:)"
_CALCULATION = rf"(?=[(+−]*[\d?□]|\u061f\s[-+−×÷=]){_OPERAND}(?:{_SIGN}{_OPERAND})*"
_LATIN_WORD = r"[A-Za-zÀ-ÖØ-öø-ɏ](?:[!-~À-ÖØ-öø-ɏ]*[0-9A-Za-zÀ-ÖØ-öø-ɏ])?"
_LATIN_PHRASE = rf"\d*{_LATIN_WORD}(?: {_LATIN_WORD})*"


def marked_up(text: str, language_is_right_to_left: bool) -> tuple[str, bool]:
    """The text with its marks, and whether it runs from right to left."""
    text = _GAP_IN_A_SUM.sub(
        lambda gap: gap[0].replace(" ", "\N{NO-BREAK SPACE}").replace("-", "−"), text
    )
    if text.isascii() or not _HAS_LETTER(text):
        return text, False
    if not language_is_right_to_left and "L" in map(unicodedata.bidirectional, text):
        return re.sub(_NAME, _RIGHT_TO_LEFT, text), False
    return re.sub(f"{_LATIN_PHRASE}|{_CALCULATION}", _isolated, text), True


def _isolated(found: re.Match[str]) -> str:
    """Leaves out a bracket that belongs to the sentence."""
    run, before, after = found[0], "", ""
    while run.startswith("(") and run.count("(") > run.count(")"):
        run, before = run[1:], before + "("
    while run.endswith(")") and run.count(")") > run.count("("):
        run, after = run[:-1], after + ")"
    return before + _LEFT_TO_RIGHT.format(run) + after
