"""Lists the invented games, which can be played, changed, printed, sent or deleted."""

from functools import partial

from cardtable.art.box import Box
from cardtable.school.child.offers import Offer, inventions
from cardtable.school.inventions import SUFFIX, delete_invention, invention_file
from cardtable.school.lessons import Activity
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Reply, Sheet
from cardtable.ui.controls import Pager, tool
from cardtable.ui.lab.common import save_behind_gate
from cardtable.ui.lab.invent_game import InventGame, invent
from cardtable.ui.lab.invention_name import print_invention, what_is_new
from cardtable.ui.lab.saved_list import ON_A_PAGE, SavedItem, put_saved_items
from cardtable.ui.landscape_page import LandscapePage
from cardtable.ui.prompt import Prompt
from cardtable.ui.screens.game_page import GamePage
from cardtable.ui.tiles import scene_for
from cardtable.ui.window import Window
from cardtable.words import Msg, msg


class Inventions(LandscapePage):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._pager = Pager()

    @property
    def title(self) -> Msg:
        return msg("Our games")

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._shown = self._pager.slice(inventions(self.laptop)[::-1], ON_A_PAGE)
        start, text = partial(invent, self.window), msg("Invent a game")
        bar = tool(sheet, "invent", bar, text, "hint", start, width=220, style=Style.MAIN)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        empty = msg("The games that you invent are kept here.")
        put_saved_items(sheet, "invention", body, list(map(self._saved_item, self._shown)), empty)

    def _saved_item(self, kept: Activity) -> SavedItem:
        window, offer = self.window, Offer(type(kept.game), kept)
        send = partial(save_behind_gate, window, kept.title, SUFFIX, partial(invention_file, kept))
        buttons = {
            "delete": Reply(msg("Delete"), "trash", partial(self._ask_to_delete, kept)),
            "file": Reply(msg("Save as a file"), "save", send),
            "print": Reply(msg("Rule sheet"), "print", partial(print_invention, window, kept)),
            "change": Reply(
                msg("Change this game"),
                "pencil",
                lambda: window.push(InventGame(window, kept.game, kept)),
            ),
            "play": Reply(msg("Play"), "play", lambda: window.push(GamePage(window, offer))),
        }
        return SavedItem(scene_for(offer), kept.title, what_is_new(kept.game), buttons)

    def _ask_to_delete(self, kept: Activity) -> None:
        replies = [
            Reply(msg("Keep it"), "heart"),
            Reply(msg("Delete"), "trash", partial(delete_invention, self.laptop, kept.name)),
        ]
        text = msg("Delete “{name}”?", name=kept.title)
        self.window.push(Prompt(self.window, text, replies, "trash"))
