"""The one place where messages are applied, whichever way they came.

Applying one twice, or after a newer one, changes nothing. Any thread may call these: they change
the database alone, and `Laptop.catch_up` then brings the window's side into step.
"""

import json
from collections.abc import Collection, Iterable
from contextlib import suppress

from cardtable.school.class_messages import (
    Message,
    Order,
    Plan,
    Profile,
    Roster,
    Shelved,
    Status,
    kind_of,
)
from cardtable.school.class_state import digest_of
from cardtable.school.classes import KEPT_HERE, Role, SchoolClass, new_id
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil, folded, tidy
from cardtable.school.result_files import Work
from cardtable.school.storage.lessons import LessonStore
from cardtable.school.storage.pupils import ANIMAL
from cardtable.school.storage.settings import SettingStore
from cardtable.school.sync.outbox import roster_of


def apply(laptop: Laptop, message: Message) -> bool:
    """Says whether it was taken. It does not ask who may say what: the carrier must."""
    with laptop.database.transaction():
        match message:
            case Work():
                return bool(apply_work(laptop, [message]))
            case Status():
                return laptop.board.hear(message)
            case Profile():
                return _apply_profile(laptop, message)
            case Shelved():
                return False
            case _:
                return _apply_order(laptop, message)


def _apply_order(laptop: Laptop, order: Order) -> bool:
    group = laptop.classes.find(order.class_id)
    held, me = laptop.orders.held(order.class_id, kind_of(order)), laptop.orders.desk_id
    if (group and group.role == Role.MERGED) or not (group or isinstance(order, Roster)):
        return False
    own = group is not None and group.role == Role.OWN
    if own and held.desk == me:
        _answer_rival(laptop, order)
        return False
    if (order.counter, order.desk) <= (held.counter, held.desk):
        return False
    # A desk that was restored from a backup learns what was said since, until it speaks itself.
    if isinstance(order, Roster):
        _follow_roster(laptop, order, own)
    if isinstance(order, Plan):
        LessonStore(laptop.database).end_dropped(order.class_id, "")
    laptop.orders.store(order)
    if isinstance(order, Roster) and own:
        hold_own_roster(laptop, order)
    return True


def hold_own_roster(laptop: Laptop, signed: Roster) -> None:
    """Keep the desk's roster under another's counter, so that only a change here renews it."""
    if group := laptop.classes.find(signed.class_id):
        roster = roster_of(laptop, group)._replace(counter=signed.counter, desk=signed.desk)
        laptop.orders.store(roster)


def _answer_rival(laptop: Laptop, order: Order) -> None:
    """Children can write to the folder, so the desk's own word stands whatever is found there."""
    held = laptop.orders.held(order.class_id, kind_of(order))
    if order.counter < held.counter or (order.counter, digest_of(order)) == held[::2]:
        return
    laptop.orders.note_rival(order)
    # Outbidding another real desk would never end. The teacher is told, and decides.
    if order.desk == held.desk:
        for own in laptop.orders.all(order.class_id):
            if type(own) is type(order):
                laptop.orders.issue(own)


def _follow_roster(laptop: Laptop, roster: Roster, own: bool) -> None:
    id, classes = roster.class_id, {each.id: each for each in laptop.classes.all()}
    known = {each.id: each for each in laptop.pupils.everyone()}

    def is_kept_here(pupil: str) -> bool:
        group = classes.get(known[pupil].class_id) if pupil in known else None
        return pupil in known and (group is None or group.role in KEPT_HERE)

    laptop.classes.add(id, roster.name, Role.FOLLOWED)
    role = Role.OWN if own else Role.FOLLOWED
    laptop.classes.change(id, name=roster.name, archived=roster.archived, role=role)
    laptop.pupils.archive_class(id)
    for other in roster.absorbed:
        if other != id and (other not in classes or classes[other].role not in KEPT_HERE):
            laptop.classes.absorb(id, other)
    is_a_desk = any(each.role == Role.OWN for each in classes.values())
    for pupil in roster.pupils:
        if not is_kept_here(pupil.id) or known[pupil.id].class_id == id:
            laptop.pupils.forget_deletion(pupil.id, [id] if is_a_desk else [id, ""])
            laptop.pupils.follow(pupil)
    gone, waiting = laptop.pupils.gone(), {each.id for each in laptop.pupils.strangers()}
    for old, into in roster.gone.items():
        if not (own or is_kept_here(old) or old in waiting or gone.get(old) == into):
            if into:
                laptop.pupils.merge(old, into, id)
            else:
                laptop.pupils.delete([old], id)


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
                if adopt:
                    _adopt(laptop, pupil, classes)
                elif home := _class_to_wait_in(pupil, classes, alone):
                    laptop.pupils.add_stranger(pupil, home)
                else:
                    continue
            result = work.result._replace(pupil=pupil.id)
            laptop.results.merge(result, work.revision, work.kept, work.turn, pass_on)
            taken.append(work)
        return taken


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
