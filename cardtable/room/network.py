"""Decides which addresses a room may use."""

import os
import re
import socket
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

import psutil
from attrs import frozen

from cardtable.room.errors import PORT, Refused, Trouble
from cardtable.school.admin import ADDRESS, Admin

# An IPv4 address, perhaps with a port: rooms then listen, search and connect there alone.
VARIABLE = "CARDTABLE_ROOM_ADDRESS"
EVERYWHERE = "0.0.0.0"
# The adapters of virtual machines, containers and VPNs. A VPN's has no hardware address.
_VIRTUAL_NAME = re.compile(
    r"docker|br-|virbr|vboxnet|vmnet|vmenet|bridge1|u?tun|tap|wg|zt|tailscale|zerotier"
    r"|vmware|virtualbox|vethernet \((wsl|default)|.*vpn",
    re.IGNORECASE,
)
_VIRTUAL_HARDWARE = re.compile(r"$|0a.00.27|00.50.56.c0|00.15.5d|00.ff", re.IGNORECASE)


class Address(NamedTuple):
    host: str
    port: int = PORT

    def __str__(self) -> str:
        return self.host if self.port == PORT else f"{self.host}:{self.port}"


def parse_address(text: str, port: int = PORT) -> Address:
    found = ADDRESS.fullmatch(text.strip())
    if not found or int(found[2] or 0) > 65535:
        raise Refused(Trouble.BAD_ADDRESS)
    return Address(found[1], int(found[2] or port))


@frozen
class Network:
    # The one address to listen, search and connect at. Empty for every local network.
    only: str = ""
    # 0 has the server take any that is free.
    port: int = PORT

    @classmethod
    def usual(cls) -> "Network":
        text = os.environ.get(VARIABLE)
        return cls(*parse_address(text)) if text else cls()

    @property
    def listens_at(self) -> Address:
        return Address(self.only or EVERYWHERE, self.port)

    def own_hosts(self) -> list[str]:
        """Lists the addresses to type on another laptop, leaving out the unlikely ones."""
        if self.only:
            return [self.only]
        every = _interfaces(physical=True) or _interfaces()
        # A laptop gives itself a link-local address when nobody else gives it one.
        return [str(each.ip) for each in [e for e in every if not e.is_link_local] or every]

    def places_to_search(self, admin: Admin) -> list[Address]:
        if admin.room:
            return [self.resolve(admin.room)]
        broadcasts = (str(each.network.broadcast_address) for each in _interfaces())
        return [Address(host, self.port) for host in ([self.only] if self.only else broadcasts)]

    def is_local(self, host: str) -> bool:
        """Some schools number their own network with public addresses."""
        if self.only:
            return host == self.only
        address = IPv4Address(host)
        return not address.is_global or any(address in each.network for each in _interfaces())

    def resolve(self, text: str) -> Address:
        """It may wait for a name server."""
        host, port = parse_address(text, self.port)
        if not self.only:
            try:
                host = socket.gethostbyname(host)
            except OSError:
                raise Refused(Trouble.BAD_ADDRESS) from None
        if not self.is_local(host):
            raise Refused(Trouble.NOT_LOCAL)
        return Address(host, port)


def _interfaces(*, physical: bool = False) -> list[IPv4Interface]:
    """Lists the addresses of the adapters that are connected."""
    states, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        if name not in states or not states[name].isup:
            continue
        hardware = "".join(each.address for each in addresses if each.family == psutil.AF_LINK)
        if physical and (_VIRTUAL_NAME.match(name) or _VIRTUAL_HARDWARE.match(hardware)):
            continue
        ips = (each for each in addresses if each.family == socket.AF_INET)
        found += [IPv4Interface(f"{ip.address}/{ip.netmask or 32}") for ip in ips]
    return [each for each in found if not each.is_loopback]
