"""Decodes bytes into text, for every file that Cardtable reads."""

import json
import math
from contextlib import suppress
from typing import NamedTuple

WINDOWS_1252 = "cp1252"


class Decoded(NamedTuple):
    text: str
    by_code_page: bool


def decode(data: bytes, code_page: str = WINDOWS_1252) -> Decoded:
    """As Unicode, or by one code page: a library that may choose among pages misreads names."""
    if json.detect_encoding(data) == "utf-8":
        with suppress(UnicodeDecodeError):
            return Decoded(data.decode(), False)
    from charset_normalizer import from_bytes  # slow to import, and what we wrote does without

    # Offered every form of Unicode, it takes short lists for UTF-16. No name is too odd to read.
    held_to = [json.detect_encoding(data).removesuffix("-sig"), code_page]
    fits = from_bytes(data, cp_isolation=held_to, threshold=math.inf, preemptive_behaviour=False)
    best = min(fits, key=lambda fit: fit.encoding == code_page, default=None)
    if best is None:  # a byte that the page does not have
        return Decoded(data.decode(code_page, "replace"), True)
    return Decoded(str(best), best.encoding == code_page)
