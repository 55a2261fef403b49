"""Describes what happened in a move. Animation, speech and the transcript all come from this."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar

from cardtable.words import Msg, Who, all_of, msg

D = TypeVar("D", bound=Mapping[str, object])

# These are seen rather than read: they pass quickly, and leave the words as they were.
GLANCE = 0.15


class NoDetails(TypedDict):
    pass


class EventKind(NamedTuple, Generic[D]):
    """`D` is a TypedDict of the event's details. `template` may name them, and `{who}`."""

    name: str
    template: Msg
    # How many seconds the table rests on it, at the normal pace.
    pace: float = 1.0
    sound: str = ""
    wordless: bool = False

    def of(self, event: "AnyEvent | None") -> "Event[D] | None":
        """The event with its details typed, if it is of this kind."""
        return event if event and event.kind == self else None


class Event(NamedTuple, Generic[D]):
    """Events are public. One may name a card only if every seat has seen it."""

    kind: EventKind[D]
    seat: int | None
    details: D

    @property
    def message(self) -> Msg:
        lists = {key: all_of(each) for key, each in self.details.items() if type(each) is tuple}
        message = self.kind.template.fill(**{**self.details, **lists})
        return message if self.seat is None else message.fill(who=Who(self.seat))


AnyEvent = Event[Any]
Plain = EventKind[NoDetails]

SHUFFLED: Plain = EventKind("shuffled", msg("The cards are shuffled."), GLANCE, wordless=True)
DEALT: Plain = EventKind("dealt", msg("The cards are dealt."), GLANCE, "deal", wordless=True)
