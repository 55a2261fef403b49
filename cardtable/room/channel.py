"""Encrypts a connection: SPAKE2 makes a key from a shared secret, and NaCl seals each message.

Each direction has its own key and counter. A message that is altered or replayed ends its
connection.
"""

import asyncio
import json
import sys
from hashlib import blake2b
from time import monotonic
from typing import Any

from nacl.exceptions import CryptoError
from nacl.secret import SecretBox
from spake2 import SPAKE2_A, SPAKE2_B

from cardtable.room.messages import PROTOCOL, RECORDS
from cardtable.school.storage.errors import DatabaseError

# spake2 brings an old copy of six, whose unused import hook makes Python 3.11 warn.
sys.meta_path[:] = [each for each in sys.meta_path if type(each).__module__ != "spake2.six"]

BEAT_SECONDS, SILENCE_SECONDS = 2.0, 10.0
# In bytes: before the key is proved, a request, and a class's message or news.
SMALL, MEDIUM, LARGE = 1024, 16 * 1024, 4 * 1024 * 1024
_MOST_UNSENT = 4 * LARGE
_HEADER = 4


class ProtocolError(Exception):
    """The other end sent what no Cardtable would."""


class WrongSeal(ProtocolError):
    """A message was sealed with another key, altered, or sent out of order."""


# All the ways in which a connection ends. After a DatabaseError, the next one syncs afresh.
ENDED = (ProtocolError, OSError, EOFError, DatabaseError)


class RateLimiter:
    """Allows `rate` units a second, of which `burst` can be saved up."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._left, self._at = rate, burst, burst, monotonic()

    def spend(self, amount: float = 1) -> float:
        """Returns how many seconds too soon this is."""
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._rate) - amount
        self._at = now
        return max(0, -self._left / self._rate)


def cost_of(size: int) -> float:
    """A long message counts as several."""
    return 1 + size / MEDIUM


class Channel:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.host: str = (writer.get_extra_info("peername") or [""])[0]
        self._sent = self._received = 0

    def write(self, data: bytes) -> None:
        if self._writer.transport.get_write_buffer_size() > _MOST_UNSENT:
            self.abort()
        if not self._writer.is_closing():
            self._writer.write(len(data).to_bytes(_HEADER) + data)

    async def read(self, limit: int) -> bytes:
        async with asyncio.timeout(SILENCE_SECONDS):
            size = int.from_bytes(await self._reader.readexactly(_HEADER))
            if size > limit:
                raise ProtocolError("too long")
            return await self._reader.readexactly(size)

    def close(self) -> None:
        """What has been written is still sent."""
        self._writer.close()

    def abort(self) -> None:
        self._writer.transport.abort()

    # In the clear. Every protocol must keep this form, so that it can tell an older one.

    def greet(self, **words: str) -> None:
        self.write(json.dumps({"cardtable": PROTOCOL, **words}).encode())

    async def read_greeting(self) -> tuple[int, dict[str, str]]:
        return parse_greeting(await self.read(SMALL))

    # Sealed.

    def begin_exchange(self, password: bytes, room: str, *, as_server: bool) -> str:
        side = SPAKE2_B if as_server else SPAKE2_A
        self._pake = side(password, idA=f"cardtable {PROTOCOL}".encode(), idB=room.encode())
        self._ways = (b"down", b"up") if as_server else (b"up", b"down")
        return str(self._pake.start().hex())

    def end_exchange(self, theirs: str) -> None:
        try:
            key = self._pake.finish(bytes.fromhex(theirs))
        except Exception as error:  # the library raises many kinds, bare ones among them
            raise ProtocolError("not a key exchange") from error
        keys = (blake2b(way, key=key, digest_size=SecretBox.KEY_SIZE) for way in self._ways)
        self._out, self._in = (SecretBox(each.digest()) for each in keys)

    def seal(self, data: bytes) -> bytes:
        self._sent += 1
        return self._out.encrypt(data, self._sent.to_bytes(SecretBox.NONCE_SIZE)).ciphertext

    def send(self, message: object) -> None:
        self.write(self.seal(RECORDS.write(message).encode()))

    def open(self, sealed: bytes, shape: object) -> Any:
        """The counter is never sent, so a message opens only in its own turn."""
        self._received += 1
        try:
            data = self._in.decrypt(sealed, self._received.to_bytes(SecretBox.NONCE_SIZE))
        except CryptoError:
            raise WrongSeal("the seal is wrong") from None
        try:
            return RECORDS.read(data, shape)
        except ValueError as error:
            raise ProtocolError("malformed") from error


def parse_greeting(data: bytes) -> tuple[int, dict[str, str]]:
    """The protocol, and the fields that are words."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or type(fields.get("cardtable")) is not int:
        raise ProtocolError("not Cardtable")
    words = {
        key: each for key, each in fields.items() if isinstance(each, str) and each.isprintable()
    }
    return fields["cardtable"], words
