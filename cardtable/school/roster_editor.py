"""Makes the teacher's changes to classes and pupils, which then reach the other laptops."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from cardtable.school import name_corrections
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_lists.reimport import (
    ImportPlan,
    as_corrected,
    match,
    plan_import,
    with_animals,
)
from cardtable.school.class_messages import Plan
from cardtable.school.classes import KEPT_HERE, Role, SchoolClass, new_id
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import OLDEST, Pupil, folded, tidy
from cardtable.school.storage.lessons import LessonStore
from cardtable.school.storage.recently_deleted import DeletedEntry
from cardtable.school.sync import outbox
from cardtable.school.years import age_in
from cardtable.words import Problem, msg


class Stranger(NamedTuple):
    """Describes a child whose results wait under "Who is this?"."""

    pupil: Pupil
    sittings: int
    # The only pupil with the same name, if there is one.
    likely: Pupil | None


class DuplicateClasses(NamedTuple):
    """Pairs two of this desk's classes that seem to be one list."""

    ours: SchoolClass
    other: SchoolClass
    shared: int


class RosterEditor:
    """Edits classes, which makes this laptop their desk. Another desk's class raises a Problem."""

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
        with self._editing([]):
            self._laptop.classes.add(group.id, group.name, Role.OWN)
        return group

    def rename_class(self, class_id: str, name: str) -> None:
        """Moving up a year is this too: the pupils keep their history."""
        with self._editing([class_id]):
            self._laptop.classes.change(class_id, name=tidy(name))

    def set_year(self, class_id: str, year: int | None) -> None:
        """Gives the pupils the year's age. An age that the teacher typed moves up with them."""
        with self._editing([class_id]):
            before, now = age_in(self.claim(class_id).year), age_in(year)
            self._laptop.classes.change(class_id, year=year)
            for pupil in self.pupils(class_id, archived=True):
                if pupil.age in (0, before):
                    self._laptop.pupils.store(pupil._replace(age=now))
                elif before and now:
                    age = min(max(1, pupil.age + now - before), OLDEST)
                    self._laptop.pupils.store(pupil._replace(age=age))

    def archive_class(self, class_id: str, archived: bool = True) -> None:
        with self._editing([class_id]):
            self._laptop.class_state.issue(Plan(class_id))
            self._laptop.classes.change(class_id, archived=archived)

    def delete_class(self, class_id: str) -> None:
        with self._editing([class_id]):
            self.archive_class(class_id)
            waiting = (each.pupil for each in self.strangers(class_id))
            ids = [each.id for each in [*self.pupils(class_id, archived=True), *waiting]]
            self._laptop.pupils.delete(ids, with_class=class_id)
            LessonStore(self._laptop.database).delete_given(class_id)

    def twins(self) -> list[DuplicateClasses]:
        names: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
        for pupil in self._laptop.pupils.everyone():
            if not pupil.archived:
                names[pupil.class_id].add((folded(pupil.given), folded(pupil.family)))
        ours = self.classes()
        return [
            DuplicateClasses(one, other, shared)
            for at, one in enumerate(ours)
            for other in ours[at + 1 :]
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
        with self._editing([keep]):
            self._laptop.classes.absorb(keep, other)
            for at, pupil in enumerate(theirs):
                if at in same:
                    self._laptop.pupils.merge(pupil.id, same[at].id)
                else:
                    moved = pupil._replace(class_id=keep, class_name=group.name)
                    self._laptop.pupils.store(moved._replace(moves=pupil.moves + 1))

    # Pupils.

    def change(self, pupils: Iterable[Pupil]) -> None:
        """Store changed copies: a name, an age, a version, an animal, `archived` or `class_id`."""
        known = {each.id: each for each in self._laptop.pupils.everyone()}
        pairs = [(known[each.id], each) for each in pupils if each.id in known]
        classes = {each.class_id for pair in pairs for each in pair}
        with self._editing(classes):
            for old, new in pairs:
                if _is_renamed(old, new):
                    name_corrections.remember(self._laptop.database, old)
                self._replace(old, new)

    def add(self, class_id: str, rows: Iterable[ImportRow]) -> list[Pupil]:
        """As new children, even if their names are there already."""
        group = self.claim(class_id)
        new = [self._joiner(row, class_id, group.name) for row in rows]
        with self._editing([class_id]):
            for pupil in new:
                self._laptop.pupils.store(pupil)
            self._give_animals([class_id])
        ids = {each.id for each in new}
        return [each for each in self.pupils(class_id) if each.id in ids]

    def merge_pupils(self, keep: str, other: str) -> None:
        """`other` may be a stranger. Their work, and any that arrives later, becomes `keep`'s."""
        kept, merged = self._laptop.pupils.find(keep), self._laptop.pupils.find(other)
        if kept and keep != other:
            classes = {each.class_id for each in (kept, merged) if each}
            with self._editing(classes):
                self._laptop.pupils.merge(other, keep)

    def delete(self, ids: Iterable[str]) -> None:
        """Pupils or strangers vanish from every laptop and folder, and wait here for 30 days."""
        ids = set(ids)
        classes = {each.class_id for each in self._laptop.pupils.everyone() if each.id in ids}
        with self._editing(classes):
            self._laptop.pupils.delete(ids)

    def strangers(self, class_id: str) -> list[Stranger]:
        namesakes = defaultdict(list)
        for pupil in self.pupils(class_id):
            # At home a child may give their first name alone.
            for name in {pupil.full_name, pupil.given}:
                namesakes[folded(name)].append(pupil)
        found = []
        for pupil in self._laptop.pupils.strangers():
            if pupil.class_id == class_id:
                same, sittings = (
                    namesakes[folded(pupil.full_name)],
                    self._laptop.results.keys(pupil.id),
                )
                found.append(Stranger(pupil, len(sittings), same[0] if len(same) == 1 else None))
        return found

    def admit(self, stranger: Stranger) -> None:
        """They are a new pupil of the class in which they wait."""
        group = self.claim(stranger.pupil.class_id)
        pupil = stranger.pupil._replace(class_name=group.name, age=age_in(group.year))
        with self._editing([pupil.class_id]):
            self._laptop.pupils.admit(pupil)
            self._give_animals([pupil.class_id])

    # What has been deleted.

    def recently_deleted(self) -> list[DeletedEntry]:
        return self._laptop.pupils.recently_deleted.all()

    def bring_back(self, ids: Iterable[str]) -> None:
        """A class brings the pupils who were deleted with it, and a pupil brings their class."""
        laptop, waiting, ids = self._laptop, self.recently_deleted(), set(ids)
        with self._editing([]):
            for each in waiting:
                if not each.is_class and (
                    each.id in ids or (each.with_class and each.class_id in ids)
                ):
                    laptop.pupils.bring_back(each.id)
                    self._rejoin(each.id, each.class_id)
            for id in ids.intersection(each.id for each in waiting if each.is_class):
                self._reopen(id)

    def bring_back_from_backup(self, pupils: Iterable[Pupil]) -> None:
        """What waits here is newer than the backup, so it comes first."""
        with self._editing([]):
            for pupil in pupils:
                self._laptop.pupils.bring_back(pupil.id)
                self._laptop.pupils.store_if_unknown(pupil)
                self._rejoin(pupil.id, pupil.class_id)

    def erase(self, ids: Iterable[str]) -> None:
        """Pupils, or whole classes with all their deleted pupils, go for good."""
        waiting, ids = self.recently_deleted(), set(ids)
        classes = {each.id for each in waiting if each.is_class}
        with self._editing([]):
            theirs = {each.id for each in waiting if each.class_id in ids}
            self._laptop.pupils.erase((ids | theirs) - classes)
            for id in ids & classes:
                self._laptop.pupils.recently_deleted.discard(id)

    def _rejoin(self, id: str, class_id: str) -> None:
        """The pupil's class may have been renamed, merged or deleted meanwhile."""
        pupil = self._laptop.pupils.find(id)
        self._laptop.results.send_again(id)
        if group := self._laptop.classes.find(pupil.class_id if pupil else class_id):
            home = self._reopen(group.merged_into or group.id)
            if pupil:
                self._replace(pupil, pupil._replace(class_id=home))

    def _reopen(self, class_id: str) -> str:
        self.claim(class_id)
        self._laptop.pupils.recently_deleted.put_back(class_id)
        self._laptop.classes.change(class_id, archived=False)
        return class_id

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
        laptop, touched = self._laptop, [each.class_id for each in plan.unchanged]

        def class_called(name: str) -> str:
            if folded(name) not in ids:
                id = ids[folded(name)] = new_id()
                names[id] = name
                laptop.classes.add(id, name, Role.OWN if claim else Role.LISTED)
            touched.append(ids[folded(name)])
            return touched[-1]

        with self._editing([]):
            for id in plan.renamed:
                laptop.classes.change(id, name=names[id])
            for before, after in plan.changes:
                stays = folded(names.get(before.class_id, "")) == folded(after.class_name)
                id = before.class_id if stays else class_called(after.class_name)
                touched.append(id)
                self._replace(before, after._replace(class_id=id))
                if _is_renamed(before, after):
                    name_corrections.forget(laptop.database, before)
            for row in plan.joiners:
                id = class_called(row.class_name)
                laptop.pupils.store(self._joiner(row, id, names[id]))
            for pupil in plan.leavers:
                self._replace(pupil, pupil._replace(archived=True))
            self._give_animals(touched)
            for id in set(touched) if claim else ():
                self.claim(id)
        return list(dict.fromkeys(touched))

    @contextmanager
    def _editing(self, classes: Iterable[str]) -> Iterator[None]:
        """Claim the classes, make the block's changes and renew the rosters, all or nothing."""
        laptop = self._laptop
        with laptop.database.transaction():
            for id in set(classes) - {""}:
                self.claim(id)
            yield
            outbox.publish(laptop)
            laptop.database.after_commit(laptop.catch_up)
            laptop.database.after_commit(self._changed)

    def _give_animals(self, classes: Sequence[str]) -> None:
        pupils = [each for each in self._laptop.pupils.everyone() if each.class_id in classes]
        for pupil in set(with_animals(p for p in pupils if not p.archived)) - set(pupils):
            self._laptop.pupils.store(pupil)

    def _replace(self, before: Pupil, after: Pupil) -> None:
        group = self._laptop.classes.find(after.class_id)
        after = after._replace(
            given=tidy(after.given),
            family=tidy(after.family),
            number=tidy(after.number),
            class_name=group.name if group else "",
            moves=before.moves + (before.class_id != after.class_id),
        )
        if before.class_id != after.class_id and after.age in (0, self._age_in(before.class_id)):
            after = after._replace(age=self._age_in(after.class_id) or after.age)
        self._laptop.pupils.replace(before, after)

    def _age_in(self, class_id: str) -> int:
        group = self._laptop.classes.find(class_id)
        return age_in(group.year if group else None)

    def _joiner(self, row: ImportRow, class_id: str, class_name: str) -> Pupil:
        given, family, _, number = map(tidy, row)
        pupil = Pupil(new_id(), given, family, class_name, class_id=class_id, number=number)
        return pupil._replace(age=self._age_in(class_id))


def _is_renamed(before: Pupil, after: Pupil) -> bool:
    return (before.given, before.family) != (after.given, after.family)
