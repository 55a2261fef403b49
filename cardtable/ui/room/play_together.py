"""Play together on one laptop, whose first page offers a laptop each instead."""

from cardtable.art.box import Box
from cardtable.stage.sheet import Sheet
from cardtable.ui.family.all_games import AllGames
from cardtable.ui.room.navigation import put_way_in
from cardtable.ui.screens.sign_in import WhoIsPlaying


class WhichTwo(WhoIsPlaying):
    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        return super().fill_bar(sheet, put_way_in(sheet, bar, self.window))


class GamesForTwo(AllGames):
    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        return super().fill_bar(sheet, put_way_in(sheet, bar, self.window))
