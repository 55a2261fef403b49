"""Edits what Briscola's cards are worth."""

from functools import partial

from cardtable.art.box import Box
from cardtable.engine.cards import Card
from cardtable.games.briscola.points import (
    MOST_POINTS,
    VALUES,
    CardPoints,
    points_by_value,
    with_points,
)
from cardtable.games.option_editor import OptionEditor
from cardtable.games.tricks.table_heaps import WorthBadge
from cardtable.stage.looks import CardLook, Glow, Style
from cardtable.stage.sheet import Sheet
from cardtable.words import msg, nmsg


class CardPointsEditor(OptionEditor):
    option = CardPoints
    title = msg("Tap a number, then its points")
    size = (980, 560)
    _value = VALUES[-1]

    def fill(self, sheet: Sheet, body: Box) -> None:
        table = self.current().options["card_points"]
        worths = points_by_value(table)
        cards, body = body.cut_top(130, 22)
        for value, box in zip(VALUES, cards.packed(1, len(VALUES), 10), strict=True):
            glow = Glow.CHOSEN if value == self._value else Glow.NONE
            badge = WorthBadge(worths[value]) if worths[value] else None
            look = CardLook(Card(value, "p"), glow, digits=True, badge=badge)
            sheet.put(f"value:{value}", box, look)
            name = msg("{card}, which counts {worth}", card=value, worth=worths[value])
            sheet.target(f"value:{value}", box, name, partial(setattr, self, "_value", value))
        foot, body = body.cut_bottom(54, 18)
        sheet.unmirrored += cards, body
        for points, box in enumerate(body.at_most(760, 220).grid(3, (MOST_POINTS + 1) // 3, 8)):
            chosen = points == worths[self._value]
            sheet.button(
                f"points:{points}",
                box,
                str(points),
                partial(self._set, with_points(table, self._value, points)),
                style=Style.MAIN if chosen else Style.PALE,
                size=28,
                chosen=chosen,
                name=nmsg("{n} point", "{n} points", n=points),
            )
        usual, done = foot.line(2, 320, 12)
        reset = partial(self._set, {}) if table else None
        sheet.button("usual", usual, msg("5 to 10, as usual"), reset, icon="undo", style=Style.PALE)
        sheet.button("done", done, msg("Done"), self.close, icon="check", style=Style.MAIN)

    def _set(self, table: dict[str, int]) -> None:
        """The table would count for nothing without points."""
        self.change({"card_points": table, "points": True})
