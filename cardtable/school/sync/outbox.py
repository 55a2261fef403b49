"""Makes the messages that this laptop has for the others."""

from collections.abc import Iterator

from cardtable.school.class_messages import DeskMessage, Merger, Pause, Plan, Profile, travels
from cardtable.school.classes import Role
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_files import dropped_lessons
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work, work_of
from cardtable.school.storage.settings import SettingStore
from cardtable.school.sync.desks import publish_claim
from cardtable.school.sync.rosters import adopt_roster, publish_roster


def publish(laptop: Laptop) -> None:
    """Gives each class of this desk its keys, and signs whatever has changed."""
    for id in [each.id for each in laptop.classes.all(Role.OWN, Role.MERGED)]:
        with laptop.database.transaction():
            group = laptop.classes.find(id)
            if group and group.role == Role.OWN:
                if not laptop.keys.recovery_code(id):
                    _begin_signing(laptop, id)
                publish_roster(laptop, group)
                publish_claim(laptop, id)
            elif group and group.role == Role.MERGED and laptop.keys.recovery_code(id):
                into = laptop.keys.key(group.merged_into)
                if into and laptop.class_state.get(Merger, id).into != into:
                    laptop.class_state.issue(Merger(id, into))


def _begin_signing(laptop: Laptop, id: str) -> None:
    """What was in force before an upgrade goes on, be it a plan or a lesson file."""
    dropped = dropped_lessons(laptop.database)
    group, get = laptop.classes.find(id), laptop.class_state.get
    held: list[DeskMessage] = [get(Plan, id), get(Pause, id)]
    laptop.keys.create(id)
    for message in held:
        if message.counter:
            laptop.class_state.store(message)
    if group and group.current and (lesson := dropped.get(id) or dropped.get("")):
        laptop.class_state.issue(Plan(id, (lesson,)))
        laptop.classes.change(id, cleared=laptop.class_state.held(id, "plan").counter)


def take_over(laptop: Laptop, class_id: str, recovery_code: str) -> None:
    """Makes this laptop the desk of a class that it follows. With no code, the keys are new."""
    with laptop.database.transaction():
        laptop.keys.create(class_id, recovery_code)
        laptop.classes.change(class_id, role=Role.OWN, merged_into="")
        laptop.pupils.adopt_deletions(class_id)
        if group := laptop.classes.find(class_id):
            adopt_roster(laptop, group)
        publish_claim(laptop, class_id)


def desk_messages_for(laptop: Laptop, class_id: str) -> list[DeskMessage]:
    """Gives what a backup holds of the desk's messages, the roster first."""
    publish(laptop)
    return laptop.class_state.all(class_id)


def profile_of(laptop: Laptop, pupil: str) -> Profile:
    """Without what stays on this laptop: the notebook's pages, and a name before correction."""
    stored = SettingStore(laptop.database).of(pupil)
    return Profile(pupil, {name: each for name, each in stored.items() if travels(name)})


def all_about(laptop: Laptop, pupil: Pupil, lesson: str = "") -> Iterator[Profile | Work]:
    """What another laptop needs to know the child. With `lesson`, only the work done in it."""
    if not lesson:
        yield profile_of(laptop, pupil.id)
    for result in reversed(laptop.results.of(pupil.id)):
        if lesson in ("", result.lesson) and (work := work_of(laptop.results, pupil, result.key)):
            yield work
