"""Marks text in a CSV file with an apostrophe, so that a spreadsheet keeps it as text."""

import re

# What a spreadsheet would take for a formula, a date (the class "3/4") or a number ("6E1", "01").
_NOT_KEPT_AS_TEXT = re.compile(r"[-=+@−].*|\d+([-/.,:Ee]\d+)+|0\d+", re.DOTALL)


def marked(text: str) -> str:
    return f"'{text}" if _NOT_KEPT_AS_TEXT.fullmatch(text.strip()) else text


def unmarked(text: str) -> str:
    """Undoes `marked`. The apostrophe of a name such as 't Hart stays."""
    return text[1:] if marked(text[1:]) == text else text
