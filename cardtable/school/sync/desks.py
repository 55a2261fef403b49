"""Keeps track of which laptop is a class's desk, and tells both when two say that they are.

A desk that finds itself unlisted, as a restored or moved one does, lists itself alone. If the
earlier desk is still in use, it sees that and adds itself. The teacher then chooses at either.

The desk that is not chosen becomes one of the class's laptops. A desk reads the folder, or what its
room's laptops hold, before it replaces anything. If its clock is slow, what it does before it has
caught up yields to what it then finds.
"""

from cardtable.school.class_messages import Desks
from cardtable.school.classes import Role
from cardtable.school.laptop import Laptop
from cardtable.school.laptop_statuses import laptop_name
from cardtable.school.storage.class_keys import LockDecision
from cardtable.words import msg


def publish_claim(laptop: Laptop, class_id: str) -> None:
    desks, me = laptop.class_state.get(Desks, class_id), laptop.class_state.identity
    if me not in desks.claiming:
        retired = tuple(each for each in desks.retired if each != me)
        laptop.class_state.issue(Desks(class_id, {me: laptop_name()}, retired))


def answer_claim(laptop: Laptop, before: Desks, after: Desks) -> None:
    """Is called at a desk that has just stored a newer list."""
    me, group = laptop.class_state.identity, laptop.classes.find(after.class_id)
    if me in after.retired and group:
        stand_down(laptop, group.id)
        laptop.notices.add(msg("Another laptop is now the desk of {name}.", name=group.name))
    elif me in before.claiming and me not in after.claiming:
        laptop.class_state.issue(after._replace(claiming={**after.claiming, me: laptop_name()}))


def other_desks(laptop: Laptop, class_id: str) -> list[str]:
    """Names the other laptops that claim a class of this desk."""
    if not laptop.keys.recovery_code(class_id):
        return []
    claiming = laptop.class_state.get(Desks, class_id).claiming
    names = [name for id, name in claiming.items() if id != laptop.class_state.identity]
    lock = laptop.keys.store.locks().get(class_id)
    return [*names, lock.desk_name] if lock and not lock.verdict else names


def choose_desk(laptop: Laptop, class_id: str, this_one: bool) -> None:
    with laptop.database.transaction():
        desks, me = laptop.class_state.get(Desks, class_id), laptop.class_state.identity
        chosen = {id: name for id, name in desks.claiming.items() if (id == me) == this_one}
        retired = (*desks.retired, *sorted(desks.claiming.keys() - chosen.keys()))
        laptop.class_state.issue(Desks(class_id, chosen, retired))
        # A desk that was upgraded apart, or restored from an older backup, has other keys.
        lock = laptop.keys.store.locks().get(class_id)
        if lock and this_one:
            laptop.keys.store.store_lock(lock._replace(verdict=LockDecision.REPLACE))
        elif not this_one:
            stand_down(laptop, class_id)
            if lock and not lock.verdict:
                laptop.keys.store.delete(class_id)


def stand_down(laptop: Laptop, class_id: str) -> None:
    """From now on this laptop follows the class's desk like any other."""
    with laptop.database.transaction():
        laptop.classes.change(class_id, role=Role.FOLLOWED, current=False)
        laptop.keys.give_up_signing(class_id)
