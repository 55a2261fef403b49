"""Finds rooms: a laptop broadcasts a call, and each server answers that laptop alone."""

import asyncio
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from cardtable.room.channel import SMALL, ProtocolError, RateLimiter, parse_greeting
from cardtable.room.messages import PROTOCOL
from cardtable.room.network import Address, Network

LONGEST_NAME = 40
_CALLS, _SECONDS_BETWEEN = 3, 0.15
_MOST_ROOMS = 50
# Longer than any answer, so that a forged call cannot multiply traffic.
_CALL = json.dumps({"cardtable": PROTOCOL, "looking": "room"}).encode().ljust(640)


class Found(NamedTuple):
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
        self.found: dict[str, Found] = {}

    def datagram_received(self, data: bytes, sender: Any) -> None:
        with suppress(ProtocolError, KeyError):
            words = parse_greeting(data[:SMALL])[1]
            name, address = words.get("name", "")[:LONGEST_NAME], str(Address(*sender))
            if len(self.found) < _MOST_ROOMS:
                room = Found(words["room"], name, address, words.get("door") == "open")
                self.found.setdefault(room.id, room)


async def search(network: Network, places: Iterable[Address]) -> tuple[Found, ...]:
    transport, listener = await asyncio.get_running_loop().create_datagram_endpoint(
        _DiscoveryListener, (network.listens_at.host, 0), allow_broadcast=not network.only
    )
    try:
        for _ in range(_CALLS):  # wifi does not resend a broadcast
            for place in places:
                transport.sendto(_CALL, place)
            await asyncio.sleep(_SECONDS_BETWEEN)
    finally:
        transport.close()
    return tuple(sorted(listener.found.values(), key=lambda each: (each.name, each.id)))
