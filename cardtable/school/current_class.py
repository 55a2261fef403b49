"""Chooses this laptop's current class when a folder holds several."""

from cardtable.school.class_state import ClassState
from cardtable.school.classes import Role, SchoolClass
from cardtable.school.lesson_files import dropped_lessons
from cardtable.school.lessons import Lesson
from cardtable.school.storage.class_keys import KeyStore
from cardtable.school.storage.classes import ClassStore
from cardtable.school.storage.database import Database


class CurrentClass:
    def __init__(self, database: Database, class_state: ClassState) -> None:
        self._database, self._classes, self._class_state = (
            database,
            ClassStore(database),
            class_state,
        )
        # The lessons that were on when the class was last settled. A new day asks again.
        self._settled_among: set[tuple[str, str]] = set()
        # The classes to choose from, while the laptop needs to be told.
        self.question: list[SchoolClass] = []

    def lessons_of(self, class_id: str) -> tuple[Lesson, ...]:
        found = self._obeyed_files()
        lesson = found.get(class_id) or found.get("")
        return (lesson,) if lesson else self._class_state.lessons(class_id)

    def _obeyed_files(self) -> dict[str, Lesson]:
        """Anybody can put a lesson file in the folder, so a laptop with a desk obeys none."""
        has_a_desk = self._classes.all(Role.FOLLOWED) or KeyStore(self._database).keys()
        return {} if has_a_desk else dropped_lessons(self._database)

    def in_sight(self) -> list[SchoolClass]:
        return [each for each in self._classes.all() if each.in_sight and not each.archived]

    def choose(self, class_id: str) -> None:
        self._classes.make_current(class_id)
        self._settled_among, self.question = self._lessons_on(), []

    def settle(self) -> None:
        """Go with the only class that it can be, or else put the question."""
        current, in_sight, on = self._classes.current, self.in_sight(), self._lessons_on()
        self.question = []
        if current and current.archived:
            self._classes.make_current("")
            current = None
        if self._classes.all(Role.OWN):
            return  # a desk is with the class that its teacher says
        busy = [each for each in in_sight if each.id in dict(on)]
        news = {id for id, _ in on - self._settled_among} - {current.id if current else ""}
        if current and (current in in_sight or not in_sight) and not news:
            self._settled_among |= on
            return
        likely = busy or [each for each in in_sight if each.role == Role.FOLLOWED] or in_sight
        if len(likely) == 1:
            self.choose(likely[0].id)
        else:
            self.question = likely

    def _lessons_on(self) -> set[tuple[str, str]]:
        dropped = self._obeyed_files()
        return {
            (group.id, lesson.id or lesson.mark)
            for group in self.in_sight()
            for lesson in (
                [dropped[group.id]] if group.id in dropped else self._class_state.lessons(group.id)
            )
        }
