"""Gives a laptop a class's key, from its pictures, its class code or its recovery code.

These may wait for a folder, and each row of pictures takes a moment to try.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from cardtable.school import sealing
from cardtable.school.class_messages import Lock, Plan, Sealed, Signed, decode, encode
from cardtable.school.classes import Role
from cardtable.school.laptop import Laptop
from cardtable.school.lessons import Lesson
from cardtable.school.storage.files import cannot_be_read
from cardtable.school.sync import inbox, outbox
from cardtable.school.sync.class_files import ClassFiles
from cardtable.school.sync.desks import stand_down
from cardtable.school.sync.folder import CLASSES, entries, place_of
from cardtable.words import Problem, msg

_NO_CLASS = msg("This folder has no class in it. Choose the folder that the teacher's desk uses.")


def join_class(laptop: Laptop, pictures: Sequence[str], folder: Path | None) -> str:
    """Tries the folder's classes, or else those already seen. Returns the class's id."""
    locks = _locks_in(laptop, folder) if folder else laptop.keys.locked()
    for lock in locks:
        if unlock(laptop, lock, [pictures]):
            if folder:
                ClassFiles(laptop, place_of(folder, lock.class_id)).take_desk_messages()
            laptop.classes.change(lock.class_id, in_sight=True)
            return lock.class_id
    if folder and not locks:
        raise Problem(_NO_CLASS)
    raise Problem(msg("These are not the class's pictures. Try again."))


def unlock(laptop: Laptop, lock: Lock, codes: Iterable[Sequence[str]]) -> bool:
    """Says whether any of these rows of pictures opened it."""
    key = next(filter(None, (sealing.unlocked(lock, each) for each in codes)), None)
    if not key:
        return False
    with laptop.database.transaction():
        seen = laptop.keys.store.locks().get(lock.class_id)
        inbox.apply(laptop, key)
        laptop.classes.add(lock.class_id, lock.name, Role.FOLLOWED)
        _take_sealed(laptop, seen.waiting.splitlines() if seen else ())
    return True


def recover_class(laptop: Laptop, folder: Path, code: str) -> str:
    """Makes this laptop the desk of the folder's class that has this recovery code.

    Returns the class's id. Its results and settings arrive with the next sync.
    """
    locks, code = _locks_in(laptop, folder, archived=True), sealing.tidy_recovery_code(code)
    for lock in locks:
        id = lock.class_id
        if sealing.public_key_of(sealing.key_from(id, code)) == lock.public_key:
            # It follows first: an empty class must never be published in the real one's place.
            follow(laptop, id, lock.name, code)
            ClassFiles(laptop, place_of(folder, id)).take_desk_messages()
            outbox.take_over(laptop, id, code)
            return id
    raise Problem(msg("No class in this folder has this recovery code.") if locks else _NO_CLASS)


def follow(laptop: Laptop, class_id: str, name: str, recovery_code: str) -> None:
    """Is the first step in becoming a class's desk, before what is known of it is merged."""
    with laptop.database.transaction():
        laptop.classes.add(class_id, name, Role.FOLLOWED)
        stand_down(laptop, class_id)
        if recovery_code:
            laptop.keys.accept(sealing.key_from(class_id, recovery_code))


def _locks_in(laptop: Laptop, folder: Path, *, archived: bool = False) -> list[Lock]:
    try:
        next(folder.iterdir(), None)
        places = [place_of(folder, id) for id in sorted(entries(folder / CLASSES))]
    except OSError as error:
        raise Problem(cannot_be_read(folder, error)) from None
    locks = filter(None, (ClassFiles(laptop, each).lock() for each in places))
    return [each for each in locks if archived or not each.archived]


def with_sealed_roster(laptop: Laptop, lesson: Lesson) -> Lesson:
    """At the desk: makes a lesson fit to be carried by hand."""
    outbox.publish(laptop)
    id, signed = lesson.class_id, laptop.class_state.signed(lesson.class_id)
    (lock,) = (laptop.keys.lock(each) for each in laptop.classes.all() if each.id == id)
    sealed = (sealing.seal(signed[k], lock.public_key) for k in ("roster", "pin") if k in signed)
    lines = (encode(lock), *map(encode, sealed))
    carried = evolve(lesson, pupils=(), sealed=tuple(each.decode() for each in lines))
    if not (lesson.versions or lesson.only):
        return carried
    groups = encode(sealing.seal(Plan(id, (lesson,)), lock.public_key)).decode()
    return evolve(carried, versions={}, only=(), sealed_groups=groups)


def open_lesson(laptop: Laptop, lesson: Lesson) -> bool:
    """Makes it this laptop's lesson. Says whether the class's pictures are needed for its names."""
    lock = None
    with suppress(Problem):
        lock = decode(lesson.sealed[0].encode(errors="replace")) if lesson.sealed else None
    if not (isinstance(lock, Lock) and lock.class_id == lesson.class_id):
        laptop.set_lesson(lesson)
        return False
    laptop.keys.note_lock(lock, "\n".join(lesson.sealed[1:]))
    _take_sealed(laptop, lesson.sealed[1:])
    is_locked = any(each[:2] == lock[:2] for each in laptop.keys.locked())
    is_locked = is_locked and not unlock(laptop, lock, laptop.admin.class_code)
    laptop.set_lesson(lesson)
    return is_locked


def _take_sealed(laptop: Laptop, lines: Iterable[str]) -> None:
    for line in lines:
        with suppress(Problem):
            sealed = decode(line.encode(errors="replace"))
            if isinstance(sealed, Sealed) and isinstance(
                signed := laptop.keys.open(sealed), Signed
            ):
                inbox.apply(laptop, signed)
