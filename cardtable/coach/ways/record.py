"""Writes and reads which way helped with a question, in the `help` of one of its attempts."""

from cardtable.coach.answers import Asked
from cardtable.coach.ways.way import WayName

_PREFIX = "way:"


def as_help(name: WayName) -> str:
    return _PREFIX + name


def way_used(asked: Asked) -> WayName | None:
    """The last way that the child worked for this question."""
    names = {as_help(name): name for name in WayName}
    return next((names[each.help] for each in reversed(asked.attempts) if each.help in names), None)
