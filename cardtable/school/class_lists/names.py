"""Splits a whole name into the given name and the family name."""

import re

# Words that start a family name: van der Berg, de la Cruz, dos Santos.
_PARTICLES = {
    *("van", "von", "der", "den", "ter", "ten", "te", "op", "het", "'t", "zu"),
    *("de", "del", "della", "dei", "di", "da", "das", "do", "dos", "du", "la", "le", "las", "los"),
    *("bin", "bint", "ibn", "al", "el", "ap"),
}
_SUFFIX = re.compile(r"(?i:(jn?r|sn?r|j[uú]nior|filho|neto)\.?)|II|III|IV")


def split_name(text: str, family_first: bool = False) -> tuple[str, str]:
    """A comma, capitals or a word such as "van" show the family name; or else it is one word."""
    words = text.replace(",", ", ").split()
    suffixes = [word for word in words[1:] if _SUFFIX.fullmatch(word.rstrip(","))]
    if not suffixes or len(words) - len(suffixes) < 2:  # Junior is a given name too
        return _split(text, family_first)
    parts = [
        " ".join(word for word in part.split() if not _SUFFIX.fullmatch(word))
        for part in text.split(",")
    ]
    given, family = _split(", ".join(filter(None, parts)), family_first)
    return given, " ".join([family, *(word.rstrip(",") for word in suffixes)]).strip()


def _split(text: str, family_first: bool) -> tuple[str, str]:
    if "," in text:
        family, _, given = (part.strip() for part in text.partition(","))
        if not given:
            return family, ""
        # A Dutch register sorts by the main word: "Berg, Sam van der".
        words = given.split()
        at = len(words)
        while at > 1 and words[at - 1] in _PARTICLES:
            at -= 1
        return " ".join(words[:at]), " ".join([*words[at:], family])
    words = text.split()
    capitals = [word for word in words if word.isupper() and len(word) > 1 and "." not in word]
    if len("".join(capitals)) > 2 and len(capitals) < len(words):
        own = [word for word in words if word in capitals or word in _PARTICLES]
        if len(own) < len(words):
            return " ".join(word for word in words if word not in own), " ".join(own)
    if len(words) < 2:
        return text, ""
    is_particle = [word.casefold() in _PARTICLES for word in words]
    if family_first:
        at = 1
        while at < len(words) - 1 and is_particle[at - 1]:
            at += 1
        return " ".join(words[at:]), " ".join(words[:at])
    at = len(words) - 1
    while at > 1 and is_particle[at - 1]:
        at -= 1
    return " ".join(words[:at]), " ".join(words[at:])
