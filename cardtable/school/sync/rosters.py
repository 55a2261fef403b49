"""Publishes a desk's rosters, and merges rosters pupil by pupil.

Each pupil has the time of their last change, and of two versions the later stands. So a roster
from a copied or restored desk adds what is new in it, and undoes nothing.

A deletion outranks any change by a desk that has not heard of it.
"""

import hashlib

from cardtable.school.class_messages import Roster, Signed
from cardtable.school.class_state import counter_after, digest_of
from cardtable.school.classes import KEPT_HERE, Role, SchoolClass
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import DESK_ONLY
from cardtable.school.storage.desk_messages import DeskMessageStore, RosterEntry

_CLASS = ""  # the entry for the class's own name
_LEFT, _GONE = "left", "gone"
# A deletion is dated a century ahead. It then outranks any change made by a desk that has not
# heard of it, and only a desk that has heard of it can bring the pupil back.
_DELETION_LEAD = 100 * 365 * 86_400_000
# These change without the teacher, or with the class's entry.
_UNDATED = {"animal", "class_name", *DESK_ONLY}


def roster_of(laptop: Laptop, group: SchoolClass) -> Roster:
    """As the desk's own tables have it, unsigned."""
    merged = (each.id for each in laptop.classes.all() if each.merged_into == group.id)
    pupils, gone = tuple(laptop.pupils.of_class(group.id)), laptop.pupils.gone(here=True)
    entries = DeskMessageStore(laptop.database).entries(group.id)
    return Roster(
        class_id=group.id,
        name=group.name,
        archived=bool(group.archived),
        year=group.year,
        pupils=pupils,
        gone=gone,
        erased=tuple(sorted(laptop.pupils.erased() & gone.keys())),
        absorbed=tuple(merged),
        changed={id: each.changed for id, each in entries.items()},
    )


def _states(laptop: Laptop, group: SchoolClass) -> dict[str, str]:
    """Sums up how the class and each of its pupils stand, in a form that holds no name."""

    def summary(*parts: object) -> str:
        return hashlib.sha256(ascii((group.id, parts)).encode()).hexdigest()[:16]

    roster, everyone = roster_of(laptop, group), laptop.pupils.of_class(group.id, archived=True)
    states = dict.fromkeys([*roster.changed, *(each.id for each in everyone)], _LEFT)
    states[_CLASS] = summary(roster.name, roster.archived, roster.year, roster.absorbed)
    for pupil in roster.pupils:
        states[pupil.id] = summary(*(e for k, e in pupil._asdict().items() if k not in _UNDATED))
    states |= {id: f"{_GONE} {into}" for id, into in roster.gone.items()}
    return states | dict.fromkeys(roster.erased, f"{_GONE} for good")


def publish_roster(laptop: Laptop, group: SchoolClass) -> None:
    """Dates whatever the teacher has changed, and signs the roster anew if anything has."""
    store = DeskMessageStore(laptop.database)
    entries = store.entries(group.id)
    for id, state in _states(laptop, group).items():
        last = entries.get(id, RosterEntry(0))
        if state != last.state:
            lead = _DELETION_LEAD if state.startswith(_GONE) else 0
            changed = max(last.changed + 1, counter_after(0) + lead)
            store.store_entry(group.id, id, RosterEntry(changed, state))
    roster = roster_of(laptop, group)
    if digest_of(roster) != laptop.class_state.held(group.id, "roster").digest:
        laptop.class_state.issue(roster)


def adopt_roster(laptop: Laptop, group: SchoolClass) -> None:
    """On becoming the desk. The pupils keep their old dates, so that they undo nothing newer."""
    store, held = DeskMessageStore(laptop.database), laptop.class_state.held(group.id, "roster")
    entries = store.entries(group.id)
    for id, state in _states(laptop, group).items():
        store.store_entry(group.id, id, entries.get(id, RosterEntry(1))._replace(state=state))
    roster = roster_of(laptop, group)
    laptop.class_state.store(
        roster._replace(counter=held.counter + 1, desk=laptop.class_state.identity)
    )


