"""Works out from a class list's headings what is in each column."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from itertools import accumulate

from cardtable.words import msg


class ColumnRole(Enum):
    IGNORED = msg("Not used")
    GIVEN = msg("Given name")
    FAMILY = msg("Family name")
    WHOLE = msg("Whole name")
    FAMILY_FIRST = msg("Family name first")
    PREFERRED_GIVEN = msg("Preferred given name")
    PREFERRED_FAMILY = msg("Preferred family name")
    FAMILY_PREFIX = msg("Before the family name")
    FAMILY_SUFFIX = msg("After the family name")
    CLASS = msg("Class")
    CLASS_LETTER = msg("Class letter")
    NUMBER = msg("Pupil number")


WHOLE_NAMES = (ColumnRole.WHOLE, ColumnRole.FAMILY_FIRST)
PUPIL = re.compile(
    r"\b(pupils?|students?|child|children|learners?|eleves?|alunn[oaie]|alumn[oa]s?|student[ei]"
    r"|estudiantes?|schuler(in|s)?|kind(er|es)?|alun[oa]s?|estudantes?|leerling(en)?)\b"
)
ADULT = re.compile(
    r"\b(teachers?|staff|aide|assistants?|ta|admin|administrator|principal|headteacher|proctor"
    r"|faculty|observer|parents?|guardians?|carers?|relative|mother|father|contacts?"
    r"|enseignante?s?|professeure?s?|personnel|responsables?|mere|pere|tuteur|atsem|aesh"
    r"|lehrer(in)?|lehrkr[a-z]+|personal|eltern(teil)?|erziehungsberechtigte[rn]?|mutter|vater"
    r"|docentes?|docenti|insegnant[ei]|maestr[oaie]s?|genitor[ei]|tutor(a|e|es)?|madres?|padres?"
    r"|profesor(a|es|ado)?|coach(es)?|instructors?|professor(a|es)?|leerkracht(en)?|ouders?)\b"
)

_HEADINGS = {
    ColumnRole.GIVEN: "first name,firstname,first,given name,givenname,given,given names,forename,"
    "forenames,christian name,prenom,prenoms,premier prenom,er prenom,vorname,vornamen,"
    "nombre pila,nombres,primer nombre,first names,fname,voornaam,voornamen,primeiro nome",
    ColumnRole.FAMILY: "last name,lastname,last,family name,familyname,family,surname,nom famille,"
    "nom naissance,cognome,apellido,apellidos,primer apellido,segundo apellido,apellido paterno,"
    "apellido materno,nachname,familienname,lname,achternaam,sobrenome,ultimo nome",
    ColumnRole.WHOLE: "full name,fullname,nom complet,nombre completo,nome completo,nome cognome,"
    "prenom nom,nombre apellidos,vorname nachname,schulername,vollstandiger name,display name,"
    "volledige naam",
    ColumnRole.FAMILY_FIRST: "cognome nome,nominativo,nom prenom,apellidos nombre,apellido nombre,"
    "name vorname,nachname vorname,last first,last name first name,family given,surname forename,"
    "surname first name,family name given name",
    ColumnRole.PREFERRED_GIVEN: "preferred name,preferred forename,preferred first name,"
    "preferred first,"
    "preferred given name,preferred,chosen name,chosen forename,known as,goes by,nickname,rufname,"
    "prenom usuel,prenom usage,nombre preferido,nome preferito,nome elezione,roepnaam",
    ColumnRole.PREFERRED_FAMILY: "preferred surname,preferred last name,preferred family name,"
    "chosen surname,nom usage",
    ColumnRole.FAMILY_PREFIX: "tussenvoegsel,tussenvoegsels,voorvoegsel,voorvoegsels,namenszusatz,"
    "surname prefix,infix",
    ColumnRole.FAMILY_SUFFIX: "suffix,name suffix,generation suffix",
    ColumnRole.CLASS: "class,class name,form,homeroom,reg group,reg,registration group,classe,"
    "libelle classe,klasse,clase,grupo,curso,division,turma,stamklas,klas,groep,stamgroep,enrolled",
}
_ROLES = {heading: role for role, text in _HEADINGS.items() for heading in text.split(",")}
# The most lasting first. A bare "No." only counts the rows, so it needs the word for a pupil.
_NUMBERS = (
    *("upn", "unique number", "ine", "identifiant unique", "admission number", "admission no"),
    *("adno", "matricola", "matricula", "nia", "schulernummer", "sis user id", "sis id"),
    *("sourced id", "sourcedid", "identifiant", "id number", "leerlingnummer", "ra", "id"),
)
_COUNTING = {"number", "no", "nr", "n", "numero", "nummer", "code", "codice", "codigo"}
_YEARS = (
    *("classe", "class", "klasse", "curso", "grade", "grade level", "year", "year group"),
    *("serie", "ano", "anno", "anno corso", "grado", "niveau", "jahrgang", "stufe", "leerjaar"),
)
_LETTERS = (
    *("sezione", "section", "seccion", "letra", "stream", "zug", "division", "grupo", "turma"),
    *("class", "classe", "klasse", "clase", "klas", "form"),
)
# These mean the given, the family or the whole name, according to what stands beside them.
_JUST_NAME = {"name", "names", "nom", "nome", "nombre", "naam"}
_FILLERS = re.compile(r"\b(legal|s|of|the|and|de|des|del|dell|di|do|da|du|d|l|a|e|et|y|und|in)\b")
_NO_NAMES = re.compile(
    r"\b(user ?name|user|login|e ?mail|id|password|school|gender|sex|sexe|sesso|sexo|geschlecht"
    r"|dob|birth|born|date|datum|data|fecha|address|phone|role|status|notes?|benutzername)\b"
)
# Enough of other languages to know a row of headings from a child.
_NAME_WORDS = re.compile(
    r"\b(names?|noms?|nome|nombre|cognoms?|famille|(voor|achter|roep)?naam|(for|etter|efter)?navn"
    r"|(for|efter)?namn|imie|nazwisko|jmeno|prijmeni|sobrenome|apelido|enw|cyfenw|ainm|sloinne"
    r"|(etu|suku)nimi|(pre)?nume|soyadi?|(kereszt|vezetek)nev)\b"
)


def plain(cell: str) -> str:
    """Lower-case words with no accents. "givenName" is two."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])|\u2019", " ", cell)
    letters = unicodedata.normalize("NFKD", spaced.casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.findall("[a-z]+", letters))


