"""Makes a class's keys, and signs and seals its messages, with PyNaCl.

Everything is derived from the class's recovery code: the desk's signing key, the secret that its
laptops share, and its pictures. Anybody can seal a message for the class, with the public key in
its lock. Only those who have the secret can open one, and only the desk can sign.
"""

import secrets
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey, SealedBox
from nacl.pwhash import argon2id
from nacl.secret import SecretBox
from nacl.signing import SigningKey, VerifyKey

from cardtable.school.class_code import CODE_LENGTH, PICTURES
from cardtable.school.class_messages import (
    ClassKey,
    DeskMessage,
    Lock,
    Message,
    Sealed,
    Signed,
    decode,
    encode,
)
from cardtable.school.storage.files import DAMAGED
from cardtable.words import Problem

# Crockford's base 32, which has no letter that looks like a digit. Twenty make 100 bits.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUPS, _IN_A_GROUP = 5, 4
# The cost of trying one row of pictures. A laptop tries each class in its folder.
_PASSES, _MEMORY = 2, 16 * 1024 * 1024


def new_recovery_code() -> str:
    groups = ("".join(secrets.choice(_LETTERS) for _ in range(_IN_A_GROUP)) for _ in range(_GROUPS))
    return "-".join(groups)


def tidy_recovery_code(typed: str) -> str:
    """Forgives small letters, spaces, missing hyphens, and O for 0."""
    letters = "".join(filter(str.isalnum, typed[:100])).upper().translate(_LOOKALIKES)
    return "-".join(letters[at : at + _IN_A_GROUP] for at in range(0, len(letters), _IN_A_GROUP))


def _derived(class_id: str, code: str, purpose: bytes) -> bytes:
    return blake2b(f"{class_id} {code}".encode(), digest_size=32, person=purpose).digest()


def key_from(class_id: str, code: str) -> ClassKey:
    verify_key = SigningKey(_derived(class_id, code, b"signing")).verify_key
    return ClassKey(class_id, _derived(class_id, code, b"sealing").hex(), bytes(verify_key).hex())


def pictures_from(class_id: str, code: str) -> tuple[str, ...]:
    number, base = int.from_bytes(_derived(class_id, code, b"pictures")), len(PICTURES)
    return tuple(PICTURES[number // base**at % base] for at in range(CODE_LENGTH))


@lru_cache
def _private_key(secret: str) -> PrivateKey:
    return PrivateKey(bytes.fromhex(secret))


def public_key_of(key: ClassKey) -> str:
    return bytes(_private_key(key.secret).public_key).hex()


def _pictures_box(pictures: Sequence[str], public_key: str) -> SecretBox:
    salt = bytes.fromhex(public_key)[: argon2id.SALTBYTES]
    password = " ".join(pictures).encode()
    return SecretBox(argon2id.kdf(SecretBox.KEY_SIZE, password, salt, _PASSES, _MEMORY))


def locked(key: ClassKey, pictures: Sequence[str]) -> str:
    """Gives the `box` of the class's lock."""
    return b64encode(_pictures_box(pictures, public_key_of(key)).encrypt(encode(key))).decode()


def unlocked(lock: Lock, pictures: Sequence[str]) -> ClassKey | None:
    with suppress(CryptoError, ValueError, Problem):
        key = decode(_pictures_box(pictures, lock.public_key).decrypt(b64decode(lock.box)))
        if isinstance(key, ClassKey) and (key.class_id, public_key_of(key)) == lock[:2]:
            return key
    return None


def seal(message: Message, public_key: str) -> Sealed:
    """Raises a Problem for a key that a damaged lock gave."""
    try:
        box = SealedBox(PublicKey(bytes.fromhex(public_key))).encrypt(encode(message))
    except CryptoError:
        raise Problem(DAMAGED) from None
    return Sealed(public_key, b64encode(box).decode())


def unseal(sealed: Sealed, secret: str) -> Message:
    """Raises a Problem if it has been altered."""
    try:
        return decode(SealedBox(_private_key(secret)).decrypt(b64decode(sealed.box)))
    except (CryptoError, ValueError):
        raise Problem(DAMAGED) from None


def sign(message: DeskMessage, code: str) -> Signed:
    text = encode(message)
    signature = SigningKey(_derived(message.class_id, code, b"signing")).sign(text).signature
    return Signed(message.class_id, text.decode(), b64encode(signature).decode())


def verified(signed: Signed, verify_key: str) -> DeskMessage | None:
    """Gives the message only if the class's desk signed it."""
    with suppress(CryptoError, ValueError, Problem):
        text, signature = signed.text.encode(), b64decode(signed.signature)
        message = decode(VerifyKey(bytes.fromhex(verify_key)).verify(text, signature))
        if isinstance(message, DeskMessage) and message.class_id == signed.class_id:
            return message
    return None
