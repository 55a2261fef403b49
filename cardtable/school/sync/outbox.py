"""The messages that this laptop has for the others."""

from collections.abc import Iterator

from cardtable.school.class_messages import Order, Profile, Roster, travels
from cardtable.school.class_state import digest_of
from cardtable.school.classes import Role, SchoolClass
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work, work_of
from cardtable.school.storage.settings import SettingStore


def roster_of(laptop: Laptop, group: SchoolClass) -> Roster:
    """As the desk's own tables have it, unsigned."""
    merged = (each.id for each in laptop.classes.all() if each.merged_into == group.id)
    pupils = tuple(laptop.pupils.of_class(group.id))
    gone = laptop.pupils.gone(here=True)
    return Roster(group.id, group.name, bool(group.archived), pupils, gone, tuple(merged))


def publish(laptop: Laptop) -> None:
    """Give a new counter to each of this desk's rosters that has changed."""
    for id in [each.id for each in laptop.classes.all(Role.OWN)]:
        with laptop.database.transaction():
            if group := laptop.classes.find(id):
                roster = roster_of(laptop, group)
                if digest_of(roster) != laptop.orders.held(id, "roster").digest:
                    laptop.orders.issue(roster)


def orders_for(laptop: Laptop, class_id: str) -> list[Order]:
    """The class's roster, plan and pause, in the order in which they are to be applied."""
    publish(laptop)
    return laptop.orders.all(class_id)


def profile_of(laptop: Laptop, pupil: str) -> Profile:
    """Without what stays on this laptop: the notebook's pages, and a name before correction."""
    stored = SettingStore(laptop.database).of(pupil)
    return Profile(
        pupil, {k: (each.counter, each.value) for k, each in stored.items() if travels(k)}
    )


def all_about(laptop: Laptop, pupil: Pupil, lesson: str = "") -> Iterator[Profile | Work]:
    """What another laptop needs to know the child. With `lesson`, only the work done in it."""
    if not lesson:
        yield profile_of(laptop, pupil.id)
    for result in reversed(laptop.results.of(pupil.id)):
        if lesson in ("", result.lesson) and (work := work_of(laptop.results, pupil, result.key)):
            yield work
