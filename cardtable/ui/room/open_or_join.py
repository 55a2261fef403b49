"""Lets a grown-up choose between opening a room and joining one."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Action, Reply, Sheet
from cardtable.ui.controls import tool
from cardtable.ui.landscape_page import CARD, PILL
from cardtable.ui.prompt import Prompt
from cardtable.ui.room.join_page import JoinPage
from cardtable.ui.room.page import RoomScreen
from cardtable.ui.room.pictures import put_laptop
from cardtable.ui.room.server_page import ServerPage
from cardtable.ui.room.session import RoomSession
from cardtable.words import msg


class OpenOrJoin(RoomScreen):
    title = msg("A laptop each")

    def __init__(self, session: RoomSession, show_lobby: Action) -> None:
        super().__init__(session)
        self._show_lobby = show_lobby

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        if not self.session.belongs:
            return bar
        text, ask = msg("Leave the room"), self._ask_to_leave
        return tool(sheet, "leave-room", bar, text, "close", ask, width=260, style=Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        note, body = body.cut_bottom(52, 16)
        words = msg("The laptops must be on the same wifi. Nothing goes to the internet.")
        sheet.label("note", note.at_most(860, 52), words, 20, theme.INK, bold=False, backing=PILL)
        ways = (
            ("open", "fox", msg("Open a room"), msg("On the first laptop"), self._open),
            ("join", "rabbit", msg("Join a room"), msg("On each of the others"), self._join),
        )
        boxes = body.at_most(body.w, 400).line(2, 420, 24)
        for (id, animal, title, where, action), box in zip(ways, boxes, strict=True):
            sheet.put(id, box, CARD)
            foot, picture = box.inset(22).cut_bottom(92, 12)
            put_laptop(sheet, id, picture, [animal])
            upper, lower = foot.cut_top(54)
            sheet.label(f"{id}:title", upper, title, 36, theme.INK)
            sheet.label(f"{id}:where", lower, where, 21, theme.MUTED, bold=False)
            sheet.target(id, box, msg("{option}: {value}", option=title, value=where), action)
        sheet.suggested = "open"

    def _open(self) -> None:
        server = self.session.open_room()
        server.let_in()
        self._show_lobby()
        self.window.push(ServerPage(self.session, server))

    def _join(self) -> None:
        self.window.push(JoinPage(self.session, self._show_lobby))

    def _ask_to_leave(self) -> None:
        text = msg("Leave the room? This laptop will need the room's pictures to join again.")
        replies = [Reply(msg("Cancel"), "back"), Reply(msg("Leave the room"), "close", self._leave)]
        self.window.push(Prompt(self.window, text, replies, "laptop"))

    def _leave(self) -> None:
        self.session.leave()
        self.window.go_home()
