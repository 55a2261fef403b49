"""What changes with the words beside it: il 7 but l’8, de Léa but d’Inès, no colon after "!"."""

import re
from collections.abc import Mapping

# Each article as a translation writes it, then before a vowel, then before "zero".
_FORMS = {
    "il": ("l’", "lo "),
    "al": ("all’", "allo "),
    "dal": ("dall’", "dallo "),
    "del": ("dell’", "dello "),
    "nel": ("nell’", "nello "),
    "sul": ("sull’", "sullo "),
    "un": ("un ", "uno "),
}
_ARTICLE = re.compile(rf"\b({'|'.join(_FORMS)}) (?=\{{(\w+)\}})", re.IGNORECASE)
# Uno, undici, otto, ottanta and so on; or zero.
_SOUND = re.compile(r"(?:1|11|8\d*|(?P<zero>0))\b")

# Each linking word of a language: the sound that changes it, and what it then becomes.
_LINKS = {
    # No d is added where another follows: "Ada e Edoardo".
    "it": {"a": ("[aàá](?!d)", "ad"), "e": ("[eèé](?!d)", "ed")},
    # Hierro starts like Yolanda, and Yvonne like Inés. Ocho and once start with an o.
    "es": {
        "y": ("[ií]|hí|hi(?![aeo])|y[^aeiouáéíóú]", "e"),
        "o": (r"h?[oó]|8|11\b", "u"),
    },
}
_LINK = re.compile(r"(?<!\S)(\w) (?=\{(\w+)\})")
# An h or a y is left alone, as its spelling does not tell: d’Hugo, but de Hibou.
_FRENCH_VOWEL = re.compile("[aàâeéèêëiîïoôœuù]", re.IGNORECASE)
_FRENCH_ELIDED = re.compile(r"\b(d|qu)e (?=\{(\w+)\})", re.IGNORECASE)
_ARABIC_AND = re.compile(r"(?<!\S)\u0648(?=\{(\w+)\})")
_COLON = re.compile(r"\{(\w+)\}\s?:(?=\s)")


def drop_colons(template: str, shown: Mapping[str, str]) -> str:
    """A title such as "One, Two, Three!" has a stop of its own."""

    def dropped(colon: re.Match[str]) -> str:
        return f"{{{colon[1]}}}" if shown[colon[1]].endswith(("!", "?")) else colon[0]

    return _COLON.sub(dropped, template) if ":" in template else template


def fit_small_words(language: str, template: str, shown: Mapping[str, str]) -> str:
    """`template` with each small word fitted to what will fill the braces after it."""
    if shown and language == "fr":
        return _elide_french(template, shown)
    if shown and language == "ar":
        return _part_arabic_and(template, shown)
    if not shown or language not in _LINKS:
        return template

    def fitted(link: re.Match[str]) -> str:
        sound, form = _LINKS[language].get(link[1], ("", link[1]))
        return f"{form} " if re.match(sound, shown[link[2]], re.IGNORECASE) else link[0]

    template = _LINK.sub(fitted, template)
    return _fit_italian_articles(template, shown) if language == "it" else template


def _elide_french(template: str, shown: Mapping[str, str]) -> str:
    def elided(word: re.Match[str]) -> str:
        return f"{word[1]}’" if _FRENCH_VOWEL.match(shown[word[2]]) else word[0]

    return _FRENCH_ELIDED.sub(elided, template)


def _part_arabic_and(template: str, shown: Mapping[str, str]) -> str:
    """It is written against a word, but against a figure it looks like a 9."""

    def parted(link: re.Match[str]) -> str:
        return link[0] if shown[link[1]][:1].isalpha() else f"{link[0]}\N{NO-BREAK SPACE}"

    return _ARABIC_AND.sub(parted, template)


def _fit_italian_articles(template: str, shown: Mapping[str, str]) -> str:
    def fitted(article: re.Match[str]) -> str:
        sound = _SOUND.match(shown[article[2]])
        if not sound:
            return article[0]
        form = _FORMS[article[1].lower()][bool(sound["zero"])]
        return form.capitalize() if article[1].istitle() else form

    return _ARTICLE.sub(fitted, template)
