"""Stores lessons as text: the teacher's library, those given, and those found in the folder."""

from cardtable.school.storage.database import Database


class LessonStore:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def library(self) -> list[bytes]:
        return [body for (body,) in self._read("SELECT CAST(body AS BLOB) FROM library")]

    def save(self, id: str, body: str, *, replace: bool = True) -> None:
        clash = "REPLACE" if replace else "IGNORE"
        self._write(f"INSERT OR {clash} INTO library (id, body) VALUES (?, ?)", [id, body])

    def delete(self, id: str) -> None:
        self._write("DELETE FROM library WHERE id = ?", [id])

    def given(self, class_id: str) -> list[tuple[bytes, float]]:
        """Each with the time at which it was given, newest first."""
        query = "SELECT CAST(body AS BLOB), at FROM given WHERE class_id = ? ORDER BY sequence DESC"
        return self._read(query, [class_id])

    def note_given(self, class_id: str, id: str, body: str, at: float) -> None:
        """A lesson that is listed already is not listed again."""
        adding = """INSERT INTO given (class_id, at, body) SELECT ?1, ?2, ?3
            WHERE NOT EXISTS (SELECT 1 FROM given WHERE class_id = ?1 AND instr(body, ?4))"""
        self._write(adding, [class_id, at, body, id])

    def delete_given(self, class_id: str) -> None:
        self._write("DELETE FROM given WHERE class_id = ?", [class_id])

    def dropped(self) -> dict[str, tuple[str, bytes]]:
        """The mark and text of each lesson file that was copied into the folder, by class."""
        rows = self._read("SELECT class_id, mark, CAST(body AS BLOB) FROM dropped")
        return {class_id: (mark, body) for class_id, mark, body in rows}

    def note_dropped(self, class_id: str, mark: str, body: str) -> None:
        noting = "INSERT OR REPLACE INTO dropped (class_id, mark, body) VALUES (?, ?, ?)"
        self._write(noting, [class_id, mark, body])

    def end_dropped(self, *class_ids: str) -> None:
        """An empty id stands for the lesson that names no class."""
        for id in class_ids:
            self._write("DELETE FROM dropped WHERE class_id = ?", [id])
