"""Says, on the table's rim, that the cards were chosen and not honestly shuffled."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.play.chosen_deal import MY_DECK
from cardtable.stage.looks import Panel
from cardtable.stage.sheet import Sheet
from cardtable.table.seat_layout import SeatLayout
from cardtable.words import msg


def put_chosen_deal(sheet: Sheet, places: SeatLayout, chosen_for: str) -> None:
    """Only games for two are chosen, so the rim is free between their name plates."""
    text = msg("Cards picked for you") if chosen_for == MY_DECK else msg("Shuffle picked for you")
    box = Box.around(places.cloth.cx, places.edge + 12, 240, 24)
    sheet.label("chosen-deal", box, text, 15, theme.INK, backing=Panel(theme.PAPER, 12))
