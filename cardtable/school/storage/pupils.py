"""Stores pupils, and moves or removes all their data when one is merged or deleted."""

import json
import time
from collections.abc import Iterable

from cardtable.school.classes import KEPT_HERE, Role, new_id
from cardtable.school.pupils import Pupil, alphabetical, tidy
from cardtable.school.storage.classes import ClassStore
from cardtable.school.storage.database import Database
from cardtable.school.storage.recently_deleted import DeletedEntry, RecentlyDeleted
from cardtable.school.storage.recovery import delete_copies_naming
from cardtable.school.storage.room_files import forget_in_rooms
from cardtable.school.storage.settings import SettingStore

# The setting that holds a chosen animal, so that the choice follows the child between laptops.
ANIMAL = "animal"

_ON_A_NOTEBOOK_PAGE = """name LIKE 'notebook:%' AND owner != 'notebook'
    AND instr(value, '"' || ?1 || '"') AND json_valid(value)"""
# The children may have retyped the names, so they are written afresh from those who are left.
_LEAVE_NOTEBOOK_PAGES = f"""UPDATE settings SET value = (
    SELECT json_set(settings.value,
        '$.names', ifnull(group_concat(given, ', '), ''), '$.pupils', json_group_array(pupils.id))
    FROM json_each(settings.value, '$.pupils') AS signed JOIN pupils ON pupils.id = signed.value
) WHERE {_ON_A_NOTEBOOK_PAGE}"""

_COLUMNS = ", ".join(Pupil._fields)
_STORE = f"""INSERT OR {{}} INTO pupils ({_COLUMNS})
    SELECT {", ".join(f":{n}" for n in Pupil._fields)}
    WHERE :id NOT IN (SELECT id FROM deleted_pupils)"""
# The list of a class that the pupil has since left does not take them back.
_FOLLOW = f"""{_STORE.format("ABORT")} ON CONFLICT DO UPDATE SET
    given = :given, family = :family, class_name = :class_name, version = :version, age = :age,
    class_id = :class_id, archived = 0, moves = :moves, animal = iif(:animal = '' OR EXISTS (
        SELECT 1 FROM settings WHERE owner = :id AND name = '{ANIMAL}'
    ), animal, :animal) WHERE :moves >= moves"""
_FORGET_ROSTERS = """UPDATE orders SET body = '', digest = ''
    WHERE kind = 'roster' AND instr(body, '"id": "' || ?1)"""
_TABLES_OF_WORK = ("results", "questions")


class PupilStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.recently_deleted = RecentlyDeleted(database)

    def all(self) -> list[Pupil]:
        """Who may play here: not leavers, nor any class but the one that the laptop is with."""
        classes = ClassStore(self._database).all()
        is_a_desk = any(each.role == Role.OWN for each in classes)
        current = [each for each in classes if each.current and each.role != Role.HOMEWORK]
        shown = [each for each in classes if each.role != Role.FOLLOWED]
        shown = [*shown, *current] if is_a_desk else current or shown
        ids = {"", *(each.id for each in shown if not each.archived)}
        return [each for each in self._where("NOT archived") if each.class_id in ids]

    def everyone(self) -> list[Pupil]:
        return self._where("1")

    def of_class(self, class_id: str, *, archived: bool = False) -> list[Pupil]:
        """With `archived`, leavers too."""
        return self._where("class_id = ? AND archived <= ?", class_id, archived)

    def find(self, id: str) -> Pupil | None:
        return next(iter(self._where("id = ?", id)), None)

    def _where(self, condition: str, *values: object) -> list[Pupil]:
        rows = self._database.read(f"SELECT {_COLUMNS} FROM pupils WHERE {condition}", values)
        return sorted((Pupil(*row) for row in rows), key=alphabetical)

    def strangers(self) -> list[Pupil]:
        """Children who are on no roster, and whose results wait under "Who is this?"."""
        query = """SELECT id, given, family, class_name, class_id FROM strangers
            WHERE id NOT IN (SELECT id FROM pupils) ORDER BY given, id"""
        rows = self._database.read(query)
        return [Pupil(*named)._replace(class_id=class_id) for *named, class_id in rows]

    def add_stranger(self, pupil: Pupil, class_id: str) -> None:
        adding = """INSERT OR REPLACE INTO strangers (id, given, family, class_name, class_id)
            VALUES (?, ?, ?, ?, ?)"""
        self._database.write(adding, [pupil.id, *pupil.name, class_id])

    def admit(self, stranger: Pupil) -> None:
        with self._database.transaction():
            self.store(stranger)
            self._database.write("DELETE FROM strangers WHERE id = ?", [stranger.id])

    def add_child(self, given: str, animal: str, age: int) -> Pupil:
        """A family's child, who is in no class."""
        child = Pupil(new_id(), tidy(given), animal=animal, age=age)
        self.change(child)
        return child

    @property
    def may_add_children(self) -> bool:
        """Where there is a teacher's roster, only the teacher adds to it."""
        query = """SELECT 1 FROM pupils JOIN classes ON class_id = classes.id
            WHERE role != ? AND NOT (pupils.archived OR classes.archived) LIMIT 1"""
        return not self._database.read(query, [Role.HOMEWORK])

    def change(self, pupil: Pupil) -> None:
        """Of a pupil on another desk's roster, only the animal can be changed."""
        with self._database.transaction():
            before = self.find(pupil.id) or pupil
            group = ClassStore(self._database).find(before.class_id)
            if group and group.role == Role.FOLLOWED:
                pupil = before._replace(animal=pupil.animal)
            self.replace(before, pupil)

    def gone(self, *, here: bool = False) -> dict[str, str]:
        """Each with the pupil they were merged into, or "". With `here`, this desk's doing."""
        query = "SELECT id, merged_into FROM deleted_pupils WHERE said_by = '' OR NOT ? ORDER BY id"
        return dict(self._database.read(query, [here]))

    def deleted(self) -> set[str]:
        """The ids of those who are gone, and were merged into nobody."""
        return {id for id, into in self.gone().items() if not into}

    def replace(self, before: Pupil, after: Pupil) -> None:
        """Store a change. A new animal is also a setting, so that it follows the child."""
        with self._database.transaction():
            self.store(after)
            if before.animal != after.animal:
                SettingStore(self._database).choose(after.id, ANIMAL, json.dumps(after.animal))

    def store(self, pupil: Pupil) -> None:
        """Like the next two, this does nothing for a pupil who has been deleted."""
        self._database.write(_STORE.format("REPLACE"), pupil._asdict())

    def store_if_unknown(self, pupil: Pupil) -> None:
        self._database.write(_STORE.format("IGNORE"), pupil._asdict())

    def follow(self, pupil: Pupil) -> None:
        """Store what a roster says, except that a child keeps the animal that they chose."""
        self._database.write(_FOLLOW, pupil._asdict())

    def archive_class(self, class_id: str) -> None:
        self._database.write("UPDATE pupils SET archived = 1 WHERE class_id = ?", [class_id])

    def forget_deletion(self, id: str, said_by: Iterable[str]) -> None:
        """Let the pupil be stored again, if one of these classes' rosters had deleted them."""
        for class_id in said_by:
            forgetting = "DELETE FROM deleted_pupils WHERE id = ? AND said_by = ? AND NOT erased"
            self._database.write(forgetting, [id, class_id])

    def adopt_deletions(self, class_id: str) -> None:
        """Make the deletions that this class's roster announced into this desk's own."""
        self._database.write("UPDATE deleted_pupils SET said_by = '' WHERE said_by = ?", [class_id])

    def delete(self, ids: Iterable[str], said_by: str = "", *, with_class: str = "") -> None:
        """Delete pupils with all their work. At their desk or their home, they wait for 30 days.

        `said_by` is the class whose roster says so. `with_class` is one that is deleted whole.
        """
        database, ids, now = self._database, set(ids), time.time()
        with database.transaction():
            database.flush()
            classes = {each.id: each for each in ClassStore(database).all()}
            if group := classes.get(with_class):
                self.recently_deleted.keep(DeletedEntry(group.id, group.name, group.id, True, now))
            known = {each.id: each for each in (*self.strangers(), *self.everyone())}
            for id in sorted(ids):
                pupil = known.get(id)
                theirs = classes.get(pupil.class_id) if pupil else None
                if pupil and (not said_by or (theirs and theirs.role in KEPT_HERE)):
                    entry = DeletedEntry(id, pupil.full_name, pupil.class_id, bool(group), now)
                    self.recently_deleted.keep(entry)
                self._remove(id, said_by, "")
            database.after_commit(lambda: forget_in_rooms(database.folder, ids))
            database.renew_spare()

    def erase(self, ids: Iterable[str], said_by: str = "") -> None:
        """Delete pupils for good, from every copy in the data folder. No backup restores them."""
        database, ids = self._database, set(ids)
        with database.transaction():
            self.delete(ids, said_by)
            for id in sorted(ids):
                self.recently_deleted.discard(id)
                database.write("UPDATE deleted_pupils SET erased = 1 WHERE id = ?", [id])
            database.after_commit(lambda: delete_copies_naming(database.data_folder, ids))

    def erased(self) -> set[str]:
        return {id for (id,) in self._database.read("SELECT id FROM deleted_pupils WHERE erased")}

    def bring_back(self, id: str) -> None:
        """Undo a deletion that was no erasure, with the pupil's work if it is still waiting."""
        with self._database.transaction():
            self._database.write("DELETE FROM deleted_pupils WHERE id = ? AND NOT erased", [id])
            self.recently_deleted.put_back(id)

    def merge(self, id: str, into: str, said_by: str = "") -> None:
        """Where both have a setting or a sitting, that of `into` stands."""
        statements = (
            "UPDATE results SET written = '' WHERE pupil = ?1 AND ?2 != ''",
            *(
                f"UPDATE OR IGNORE {each} SET pupil = ?2 WHERE pupil = ?1"
                for each in _TABLES_OF_WORK
            ),
            f"UPDATE OR IGNORE settings SET owner = ?2 WHERE owner = ?1 AND name != '{ANIMAL}'",
            f"UPDATE settings SET value = replace(value, ?1, ?2) WHERE {_ON_A_NOTEBOOK_PAGE}",
            "UPDATE games SET owner = ?2 WHERE owner = ?1",
            "UPDATE games SET record = replace(record, ?1, ?2) WHERE instr(record, ?1)",
        )
        with self._database.transaction():
            self._database.flush()
            for statement in statements:
                self._database.write(statement, [id, into])
            self._remove(id, said_by, into)

    def _remove(self, id: str, said_by: str, into: str) -> None:
        write = self._database.write
        for statement in (
            "DELETE FROM pupils WHERE id = ?1",
            "DELETE FROM strangers WHERE id = ?1",
            "DELETE FROM settings WHERE owner = ?1",
            "DELETE FROM games WHERE owner = ?1 OR instr(record, ?1)",
            _FORGET_ROSTERS,
            _LEAVE_NOTEBOOK_PAGES,
            *(f"DELETE FROM {table} WHERE pupil = ?1" for table in (*_TABLES_OF_WORK, "taken")),
        ):
            write(statement, [id])
        write("UPDATE deleted_pupils SET merged_into = ? WHERE merged_into = ?", [into, id])
        noting = """INSERT INTO deleted_pupils (id, merged_into, said_by) VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET merged_into = ?2, said_by = ?3"""
        write(noting, [id, into, said_by])
