"""A class as one file, which restores it or hands it to another laptop."""

from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from cardtable.school import name_corrections
from cardtable.school.class_messages import Message, Profile, Roster, Shelved
from cardtable.school.classes import Role
from cardtable.school.laptop import Laptop
from cardtable.school.lesson_library import LessonLibrary
from cardtable.school.sync import inbox, outbox
from cardtable.school.sync.bundles import bundle, read_bundle
from cardtable.words import Problem, about_file, msg

SUFFIX = ".cardbackup"


def backup(laptop: Laptop, class_id: str) -> bytes:
    def messages() -> Iterator[Message]:
        pupils = laptop.pupils.of_class(class_id, archived=True)
        for order in outbox.orders_for(laptop, class_id):
            yield order._replace(pupils=tuple(pupils)) if isinstance(order, Roster) else order
        library = LessonLibrary(laptop.database)
        yield from map(Shelved, library.all())
        for lesson, at in reversed(library.given(class_id)):
            yield Shelved(evolve(lesson, class_id=class_id), max(1, int(at)))
        for pupil in pupils:
            yield from outbox.all_about(laptop, pupil)
            yield from name_corrections.for_backup(laptop.database, pupil)

    return bundle(messages())


def restore(laptop: Laptop, path: Path) -> str:
    """This laptop becomes the class's desk. Nothing newer is undone. Returns the class's id."""
    messages = read_bundle(path)
    roster = next(messages)
    if not isinstance(roster, Roster):
        raise Problem(about_file(path, Problem(msg("This is not the backup of a class."))))
    _take_class(laptop, roster)
    for message in messages:
        if isinstance(message, Shelved):
            LessonLibrary(laptop.database).restore(*message)
        elif isinstance(message, Profile):
            inbox.apply(laptop, name_corrections.from_backup(message))
        else:
            inbox.apply(laptop, message)
    return roster.class_id


def _take_class(laptop: Laptop, roster: Roster) -> None:
    id = roster.class_id
    with laptop.database.transaction():
        outbox.publish(laptop)
        held, group = laptop.orders.held(id, "roster"), laptop.classes.find(id)
        is_newer = roster.counter > held.counter
        known = {each.id: each for each in laptop.pupils.everyone()}
        laptop.classes.add(id, roster.name, Role.OWN)
        laptop.classes.change(id, role=Role.OWN, merged_into="")
        laptop.pupils.adopt_deletions(id)
        if is_newer:
            laptop.classes.change(id, name=roster.name, archived=roster.archived)
            laptop.pupils.archive_class(id)
            for old, into in roster.gone.items():
                if old not in known or known[old].class_id == id:
                    laptop.pupils.merge(old, into) if into else laptop.pupils.delete([old])
        for pupil in roster.pupils:
            here = laptop.pupils.find(pupil.id)
            if is_newer and pupil.moves >= (here or pupil).moves:
                laptop.pupils.store(pupil)
            elif here:
                laptop.pupils.store(here._replace(number=here.number or pupil.number))
            else:
                name = group.name if group else roster.name
                laptop.pupils.store(pupil._replace(archived=True, class_name=name))
        if is_newer:
            inbox.hold_own_roster(laptop, roster)
