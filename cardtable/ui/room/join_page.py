"""Lets a laptop find a room and join it by tapping its pictures."""

from collections.abc import Sequence
from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.play.players import ANIMALS
from cardtable.room.client import ConnectionState
from cardtable.room.discovery import FoundRoom
from cardtable.room.errors import Refused, Trouble
from cardtable.room.join_code import CODE_LENGTH, PICTURES
from cardtable.room.network import parse_address
from cardtable.stage.looks import Button, Style, avatar
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.controls import Pager, tool
from cardtable.ui.landscape_page import CARD
from cardtable.ui.room.page import RoomScreen
from cardtable.ui.room.pictures import in_words, put_code, put_laptop, put_notice
from cardtable.ui.room.session import RoomSession
from cardtable.ui.screens.text_prompt import TextPrompt
from cardtable.words import Msg, msg

_ROOMS_A_PAGE = 4


class JoinPage(RoomScreen):
    def __init__(self, session: RoomSession, joined: Action) -> None:
        super().__init__(session)
        self._joined, self._client, self._pager = joined, session.become_client(), Pager()
        # The room that has been chosen, and the pictures so far.
        self._address = self._name = ""
        self._code: list[str] = []
        self._refusal: Msg | None = None
        self._picks_for_itself, self._has_joined_class = True, False
        self._client.look()

    @property
    def title(self) -> Msg | str:
        return self._name or msg("Join a room")

    def closed(self) -> None:
        if self._client.state is not ConnectionState.IN:
            self._client.stop()
            self.session.come_back()  # to any room that it was in before

    def back(self) -> None:
        if self._has_joined_class:
            self._go_on()
        elif self._address and not (self._picks_for_itself and len(self._client.found) == 1):
            self._choose("", "")
            self._client.look()
        else:
            super().back()

    def follow(self) -> None:
        client = self._client
        if self._has_joined_class:
            return
        if client.state is ConnectionState.IN:
            self.window.play_sound("cheer")
            # A family's laptop sees the lobby next. A class's goes Home, where no room shows.
            self._name, self._has_joined_class = client.name, bool(client.class_id)
            if not self._has_joined_class:
                self._joined()
        elif client.state is ConnectionState.OUT and client.trouble and self._is_whole:
            self._refuse(client.trouble.words)
        elif self._picks_for_itself and not self._address:
            match client.found:
                case [room] if room.letting_in:
                    self._address, self._name = room.address, room.name

    @property
    def _is_whole(self) -> bool:
        return len(self._code) == CODE_LENGTH

    def _refuse(self, words: Msg) -> None:
        self._refusal, self._code = words, []
        self.window.play_sound("oops")

    def _go_on(self) -> None:
        self._joined()
        self.window.classroom.announce()  # the class has waited for the gate to be shut

    def _choose(self, address: str, name: str) -> None:
        self._address, self._name, self._code, self._refusal = address, name, [], None
        self._picks_for_itself = False

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        if self._has_joined_class:
            return bar
        text, words = (
            msg("Type an address"),
            msg("The laptop that opened the room shows its address."),
        )
        ask = TextPrompt(self.window, "address", text, words, self._choose_typed, _address_fault)
        show = partial(self.window.push, ask)
        bar = tool(sheet, "by-address", bar, text, "pencil", show, width=260, style=Style.PAPER)
        self._page = self._pager.slice(self._listed_rooms, _ROOMS_A_PAGE)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    @property
    def _listed_rooms(self) -> Sequence[FoundRoom]:
        return () if self._address else self._client.found

    def _choose_typed(self, address: str) -> None:
        self._client.stop()
        self._choose(address, address)

    def fill(self, sheet: Sheet, body: Box) -> None:
        if self._has_joined_class:
            self._put_welcome(sheet, body)
        elif self._address:
            self._put_pad(sheet, body)
        elif self._page:
            self._put_rooms(sheet, body)
        else:
            trouble = self._client.trouble
            words = trouble.words if trouble else msg("Looking for a room…")
            put_notice(sheet, body.centred(800, 200), words, "eye")

    def _put_welcome(self, sheet: Sheet, body: Box) -> None:
        box = body.centred(700, 190).moved(0, -20)
        words = msg("This laptop has joined {name}.", name=self._name)
        put_notice(sheet, box, words, "check", Mood.CHEERING)
        button, text = Box(box.cx - 130, box.bottom + 24, 260, 76), msg("OK")
        sheet.button("go", button, text, self._go_on, icon="check", style=Style.MAIN, size=28)
        sheet.suggested = "go"

    def _put_rooms(self, sheet: Sheet, body: Box) -> None:
        boxes = body.at_most(body.w, 300).line(len(self._page), 320, 14)
        for at, (room, box) in enumerate(zip(self._page, boxes, strict=True)):
            id = f"room:{at}"
            sheet.put(id, box, CARD)
            words, picture = box.inset(16).cut_bottom(100, 8)
            put_laptop(sheet, id, picture, (), "friend" if room.letting_in else "lock")
            name, note = words.cut_top(44)
            sheet.label(f"{id}:name", name, room.name, 26, theme.INK)
            state = msg("Join this room") if room.letting_in else Trouble.NOT_LETTING_IN.words
            sheet.label(f"{id}:state", note, state, 17, theme.MUTED, bold=False)
            if room.letting_in:
                called = msg("{option}: {value}", option=state, value=room.name)
                sheet.target(id, box, called, partial(self._choose, room.address, room.name))
                sheet.suggested = sheet.suggested or id

    def _instruction(self) -> Msg:
        return msg("Joining…") if self._is_whole else msg("Tap the pictures that the room shows.")

    def _put_pad(self, sheet: Sheet, body: Box) -> None:
        card, pad = body.cut_top(body.h * 0.42, 16)
        sheet.put("door", card, CARD)
        heading, row = card.inset(20, 12).cut_top(62, 6)
        is_whole = self._is_whole
        words, ink = (
            self._refusal or self._instruction(),
            theme.ALERT if self._refusal else theme.INK,
        )
        sheet.label("door:words", heading, words, 24, ink)
        sheet.caption = str(words)
        sheet.unmirrored.append(row)  # the rubber stays at the code's end
        row = row.inset(100, 0)
        put_code(sheet, row, self._code)
        if self._code and not is_whole:
            sheet.for_reader = in_words(self._code)
            sheet.button(
                "rub-out",
                Box(row.right + 16, row.cy - 32, 80, 64),
                msg("Rub out"),
                self._code.pop,
                icon="rub-out",
                style=Style.PALE,
                wordless=True,
                keys=["Backspace"],
            )
        for animal, box in zip(PICTURES, pad.packed(2, len(PICTURES) // 2, 14, 1.08), strict=True):
            id = f"picture:{animal}"
            sheet.put(id, box, Button(style=Style.PAPER, enabled=not is_whole))
            sheet.put(f"{id}:face", box.inset(10).fit(), avatar(animal, 0, Mood.CALM))
            if not is_whole:
                sheet.target(id, box, ANIMALS[animal], partial(self._tap, animal))
                sheet.suggested = sheet.suggested or id  # where keys and a switch begin

    def _tap(self, animal: str) -> None:
        self._code.append(animal)
        self._refusal = None
        self.window.play_sound("tap")
        if self._is_whole:
            self._submit()

    def _submit(self) -> None:
        self._client.join(self._address, tuple(self._code))


def _address_fault(text: str) -> Msg | None:
    try:
        parse_address(text)
    except Refused as refusal:
        return refusal.trouble.words
    return None
