"""Recognises rows of a class list that are not pupils, such as staff and totals.

A leaver is known by a status, a "No" under "Active", or a leaving date that has passed. An adult is
known by a column of roles, a title such as "Mrs", or a line such as "Staff" above them.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from enum import Enum

from cardtable.school.class_lists.headings import ADULT, PUPIL, is_role_word, plain
from cardtable.school.class_lists.tables import Rows
from cardtable.words import msg


class LeftOut(Enum):
    HEADING = msg("This is a title or a heading.")
    ADULT = msg("This is a member of staff or a guardian.")
    NOT_A_PERSON = msg("This is a total or a gradebook's own row.")
    HAS_LEFT = msg("The list says that this pupil has left.")
    HIDDEN = msg("This row is hidden in the workbook.")
    NOT_A_NAME = msg("This is a number or a date, not a name.")
    NO_GIVEN_NAME = msg("There is no given name.")
    REPEATED = msg("An earlier row has the same name and pupil number.")
    BY_TEACHER = msg("You left this row out.")


_TOTAL = re.compile(r"(totals?|totale|gesamt|summe|effectif|average|moyenne)\b", re.IGNORECASE)
_GRADEBOOK = re.compile(
    r"(max(imum)? )?(points|marks|score)( possible| available)?|test student|student test"
    r"|(class|group|overall) (average|mean|total)|(due )?date|out of|median|durchschnitt"
    r"|moyenne (de la )?classe|media (della )?classe|promedio|bareme|coefficient"
)
_TITLED = re.compile(r"(Mr|Mrs|Ms|Miss|Mx|Dr|Prof|Mme|Frau|Herr|Sra?|Sig|Sig\.ra)\.? ")
_ROLE_HEADING = re.compile(
    r"((user|person|member|account|enrollment|primary) )?"
    r"(roles?|type|rolle|typ|ruolo|rol|tipo|profile?|profilo|perfil|fonction|funktion|position)"
)
_STATUS_HEADING = re.compile(r"\b(status|statut|stato|estado|situacao|situacion|situazione)\b")
_OTHER_STATUS = re.compile(r"\b(sen|send|eal|ell|el|iep|lunch|meals?|account|email|bus)\b")
_GONE = re.compile(
    r"\b(withdrawn?|withdrew|inactive|left|leaver|transferred|graduated|dropped|unenrolled|exited"
    r"|archived|(tobe)?deleted|former|off roll|not enrolled|no show|deceased|radiee?|sortie?"
    r"|inactif|(ritirat|trasferit|inattiv|transferid|remanejad|inativ|cancelad|inactiv|retirad"
    r"|trasladad)[oa]|baixa|baja|abandon[ou]+|desistente|abgemeldet|inaktiv|ausgetreten"
    r"|abgang(er)?|uitgeschreven)\b"
)
_ACTIVE_HEADING = re.compile(r"(is )?(active|enabled( user)?|enrolled|on roll|aktiv|actif|activo)")
_NO = re.compile(r"no?|non|nein|nee|nao|false|falsch|faux|falso")
_LEAVING_HEADING = re.compile(
    r"(leaving|leave|exit|withdrawal) date|date (of leaving|left|de sortie)|austritt(sdatum)?"
    r"|fecha de baja|data (di )?ritiro|uitschrijfdatum"
)


def is_no_person(given: str, family: str) -> bool:
    """A line that sums the list up, as opposed to a pupil called Anna Summe."""
    if any(
        _GRADEBOOK.fullmatch(plain(name)) for name in (f"{given} {family}", f"{family} {given}")
    ):
        return True
    whole = given and family and not re.search("[0-9]", given + family)
    return not whole and bool(_TOTAL.match(given) or _TOTAL.match(family))


def is_number(given: str, family: str) -> bool:
    """A short number after a name may tell two children apart, as in "Sam 2"."""
    if any(map(str.isalpha, given)):
        return bool(re.fullmatch(r"[0-9 /:.-]{4,}", family))
    return any(map(str.isdigit, given))


def leaving_columns(heading: Sequence[str]) -> dict[int, Callable[[str], bool]]:
    """Finds the columns that say who has left, each with the test for one of its cells."""
    tests: dict[int, Callable[[str], bool]] = {}
    for at, words in enumerate(map(plain, heading)):
        if ADULT.search(words):
            continue
        if _STATUS_HEADING.search(words) and not _OTHER_STATUS.search(words):
            tests[at] = lambda cell: bool(_GONE.search(plain(cell)))
        elif _ACTIVE_HEADING.fullmatch(words):
            tests[at] = lambda cell: cell == "0" or bool(_NO.fullmatch(plain(cell)))
        elif _LEAVING_HEADING.fullmatch(words):
            tests[at] = _is_past
    return tests


def _is_past(cell: str) -> bool:
    """Only if it is past whichever way round the day and month are."""
    numbers = [int(each) for each in re.findall("[0-9]{1,4}", cell)[:3]]
    dates = []
    if len(numbers) == 3:
        a, b, c = numbers
        year = c if c > 99 else 2000 + c
        for parts in [(a, b, c)] if a > 99 else [(year, b, a), (year, a, b)]:
            with suppress(ValueError):
                dates.append(date(*parts))
    return bool(dates) and max(dates) < date.today()


def is_titled(name: str) -> bool:
    """Such as "Mrs Hart" or "Teacher: Ann Hart"."""
    label, colon, _ = name.partition(":")
    return bool(_TITLED.match(name) or (colon and ADULT.search(plain(label))))


def role_columns(heading: Sequence[str], rows: Rows, unused: Sequence[int]) -> list[int]:
    """Those that say what each person is. "Relationship: mother" on a child's row does not."""

    def says_pupil(column: int) -> bool:
        return any(PUPIL.fullmatch(plain(cell)) for cell in {row[column] for row in rows[:200]})

    return [
        at
        for at in unused
        if (heading and _ROLE_HEADING.fullmatch(plain(heading[at]))) or says_pupil(at)
    ]


def says_adult(cell: str) -> bool:
    return bool(ADULT.search(plain(cell))) and not PUPIL.fullmatch(plain(cell))


def section_of(row: Sequence[str]) -> re.Pattern[str] | None:
    """ADULT or PUPIL, for a line with only a word such as "Staff" that heads the rows below."""
    cells = [cell for cell in row if cell]
    if len(cells) != 1 or not is_role_word(cells[0]):
        return None
    return ADULT if says_adult(cells[0]) else PUPIL
