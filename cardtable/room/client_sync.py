"""Syncs a pupil's laptop with its class through the room. It runs on the network thread."""

from collections.abc import Callable
from time import monotonic

from cardtable.room.messages import ClassMessage, ResultStamps, SignedIn, ToServer, Wanted
from cardtable.room.server_sync import unwrap_message, wrap_message
from cardtable.school.class_messages import ClassKey, Profile, Signed, Status
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil
from cardtable.school.result_files import Work, work_of
from cardtable.school.results import Stamp
from cardtable.school.running_game import INTERVAL_SECONDS
from cardtable.school.sync import inbox, outbox
from cardtable.school.sync.folder_worker import FolderWorker

# A game that is not finished is sent once it has been left alone for this long, or else
# at the class folder's intervals.
_RESTING_SECONDS = 20


class ClientSync:
    """Sends the laptop's results and applies the desk's messages, for one connection."""

    def __init__(
        self,
        laptop: Laptop,
        class_id: str,
        folder_worker: FolderWorker,
        send: Callable[[ToServer], None],
    ) -> None:
        self._laptop, self._class_id = laptop, class_id
        self._folder_worker, self._send = folder_worker, send
        self._edition = -1
        self._is_in_sight = self._has_sent_stamps = False
        self._status: Status | None = None
        # Of those who are signed in, as last sent.
        self._profiles: dict[str, Profile] = {}
        self._offered: set[Stamp] = set()
        # When each of the others is to be offered.
        self._due: dict[Stamp, float] = {}
        # By pupil and key, when a game that never rests is to be offered all the same.
        self._latest: dict[tuple[str, str], float] = {}

    def _pupil(self, id: str) -> Pupil | None:
        pupil = self._laptop.pupils.find(id)
        return pupil if pupil and pupil.class_id == self._class_id else None

    def receive(self, request: ClassMessage | Wanted) -> None:
        """A room speaks for its own class alone."""
        if isinstance(request, Wanted):
            for id, key in request.results:
                pupil = self._pupil(id)
                if pupil and (work := work_of(self._laptop.results, pupil, key)):
                    self._send(wrap_message(work))
            return
        match message := unwrap_message(request):
            case Work():
                is_ours = bool(self._pupil(message.pupil.id))
            case Profile():
                is_ours = bool(self._pupil(message.pupil))
            case ClassKey() | Signed():
                is_ours = message.class_id == self._class_id
            case _:
                is_ours = False
        if is_ours:
            inbox.apply(self._laptop, message)
            if not self._is_in_sight and self._laptop.classes.find(self._class_id):
                self._make_current()
            self._folder_worker.on_news()

    def _make_current(self) -> None:
        """With no folder to show it others, the laptop is with the class whose room it is in."""
        self._is_in_sight = True
        for group in self._laptop.classes.all():
            wanted = group.id == self._class_id or (self._laptop.class_folder and group.in_sight)
            if bool(wanted) != bool(group.in_sight):
                self._laptop.classes.change(group.id, in_sight=bool(wanted))

    def tick(self) -> None:
        laptop = self._laptop
        if not self._has_sent_stamps:  # a desk that was restored catches up from these
            for signed in laptop.class_state.signed(self._class_id).values():
                self._send(wrap_message(signed))
        playing = {each.id for each in laptop.playing if each.class_id == self._class_id}
        if self._edition != laptop.database.edition or playing != self._profiles.keys():
            self._edition = laptop.database.edition
            self._follow(playing)
            self._schedule_results()
        status = self._folder_worker.current_status()
        if status and status != self._status and status.class_id == self._class_id:
            self._status = status
            self._send(wrap_message(status))
        ready = [stamp for stamp, due in self._due.items() if due <= monotonic()]
        # The first, even if empty, is the laptop's whole account of what was played while away.
        if ready or not self._has_sent_stamps:
            self._has_sent_stamps = True
            self._offered.update(ready)
            for each in ready:
                self._latest.pop(each[:2], None)
            self._due = {k: due for k, due in self._due.items() if k not in self._offered}
            self._send(ResultStamps(tuple((each.pupil, each.key, each.revision) for each in ready)))

    def _follow(self, playing: set[str]) -> None:
        for id in playing - self._profiles.keys():
            stamps = (each for each in self._laptop.results.stamps() if each.pupil == id)
            self._send(SignedIn(id, tuple((each.key, each.revision) for each in stamps)))
        profiles = {id: outbox.profile_of(self._laptop, id) for id in (*self._profiles, *playing)}
        for id, profile in profiles.items():
            if profile.settings and profile != self._profiles.get(id):
                self._send(wrap_message(profile))
        self._profiles = {id: profiles[id] for id in playing}

    def _schedule_results(self) -> None:
        results, due = self._laptop.results, {}
        pupils = {e.id for e in self._laptop.pupils.everyone() if e.class_id == self._class_id}
        for stamp in results.stamps(played_here=True):
            if stamp.pupil in pupils and stamp not in self._offered:
                in_play = stamp.pupil in self._profiles and not self._is_finished(stamp)
                latest = self._latest.setdefault(stamp[:2], monotonic() + INTERVAL_SECONDS)
                rested = self._due.get(stamp, monotonic() + _RESTING_SECONDS)
                due[stamp] = min(rested, latest) if in_play else 0
        self._due = due

    def _is_finished(self, stamp: Stamp) -> bool:
        result = self._laptop.results.find(stamp.pupil, stamp.key)
        return bool(result and result.finished)
