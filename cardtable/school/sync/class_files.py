"""Reads and writes the files in one class's place in the class folder."""

import secrets
import time
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

from cardtable.engine.files import read_file
from cardtable.school import sealing
from cardtable.school.class_messages import (
    Lock,
    Message,
    Profile,
    Sealed,
    Signed,
    Status,
    decode,
    encode,
)
from cardtable.school.classes import Role, SchoolClass
from cardtable.school.laptop import Laptop
from cardtable.school.storage.class_keys import LockDecision
from cardtable.school.storage.files import write_atomically
from cardtable.school.sync import inbox, outbox
from cardtable.school.sync.folder import SUFFIX, entries, in_conflicted_copies, make_within
from cardtable.words import Problem

LOCK = f"lock{SUFFIX}"
_NOW, _PUPILS = "Now", "Pupils"
# A laptop that is still on Cardtable 0.2 would only write its plain status again.
_IDLE_SECONDS = 3600


class OpenedFile(NamedTuple):
    """`message` is None if the file is missing, damaged, or sealed for another key."""

    message: Message | None = None
    was_sealed: bool = False


class ClassFiles:
    """`step` is called between files, and each write is made inside `writing`."""

    def __init__(
        self,
        laptop: Laptop,
        place: Path,
        step: Callable[[], None] = lambda: None,
        writing: Callable[[], AbstractContextManager[None]] = lambda: suppress(OSError, Problem),
    ) -> None:
        self._laptop, self._place, self._id = laptop, place, place.name
        # Where this desk puts its lock while another desk's is in the way.
        self._beside = place / f"lock-{laptop.class_state.identity}{SUFFIX}"
        self._step, self._writing = step, writing
        # What each file held when it was last read, and the key that this laptop had then.
        self._seen: dict[Path, tuple[bytes, str, OpenedFile]] = {}
        # What is added to the laptop's id. It is short, so that old files are used again.
        self._copy, self._has_written_status = "", False
        # By directory, the files that were last found in conflicted copies of it.
        self._copied: dict[Path, list[Path]] = {}

    def find_copied_directories(self, folder: Path) -> None:
        """Their files then count as conflicted copies. A status is out of date, and goes now."""
        for inner in (self._place, self._place / _PUPILS, self._place / _NOW):
            self._step()
            found = in_conflicted_copies(folder, inner)
            self._copied[inner] = [Path(each) for each in found if SUFFIX in each.name.lower()]
        for path in self._copied.pop(self._place / _NOW):
            self._remove(path)

    def lock(self) -> Lock | None:
        return self._lock_at(self._place / LOCK)

    def _lock_at(self, path: Path) -> Lock | None:
        found = self._get(path).message
        return found if isinstance(found, Lock) and found.class_id == self._id else None

    def take_desk_messages(self) -> dict[Path, Message | None]:
        """Applies every signed message here, a sync service's conflicted copies among them."""
        found = {path: self._get(path).message for path in self._files(self._place)}
        signed = (each for each in found.values() if isinstance(each, Signed))
        inbox.apply_signed(self._laptop, [each for each in signed if each.class_id == self._id])
        return found

    def sync_desk_messages(self) -> None:
        """Catches up with the folder, and only then replaces whatever is older there."""
        keys = self._laptop.keys
        is_desk, lock = bool(keys.recovery_code(self._id)), self.lock()
        is_contesting = is_desk and self._is_a_rivals(lock)
        if lock and not is_contesting and self._beside.exists():
            self._remove(self._beside)
        if lock and not is_desk:
            keys.note_lock(lock)
        if not (public_key := keys.public_key(self._id)):
            return
        found = self.take_desk_messages()
        is_ours = self._publish_lock(lock) if is_desk else lock and lock.public_key == public_key
        if not is_ours:
            return
        wanted = {
            self._place / f"{kind}{SUFFIX}": each
            for kind, each in self._laptop.class_state.signed(self._id).items()
        }
        for path, signed in wanted.items():
            # Any laptop replaces an old copy. Only the desk makes one where there is none.
            if found.get(path) != signed and (is_desk or self._is_older(found.get(path), signed)):
                self._put(path, signed, public_key)
        for path in found.keys() - wanted.keys() - {self._place / LOCK}:
            is_copy = isinstance(found[path], Signed) and path.stem not in inbox.DESK_MESSAGE_TAGS
            if is_copy or (is_desk and not self._is_a_rivals(found[path])):
                self._remove(path)

    def _is_older(self, found: Message | None, ours: Signed) -> bool:
        verify = self._laptop.keys.verify
        theirs = verify(found) if isinstance(found, Signed) else None
        return bool(theirs and (held := verify(ours)) and theirs.counter < held.counter)

    def _is_a_rivals(self, found: Message | None) -> bool:
        if not (isinstance(found, Lock) and found.class_id == self._id):
            return False
        return found.public_key != self._laptop.keys.public_key(self._id)

    def _publish_lock(self, there: Lock | None) -> bool:
        """Says whether the place is this desk's. A desk with other keys puts its lock beside."""
        keys, group = self._laptop.keys, self._laptop.classes.find(self._id)
        if not group:
            return False
        ours, is_taken = keys.lock(group), self._is_a_rivals(there)
        locks = (self._lock_at(path) for path in self._files(self._place))
        rivals = (each for each in (there, *locks) if each and self._is_a_rivals(each))
        keys.note_lock(next(rivals, ours))
        rival = keys.store.locks().get(self._id)
        if rival and rival.verdict == LockDecision.REPLACE:
            if self._put(self._place / LOCK, ours):
                keys.store.store_lock(rival._replace(verdict=LockDecision.REPLACED))
            return True
        if is_taken:
            if rival and rival.verdict:  # the other desk has been chosen since
                keys.store.store_lock(rival._replace(verdict=LockDecision.OPEN))
            if self._lock_at(self._beside) != ours:
                self._put(self._beside, ours)
            return False
        # A desk that shares these keys has its own name and box, which do as well.
        if not there or (there.name, there.archived) != (ours.name, ours.archived):
            self._put(self._place / LOCK, ours)
        return True

    def sync_statuses(self, group: SchoolClass, status: Status | None) -> None:
        keys, folder = self._laptop.keys, self._place / _NOW
        if group.role == Role.OWN:
            for path in self._files(folder):
                self._take_status(path)
        elif status and status.class_id == group.id and group.role == Role.FOLLOWED:
            status = self._apart_from_copies(status)
            lock, path = self.lock(), folder / f"{status.laptop}{SUFFIX}"
            if lock and lock.public_key != keys.public_key(group.id):
                status = status._replace(needs="pictures")
            if lock and self._get(path).message != status:
                self._has_written_status |= self._put(path, status, lock.public_key)

    def _apart_from_copies(self, status: Status) -> Status:
        """Moves to another file if an imaged laptop of the same name has overwritten its own."""
        path = self._place / _NOW / f"{status.laptop}{self._copy}{SUFFIX}"
        found = self._get(path).message
        if self._has_written_status and isinstance(found, Status) and found.run != status.run:
            self._copy, self._has_written_status = secrets.token_hex(1), False
        return status._replace(laptop=status.laptop + self._copy)

    def _take_status(self, path: Path) -> None:
        found, was_sealed = self._get(path)
        if not (isinstance(found, Status) and found.class_id == self._id):
            return
        if path.stem != found.laptop:  # a conflicted copy
            self._remove(path)
            return
        if not was_sealed:
            found = found._replace(needs="upgrade")
            if found.closed or abs(found.at - time.time()) > _IDLE_SECONDS:
                self._put(path, found, self._laptop.keys.public_key(self._id))
        inbox.apply(self._laptop, found)

    def sync_profiles(self) -> None:
        lock, public_key = self.lock(), self._laptop.keys.public_key(self._id)
        if not (lock and lock.public_key == public_key):
            return
        paths = self._files(self._place / _PUPILS)
        pupils = self._laptop.pupils.of_class(self._id, archived=True)
        for pupil in pupils:
            own = self._place / _PUPILS / f"{pupil.id}{SUFFIX}"
            copies = {path: self._get(path) for path in paths if pupil.id in path.name}
            for found, _ in copies.values():
                if isinstance(found, Profile) and found.pupil == pupil.id:
                    inbox.apply(self._laptop, found)
            merged = outbox.profile_of(self._laptop, pupil.id)
            is_due = merged.settings and (copies or not pupil.archived)
            if is_due and (copies.get(own) == (merged, True) or self._put(own, merged, public_key)):
                for path in copies.keys() - {own}:
                    self._remove(path)

    def remove(self, gone: Collection[str]) -> None:
        """Removes the profiles of pupils who are no more, and their part in any status."""
        for path in self._files(self._place / _PUPILS):
            if any(id in path.name for id in gone):
                self._remove(path)
        public_key = self._laptop.keys.public_key(self._id)
        for path in self._files(self._place / _NOW) if public_key else ():
            found, was_sealed = self._get(path)
            if isinstance(found, Status) and any(id in gone for id in found.pupils):
                empty = found._replace(pupils=(), mistakes=(), stuck=())
                self._put(
                    path, empty if was_sealed else empty._replace(needs="upgrade"), public_key
                )

    def _files(self, folder: Path) -> list[Path]:
        own = (Path(e) for name, e in sorted(entries(folder).items()) if SUFFIX in name.lower())
        return [*own, *self._copied.get(folder, ())]

    def _get(self, path: Path) -> OpenedFile:
        self._step()
        try:
            data = read_file(path)
        except Problem:
            return OpenedFile()
        now = data, self._laptop.keys.public_key(self._id)
        if path not in self._seen or self._seen[path][:2] != now:
            self._seen[path] = *now, self._open(data)
        return self._seen[path][2]

    def _open(self, data: bytes) -> OpenedFile:
        with suppress(Problem):  # whoever wrote it finds it unreadable too, and writes it again
            message = decode(data)
            if isinstance(message, Sealed):
                return OpenedFile(self._laptop.keys.open(message), True)
            return OpenedFile(message)
        return OpenedFile()

    def _put(self, path: Path, message: Message, public_key: str = "") -> bool:
        """Only a lock is written with no key. Says whether it was written."""
        with self._writing():
            data = encode(
                message if isinstance(message, Lock) else sealing.seal(message, public_key)
            )
            # The class's place is not made again: the stick may have been swapped meanwhile.
            make_within(self._place, path.parent)
            write_atomically(path, data)
            opened = OpenedFile(message, not isinstance(message, Lock))
            self._seen[path] = data, self._laptop.keys.public_key(self._id), opened
            return True
        return False

    def _remove(self, path: Path) -> None:
        with suppress(OSError):  # Windows refuses while another laptop reads it
            path.unlink()
