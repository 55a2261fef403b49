"""Finds the names in the rows of a class list. Every other column is left behind."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from itertools import dropwhile

from attrs import evolve, frozen

from cardtable.school.pupils import Name
from cardtable.school.tables import Rows
from cardtable.words import Msg, Problem, msg, quote


class Role(Enum):
    IGNORED = msg("Not used")
    GIVEN = msg("Given name")
    FAMILY = msg("Family name")
    WHOLE = msg("Whole name")
    FAMILY_FIRST = msg("Family name first")
    CLASS = msg("Class")


_HEADINGS = {
    Role.GIVEN: "first name,firstname,first,given name,givenname,given,given names,forename,"
    "forenames,christian name,prenom,prenoms,vorname,vornamen,rufname,nombre pila,nombres",
    Role.FAMILY: "last name,lastname,last,family name,familyname,family,surname,nom famille,"
    "cognome,apellido,apellidos,primer apellido,segundo apellido,apellido paterno,"
    "apellido materno,nachname,familienname",
    Role.WHOLE: "full name,fullname,nom complet,nombre completo,nome completo,nome cognome,"
    "prenom nom,nombre apellidos,vorname nachname,schulername,vollstandiger name",
    Role.FAMILY_FIRST: "cognome nome,nominativo,nom prenom,apellidos nombre,apellido nombre,"
    "name vorname,nachname vorname,last first,last name first name,family given,surname forename,"
    "surname first name,family name given name",
    Role.CLASS: "class,class name,form,homeroom,reg group,classe,libelle classe,klasse,clase,"
    "grupo,curso,division",
}
_ROLES = {heading: role for role, text in _HEADINGS.items() for heading in text.split(",")}
# These mean the given, the family or the whole name, according to what stands beside them.
_JUST_NAME = {"name", "names", "nom", "nome", "nombre"}
_PUPIL = re.compile(
    r"\b(pupils?|students?|child|learner|eleves?|alunn[oaie]|alumn[oa]s?|studente|estudiante"
    r"|schuler(in)?|kind)\b"
)
_FILLERS = re.compile(r"\b(legal|s|of|the|and|de|des|del|dell|du|l|a|e|et|y|und|in)\b")
_TOTAL = re.compile(r"(totals?|totale|gesamt|summe|effectif|average|moyenne)\b", re.IGNORECASE)
_BULLET = re.compile(r"^([0-9]+[.)]?|[-*•]) ")
_SPILLED = ((Role.WHOLE, Role.IGNORED), (Role.FAMILY_FIRST, Role.IGNORED))
_HEADING_WITHIN = 30


@frozen
class ClassList:
    rows: Rows
    roles: tuple[Role, ...]
    # The row of the first pupil. Those above it are titles and headings.
    first: int = 0
    # What had to be assumed, for the teacher to check.
    guess: Msg | None = None

    def names(self, class_name: str = "") -> list[Name]:
        heading = self.rows[self.first - 1] if self.first else None
        found = (self.name_in(row, class_name) for row in self.rows[self.first :] if row != heading)
        return [name for name in found if any(map(str.isalnum, name.given)) and not _is_total(name)]

    def with_role(self, column: int, role: Role) -> "ClassList":
        """The teacher's correction. Naming a column as its neighbour is named swaps the two."""
        roles = list(self.roles)
        if role in roles and {role, roles[column]} == {Role.GIVEN, Role.FAMILY}:
            roles[roles.index(role)] = roles[column]
        elif role not in (Role.IGNORED, Role.FAMILY):
            roles = [Role.IGNORED if each is role else each for each in roles]
        roles[column] = role
        return ClassList(self.rows, tuple(roles), self.first)

    def name_in(self, row: Sequence[str], class_name: str = "") -> Name:
        def cells(role: Role) -> list[str]:
            own = (cell for cell, its in zip(row, self.roles, strict=True) if its is role and cell)
            return [cell if role is Role.CLASS else _BULLET.sub("", cell) for cell in own]

        given, family = " ".join(cells(Role.GIVEN)[:1]), " ".join(cells(Role.FAMILY))
        for role in (Role.WHOLE, Role.FAMILY_FIRST):
            if cells(role) and not given:
                given, family = split_name(cells(role)[0], role is Role.FAMILY_FIRST)
        return Name(given, family, class_name or " ".join(cells(Role.CLASS)[:1]))


def _is_total(name: Name) -> bool:
    """A line that sums the list up, as opposed to a pupil called Anna Summe."""
    whole = name.given and name.family and not re.search("[0-9]", name.given + name.family)
    return not whole and bool(_TOTAL.match(name.given) or _TOTAL.match(name.family))


def split_name(text: str, family_first: bool = False) -> tuple[str, str]:
    """Given and family name. A comma or capitals show the family name; or else it is one word."""
    if "," in text:
        family, _, given = (part.strip() for part in text.partition(","))
        return (given, family) if given else (family, "")
    words = text.split()
    capitals = [word for word in words if word.isupper() and len(word) > 1 and "." not in word]
    if len("".join(capitals)) > 2 and len(capitals) < len(words):
        return " ".join(word for word in words if word not in capitals), " ".join(capitals)
    if len(words) < 2:
        return text, ""
    return (" ".join(words[1:]), words[0]) if family_first else (" ".join(words[:-1]), words[-1])


