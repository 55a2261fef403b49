"""Finding a room, and telling its address, on networks and systems as they behave."""

import asyncio
import errno
import json
import socket
from contextlib import aclosing
from types import SimpleNamespace

import psutil
import pytest

from cardtable.room import discovery, errors
from cardtable.room.errors import Trouble
from cardtable.room.messages import PROTOCOL
from cardtable.room.network import Address, Network


class SlowRoom(asyncio.DatagramProtocol):
    """Answers the first call only when the next round's calls begin."""

    def connection_made(self, transport):
        self.transport, self.callers = transport, []

    def datagram_received(self, _, sender):
        self.callers.append(sender)
        if len(self.callers) == 4:
            answer = {"cardtable": PROTOCOL, "room": "r", "name": "Slow"}
            self.transport.sendto(json.dumps(answer).encode(), self.callers[0])


async def first_result(protocol):
    loop = asyncio.get_running_loop()
    transport, _ = await loop.create_datagram_endpoint(protocol, ("127.0.0.1", 0))
    places = [Address(*transport.get_extra_info("sockname"))]
    async with aclosing(discovery.search(Network("127.0.0.1"), lambda: places)) as results:
        found = await anext(results)
    transport.close()
    return found


def test_a_room_that_answers_late_is_found(monkeypatch):
    monkeypatch.setattr(discovery, "PATIENCE_SECONDS", 60)
    assert [room.name for room in asyncio.run(first_result(SlowRoom))] == ["Slow"]


@pytest.mark.parametrize(
    ("system", "trouble"), [("darwin", Trouble.MAC_REFUSES), ("win32", Trouble.NONE_FOUND)]
)
def test_a_macs_refusal_is_not_blamed_on_the_network(monkeypatch, system, trouble):
    def refuse(*_):
        raise OSError(errno.EHOSTUNREACH, "No route to host")

    monkeypatch.setattr(errors, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(discovery, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(socket.socket, "sendto", refuse)
    assert asyncio.run(first_result(asyncio.DatagramProtocol)) is trouble


REAL = "3C-A9-F4-10-22-07"
ADAPTERS = {
    "Ethernet": (False, REAL, "10.1.0.9"),
    "Ethernet 2": (True, "0A-00-27-00-00-0C", "192.168.56.1"),
    "vEthernet (WSL)": (True, "00-15-5D-01-02-03", "172.20.0.1"),
    "School VPN": (True, "", "10.8.0.2"),
    "Local Area Connection* 1": (True, REAL, "169.254.3.3"),
    "Wi-Fi": (True, REAL, "10.2.0.7"),
}


@pytest.mark.parametrize(
    ("names", "hosts"),
    [
        (ADAPTERS, ["10.2.0.7"]),
        (["Ethernet", "vEthernet (WSL)"], ["172.20.0.1"]),
        (["Ethernet", "Local Area Connection* 1"], ["169.254.3.3"]),
        (["Ethernet"], []),
    ],
)
def test_the_address_to_type_is_the_real_adapters(monkeypatch, names, hosts):
    def addresses(hardware, ip):
        link = SimpleNamespace(family=psutil.AF_LINK, address=hardware)
        return [link, SimpleNamespace(family=socket.AF_INET, address=ip, netmask="255.255.0.0")]

    states = {name: SimpleNamespace(isup=ADAPTERS[name][0]) for name in names}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(
        psutil, "net_if_addrs", lambda: {n: addresses(*ADAPTERS[n][1:]) for n in names}
    )
    assert Network().own_hosts() == hosts
