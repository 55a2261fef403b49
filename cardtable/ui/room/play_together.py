"""Adds the A laptop each button to the first pages of Play together."""

from cardtable.art.box import Box
from cardtable.stage.sheet import Sheet
from cardtable.ui.family.all_games import AllGames
from cardtable.ui.room.navigation import put_room_button
from cardtable.ui.screens.sign_in import WhoIsPlaying


class WhoPlaysTogether(WhoIsPlaying):
    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        return super().fill_bar(sheet, put_room_button(sheet, bar, self.window))


class GamesToPlayTogether(AllGames):
    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        return super().fill_bar(sheet, put_room_button(sheet, bar, self.window))