def understand(rows: Rows) -> ClassList:
    if not rows:
        raise Problem(msg("The class list is empty."))
    rows = _split_if_headed(rows)
    headed = [(_roles_of(row), at) for at, row in enumerate(rows[:_HEADING_WITHIN])]
    roles, at = max(headed, key=lambda each: _certainty(each[0]))
    found = ClassList(rows, roles, at + 1) if _certainty(roles) else _without_heading(rows)
    if roles in _SPILLED and not rows[at][1] and all(_is_name(row[1]) for row in rows[at + 1 :]):
        # Under one heading, the comma of "Okoro,Sam" has been taken for a separator.
        found = evolve(found, roles=(Role.FAMILY, Role.GIVEN))
    return evolve(found, guess=found.guess or _unclear_split(found) or _left_out(found))


def _split_if_headed(rows: Rows) -> Rows:
    """Lines such as "Okoro, Sam" are one column, unless a heading names the two parts."""
    if len(rows[0]) == 1:
        split = [[part.strip() for part in cell.partition(",")[::2]] for (cell,) in rows]
        if any(_certainty(_roles_of(row)) == 2 for row in split[:_HEADING_WITHIN]):
            return split
    return rows


def _unclear_split(found: ClassList) -> Msg | None:
    for row in found.rows[found.first :]:
        for cell, role in zip(row, found.roles, strict=True):
            if role in (Role.WHOLE, Role.FAMILY_FIRST) and _has_three_words(cell):
                text = msg(
                    'In "{name}", it is not clear where the family name starts. Please check.'
                )
                return text.fill(name=quote(cell))
    return None


def _has_three_words(cell: str) -> bool:
    return "," not in cell and _BULLET.sub("", cell).count(" ") > 1


def _left_out(found: ClassList) -> Msg | None:
    """Above the first pupil, a row with no given name is one of a gradebook's extra headings."""
    names = (found.name_in(row) for row in found.rows[found.first :])
    for name in dropwhile(lambda each: not each.given, names):
        if name.family and not name.given and not _is_total(name):
            return msg('"{name}" has no given name, and was left out.', name=quote(name.family))
    return None


def _certainty(roles: Sequence[Role]) -> int:
    if Role.GIVEN in roles:
        return 2 if Role.FAMILY in roles else 1
    return int(Role.WHOLE in roles or Role.FAMILY_FIRST in roles)


def _roles_of(row: Sequence[str]) -> tuple[Role, ...]:
    plain = [unicodedata.normalize("NFKD", cell.casefold()) for cell in row]
    plain = [re.sub("[^a-z]", " ", each.encode("ascii", "ignore").decode()) for each in plain]
    words = [" ".join(_FILLERS.sub("", _PUPIL.sub("", each)).split()) for each in plain]
    roles = [_ROLES.get(each, Role.IGNORED) for each in words]
    for at, each in enumerate(words):
        # Spanish has two family names. Elsewhere, a second such column repeats the first.
        if roles[at] is Role.FAMILY and Role.FAMILY in roles[:at] and "apellido" not in each:
            roles[at] = Role.IGNORED
    named = [at for at, each in enumerate(words) if each in _JUST_NAME]
    if not named and not _certainty(roles):
        named = [at for at, each in enumerate(plain) if _PUPIL.search(each) and not words[at]]
    given, family = Role.GIVEN in roles, Role.FAMILY in roles
    if named and not (given and family):
        roles[named[0]] = Role.FAMILY if given else Role.GIVEN if family else Role.WHOLE
    return tuple(roles)


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search("[0-9@]", cell)


def _without_heading(rows: Rows) -> ClassList:
    columns = list(zip(*rows, strict=True))
    wordy = [at for at, cells in enumerate(columns) if sum(map(_is_name, cells)) > len(rows) / 2]
    wordy = [at for at in wordy if max(map(len, columns[at])) > 1]
    if len(columns) == 1:
        wordy = [0]
    roles = [Role.IGNORED] * len(columns)
    if not wordy:
        guess = msg('No column of names was found. Head them "First name" and "Last name".')
        return ClassList(rows, tuple(roles), 0, guess)
    commas = sum("," in cell for cell in columns[wordy[0]]) > len(rows) / 2
    if commas or len(wordy) == 1:
        cells = [_BULLET.sub("", cell) for cell in columns[wordy[0]]]
        whole = commas or sum(" " in cell for cell in cells) > len(rows) / 2
        roles[wordy[0]] = Role.WHOLE if whole else Role.GIVEN
        # A title, such as "Class 2B", has a digit or lacks the comma that the names have.
        named = (at for at, cell in enumerate(cells) if ("," in cell if commas else _is_name(cell)))
        first = next(named, 0)
        title = msg('"{text}" was taken as a title, not a name.', text=quote(" ".join(rows[0])))
        return ClassList(rows, tuple(roles), first, title if first else None)
    given, family = wordy[:2]
    first = next((at for at, row in enumerate(rows) if row[given] and row[family]), 0)
    if all(row[given].isupper() and not row[family].isupper() for row in rows[first:]):
        given, family = family, given
    roles[given], roles[family] = Role.GIVEN, Role.FAMILY
    guess = msg("The list has no headings, so column {column} was taken as the given names.")
    return ClassList(rows, tuple(roles), first, guess.fill(column=given + 1))
