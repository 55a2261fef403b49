"""Admits a laptop to the server: a new one proves the code, and a known one its key."""

from collections.abc import Callable

from cardtable.room.channel import SMALL, Channel, WrongSeal
from cardtable.room.discovery import LONGEST_NAME
from cardtable.room.errors import Refused, Trouble
from cardtable.room.join_code import JoinCode
from cardtable.room.members import MOST_LAPTOPS, Members
from cardtable.room.messages import PROTOCOL, Hello
from cardtable.words import one_line

_LONGEST_RUN = 32


async def admit(
    channel: Channel, members: Members, join_code: JoinCode, outdated: Callable[[str], None]
) -> str:
    """Returns the laptop's id. Raises Refused with what it should be told."""
    protocol, words = await channel.read_greeting()
    if protocol < PROTOCOL:
        outdated(words.get("laptop", ""))
    if protocol != PROTOCOL:
        raise Refused(Trouble.THIS_IS_OLDER if protocol < PROTOCOL else Trouble.SERVER_IS_OLDER)
    laptop = words.get("laptop", "")
    if laptop and words.get("room") != members.room:
        raise Refused(Trouble.CLOSED)
    if laptop and laptop not in members.known:
        raise Refused(Trouble.UNKNOWN)
    password = (
        members.known[laptop].key.encode() if laptop else join_code.password_for(channel.host)
    )
    ours = channel.begin_exchange(password, words.get("room", ""), as_server=True)
    channel.end_exchange(words.get("pake", ""))
    channel.greet(pake=ours)

    # The laptop proves itself first, so a guess learns nothing until it has been counted. The
    # code is asked again, since many guesses may have been begun at once.
    proof = await channel.read(SMALL)
    if not laptop and join_code.password_for(channel.host) != password:
        raise Refused(Trouble.WRONG_CODE)
    try:
        hello = channel.open(proof, Hello)
    except WrongSeal:
        if not laptop:
            join_code.note_wrong(channel.host)
        raise Refused(Trouble.UNKNOWN if laptop else Trouble.WRONG_CODE) from None
    if laptop not in members.channels and len(members.channels) > MOST_LAPTOPS:
        raise Refused(Trouble.FULL)
    channel.greet()
    name = one_line(hello.laptop_name[:LONGEST_NAME])
    return members.recognise(laptop, name, hello.run[:_LONGEST_RUN], hello.last_run)
