"""Plans what importing a class list would change, so that the teacher can see it first."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from cardtable.play.players import CHILDRENS_ANIMALS
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.pupils import Pupil, alphabetical, folded

_Child = ImportRow | Pupil
# The share of letters that two spellings of one name have in common.
_ALIKE = 0.75


class Change(NamedTuple):
    before: Pupil
    after: Pupil


class ImportPlan(NamedTuple):
    joiners: list[ImportRow]
    # A new name, number or class, or a return after leaving.
    changes: list[Change]
    unchanged: list[Pupil]
    # In a class that the list covers, and not on the list.
    leavers: list[Pupil]
    # By class id: the new name of a class that has moved up together.
    renamed: dict[str, str]


def match(rows: Sequence[ImportRow], pupils: Sequence[Pupil]) -> dict[int, Pupil]:
    """Finds the pupil that each row describes, by the row's place. The surest signs come first."""
    matched: dict[int, Pupil] = {}

    def pair(key: Callable[[_Child], Hashable], fits: Callable[[ImportRow, Pupil], bool]) -> None:
        used = {each.id for each in matched.values()}
        waiting = defaultdict[Hashable, list[Pupil]](list)
        for pupil in sorted(pupils, key=lambda each: (each.archived, bool(each.number))):
            if pupil.id not in used:
                waiting[key(pupil)].append(pupil)
        for at, row in enumerate(rows):
            candidates = () if at in matched else waiting[key(row)]
            if found := next((each for each in candidates if fits(row, each)), None):
                matched[at] = found
                waiting[key(row)].remove(found)

    def numbers_allow(row: ImportRow, pupil: Pupil) -> bool:
        # A leaver comes back only with their number: a new child may have the same name.
        return not pupil.archived and not (_school_number(row) and _school_number(pupil))

    def is_renamed(row: ImportRow, pupil: Pupil) -> bool:
        together = (pupil.class_id, folded(row.class_name)) in class_moves
        together |= folded(row.class_name) in ("", folded(pupil.class_name))
        is_sign = _school_number(row) or (_number(row) and together and not pupil.archived)
        return bool(is_sign) and _could_be_one_child(row, pupil)

    pair(lambda e: (_name(e), _number(e), folded(e.class_name)), lambda row, _: bool(_number(row)))
    pair(lambda each: (_name(each), _number(each)), lambda row, _: bool(_school_number(row)))
    pair(lambda each: (_name(each), folded(each.class_name)), numbers_allow)
    pair(_name, numbers_allow)
    # Most of a class goes there together, counting the child in question.
    sizes = Counter(each.class_id for each in pupils if not each.archived)
    going = Counter((each.class_id, folded(rows[at].class_name)) for at, each in matched.items())
    class_moves = {move for move, count in going.items() if 2 * (count + 1) > sizes[move[0]]}
    pair(_number, is_renamed)
    return matched


def _number(each: _Child) -> str:
    """Spreadsheets drop leading zeros, and may write 4211 as 4211.0 or 4211,00."""
    return re.sub(r"^(\d+)[.,]00?$", r"\1", folded(each.number)).lstrip("0")


def _school_number(each: _Child) -> str:
    """Empty for a place in a register, which every class has, and which shifts as children come."""
    number = _number(each)
    return "" if number.isdecimal() and len(number) <= 2 else number


def _could_be_one_child(one: _Child, other: _Child) -> bool:
    """A family name can change, but a given name is only shortened, added to or respelt."""
    ours, theirs = _words(one.given), _words(other.given)
    if set(ours + _words(one.family)) == set(theirs + _words(other.family)):
        return True
    return any(
        a.startswith(b) or b.startswith(a) or SequenceMatcher(None, a, b).ratio() >= _ALIKE
        for a in ours
        for b in theirs
    )


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", folded(name).replace("-", " "))
    return "".join(each for each in letters if each.isalnum() or each == " ").split()


