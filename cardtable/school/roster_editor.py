"""The teacher's changes to classes and pupils. Each reaches the other laptops by itself."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cardtable.school import name_corrections
from cardtable.school.class_lists.reimport import (
    ImportPlan,
    ImportRow,
    as_corrected,
    match,
    plan_import,
    with_animals,
)
from cardtable.school.class_messages import Plan
from cardtable.school.classes import KEPT_HERE, Classes, Role, SchoolClass, new_id
from cardtable.school.laptop import Laptop
from cardtable.school.pupil_table import Pupils
from cardtable.school.pupils import Pupil, folded, tidy
from cardtable.school.room_files import forget_in_rooms
from cardtable.school.storage.database import Statement
from cardtable.school.sync import outbox
from cardtable.school.sync.inbox import absorbing
from cardtable.words import Problem, msg


class Stranger(NamedTuple):
    """Somebody whose results wait under "Who is this?"."""

    pupil: Pupil
    sittings: int
    # The only pupil with the same name, if there is one.
    likely: Pupil | None


class Twins(NamedTuple):
    """Two classes that seem to be one list, imported twice. `other` may be another desk's."""

    ours: SchoolClass
    other: SchoolClass
    shared: int


class RosterEditor:
    """A change makes this laptop the class's desk. Another desk's class raises a Problem."""

    def __init__(self, laptop: Laptop, changed: Callable[[], None] = lambda: None) -> None:
        self._laptop, self._changed = laptop, changed

    def classes(self, *, archived: bool = False) -> list[SchoolClass]:
        """This desk's. With `archived`, those too."""
        found = self._laptop.classes.all(*KEPT_HERE, Role.HEARD)
        used = {each.class_id for each in self._laptop.pupils.everyone()}
        # What a deletion or a roster has emptied is kept only to tell other laptops.
        found = [e for e in found if e.id in used or not (e.archived or e.role == Role.HEARD)]
        return [each for each in found if archived or not each.archived]

    def pupils(self, class_id: str, *, archived: bool = False) -> list[Pupil]:
        """An empty id gives a family's children. With `archived`, leavers too."""
        return self._laptop.pupils.of_class(class_id, archived=archived)

    def claim(self, class_id: str) -> SchoolClass:
        """Become the class's desk, if it has none."""
        group = self._laptop.classes.find(class_id)
        if not group or group.role not in (*KEPT_HERE, Role.HEARD):
            raise Problem(msg("Only the class's own desk can change it."))
        if group.role != Role.OWN:
            self._laptop.classes.change(class_id, role=Role.OWN)
            outbox.publish(self._laptop)
        return group

    # Classes.

    def add_class(self, name: str) -> SchoolClass:
        group = SchoolClass(new_id(), tidy(name), Role.OWN)
        self._write([], [Classes.adding(group.id, group.name, Role.OWN)])
        return group

    def rename_class(self, class_id: str, name: str) -> None:
        """Moving up a year is this too: the pupils keep their history."""
        self._write([class_id], Classes.changing(class_id, name=tidy(name)))

    def archive_class(self, class_id: str, archived: bool = True) -> None:
        self.claim(class_id)
        self._laptop.orders.issue(Plan(class_id))
        self._write([class_id], Classes.changing(class_id, archived=archived))

    def delete_class(self, class_id: str) -> None:
        self.archive_class(class_id)
        self._write([class_id], [("DELETE FROM given WHERE class_id = ?", [class_id])])
        waiting = (each.pupil for each in self.strangers(class_id))
        self.delete(each.id for each in [*self.pupils(class_id, archived=True), *waiting])

    def twins(self) -> list[Twins]:
        names: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
        for pupil in self._laptop.pupils.everyone():
            if not pupil.archived:
                names[pupil.class_id].add((folded(pupil.given), folded(pupil.family)))
        ours = self.classes()
        theirs = [each for each in self._laptop.classes.all(Role.FOLLOWED) if not each.archived]
        return [
            Twins(one, other, shared)
            for at, one in enumerate(ours)
            for other in [*ours[at + 1 :], *theirs]
            if 2 * (shared := len(names[one.id] & names[other.id]))
            > max(len(names[one.id]), len(names[other.id]))
        ]

    def merge_classes(self, keep: str, other: str) -> None:
        """Pupils who are in both become one, and the rest move over."""
        if keep == other:
            return
        group, theirs = self.claim(keep), self.pupils(other, archived=True)
        rows = [ImportRow(each.given, each.family, group.name, each.number) for each in theirs]
        same = match(rows, self.pupils(keep, archived=True))
        statements = absorbing(keep, other)
        for at, pupil in enumerate(theirs):
            moved = pupil._replace(class_id=keep, class_name=group.name, moves=pupil.moves + 1)
            statements += (
                Pupils.merging(pupil.id, same[at].id) if at in same else [Pupils.storing(moved)]
            )
        for table in ("given", "strangers"):
            statements.append(
                (f"UPDATE {table} SET class_id = ? WHERE class_id = ?", [keep, other])
            )
        self._write([keep], statements)

    # Pupils.

    def change(self, pupils: Iterable[Pupil]) -> None:
        """Store changed copies: a name, an age, a version, an animal, `archived` or `class_id`."""
        known = {each.id: each for each in self._laptop.pupils.everyone()}
        pairs = [(known[each.id], each) for each in pupils if each.id in known]
        classes = {each.class_id for pair in pairs for each in pair}
        names = {each.id: each.name for each in self._laptop.classes.all()}
        renamed = [name_corrections.remembering(old) for old, new in pairs if _is_renamed(old, new)]
        changes = [each for old, new in pairs for each in _changing(old, new, names)]
        self._write(classes, [*renamed, *changes])

    def add(self, class_id: str, rows: Iterable[ImportRow]) -> list[Pupil]:
        """As new children, even if their names are there already."""
        group = self.claim(class_id)
        new = [_joiner(row, class_id, group.name) for row in rows]
        self._write([class_id], map(Pupils.storing, new), give_animals=True)
        ids = {each.id for each in new}
        return [each for each in self.pupils(class_id) if each.id in ids]

    def merge_pupils(self, keep: str, other: str) -> None:
        """`other` may be a stranger. Their work, and any that arrives later, becomes `keep`'s."""
        kept, merged = self._laptop.pupils.find(keep), self._laptop.pupils.find(other)
        if kept and keep != other:
            classes = {each.class_id for each in (kept, merged) if each}
            self._write(classes, Pupils.merging(other, keep))

    def delete(self, ids: Iterable[str]) -> None:
        """Pupils or strangers, with all their work, from every laptop and folder in reach."""
        ids = set(ids)
        classes = {each.class_id for each in self._laptop.pupils.everyone() if each.id in ids}
        forget_in_rooms(self._laptop.folder, ids)
        self._write(classes, [statement for id in ids for statement in Pupils.deleting(id)])
        self._laptop.database.renew_good_copy()

    def strangers(self, class_id: str) -> list[Stranger]:
        namesakes = defaultdict(list)
        for pupil in self.pupils(class_id):
            namesakes[folded(pupil.full_name)].append(pupil)
        found = []
        for pupil in self._laptop.pupils.strangers():
            if pupil.class_id == class_id:
                same, sittings = (
                    namesakes[folded(pupil.full_name)],
                    self._laptop.results.times(pupil.id),
                )
                found.append(Stranger(pupil, len(sittings), same[0] if len(same) == 1 else None))
        return found

    def admit(self, stranger: Stranger) -> None:
        """They are a new pupil of the class in which they wait."""
        pupil = stranger.pupil._replace(class_name=self.claim(stranger.pupil.class_id).name)
        statements = [Pupils.storing(pupil), ("DELETE FROM strangers WHERE id = ?", [pupil.id])]
        self._write([pupil.class_id], statements, give_animals=True)

    # Class lists.

    def plan_import(self, rows: Sequence[ImportRow]) -> ImportPlan:
        ours = {each.id for each in self.classes()}
        pupils = [each for each in self._laptop.pupils.everyone() if each.class_id in ours]
        listed = name_corrections.listed_names(self._laptop.database)
        return plan_import(as_corrected(rows, pupils, listed), pupils)

    def carry_out(self, plan: ImportPlan, *, claim: bool = True) -> list[str]:
        """Leavers are archived. Take from the plan's lists whatever is not wanted.

        Returns the ids of the classes that the list covers.
        """
        names = {each.id: plan.renamed.get(each.id, each.name) for each in self.classes()}
        ids = {folded(name): id for id, name in (*names.items(), *plan.renamed.items())}
        statements = [s for id in plan.renamed for s in Classes.changing(id, name=names[id])]
        touched = [each.class_id for each in plan.unchanged]

        def class_called(name: str) -> str:
            if folded(name) not in ids:
                id = ids[folded(name)] = new_id()
                names[id] = name
                statements.append(Classes.adding(id, name, Role.OWN if claim else Role.LISTED))
            touched.append(ids[folded(name)])
            return touched[-1]

        for before, after in plan.changes:
            stays = folded(names.get(before.class_id, "")) == folded(after.class_name)
            id = before.class_id if stays else class_called(after.class_name)
            touched.append(id)
            statements += _changing(before, after._replace(class_id=id), names)
            if _is_renamed(before, after):
                statements.append(name_corrections.forgetting(before))
        for row in plan.joiners:
            id = class_called(row.class_name)
            statements.append(Pupils.storing(_joiner(row, id, names[id])))
        for pupil in plan.leavers:
            statements += _changing(pupil, pupil._replace(archived=True), names)
        self._laptop.database.write(statements)
        self._write(touched, [], give_animals=True, claim=claim)
        return list(dict.fromkeys(touched))

    def _write(
        self,
        classes: Iterable[str],
        statements: Iterable[Statement],
        *,
        give_animals: bool = False,
        claim: bool = True,
    ) -> None:
        laptop, classes = self._laptop, set(classes) - {""}
        with laptop.database.together:
            for id in classes if claim else ():
                self.claim(id)
            laptop.results.flush()
            laptop.database.write(statements)
            if give_animals:
                pupils = [p for p in laptop.pupils.everyone() if p.class_id in classes]
                given = set(with_animals(p for p in pupils if not p.archived)) - set(pupils)
                laptop.database.write(map(Pupils.storing, given))
            outbox.publish(laptop)
        laptop.catch_up()
        self._changed()


def _joiner(row: ImportRow, class_id: str, class_name: str) -> Pupil:
    given, family, _, number = map(tidy, row)
    return Pupil(new_id(), given, family, class_name, class_id=class_id, number=number)


def _is_renamed(before: Pupil, after: Pupil) -> bool:
    return (before.given, before.family) != (after.given, after.family)


def _changing(before: Pupil, after: Pupil, class_names: dict[str, str]) -> list[Statement]:
    after = after._replace(
        given=tidy(after.given),
        family=tidy(after.family),
        number=tidy(after.number),
        class_name=class_names.get(after.class_id, ""),
        moves=before.moves + (before.class_id != after.class_id),
    )
    return Pupils.changing(before, after)
