"""Defines a pupil, and tidies, shortens and sorts pupils' names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeVar, get_args

from cardtable.field_types import Check, UnfitValue, at_most
from cardtable.words import JOINERS, is_legible, msg

EASIER, USUAL, HARDER = VERSIONS = ("easier", "usual", "harder")
LONGEST = 80

OLDEST = 99
# Up to this age, nothing may need reading.
OLDEST_UNREAD = 6


def tidy(text: str) -> str:
    """Makes text one line, with single spaces and one spelling of each accent."""
    if text.isascii() and text.isprintable():  # nearly all are, and a result holds a hundred
        return " ".join(text[: 4 * LONGEST].split())[:LONGEST].rstrip()
    visible = (char if is_legible(char) else " " * char.isspace() for char in text[: 4 * LONGEST])
    words = (word for word in "".join(visible).split() if word.strip(JOINERS))
    whole = unicodedata.normalize("NFC", " ".join(words))
    # The cut may leave a space at the end, which the next laptop to read it would drop.
    return tidy(whole[:LONGEST]) if len(whole) > LONGEST else whole


def checked_id(text: str) -> str:
    """An id goes into file names, so it is letters and digits alone."""
    if not re.fullmatch("[0-9a-z]{8,40}", text):
        raise UnfitValue(msg('"{key}" is not an id: {value}.'), text)
    return text


Id = Annotated[str, Check(checked_id)]
IdOrEmpty = Annotated[str, Check(lambda text: text and checked_id(text))]
Text = Annotated[str, Check(tidy)]
_VersionName = Annotated[str, Check(lambda text: text if text in VERSIONS else USUAL)]

T = TypeVar("T")
_SHARED = "shared"
Shared = Annotated[T, _SHARED]


class Name(NamedTuple):
    given: str
    family: str = ""
    class_name: str = ""


class Pupil(NamedTuple):
    """A field stays at the desk and in its backups, unless it is marked as `Shared`."""

    id: Shared[Id]
    given: Shared[Text] = ""
    family: Shared[Text] = ""
    class_name: Shared[Text] = ""
    # Empty until one is chosen.
    animal: Shared[Text] = ""
    version: Shared[_VersionName] = USUAL
    age: Shared[Annotated[int, at_most(OLDEST)]] = 0  # 0 if it is not known
    class_id: Shared[IdOrEmpty] = ""  # empty for a family's child
    # The school's own number for them.
    number: Text = ""
    archived: bool = False
    # How often they have changed class.
    moves: Shared[Annotated[int, at_most(10**9)]] = 0

    @property
    def name(self) -> Name:
        return Name(self.given, self.family, self.class_name)

    @property
    def full_name(self) -> str:
        return f"{self.given} {self.family}".strip()


DESK_ONLY = {
    name for name, shape in Pupil.__annotations__.items() if _SHARED not in get_args(shape)
}


def short_names(pupils: Sequence[Pupil]) -> dict[str, str]:
    """By id: the given name, with as much more as tells namesakes apart."""
    given = Counter(pupil.given for pupil in pupils)
    initials = Counter((pupil.given, pupil.family[:1]) for pupil in pupils)

    def shortest(pupil: Pupil) -> str:
        if given[pupil.given] == 1:
            return pupil.given
        initial_will_do = pupil.family and initials[pupil.given, pupil.family[:1]] == 1
        return f"{pupil.given} {pupil.family[0]}." if initial_will_do else pupil.full_name

    return {pupil.id: shortest(pupil) for pupil in pupils}


def folded(text: str) -> str:
    """Without joiners, so that a name stored without them is still the same pupil."""
    return re.sub(f"[{JOINERS}]", "", text).casefold()


def alphabetical(pupil: Pupil) -> str:
    name = f"{pupil.class_name}\0{pupil.full_name}\0{pupil.id}"
    return unicodedata.normalize("NFKD", name.casefold())
