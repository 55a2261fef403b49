"""Shows the menu, over Home or over a table."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.record import SUFFIX, Record
from cardtable.school import inventions, lessons
from cardtable.stage.looks import Button, Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.files import choose_file, save_file
from cardtable.ui.landscape_page import PURPLE, RED, put_disc
from cardtable.ui.screen import Popup
from cardtable.ui.screens.about import AboutPage
from cardtable.ui.screens.gate import behind_gate
from cardtable.ui.screens.settings import SettingsScreen
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

_COLOURS = (theme.BLUE, theme.GOOD, PURPLE, theme.AMBER, RED, theme.NAVY)


class Menu(Popup):
    def __init__(
        self,
        window: Window,
        record: Callable[[], Record] | None = None,
        room: Action | None = None,
        join_class: Action | None = None,
    ) -> None:
        """`record` gives the game at the table, if there is one. `room` leads to the room."""
        super().__init__(window, msg("Menu"), (760, 400))
        self._record, self._room, self._join_class = record, room, join_class

    def fill(self, sheet: Sheet, body: Box) -> None:
        window = self.window
        items: dict[str, tuple[Msg, Action]] = {
            "sliders": (msg("Settings"), lambda: window.replace(SettingsScreen(window)))
        }
        if not self.laptop.admin.kiosk:
            items["fullscreen"] = (msg("Full screen"), window.toggle_full_screen)
        if self._record:
            items["save"] = (msg("Save to a file"), partial(behind_gate, window, self._save))
        items["open"] = (msg("Open a file"), partial(behind_gate, window, self._open))
        if self._room:
            items["laptop"] = (msg("Room"), self._room)
        if self._join_class:
            items["teach"] = (msg("Join my class"), self._join_class)
        items["info"] = (msg("About"), lambda: window.replace(AboutPage(window)))
        if self._record:
            items["home"] = (msg("Home"), window.go_home)
        elif self.laptop.admin.kiosk:
            items["lock"] = (
                msg("Quit"),
                partial(behind_gate, window, window.close, shows_nothing=True),
            )
        else:
            items["end-turn"] = (msg("Quit"), window.close)
        boxes = body.grid(2, 3 if len(items) <= len(_COLOURS) else 4, 14)
        places = zip(items.items(), boxes, cycle(_COLOURS), strict=False)
        for (key, (text, action)), box, colour in places:
            id = f"menu:{key}"
            sheet.put(id, box, Button(style=Style.PALE))
            words, disc = box.inset(10).cut_bottom(48, 2)
            put_disc(sheet, id, disc.fit(), key, colour)
            sheet.label(f"{id}:words", words, text, 22, theme.INK)
            sheet.target(id, box, text, action)

    def _save(self) -> None:
        assert self._record
        record = self._record()
        save_file(self.window, record.game, SUFFIX, record.to_json().encode)
        self.window.unlocked = False

    def _open(self) -> None:
        self.window.unlocked = False
        if path := choose_file(
            self.window, msg("Open a file"), f"*{SUFFIX} *{lessons.SUFFIX} *{inventions.SUFFIX}"
        ):
            self.window.screens[0].open_file(path)
