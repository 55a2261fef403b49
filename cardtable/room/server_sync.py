"""Syncs a class with its room's laptops, and decides what each may send and receive.

A laptop may change the work only of pupils who have signed in there while it was in the room. A
child may also have played there while the room was shut, so on arriving a laptop lists its games
once. Of those, it may add any that the desk lacks, and later finish them. That list cannot be
checked.
"""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from cardtable.play.host import Host
from cardtable.room.channel import ProtocolError
from cardtable.room.members import OWN, Members
from cardtable.room.messages import (
    ClassMessage,
    ClassRequest,
    Report,
    ResultStamps,
    SignedIn,
    Wanted,
)
from cardtable.room.reports import result_of
from cardtable.school.autosave import record_for
from cardtable.school.child.history import History
from cardtable.school.class_messages import (
    ClassKey,
    Message,
    Profile,
    Signed,
    Status,
    decode,
    encode,
)
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil, short_names
from cardtable.school.result_files import Work, work_of
from cardtable.school.results import Result
from cardtable.school.sync import inbox, outbox
from cardtable.words import Problem

_MOST_UNFINISHED = 100


def wrap_message(message: Message) -> ClassMessage:
    return ClassMessage(encode(message).decode())


def _without_record(work: Work, step: str) -> Work:
    """No laptop is sent a seed. A format 1 result's step is known only from its record."""
    return work._replace(result=work.result._replace(record="", step=step))


def unwrap_message(wrapped: ClassMessage) -> Message:
    try:
        return decode(wrapped.text.encode(errors="replace"))
    except Problem as problem:
        raise ProtocolError("not a class's message") from problem


