"""Defines a room's messages. Any change here, or to a game's news, needs a new PROTOCOL."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from attrs import Factory, frozen

from cardtable.coach.answers import Asked
from cardtable.play.players import Player
from cardtable.serialization import TaggedMessages

PROTOCOL = 2
MOST_PEOPLE = 2

# The game itself checks them.
Choices = Mapping[str, object]


@frozen
class Child:
    """Somebody at this laptop. Only the server is told this, and it passes on the animal alone."""

    animal: str
    # Empty for a guest.
    pupil: str = ""
    # The key of a level of help, by game. A game that is left out has its default.
    help: Mapping[str, str] = Factory(dict)
    # Whether the other child at this laptop may see this hand.
    open_hand: bool = False


class TableChoice(NamedTuple):
    """What a table is to play. `computer` is the strength that takes any spare seat."""

    game: str
    seats: int
    options: Choices = MappingProxyType({})
    computer: str = "easy"


class Person(NamedTuple):
    """A child as the others see them. Only a class's room has names, from its roster."""

    animal: str
    name: str = ""

    @property
    def called(self) -> str:
        return Player(name=self.name, animal=self.animal).called


class Listing(NamedTuple):
    id: str
    choice: TableChoice
    people: tuple[Person, ...]
    started: bool

    @property
    def spare_seats(self) -> int:
        return 0 if self.started else self.choice.seats - len(self.people)


@frozen
class LobbyState:
    tables: tuple[Listing, ...] = ()
    # Those who are in the room and at no table.
    standing: tuple[Person, ...] = ()
    # False where only the server seats people.
    children_choose: bool = True
    # The id of this laptop's table, or empty.
    mine: str = ""


# To the server.


@frozen
class Hello:
    laptop_name: str
    # Names this run of the program, and the last that this room welcomed with the same ticket.
    run: str = ""
    last_run: str = ""


@frozen
class ChildrenPresent:
    children: tuple[Child, ...]


@frozen
class Propose:
    choice: TableChoice


@frozen
class Sit:
    table: str


@frozen
class Start:
    pass


@frozen
class Stand:
    pass


@frozen
class Rematch:
    pass


@frozen
class HandOver:
    seat: int


@frozen
class ReportSaved:
    """A final report is in the child's record."""

    key: str
    seat: int


@frozen
class SignedIn:
    pupil: str
    # The key and revision of each of their results that the laptop has.
    stamps: tuple[tuple[str, int], ...]


@frozen
class ResultStamps:
    """The pupil, key and revision of results that were played on this laptop."""

    stamps: tuple[tuple[str, str, int], ...]


# Both ways.


@frozen
class Heartbeat:
    """A sign of life."""


@frozen
class AtTable:
    """A command or news, as the game's `Wire` writes it."""

    sitting: str
    text: str


@frozen
class ClassMessage:
    """One of a class's messages, as `school.class_messages` writes it."""

    text: str


# From the server.


@frozen
class Welcome:
    room: str
    name: str
    class_id: str
    # What the laptop comes back with.
    laptop: str
    key: str


@frozen
class Dismissed:
    trouble: str


@frozen
class Seated:
    """`sitting` is new whenever the laptop must begin its table afresh."""

    sitting: str
    key: str
    choice: TableChoice
    players: tuple[Player, ...]
    tally: tuple[int, ...]
    rematches: int
    seats: tuple[int, ...]


@frozen
class SeatStates:
    """How the other seats stand."""

    # Their laptop has dropped out, or is showing something else.
    away: tuple[int, ...] = ()
    # Their laptop is still showing what has happened, and a computer player waits for it.
    slow: tuple[int, ...] = ()
    may_hand_over: tuple[int, ...] = ()
    want_rematch: tuple[int, ...] = ()
    # They got up after the end.
    left: tuple[int, ...] = ()


@frozen(kw_only=True)
class Report:
    """One child's part in a game. A `final` one is whole, and is sent until it has been kept."""

    key: str
    seat: int
    pupil: str
    game: str
    step: str
    opponent: str
    finished: bool
    won: bool
    hints: int
    asked: tuple[Asked, ...]
    final: bool = False
    nearest_step: str = ""


@frozen
class Wanted:
    """The pupil and key of each result in a `ResultStamps` that the desk lacks."""

    results: tuple[tuple[str, str], ...]


Request = (
    ChildrenPresent | Propose | Sit | Start | Stand | Rematch | HandOver | ReportSaved | AtTable
)
# Only a class's own room takes these.
ClassRequest = ClassMessage | SignedIn | ResultStamps
ToServer = Request | ClassRequest | Heartbeat
ToClient = (
    Welcome
    | Dismissed
    | LobbyState
    | Seated
    | SeatStates
    | Report
    | Wanted
    | AtTable
    | ClassMessage
    | Heartbeat
)

# A tag stays the same when its class is renamed.
RECORDS = TaggedMessages(
    {
        "hello": Hello,
        "children-present": ChildrenPresent,
        "propose": Propose,
        "sit": Sit,
        "start": Start,
        "stand": Stand,
        "rematch": Rematch,
        "hand-over": HandOver,
        "report-saved": ReportSaved,
        "at-table": AtTable,
        "class-message": ClassMessage,
        "signed-in": SignedIn,
        "result-stamps": ResultStamps,
        "heartbeat": Heartbeat,
        "welcome": Welcome,
        "dismissed": Dismissed,
        "lobby-state": LobbyState,
        "seated": Seated,
        "seat-states": SeatStates,
        "report": Report,
        "wanted": Wanted,
    }
)
