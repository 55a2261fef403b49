"""Shows the tables that have a spare seat, or this laptop's own table as it fills."""

from collections.abc import Sequence
from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table
from cardtable.art.box import Box
from cardtable.art.scenes import RIM, scene_of
from cardtable.games import GAMES
from cardtable.play.players import Player
from cardtable.room.client import ConnectionState, RoomClient
from cardtable.room.messages import Listing, Person
from cardtable.school.child.players import names_here
from cardtable.stage.looks import (
    LANDSCAPE,
    Button,
    Look,
    Panel,
    Style,
    avatar,
    backdrop,
    character,
    icon,
    tile,
)
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager, Words, tool
from cardtable.ui.family.all_games import AllGames
from cardtable.ui.landscape_page import CARD, PILL, put_disc
from cardtable.ui.room.game_choice import GameChoice
from cardtable.ui.room.open_or_join import OpenOrJoin
from cardtable.ui.room.page import RoomScreen
from cardtable.ui.room.pictures import put_notice
from cardtable.ui.room.server_page import ServerPage
from cardtable.ui.room.session import RoomSession
from cardtable.ui.screens.gate import behind_gate
from cardtable.ui.screens.sign_in import WhoIsPlaying
from cardtable.words import all_of, msg

_TABLES_A_PAGE, _MOST_FACES = 3, 8
# How far below the top of the page a gathering table's rim begins.
_EDGE = 290