def merge_roster(laptop: Laptop, roster: Roster, signed: Signed | None) -> bool:
    """Takes whatever is newer in a roster that a desk of the class has made."""
    id, store = roster.class_id, DeskMessageStore(laptop.database)
    laptop.classes.add(id, roster.name, Role.FOLLOWED)
    (group,) = (each for each in laptop.classes.all() if each.id == id)
    is_desk, entries = group.role == Role.OWN, store.entries(id)
    if is_desk and entries:
        publish_roster(laptop, group)
        entries = store.entries(id)
    held = laptop.class_state.held(id, "roster")
    is_newer = (roster.counter, roster.desk) > (held.counter, held.desk)
    ours = {key: each.changed for key, each in entries.items()}
    # A laptop takes the newest roster's animals too, which have no date.
    ties = is_newer and not is_desk
    taken = {key for key, at in roster.changed.items() if at + ties > ours.get(key, 0)}
    if not (taken or is_newer):
        return False
    if not is_desk:
        laptop.classes.change(id, role=Role.FOLLOWED)
        if not entries:  # its pupils came from a lesson file, or from an older release
            laptop.pupils.archive_class(id)
    _take(laptop, roster, taken, is_desk)
    (group,) = (each for each in laptop.classes.all() if each.id == id)
    states = _states(laptop, group) if is_desk else {}
    for key in taken:
        store.store_entry(id, key, RosterEntry(roster.changed[key], states.get(key, _LEFT)))
    if not is_desk:
        if is_newer:
            laptop.class_state.store(roster, signed)
    elif is_newer and all(at <= roster.changed.get(key, 0) for key, at in ours.items()):
        laptop.class_state.store(roster, signed, digest_of(roster_of(laptop, group)))
    else:
        laptop.class_state.issue(roster_of(laptop, group)._replace(counter=roster.counter))
    return True


def _take(laptop: Laptop, roster: Roster, taken: set[str], is_desk: bool) -> None:
    """A roster never deletes or archives a pupil of another class."""
    id, pupils = roster.class_id, laptop.pupils
    classes = {each.id: each for each in laptop.classes.all()}
    known, listed = {e.id: e for e in pupils.everyone()}, {e.id: e for e in roster.pupils}
    has_a_desk = any(each.role == Role.OWN for each in classes.values())
    gone, waiting = pupils.gone(), {each.id for each in pupils.strangers() if each.class_id != id}
    if _CLASS in taken:
        laptop.classes.change(id, name=roster.name, archived=roster.archived, year=roster.year)
        for other in set(roster.absorbed) - {id}:
            # A class with a desk of its own says itself that it has been merged.
            if other not in classes or classes[other].role == Role.HEARD:
                laptop.classes.absorb(id, other)
    own_classes = {id, *(e.id for e in laptop.classes.all() if e.merged_into == id)}
    said_by = "" if is_desk else id
    for key in sorted(taken - {_CLASS}, key=lambda each: each not in listed):
        pupil = known.get(key)
        is_ours = not pupil or pupil.class_id in own_classes
        home = classes.get(pupil.class_id) if pupil else None
        if key in listed:
            if is_ours or (home and (is_desk or home.role not in KEPT_HERE)):
                pupils.forget_deletion(key, [id] if has_a_desk and not is_desk else [id, ""])
                pupils.follow(listed[key])
        elif key not in roster.gone:
            if pupil and is_ours:
                pupils.store(pupil._replace(archived=True))
        elif is_ours and key not in waiting:
            if key in roster.erased and key not in pupils.erased():
                pupils.erase([key], said_by)
            elif gone.get(key) != (into := roster.gone[key]):
                pupils.merge(key, into, said_by) if into else pupils.delete([key], said_by)
