"""Trials of sealed and signed messages, spoilt outside the seal or under one that is valid."""

import json
import shutil
from base64 import b64encode
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from attrs import evolve
from hypothesis import strategies as st
from nacl.public import PublicKey, SealedBox
from nacl.signing import SigningKey

from cardtable.room.channel import ProtocolError
from cardtable.room.client_sync import ClientSync
from cardtable.room.members import Members, Membership
from cardtable.room.messages import ClassMessage
from cardtable.room.server_sync import ServerSync, unwrap_message
from cardtable.room.store import RoomStore
from cardtable.school import sealing
from cardtable.school.class_messages import (
    ClassKey,
    Desks,
    Merger,
    Pin,
    Sealed,
    Signed,
    encode,
    kind_of,
)
from cardtable.school.lessons import parse_lesson
from cardtable.school.sync import joining, outbox
from cardtable.school.sync.folder import RESULTS, place_of
from cardtable.school.sync.folder_sync import FolderSync, collect
from tests.damage import damaged, spoilt
from tests.fuzz.files import sent_profiles, sent_results, sent_status
from tests.fuzz.school import a_laptop, laptop_from, refusable, school
from tests.school.folders import teacher_at


def seal_bytes(data):
    key = school().desk.keys.public_key(school().class_id)
    return encode(
        Sealed(key, b64encode(SealedBox(PublicKey(bytes.fromhex(key))).encrypt(data)).decode())
    )


def sign_bytes(data):
    id, text = school().class_id, data.decode("latin1")
    key = SigningKey(sealing._derived(id, school().desk.keys.recovery_code(id), b"signing"))
    return encode(Signed(id, text, b64encode(key.sign(text.encode()).signature).decode()))


def _in_layers(text, *wrappers):
    """Wraps it in each in turn, and spoils it at any one stage: mostly the first."""

    def spoilt_after(count):
        sound = text.encode()
        for wrap in wrappers[:count]:
            sound = wrap(sound)
        data = spoilt(sound.decode())
        for wrap in wrappers[count:]:
            data = data.map(wrap)
        return data

    return st.sampled_from([0, 0, 0, *range(len(wrappers) + 1)]).flatmap(spoilt_after)


def newer_orders():
    """By kind. Each is newer than any that a laptop holds."""
    id, other = school().class_id, ClassKey("d" * 16, "1" * 64, "2" * 64)
    held = outbox.desk_messages_for(school().desk, id)
    more = Pin(id, "0" * 64), Desks(id, {"e" * 16: "Staff"}, ("f" * 16,)), Merger(id, other)
    return {kind_of(e): encode(e._replace(counter=2**50)).decode() for e in (*held, *more)}


def sync_folder(laptop, folder):
    laptop.admin = evolve(laptop.admin, class_folder=folder)
    FolderSync(laptop, folder).sync()


@cache
def class_with_a_folder():
    """The folder's files, and the saved databases of the desk and of a laptop that has joined."""
    desk, joined, id = laptop_from(school().saved), laptop_from(), school().class_id
    with TemporaryDirectory() as name:
        sync_folder(desk, folder := Path(name))
        shutil.rmtree(folder / RESULTS)
        joining.join_class(joined, desk.keys.pictures(id), folder)
        joined.choose_class(id)
        paths = (path for path in folder.rglob("*") if path.is_file())
        files = {path.relative_to(folder): path.read_bytes() for path in paths}
    # Or the desk would write all of its results again in each trial.
    desk.database.write("UPDATE results SET played_here = 0")
    saved = [each.database._connection.serialize() for each in (desk, joined)]
    desk.close(), joined.close()
    return SimpleNamespace(files=files, desk=saved[0], joined=saved[1])


@contextmanager
def folder_with(path, data):
    with TemporaryDirectory() as name:
        for each, held in {**class_with_a_folder().files, path: data}.items():
            (Path(name) / each).parent.mkdir(parents=True, exist_ok=True)
            (Path(name) / each).write_bytes(held)
        yield Path(name)