def _key(cell: str) -> str:
    """Of "Name (last, first)" or "First name (required)", it takes the part that is known."""
    outside, inside = re.sub(r"\(.*?\)", " ", cell), " ".join(re.findall(r"\((.*?)\)", cell))
    whole, inside, outside = (
        " ".join(_FILLERS.sub("", PUPIL.sub("", plain(part))).split())
        for part in (cell, inside, outside)
    )
    if whole in _ROLES or ADULT.search(inside):
        return whole
    if inside in _ROLES and (outside in _JUST_NAME or _ROLES[inside] is ColumnRole.CLASS):
        return inside if outside not in _ROLES else outside
    return outside


def year_and_letter_columns(row: Sequence[str]) -> tuple[int, int] | None:
    """Finds two columns that may be one class's name, as "Classe" 2 and "Sezione" A are."""
    keys = [_key(cell) for cell in row]
    pairs = (
        (keys.index(year), keys.index(letter))
        for letter in _LETTERS
        for year in _YEARS
        if year != letter and {year, letter} <= set(keys)
    )
    return next(pairs, None)


def certainty(roles: Sequence[ColumnRole]) -> int:
    if ColumnRole.GIVEN in roles:
        return 2 if ColumnRole.FAMILY in roles else 1
    return int(any(role in roles for role in WHOLE_NAMES))


def holds_no_pupil(heading: str) -> bool:
    return bool(_NO_NAMES.search(plain(heading)) or ADULT.search(plain(heading)))


def is_role_word(cell: str) -> bool:
    """Such as "student" or "teacher". Pere, Ta and Aide are given names too."""
    word = plain(cell)
    return len(word) > 4 and bool(PUPIL.fullmatch(word) or ADULT.fullmatch(word))


def sounds_like_heading(cell: str) -> bool:
    return not re.search("[@:]", cell) and bool(
        _NAME_WORDS.search(plain(cell)) or _NO_NAMES.fullmatch(plain(cell))
    )


def under_groups(groups: Sequence[str], row: Sequence[str]) -> list[str]:
    """Two rows of headings as one: "Parent", merged over "First name", makes that no pupil's."""
    spread = accumulate(groups, _own_or_left)
    return [
        f"{group} {cell}" if ADULT.search(plain(group)) and ":" not in group else cell or above
        for group, above, cell in zip(spread, groups, row, strict=True)
    ]


def _own_or_left(left: str, own: str) -> str:
    return own or left


def roles_of(row: Sequence[str]) -> tuple[ColumnRole, ...]:
    keys = [_key(cell) for cell in row]
    roles = [_ROLES.get(key, ColumnRole.IGNORED) for key in keys]
    _prefer_everyday_names(row, roles)
    for at, key in enumerate(keys):
        # Spanish has two family names. Elsewhere, a second such column repeats the first.
        if roles[at] in roles[:at] and not (roles[at] is ColumnRole.FAMILY and "apellido" in key):
            roles[at] = ColumnRole.IGNORED
    named = [at for at, key in enumerate(keys) if key in _JUST_NAME]
    if not named and not certainty(roles):
        named = [at for at, key in enumerate(keys) if not key and PUPIL.search(plain(row[at]))]
    given, family = ColumnRole.GIVEN in roles, ColumnRole.FAMILY in roles
    if named and not (given and family):
        # In German, "Name" beside "Rufname" is the family name.
        given = given or ("rufname" in keys and not family)
        roles[named[0]] = (
            ColumnRole.FAMILY if given else ColumnRole.GIVEN if family else ColumnRole.WHOLE
        )
    if not any(role in roles for role in WHOLE_NAMES):
        for preferred, usual in _PREFERRED.items():
            if preferred in roles and usual not in roles:
                roles[roles.index(preferred)] = usual
    numbers = [at for name in _NUMBERS for at, key in enumerate(keys) if key == name]
    counts = [
        at for at, key in enumerate(keys) if key in _COUNTING and PUPIL.search(plain(row[at]))
    ]
    for at in (counts + numbers)[:1]:
        roles[at] = ColumnRole.NUMBER
    return tuple(roles)


_PREFERRED = {
    ColumnRole.PREFERRED_GIVEN: ColumnRole.GIVEN,
    ColumnRole.PREFERRED_FAMILY: ColumnRole.FAMILY,
}


def _prefer_everyday_names(row: Sequence[str], roles: list[ColumnRole]) -> None:
    """Beside "Legal Surname", a plain "Surname" is the one that the child goes by."""
    for preferred, usual in _PREFERRED.items():
        columns = [at for at, role in enumerate(roles) if role is usual]
        everyday = [at for at in columns if "legal" not in plain(row[at])]
        if 0 < len(everyday) < len(columns) and preferred not in roles:
            roles[everyday[0]] = preferred
