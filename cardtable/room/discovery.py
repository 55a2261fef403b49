"""Finds rooms: a laptop broadcasts a call, and each server answers that laptop alone."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import closing, suppress
from time import monotonic
from typing import Any, NamedTuple

from cardtable.room.channel import SMALL, ProtocolError, RateLimiter, parse_greeting
from cardtable.room.errors import Refused, Trouble, is_refusal_by_macos
from cardtable.room.messages import PROTOCOL
from cardtable.room.network import Address, Network

LONGEST_NAME = 40
# How long a room may take to answer.
PATIENCE_SECONDS = 2.2
_CALLS, _SECONDS_BETWEEN, _SECONDS_BETWEEN_ROUNDS = 3, 0.15, 0.5
_MOST_ROOMS = 50
# Longer than any answer, so that a forged call cannot multiply traffic.
_CALL = json.dumps({"cardtable": PROTOCOL, "looking": "room"}).encode().ljust(640)


class FoundRoom(NamedTuple):
    """Describes a room in its own words. Nothing is proved until it is joined."""

    id: str
    name: str
    address: str
    letting_in: bool


class DiscoveryResponder(asyncio.DatagramProtocol):
    def __init__(self, network: Network, describe: Callable[[], dict[str, str]]) -> None:
        self._network, self._describe = network, describe
        self._limiter = RateLimiter(300, 300)

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.DatagramTransport = transport

    def datagram_received(self, data: bytes, sender: Any) -> None:
        if not len(_CALL) <= len(data) <= SMALL:
            return
        if self._limiter.spend():
            self._limiter.spend(-1)
            return
        with suppress(ProtocolError):
            if "looking" in parse_greeting(data)[1] and self._network.is_local(sender[0]):
                answer = json.dumps({"cardtable": PROTOCOL, **self._describe()})
                self._transport.sendto(answer.encode(), sender)


class _DiscoveryListener(asyncio.DatagramProtocol):
    def __init__(self) -> None:
        self.trouble = Trouble.NONE_FOUND
        # By id, with when each last answered.
        self._rooms: dict[str, tuple[FoundRoom, float]] = {}

    def datagram_received(self, data: bytes, sender: Any) -> None:
        with suppress(ProtocolError, KeyError):
            words = parse_greeting(data[:SMALL])[1]
            name, address = words.get("name", "")[:LONGEST_NAME], str(Address(*sender))
            room = FoundRoom(words["room"], name, address, words.get("door") == "open")
            known, at = self._rooms.get(room.id, (room, 0.0))
            if known.address != address and monotonic() - at < PATIENCE_SECONDS:
                return  # a laptop on wifi and a cable answers from both
            if room.id in self._rooms or len(self._rooms) < _MOST_ROOMS:
                self._rooms[room.id] = room, monotonic()

    def error_received(self, error: Exception) -> None:
        if is_refusal_by_macos(error):
            self.trouble = Trouble.MAC_REFUSES

    def rooms(self) -> tuple[FoundRoom, ...]:
        since = monotonic() - PATIENCE_SECONDS
        self._rooms = {id: each for id, each in self._rooms.items() if each[1] > since}
        found = (room for room, _ in self._rooms.values())
        return tuple(sorted(found, key=lambda each: (each.name, each.id)))


async def search(
    network: Network, places: Callable[[], Iterable[Address]]
) -> AsyncGenerator[tuple[FoundRoom, ...] | Trouble]:
    """Yields the rooms, or why there are none, about once a second until it is closed.

    One socket stays open throughout, so that an answer counts however late it comes.
    """
    try:
        transport, listener = await asyncio.get_running_loop().create_datagram_endpoint(
            _DiscoveryListener, (network.listens_at.host, 0), allow_broadcast=not network.only
        )
    except OSError:
        raise Refused(Trouble.NO_NETWORK) from None
    began = monotonic()
    with closing(transport):
        while True:
            listener.trouble = Trouble.NONE_FOUND
            addresses = await asyncio.to_thread(places)  # the laptop may change networks
            for _ in range(_CALLS):  # wifi does not resend a broadcast
                for address in addresses:
                    transport.sendto(_CALL, address)
                await asyncio.sleep(_SECONDS_BETWEEN)
            if (rooms := listener.rooms()) or monotonic() - began > PATIENCE_SECONDS:
                yield rooms or listener.trouble
            await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)