class ServerSync:
    def __init__(
        self, laptop: Laptop, members: Members, class_id: str, announce: Callable[[], None]
    ) -> None:
        self._laptop, self._members, self._class_id = laptop, members, class_id
        self._announce = announce
        self._edition = -1
        self._desk_messages: dict[str, ClassKey | Signed] = {}
        self._pupils: dict[str, Pupil] = {}
        self.names: dict[str, str] = {}
        # For each laptop that is here: the desk's messages that it has, and what it calls itself.
        self._sent: dict[str, dict[str, ClassKey | Signed]] = {}
        self._aliases: dict[str, str] = {}
        # And the pupil and key of each game that it said, on arriving, had been played there.
        self._brought: dict[str, set[tuple[str, str]]] = {}
        self.tick()

    def drop(self, laptop: str) -> None:
        self._sent.pop(laptop, None)
        self._brought.pop(laptop, None)
        if alias := self._aliases.pop(laptop, None):
            self._laptop.statuses.lose(self._class_id, alias)
            self._announce()

    def tick(self) -> None:
        """Send each laptop the class's key, and the desk's messages that it lacks."""
        if self._edition != self._laptop.database.edition:
            self._edition = self._laptop.database.edition
            outbox.publish(self._laptop)
            key = self._laptop.keys.key(self._class_id)
            signed = self._laptop.class_state.signed(self._class_id)
            self._desk_messages = {"key": key, **signed} if key else {}
            pupils = self._laptop.pupils.of_class(self._class_id)
            if pupils != list(self._pupils.values()):
                self._pupils, self.names = {each.id: each for each in pupils}, short_names(pupils)
        for laptop in self._members.channels.keys() - {OWN}:
            sent = self._sent.setdefault(laptop, {})
            for kind, message in self._desk_messages.items():
                if sent.get(kind) != message:
                    sent[kind] = message
                    self._members.send(laptop, wrap_message(message))

    def note_outdated(self, laptop: str) -> None:
        """Lets the desk name a laptop that was refused for its older protocol."""
        if (member := self._members.known.get(laptop)) and not member.removed:
            status = Status(self._class_id, laptop, member.name, run=laptop, closed=True)
            if self._laptop.statuses.hear(status._replace(needs="upgrade")):
                self._announce()

    def save_replay(self, host: Host) -> None:
        """A record holds the seed, so it stays with the desk. The laptops send the rest."""
        database, results = self._laptop.database, self._laptop.results
        for seat, player in enumerate(host.seating.players):
            if player.pupil in self._pupils:
                game, record = host.match.game.name, record_for(host, seat)
                result = Result(player.pupil, host.key, time.time(), game, False, False, 0, record)
                database.queue(partial(results.merge, result, 0, ()))
        database.flush()

    def save_report(self, report: Report) -> None:
        """Gives the desk a child's answers at once, since their laptop may never come back."""
        answered = [each for each in report.asked if each.attempts]
        if report.pupil in self._pupils and answered:
            result = result_of(report, answered[-1].at)
            self._laptop.database.queue(partial(self._laptop.results.merge, result, 0, answered))
            self._laptop.database.flush()

    async def receive(self, laptop: str, request: ClassRequest) -> None:
        """The database is left to other threads, so that the tables need not wait for the disk."""
        match request:
            case SignedIn(pupil, stamps) if pupil in self._pupils:
                await self._sign_in(laptop, self._pupils[pupil], dict(stamps))
            case ResultStamps():
                self._brought.setdefault(laptop, {each[:2] for each in request.stamps})
                self._members.send(laptop, await asyncio.to_thread(self._wanted, request))
            case ClassMessage():
                member = self._members.known[laptop]
                unfinished = member.unfinished
                if await asyncio.to_thread(self._take, laptop, unwrap_message(request)):
                    self._announce()
                if member.unfinished != unfinished:
                    self._members.save()

    async def _sign_in(self, laptop: str, pupil: Pupil, stamps: dict[str, int]) -> None:
        """The child finds their settings and their past games there."""
        member, results = self._members.known[laptop], self._laptop.results
        if pupil.id not in member.pupils:
            member.pupils += (pupil.id,)
            self._members.save()

        def gather() -> list[ClassMessage]:
            keys = (each.key for each in reversed(results.of(pupil.id)))
            lacked = (k for k in keys if results.revision(pupil.id, k) > stamps.get(k, -1))
            works = filter(None, (work_of(results, pupil, key) for key in lacked))
            played = History(self._laptop.database, pupil.id, None).played
            steps = {each.key: each.step for each in played}
            unseeded = (_without_record(w, steps.get(w.result.key, w.result.step)) for w in works)
            return [
                wrap_message(outbox.profile_of(self._laptop, pupil.id)),
                *map(wrap_message, unseeded),
            ]

        for wrapped in await asyncio.to_thread(gather):
            self._members.send(laptop, wrapped)
            await asyncio.sleep(0)

    def _wanted(self, stamps: ResultStamps) -> Wanted:
        held = {each[:2]: each.revision for each in self._laptop.results.stamps()}
        newer = (each for each in stamps.stamps if each[2] > held.get(each[:2], -1))
        return Wanted(tuple(each[:2] for each in newer))

    def _take(self, laptop: str, message: Message) -> bool:
        own = set(self._members.known[laptop].pupils).intersection(self._pupils)
        match message:
            case Status() if message.class_id == self._class_id:
                others = [alias for id, alias in tuple(self._aliases.items()) if id != laptop]
                # Copies of one laptop may share a name too, and so call themselves the same.
                wanted = laptop if message.laptop in others else message.laptop
                alias = self._aliases.setdefault(laptop, wanted)
                message = message._replace(
                    laptop=alias,
                    pupils=tuple(each for each in message.pupils if each in own),
                    stuck=tuple(each for each in message.stuck if each in own),
                    mistakes=tuple(each for each in message.mistakes if each.pupil in own),
                )
            case Signed() if message.class_id == self._class_id:
                pass
            case Profile() if message.pupil in own:
                pass
            case Work() if message.pupil.id in own:
                pass
            case Work() if self._is_offline_work(laptop, message):
                self._note_unfinished(laptop, message.result)
            case Work() if self._is_strangers(message):
                pass
            case Status() | Profile() | Work():
                return False
            case _:
                raise ProtocolError("only the desk may send that")
        return inbox.apply(self._laptop, message)

    def _is_offline_work(self, laptop: str, work: Work) -> bool:
        """A child may have played there while the room was shut. That alters no other's game."""
        key = work.result.key
        if (work.pupil.id, key) not in self._brought.get(laptop, ()):
            return False
        id = self._laptop.pupils.gone().get(work.pupil.id, work.pupil.id)
        if (self._laptop.pupils.find(id) or work.pupil).class_id != self._class_id:
            return False
        held = self._laptop.results.find(id, key)
        return not held or f"{work.pupil.id} {key}" in self._members.known[laptop].unfinished

    def _is_strangers(self, work: Work) -> bool:
        """A player made before their laptop joined is in no roster, and waits at the desk."""
        pupils, id = self._laptop.pupils, work.pupil.id
        is_known = pupils.find(id) or id in pupils.gone()
        return work.pupil.class_id == self._class_id and not is_known

    def _note_unfinished(self, laptop: str, result: Result) -> None:
        member, name = self._members.known[laptop], f"{result.pupil} {result.key}"
        others = tuple(each for each in member.unfinished if each != name)
        member.unfinished = others if result.finished else (*others[-_MOST_UNFINISHED:], name)