class LobbyPage(RoomScreen):
    def __init__(self, session: RoomSession) -> None:
        super().__init__(session)
        self._pager = Pager()

    @property
    def _mine(self) -> Listing | None:
        client = self.session.client
        tables = client.lobby.tables if client and client.state is ConnectionState.IN else ()
        return next((each for each in tables if client and each.id == client.lobby.mine), None)

    @property
    def title(self) -> Words:
        return GAMES[self._mine.choice.game].about.title if self._mine else msg("Play together")

    @property
    def scenery(self) -> Look:
        if not self._mine:
            return LANDSCAPE
        return backdrop(scene_of(GAMES[self._mine.choice.game]), self.window.sheet.area.y + _EDGE)

    def shown(self) -> None:
        super().shown()
        self.window.unlocked = False

    def back(self) -> None:
        if self._mine and self.session.client:
            self.session.client.stand()
        else:
            self.window.go_home()

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        window, client = self.window, self.session.client
        if self._mine:
            return bar
        button = partial(tool, sheet, style=Style.PAPER)
        grown_up = partial(behind_gate, window, self._show_room)
        bar = button("room", bar, msg("Room"), "lock", grown_up, width=160)
        if not self.laptop.lesson:
            alone = lambda: window.go_home(AllGames(window, together=True))  # noqa: E731
            bar = button("one-laptop", bar, msg("On one laptop"), "laptop", alone, width=240)
        tables = client.lobby.tables if client and client.lobby.children_choose else ()
        coming = max(1, len(client.children)) if client else 1
        free = [each for each in tables if each.spare_seats >= coming]
        self._page = self._pager.slice(free, _TABLES_A_PAGE)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def _show_room(self) -> None:
        session, window = self.session, self.window
        if session.server:
            window.push(ServerPage(session, session.server))
        else:
            window.push(OpenOrJoin(session, partial(window.go_home, self)))

    def fill(self, sheet: Sheet, body: Box) -> None:
        client, notice = self.session.client, body.centred(780, 180)
        if not client or client.state is not ConnectionState.IN:
            trouble = self.session.overview.trouble or (client and client.trouble)
            put_notice(sheet, notice, trouble.words if trouble else msg("Joining…"), "clock")
        elif self._mine:
            self._put_waiting_table(sheet, body, client, self._mine)
        else:
            foot, body = body.cut_bottom(66, 16)
            self._put_people(sheet, foot, client)
            if not client.children:
                put_notice(sheet, notice, msg("Who is playing?"), "person", Mood.CALM)
                sheet.suggested = "who"
            elif client.lobby.children_choose:
                self._put_tables(sheet, body, client)
            else:
                words = msg("Your teacher will give you a seat.")
                put_notice(sheet, notice, words, "desk", Mood.CALM)
        if self.window.top is self:
            self.hand.put(sheet)

    def _put_tables(self, sheet: Sheet, body: Box, client: RoomClient) -> None:
        *boxes, new = body.at_most(body.w, 350).line(len(self._page) + 1, 340, 14)
        for at, (table, box) in enumerate(zip(self._page, boxes, strict=True)):
            self._put_table(sheet, f"table:{table.id}", box, table)
            who = all_of(each.called for each in table.people)
            title = GAMES[table.choice.game].about.title
            name = msg("Play {game} with {who}", game=title, who=who)
            sheet.target(f"table:{table.id}", box, name, partial(client.sit, table.id))
            if at == 0:
                sheet.suggested, sheet.caption = f"table:{table.id}", str(name)
        text = msg("Choose a game.")
        sheet.put("new", new, CARD)
        words, mark = new.inset(20).cut_bottom(76, 6)
        put_disc(sheet, "new", mark.at_most(190, 190).fit(), "cards", theme.GOOD)
        sheet.label("new:words", words, text, 30, theme.INK)
        sheet.target("new", new, text, lambda: self.window.push(GameChoice(self.session, client)))
        if not self._page:
            sheet.suggested, sheet.caption = "new", str(text)

    def _put_table(self, sheet: Sheet, id: str, box: Box, table: Listing) -> None:
        kind = GAMES[table.choice.game]
        sheet.put(id, box, CARD, pulse=Pulse(Motion.HOP))
        seats, upper = box.inset(9).cut_bottom(72, 2)
        title, picture = upper.cut_bottom(48, 2)
        sheet.put(f"{id}:picture", picture, tile(scene_of(kind), 18))
        sheet.label(f"{id}:title", title, kind.about.title, 28, theme.INK)
        for at, seat in enumerate(seats.packed(1, table.choice.seats, 6, 1)):
            if at < len(table.people):
                sheet.put(f"{id}:{at}", seat, avatar(table.people[at].animal, 0, Mood.PLEASED))
            else:
                put_disc(sheet, f"{id}:{at}", seat, "plus", theme.GOOD)

    def _put_people(self, sheet: Sheet, foot: Box, client: RoomClient) -> None:
        """Who is at this laptop, and who else is waiting."""
        button, two = partial(tool, sheet, style=Style.PAPER), len(client.children) > 1
        text, mark = msg("Two at this laptop"), "box-ticked" if two else "box"
        box, foot = foot.cut_right(250, 8)
        flip = self._play_singly if two else self._bring_a_friend
        sheet.button("two", box, text, flip, icon=mark, style=Style.PAPER, chosen=two)
        if self.laptop.pupils.all() or not client.children:
            ask = lambda: self.window.push(WhoIsPlaying(self.window))  # noqa: E731
            foot = button("who", foot, msg("Who is playing?"), "person", ask, width=230)
        people = self._with_own_names(client, client.lobby.standing[:_MOST_FACES])
        if people:
            tray = foot.cut_left(min(foot.w, 62 * len(people) + 8))[0]
            sheet.put("company", tray, PILL)
            for at, place in enumerate(tray.inset(6).columns(len(people), 4)):
                look, name = avatar(people[at].animal, 0, Mood.PLEASED), people[at].called
                sheet.put(f"company:{at}", place.fit(), look, name=name, pulse=Pulse(Motion.HOP))

    def _with_own_names(self, client: RoomClient, people: Sequence[Person]) -> list[Person]:
        """A family's room lists animals alone, but this laptop knows its own children."""
        names, named = names_here(self.laptop, self.laptop.playing), list(people)
        for child in client.children:
            if child.pupil in names and (nameless := Person(child.animal)) in named:
                named[named.index(nameless)] = Person(child.animal, names[child.pupil])
        return named

    def _bring_a_friend(self) -> None:
        welcome = partial(setattr, self.session, "with_friend", True)
        if self.laptop.pupils.all():
            self.window.push(WhoIsPlaying(self.window, then=welcome, together=True))
        else:
            welcome()

    def _play_singly(self) -> None:
        self.session.with_friend = False
        self.window.sign_in(self.laptop.playing[:1])

    def _put_waiting_table(
        self, sheet: Sheet, body: Box, client: RoomClient, table: Listing
    ) -> None:
        edge, people = sheet.area.y + _EDGE, self._with_own_names(client, table.people)
        for at, column in enumerate(body.line(table.choice.seats, 260)):
            side, plate = min(190, column.w), Box(column.x + 8, edge + RIM + 14, column.w - 16, 42)
            if at < len(people):
                look = character(people[at].animal, 0, Mood.PLEASED)
                seat = behind_table(column.cx, edge + 4, side)
                sheet.put(f"seat:{at}", seat, look, pulse=Pulse(Motion.HOP))
                sheet.label(f"name:{at}", plate, people[at].called, 22, theme.INK, backing=PILL)
            else:
                spare = Box.around(column.cx, edge - side * 0.36, side * 0.62, side * 0.62)
                disc = Panel(theme.PAPER, 99, raised=True)
                sheet.put(f"spare:{at}", spare, disc, name=msg("A spare seat"))
                sheet.put(f"spare:{at}:mark", spare.inset(side * 0.1), icon("question", theme.BLUE))
        button, cloth = body.cut_bottom(96, 14)
        words = msg("Waiting for a friend to sit down.")
        sheet.caption, sheet.for_reader = str(words), str(all_of(each.called for each in people))
        sheet.label("waiting", cloth.cut_bottom(56)[0], words, 30)
        start, text = button.centred(460, 76), msg("Start with the computer")
        sheet.put("start", start, Button(style=Style.PAPER))
        face, label = start.inset(12, 8).cut_left(60, 8)
        sheet.put("start:face", face, avatar(Player(kind=table.choice.computer).avatar))
        sheet.label("start:words", label, text, 24, theme.INK)
        sheet.target("start", start, text, client.start)
