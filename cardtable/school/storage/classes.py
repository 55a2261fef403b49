"""Stores the classes that this laptop knows."""

from cardtable.school.classes import Role, SchoolClass
from cardtable.school.storage.database import Database

_ALL = f"SELECT {', '.join(SchoolClass._fields)} FROM classes ORDER BY name, id"


class ClassStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, *roles: Role) -> list[SchoolClass]:
        found = (SchoolClass(*row) for row in self._database.read(_ALL))
        return [each for each in found if not roles or each.role in roles]

    def find(self, id: str) -> SchoolClass | None:
        return next((each for each in self.all() if each.id == id), None)

    @property
    def current(self) -> SchoolClass | None:
        return next((each for each in self.all() if each.current), None)

    def make_current(self, id: str) -> None:
        self._database.write("UPDATE classes SET current = id = ?", [id])

    def add(self, id: str, name: str, role: Role) -> None:
        """A class that is known already is left as it is."""
        adding = "INSERT OR IGNORE INTO classes (id, name, role) VALUES (?, ?, ?)"
        self._database.write(adding, [id, name, role])

    def change(self, id: str, **values: object) -> None:
        write, columns = self._database.write, ", ".join(f"{name} = ?" for name in values)
        with self._database.transaction():
            write(f"UPDATE classes SET {columns} WHERE id = ?", [*values.values(), id])
            if "name" in values:
                write("UPDATE pupils SET class_name = ? WHERE class_id = ?", [values["name"], id])

    def absorb(self, id: str, other: str) -> None:
        """Record that `other` is now part of this class. Pupils who are not moved have left."""
        write = self._database.write
        with self._database.transaction():
            self.add(other, "", Role.MERGED)
            self.change(other, role=Role.MERGED, merged_into=id, archived=True, current=False)
            write("UPDATE classes SET merged_into = ? WHERE merged_into = ?", [id, other])
            write("UPDATE pupils SET archived = 1 WHERE class_id = ?", [other])
            write("DELETE FROM orders WHERE class_id = ?", [other])
            for table in ("given", "strangers"):
                write(f"UPDATE {table} SET class_id = ? WHERE class_id = ?", [id, other])
