"""Lists all games, the youngest first, with the rule lab and the games invented there."""

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.scenes import Prop, Scene, TileItem
from cardtable.school.child.offers import Offer, offers
from cardtable.school.child.rewards import rewards_of
from cardtable.stage.looks import Panel, Style
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager
from cardtable.ui.family.game_tiles import put_game, put_meet
from cardtable.ui.landscape_page import LandscapePage
from cardtable.ui.tiles import put_bookmark, put_tile
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

_ROWS, _COLUMNS = 3, 5


class _LabScene(Scene):
    sky = ("#9fe3dc", "#effcf7")
    props = (Prop("stickers/rocket", 0, 70, 30), Prop("stars", -110, 80, 26))
    cast = (("tinker", Mood.PLEASED), ("koala", Mood.THINKING))
    tile_items = (TileItem("back", -16, tilt=-8), TileItem("?", 20, 76, 6, 28))


class AllGames(LandscapePage):
    def __init__(self, window: Window, together: bool = False) -> None:
        super().__init__(window)
        self._together, self._pager = together, Pager()
        self._rewards = rewards_of(self.laptop)

    @property
    def title(self) -> Msg:
        return msg("Play together") if self._together else msg("All games")

    def shown(self) -> None:
        tiles: dict[str, Offer | None] = {} if self._together else {"meet": None}
        invented = [offer for offer in offers(self.laptop) if offer.activity]
        tiles |= {offer.kind.name: offer for offer in offers(self.laptop) if not offer.activity}
        tiles |= {} if self._together else {"lab": None}
        tiles |= {f"{offer.kind.name}:{at}": offer for at, offer in enumerate(invented)}
        self._unfinished = {each.record.game for each in self.laptop.games.unfinished()}
        self._tiles = list(tiles.items())

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._page = self._pager.slice(self._tiles, _ROWS * _COLUMNS)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        columns = _COLUMNS - (len(self._tiles) <= _ROWS * (_COLUMNS - 1))
        for (id, offer), box in zip(self._page, body.grid(_ROWS, columns, 12), strict=False):
            if offer:
                stars = 0 if offer.activity else sum(self._rewards.ladder(offer.kind.name))
                put_game(sheet, self.window, id, box, offer, stars, self._together)
                if offer.kind.name in self._unfinished and not offer.activity:
                    put_bookmark(sheet, id, box)
                place, age = Box(box.x + 12, box.y + 12, 40, 26), f"{offer.kind.about.from_age}+"
                sheet.label(f"{id}:age", place, age, 16, backing=Panel(theme.NAVY))
            elif id == "meet":
                put_meet(sheet, self.window, box)
            else:
                put_tile(sheet, id, box, _LabScene, msg("Rule lab"), self._open_lab)
        sheet.caption = str(msg("Choose a game."))

    def _open_lab(self) -> None:
        from cardtable.ui.lab.start_page import LabStartPage  # loaded late, for a quick start

        self.window.push(LabStartPage(self.window))