def _name(each: _Child) -> tuple[str, str]:
    return folded(each.given), folded(each.family)


def as_corrected(
    rows: Sequence[ImportRow], pupils: Sequence[Pupil], listed: Mapping[str, tuple[str, str]]
) -> list[ImportRow]:
    """The rows, with the teacher's name for each pupil whom the school still lists by another."""
    corrected, present = list(rows), {each.id: each for each in pupils}
    known = {at: each for at, each in match(rows, pupils).items() if _name(each) == _name(rows[at])}
    places = [at for at in range(len(rows)) if at not in known]
    found = {each.id for each in known.values()}
    former = [
        present[id]._replace(given=given, family=family)
        for id, (given, family) in listed.items()
        if id in present and id not in found
    ]
    for among, pupil in match([rows[at] for at in places], former).items():
        row, now = rows[places[among]], present[pupil.id]
        if _name(row) == _name(pupil):
            corrected[places[among]] = row._replace(given=now.given, family=now.family)
    return corrected


def plan_import(rows: Sequence[ImportRow], pupils: Sequence[Pupil]) -> ImportPlan:
    """`pupils` are all who are kept at this desk, with those who have left."""
    matched, sizes = match(rows, pupils), defaultdict[str, int](int)
    for pupil in pupils:
        sizes[pupil.class_id] += not pupil.archived
    going: defaultdict[tuple[str, str], int] = defaultdict(int)
    for at, pupil in matched.items():
        going[pupil.class_id, rows[at].class_name or pupil.class_name] += not pupil.archived
    # A class is on the list if most of it is, under whatever name.
    moving = {id: name for (id, name), count in going.items() if 2 * count > sizes[id]}
    names = {folded(row.class_name) for row in rows if row.class_name}
    covered = {*moving, *(each.class_id for each in pupils if folded(each.class_name) in names)}
    # Otherwise one shared name is a coincidence, and no reason to take a child from their class.
    matched = {
        at: pupil
        for at, pupil in matched.items()
        if pupil.class_id in covered
        or not rows[at].class_name
        or _school_number(rows[at]) == _school_number(pupil) != ""
    }
    plan = ImportPlan([], [], [], [], _renamed(moving, pupils))
    only_class = next(iter(moving.values())) if len(moving) == 1 else ""
    for at, row in enumerate(rows):
        if before := matched.get(at):
            after = before._replace(
                given=row.given,
                family=row.family or before.family,
                class_name=row.class_name or before.class_name,
                number=before.number if _number(row) in ("", _number(before)) else row.number,
                archived=False,
            )
            plan.unchanged.append(before) if after == before else plan.changes.append(
                Change(before, after)
            )
        else:
            plan.joiners.append(row._replace(class_name=row.class_name or only_class))
    staying = {each.id for each in matched.values()}
    listed = (each for each in pupils if each.class_id in covered and not each.archived)
    plan.leavers.extend(each for each in listed if each.id not in staying)
    return plan


def _renamed(moving: dict[str, str], pupils: Sequence[Pupil]) -> dict[str, str]:
    """Of two classes that become one, the first takes the name and the other's pupils move."""
    now = {each.class_id: each.class_name for each in pupils}
    taken = {folded(name) for id, name in moving.items() if folded(name) == folded(now[id])}
    renamed = {}
    for id, name in moving.items():
        if folded(name) not in taken:
            taken.add(folded(name))
            renamed[id] = name
    return renamed


def with_animals(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Those with no animal get one that their neighbours in the register do not have."""
    ordered, turn = sorted(pupils, key=alphabetical), 0
    for at, pupil in enumerate(ordered):
        near = {each.animal for each in ordered[max(0, at - 2) : at + 3]}
        while not ordered[at].animal:
            animal, turn = CHILDRENS_ANIMALS[turn % len(CHILDRENS_ANIMALS)], turn + 1
            if animal not in near:
                ordered[at] = pupil._replace(animal=animal)
    return ordered
