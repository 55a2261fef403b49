"""Keeps this laptop's class keys, and signs, seals and opens messages with them."""

from contextlib import suppress

from attrs import evolve

from cardtable.school.class_code import as_words
from cardtable.school.class_messages import (
    ClassKey,
    DeskMessage,
    Lock,
    Message,
    Plan,
    Sealed,
    Signed,
    decode,
)
from cardtable.school.classes import KEPT_HERE, Role, SchoolClass
from cardtable.school.laptop_statuses import laptop_name
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import folded
from cardtable.school.storage.class_keys import ForeignLock, KeyStore, StoredKey
from cardtable.school.storage.classes import ClassStore
from cardtable.school.storage.database import Database
from cardtable.school.storage.desk_messages import DeskMessageStore
from cardtable.words import Problem

# The first screen does without PyNaCl, so `sealing` is imported by the methods that use it.


class ClassKeys:
    def __init__(self, database: Database) -> None:
        self._database, self.store = database, KeyStore(database)

    def _find(self, class_id: str) -> StoredKey:
        return self.store.keys().get(class_id) or StoredKey(class_id, "", "", "")

    def key(self, class_id: str) -> ClassKey | None:
        stored = self._find(class_id)
        return ClassKey(*stored[:3]) if stored.secret else None

    def public_key(self, class_id: str) -> str:
        """It is empty unless this laptop has the class's key."""
        return self._find(class_id).public_key

    # At the desk.

    def recovery_code(self, class_id: str) -> str:
        """Like the pictures and the class code, it is empty on any laptop but the class's desk."""
        return self._find(class_id).recovery_code

    def pictures(self, class_id: str) -> tuple[str, ...]:
        from cardtable.school.sealing import pictures_from

        code = self.recovery_code(class_id)
        return pictures_from(class_id, code) if code else ()

    def class_code(self, class_id: str) -> str:
        """Gives the pictures as words, for the administrator's file."""
        return as_words(self.pictures(class_id))

    def is_recovery_code(self, class_id: str, typed: str) -> bool:
        """Any laptop of the class can tell."""
        from cardtable.school.sealing import key_from, tidy_recovery_code

        return key_from(class_id, tidy_recovery_code(typed)) == self.key(class_id)

    def create(self, class_id: str, code: str = "") -> None:
        """Makes the desk's keys from a recovery code, which is a new one unless it is given."""
        from cardtable.school import sealing

        code = sealing.tidy_recovery_code(code) or sealing.new_recovery_code()
        key = sealing.key_from(class_id, code)
        box = sealing.locked(key, sealing.pictures_from(class_id, code))
        self._keep(StoredKey(*key, sealing.public_key_of(key), code, box))

    def lock(self, group: SchoolClass) -> Lock:
        """A class that is archived or deleted no longer shows its name."""
        key, name = self._find(group.id), "" if group.archived else group.name
        return Lock(group.id, key.public_key, key.box, name, bool(group.archived), laptop_name())

    def sign(self, message: DeskMessage) -> Signed | None:
        from cardtable.school.sealing import sign

        code = self.recovery_code(message.class_id)
        return sign(message, code) if code else None

    def give_up_signing(self, class_id: str) -> None:
        if (key := self._find(class_id)).secret:
            self.store.store(key._replace(recovery_code="", box=""))

    # On any laptop.

    def accept(self, key: ClassKey) -> bool:
        """Says whether it was new. A desk never takes another key for a class of its own."""
        from cardtable.school.sealing import public_key_of

        if key == self.key(key.class_id) or self.recovery_code(key.class_id):
            return False
        self._keep(StoredKey(*key, public_key_of(key)))
        return True

    def _keep(self, key: StoredKey) -> None:
        with self._database.transaction():
            if key.public_key != self.public_key(key.class_id):
                DeskMessageStore(self._database).unsign(key.class_id)
            self.store.store(key)
            seen = self.store.locks().get(key.class_id)
            if seen and seen.public_key == key.public_key:
                self.store.delete_lock(key.class_id)

    def note_lock(self, lock: Lock, waiting: str = "") -> None:
        """Remembers a lock that was found in a folder or a lesson file, unless it is open."""
        seen = self.store.locks().get(lock.class_id)
        if lock.public_key == self.public_key(lock.class_id):
            if seen and not seen.verdict:
                self.store.delete_lock(lock.class_id)
            return
        noted = ForeignLock(*lock, waiting)
        if seen and seen.public_key == lock.public_key:
            noted = noted._replace(waiting=waiting or seen.waiting, verdict=seen.verdict)
        if noted != seen:
            self.store.store_lock(noted)

    def locked(self) -> list[Lock]:
        """Lists the classes that this laptop could join with their pictures."""
        own = {each.id for each in ClassStore(self._database).all(*KEPT_HERE)}
        locks = (Lock(*each[:6]) for each in self.store.locks().values())
        return [each for each in locks if not each.archived and each.class_id not in own]

    def key_to_seal_for(self, group: SchoolClass) -> str | None:
        """Gives a public key, or None if the class's results must wait for one.

        It is empty for a class with no desk, such as that of a hand-written lesson.
        """
        locks = self.store.locks()
        if known := self.public_key(group.id) or (group.id in locks and locks[group.id].public_key):
            return known
        if group.role in (Role.OWN, Role.FOLLOWED):
            return None
        classes = ClassStore(self._database).all()
        named = [(each.name, self.public_key(each.id)) for each in classes if not each.archived]
        named += [(each.name, each.public_key) for each in locks.values() if not each.archived]
        namesakes = {key for name, key in named if key and folded(name) == folded(group.name)}
        return None if len(namesakes) > 1 else next(iter(namesakes), "")

    def open(self, sealed: Sealed) -> Message | None:
        """It is None without the key. Raises a Problem if the message has been altered."""
        from cardtable.school.sealing import unseal

        keys = (each for each in self.store.keys().values() if each.public_key == sealed.public_key)
        return next((unseal(sealed, each.secret) for each in keys), None)

    def open_groups(self, lesson: Lesson) -> Lesson:
        """Gives a carried lesson its `versions` and `only`, if this laptop has the key to them."""
        if lesson.sealed_groups and self.key(lesson.class_id):
            with suppress(Problem):
                sealed = decode(lesson.sealed_groups.encode(errors="replace"))
                match isinstance(sealed, Sealed) and self.open(sealed):
                    case Plan(lessons=[Lesson(versions=versions, only=only)]):
                        return evolve(lesson, versions=versions, only=only, sealed_groups="")
        return lesson

    def verify(self, signed: Signed) -> DeskMessage | None:
        from cardtable.school.sealing import verified

        key = self.key(signed.class_id)
        return verified(signed, key.verify_key) if key else None
