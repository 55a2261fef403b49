"""Shows a grown-up the pictures and the laptops of the room that they opened."""

from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.room.members import OWN
from cardtable.room.server import RoomServer
from cardtable.room.server_connections import JoinedLaptop
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Reply, Sheet
from cardtable.ui.controls import Pager, tool
from cardtable.ui.landscape_page import CARD, PILL
from cardtable.ui.prompt import Prompt
from cardtable.ui.room.page import RoomScreen
from cardtable.ui.room.pictures import in_words, put_code, put_laptop, put_notice
from cardtable.ui.room.session import RoomSession
from cardtable.words import msg, nmsg

_LAPTOPS_A_PAGE = 5


class ServerPage(RoomScreen):
    title = msg("Your room")

    def __init__(self, session: RoomSession, server: RoomServer) -> None:
        super().__init__(session)
        self._server, self._pager = server, Pager()
        self._arrivals = len(server.overview.laptops) or 1

    def closed(self) -> None:
        self._server.let_in(False)  # nobody would see who came

    def follow(self) -> None:
        before, self._arrivals = self._arrivals, len(self._server.overview.laptops) or 1
        if self._arrivals > before:
            self._pager.page = (self._arrivals - 1) // _LAPTOPS_A_PAGE
            self.window.play_sound("sticker")

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._page = self._pager.slice(self._server.overview.laptops, _LAPTOPS_A_PAGE)
        if self._server.overview.addresses:
            text, ask = msg("Close the room"), self._ask_to_close
            bar = tool(sheet, "close-room", bar, text, "close", ask, width=250, style=Style.PAPER)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def back(self) -> None:
        if self._server.overview.trouble and not self._server.overview.addresses:
            self._close()
        else:
            super().back()

    def fill(self, sheet: Sheet, body: Box) -> None:
        overview = self._server.overview
        if not overview.addresses:
            no_network = msg("This laptop is on no network. Turn on its wifi.")
            waiting = no_network if overview.laptops else msg("Opening the room…")
            words = overview.trouble.words if overview.trouble else waiting
            put_notice(sheet, body.centred(760, 190), words, "clock", Mood.CALM)
            return
        foot, body = body.cut_bottom(62, 14)
        join_code, laptops = body.cut_top(body.h * 0.53, 14)
        self._put_code(sheet, join_code)
        for member, box in zip(self._page, laptops.line(len(self._page), 230, 12), strict=True):
            self._put_member(sheet, box, member)
        play, foot = foot.cut_right(220, 14)
        sheet.button("go", play, msg("Play"), self.back, icon="play", style=Style.MAIN, size=24)
        sheet.suggested = "go"
        words = msg(
            "If the other laptop cannot find this room, type this address there: {address}",
            address=list(overview.addresses),
        )
        sheet.label("address", foot, words, 18, theme.INK, bold=False, backing=PILL)

    def _put_code(self, sheet: Sheet, box: Box) -> None:
        overview = self._server.overview
        sheet.put("door", box, CARD)
        heading, row = box.inset(20, 14).cut_top(56, 8)
        if overview.code:
            words = msg("On the other laptop, choose Join a room and tap these pictures.")
            name, renew = msg("New pictures"), self._server.let_in
            heading = tool(sheet, "let-in", heading, name, "again", renew, style=Style.PALE)
            put_code(sheet, row, overview.code)
            joined = nmsg(
                "{n} laptop has joined.", "{n} laptops have joined.", n=len(overview.laptops) - 1
            )
            sheet.for_reader = f"{joined} {in_words(overview.code)}"
        else:
            shut = msg("Laptops that have joined come back by themselves.")
            words = overview.trouble.words if overview.trouble else shut
            text, button = msg("Let a laptop in"), row.centred(380, 84)
            let_in = self._server.let_in
            sheet.button("let-in", button, text, let_in, icon="plus", style=Style.SKY, size=26)
        sheet.label("door:words", heading, words, 24, theme.INK)
        sheet.caption = str(words)

    def _put_member(self, sheet: Sheet, box: Box, member: JoinedLaptop) -> None:
        id, is_own = f"laptop:{member.id}", member.id == OWN
        name = str(msg("This laptop")) if is_own else member.name
        sheet.put(id, box, CARD)
        words, picture = box.inset(10).cut_bottom(48, 6)
        animals = [each.animal for each in member.children if member.here]
        put_laptop(sheet, id, picture, animals, "check" if member.here else "clock")
        if not is_own:
            text, ask = msg("Remove {name}", name=name), partial(self._ask_to_remove, member)
            words = tool(sheet, f"{id}:remove", words, text, "trash", ask, style=Style.PALE)
        shown = name if member.here or is_own else msg("{name} (away)", name=name)
        sheet.label(f"{id}:name", words, shown, 19, theme.INK)

    def _ask_to_remove(self, member: JoinedLaptop) -> None:
        text = msg("Remove {name}? It will need new pictures to join again.", name=member.name)
        remove = Reply(msg("Remove"), "trash", partial(self._server.remove, member.id))
        self.window.push(
            Prompt(self.window, text, [Reply(msg("Cancel"), "back"), remove], "laptop")
        )

    def _ask_to_close(self) -> None:
        text = msg("Close the room? Its laptops are remembered, and its games wait for an hour.")
        close = Reply(msg("Close the room"), "close", self._close)
        self.window.push(Prompt(self.window, text, [Reply(msg("Cancel"), "back"), close], "laptop"))

    def _close(self) -> None:
        self.session.leave()
        self.window.go_home()
