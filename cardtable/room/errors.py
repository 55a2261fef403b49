"""Lists the reasons why a laptop is not in a room, each with its message."""

import errno
import sys
from enum import Enum

from cardtable.words import Msg, msg

PORT = 24816


class Trouble(Enum):
    FORBIDDEN = "forbidden"
    ONLY_ONE = "only-one"
    PORT_TAKEN = "port-taken"
    NONE_FOUND = "none-found"
    FIREWALL = "firewall"
    NO_NETWORK = "no-network"
    MAC_REFUSES = "mac-refuses"
    BAD_ADDRESS = "bad-address"
    NOT_LOCAL = "not-local"
    CLOSED = "closed"
    LOST = "lost"
    THIS_IS_OLDER = "this-is-older"
    SERVER_IS_OLDER = "server-is-older"
    NOT_LETTING_IN = "door-shut"
    WRONG_CODE = "wrong-code"
    TOO_MANY_CODES = "too-many-codes"
    FULL = "full"
    UNKNOWN = "unknown"
    REMOVED = "removed"

    @property
    def words(self) -> Msg:
        return _WORDS[self]


class Refused(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble


def is_refusal_by_macos(error: Exception) -> bool:
    """From version 15, macOS says "no route to host" to a program that it has not let in."""
    return sys.platform == "darwin" and getattr(error, "errno", None) == errno.EHOSTUNREACH


_WORDS = {
    Trouble.FORBIDDEN: msg("The administrator has turned rooms off on this laptop."),
    Trouble.ONLY_ONE: msg("The administrator has chosen another room for this laptop."),
    Trouble.PORT_TAKEN: msg(
        "The room cannot open, because port {port} is in use or forbidden on this laptop.",
        port=PORT,
    ),
    Trouble.NONE_FOUND: msg(
        "No room answers. If one is open, this network may hide laptops from each other: "
        "try the address that the room shows."
    ),
    Trouble.FIREWALL: msg(
        "That laptop does not answer. It may be asleep, or a firewall may be blocking port {port}.",
        port=PORT,
    ),
    Trouble.NO_NETWORK: msg(
        "That laptop cannot be reached. Check that both are on the same network, "
        "and that Cardtable is allowed to use it."
    ),
    Trouble.MAC_REFUSES: msg(
        "This Mac may be keeping Cardtable off the local network. In System Settings, "
        "open Privacy & Security, then Local Network, and turn Cardtable on."
    ),
    Trouble.BAD_ADDRESS: msg("No laptop has that name or address."),
    Trouble.NOT_LOCAL: msg("That address is not on the local network."),
    Trouble.CLOSED: msg("The room is not open just now."),
    Trouble.LOST: msg("The connection to the room was lost."),
    Trouble.THIS_IS_OLDER: msg("This laptop has an older Cardtable than the room. Update it."),
    Trouble.SERVER_IS_OLDER: msg("The room's laptop has an older Cardtable. Update it."),
    Trouble.NOT_LETTING_IN: msg("The room is not letting laptops in just now."),
    Trouble.WRONG_CODE: msg("Those are not the room's pictures. Look again."),
    Trouble.TOO_MANY_CODES: msg("Wrong pictures were tried too often. Let laptops in again."),
    Trouble.FULL: msg("The room is full."),
    Trouble.UNKNOWN: msg("The room does not know this laptop. Join it again with its pictures."),
    Trouble.REMOVED: msg("This laptop has been removed from the room."),
}
