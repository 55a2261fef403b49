"""Writes a class's pictures as words, and reads them from the administrator's file."""

import re
from collections.abc import Sequence

from cardtable.words import Problem, msg, quote

# A class's pictures are worked out from this list, so it must never change.
PICTURES = (
    *("fox", "owl", "frog", "bear", "cat", "rabbit"),
    *("panda", "lion", "penguin", "pig", "mouse", "koala"),
)
# Six of twelve, with repeats, make 21.5 bits.
CODE_LENGTH = 6


def as_words(pictures: Sequence[str]) -> str:
    return "-".join(pictures)


def read_codes(text: str) -> tuple[tuple[str, ...], ...]:
    """Reads one code or several. Any punctuation may stand between the words."""
    words = re.findall(r"\w+", text.lower())
    if len(words) % CODE_LENGTH or not set(words) <= set(PICTURES):
        message = msg('"{text}" is not a class code. Copy its six words from the class\'s card.')
        raise Problem(message.fill(text=quote(text)))
    return tuple(tuple(words[at : at + CODE_LENGTH]) for at in range(0, len(words), CODE_LENGTH))