def _at(path, inputs):
    return st.tuples(st.just(path), inputs)


def class_place():
    return place_of(Path(), school().class_id)


def _synced_by_both(case):
    made = class_with_a_folder()
    for saved in (made.desk, made.joined):
        with folder_with(*case) as folder, a_laptop(saved, may_tell=True) as laptop:
            sync_folder(laptop, folder)
            assert all(map(str, collect(laptop, folder).faults))


def sealed_orders():
    each = [
        _at(class_place() / f"{kind}.cardclass", _in_layers(text, sign_bytes, seal_bytes))
        for kind, text in newer_orders().items()
    ]
    return st.one_of(each), _synced_by_both


def sealed_work():
    """Results, profiles and statuses, which any laptop can seal."""
    paths = {
        Path(RESULTS, "renamed.cardresult"): sent_results()[:6],
        class_place() / "Pupils" / f"{school().pupil.id}.cardclass": sent_profiles()[:1],
        class_place() / "Now" / "laptop01.cardclass": [sent_status()],
    }

    def sealed_at(path):
        return _at(path, st.one_of([_in_layers(text, seal_bytes) for text in paths[path]]))

    return st.sampled_from(list(paths)).flatmap(sealed_at), _synced_by_both


def locks():
    """A lock is spoilt itself, or the right pictures open it and find a spoilt key."""
    keys, id = school().desk.keys, school().class_id
    lock, pictures = keys.lock(school().desk.classes.find(id)), keys.pictures(id)
    box = sealing._pictures_box(pictures, lock.public_key)
    boxed = lambda key: encode(lock._replace(box=b64encode(box.encrypt(key)).decode()))  # noqa: E731

    def check(data):
        case = class_place() / "lock.cardclass", data
        _synced_by_both(case)
        with folder_with(*case) as folder:
            with a_laptop() as laptop, refusable():
                assert joining.join_class(laptop, pictures, folder) == id
            with a_laptop() as laptop, refusable():
                assert joining.recover_class(laptop, folder, keys.recovery_code(id)) == id

    return spoilt(encode(lock).decode()) | spoilt(encode(keys.key(id)).decode()).map(boxed), check


def carried_lessons():
    """A lesson file, with its lock and its sealed roster and PIN."""
    desk, id = laptop_from(school().saved), school().class_id
    fields = json.loads(teacher_at(desk).lesson_file(id, evolve(school().lesson, pupils=())))
    desk.close()

    def holding(line):
        return json.dumps(
            fields | {"sealed": [fields["sealed"][0], line.decode("latin1")]}
        ).encode()

    def check(data):
        with a_laptop() as laptop, refusable():
            if joining.open_lesson(laptop, parse_lesson(data)):
                joining.join_class(laptop, school().desk.keys.pictures(id), None)

    inside = (
        _in_layers(newer_orders()[kind], sign_bytes, seal_bytes).map(holding)
        for kind in ("roster", "pin")
    )
    return st.one_of(damaged(json.dumps(fields)), *inside), check


def class_messages_in_a_room():
    id, pupil = school().class_id, school().pupil.id
    key = encode(school().desk.keys.key(id)).decode()

    def check(data):
        wrapped, made = ClassMessage(data.decode("latin1")), class_with_a_folder()
        with a_laptop(made.desk, may_tell=True) as desk, suppress(ProtocolError):
            members = Members(RoomStore(None))
            members.known["a" * 16] = Membership("Lab", pupils=(pupil,))
            ServerSync(desk, members, id, lambda: None)._take("a" * 16, unwrap_message(wrapped))
        with a_laptop(made.joined) as laptop, suppress(ProtocolError):
            ClientSync(laptop, id, SimpleNamespace(on_news=lambda: None), None).receive(wrapped)

    signed = st.one_of([_in_layers(text, sign_bytes) for text in newer_orders().values()])
    return signed | spoilt(key, sent_status(), sent_profiles()[0], *sent_results()[:2]), check


TRIALS = (sealed_orders, sealed_work, locks, carried_lessons, class_messages_in_a_room)
