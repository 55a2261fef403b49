"""Applies messages, whichever way they came.

Applying one twice, or after a newer one, changes nothing. Any thread may call these: they change
the database alone, and `Laptop.catch_up` then brings the window's side into step.
"""

import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import get_args

from cardtable.school.class_messages import (
    TAGS,
    ClassKey,
    DeskMessage,
    Desks,
    Merger,
    Message,
    Profile,
    Roster,
    Signed,
    Status,
    kind_of,
)
from cardtable.school.classes import KEPT_HERE, Role, SchoolClass, new_id
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil, folded, tidy
from cardtable.school.result_files import Work
from cardtable.school.storage.desk_messages import DeskMessageStore
from cardtable.school.storage.pupils import ANIMAL
from cardtable.school.storage.settings import SettingStore
from cardtable.school.sync.desks import answer_claim
from cardtable.school.sync.rosters import merge_roster

DESK_MESSAGE_TAGS = {TAGS[kind] for kind in get_args(DeskMessage)}


def apply(laptop: Laptop, message: Message) -> bool:
    """Says whether it was taken. Only a signed message says who made it.

    For any other kind, the caller must know that its sender may say it.
    """
    with laptop.database.transaction():
        match message:
            case Work():
                return bool(apply_work(laptop, [message]))
            case Status():
                return laptop.statuses.hear(message)
            case Profile():
                return _apply_profile(laptop, message)
            case ClassKey():
                return laptop.keys.accept(message)
            case Signed():
                verified = laptop.keys.verify(message)
                return bool(verified and _apply_desk_message(laptop, verified, message))
        return isinstance(message, DeskMessage) and _apply_desk_message(laptop, message, None)


def apply_signed(laptop: Laptop, messages: Iterable[Signed]) -> None:
    """Skips those that this laptop holds, and takes rosters before the rest."""
    new = (
        each for each in messages if each not in laptop.class_state.signed(each.class_id).values()
    )
    verified = [(message, each) for each in new if (message := laptop.keys.verify(each))]
    for message, signed in sorted(verified, key=lambda each: not isinstance(each[0], Roster)):
        with laptop.database.transaction():
            _apply_desk_message(laptop, message, signed)


def _apply_desk_message(laptop: Laptop, message: DeskMessage, signed: Signed | None) -> bool:
    id, group = message.class_id, laptop.classes.find(message.class_id)
    if group and group.role == Role.MERGED:
        return False
    if isinstance(message, Roster):
        return merge_roster(laptop, message, signed)
    held = laptop.class_state.held(id, kind_of(message))
    if not group or (message.counter, message.desk) <= (held.counter, held.desk):
        return False
    if isinstance(message, Merger):
        return _follow_merger(laptop, group, message)
    desks = laptop.class_state.get(Desks, id)
    laptop.class_state.store(message, signed)
    if isinstance(message, Desks) and group.role == Role.OWN:
        answer_claim(laptop, desks, message)
    return True


def _follow_merger(laptop: Laptop, group: SchoolClass, merger: Merger) -> bool:
    if not merger.into:
        return False
    id = merger.into.class_id
    if not laptop.keys.key(id):
        laptop.keys.accept(merger.into)
    laptop.classes.add(id, "", Role.FOLLOWED)
    laptop.classes.absorb(id, group.id)
    laptop.keys.give_up_signing(group.id)
    return True


def _apply_profile(laptop: Laptop, profile: Profile) -> bool:
    store, pupil = SettingStore(laptop.database), laptop.pupils.find(profile.pupil)
    held = store.of(profile.pupil)
    newer = {k: each for k, each in profile.settings.items() if each > held.get(k, (-1, ""))}
    if not (newer and pupil):
        return False
    for name, (counter, value) in newer.items():
        store.merge(pupil.id, name, counter, value)
    with suppress(KeyError, ValueError, RecursionError):
        laptop.pupils.store(pupil._replace(animal=tidy(str(json.loads(newer[ANIMAL][1])))))
    return True


def apply_work(
    laptop: Laptop,
    works: Iterable[Work],
    *,
    alone: Collection[str] = (),
    adopt: bool = False,
    pass_on: bool = False,
) -> list[Work]:
    """Many in one write. Returns those that were this laptop's to keep.

    An unknown pupil waits as a stranger, if their work names a class that is kept here. If it
    names no class that is known, they wait in one of `alone`, the classes that had the folder
    to themselves. With `adopt`, they become a pupil at once. With `pass_on`, this laptop will
    send the work on as if it had been played here.
    """
    with laptop.database.transaction():
        classes, gone = laptop.classes.all(), laptop.pupils.gone()
        taken = []
        for work in works:
            pupil = work.pupil._replace(id=gone.get(work.pupil.id, work.pupil.id))
            if not pupil.id:
                continue
            if not laptop.pupils.find(pupil.id):
                if _is_a_leaver(laptop, pupil):
                    laptop.pupils.store(pupil._replace(archived=True))
                elif adopt:
                    _adopt(laptop, pupil, classes)
                elif home := _class_to_wait_in(pupil, classes, alone):
                    laptop.pupils.add_stranger(pupil, home)
                else:
                    continue
            result = work.result._replace(pupil=pupil.id)
            laptop.results.merge(result, work.revision, work.questions, pass_on)
            taken.append(work)
        return taken


def _is_a_leaver(laptop: Laptop, pupil: Pupil) -> bool:
    """A roster keeps no leaver's name, so a desk that was recovered learns it from their work."""
    is_its_desk = bool(laptop.keys.recovery_code(pupil.class_id))
    return is_its_desk and pupil.id in DeskMessageStore(laptop.database).entries(pupil.class_id)


def _class_to_wait_in(pupil: Pupil, classes: list[SchoolClass], alone: Collection[str]) -> str:
    kept = {each.id: each for each in classes if each.role in KEPT_HERE}
    for named in classes:
        if named.id == pupil.class_id:
            id = named.merged_into or named.id
            return id if id in kept else ""
    name = folded(pupil.class_name)
    namesakes = [id for id, each in kept.items() if folded(each.name) == name]
    theirs = any(folded(each.name) == name for each in classes if each.id not in kept)
    return next(iter(namesakes or ([] if theirs else [id for id in kept if id in alone])), "")


def _adopt(laptop: Laptop, pupil: Pupil, classes: list[SchoolClass]) -> None:
    same = (each for each in classes if each.role == Role.HEARD and each.name == pupil.class_name)
    group = next(same, SchoolClass(pupil.class_id or new_id(), pupil.class_name, Role.HEARD))
    classes.append(group)
    laptop.classes.add(group.id, group.name, Role.HEARD)
    laptop.pupils.store_if_unknown(pupil._replace(class_id=group.id))
