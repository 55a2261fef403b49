"""Lays out every pair of cards, and picks out those that make one number."""

from functools import partial
from itertools import product

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.operations import ADD
from cardtable.lab.pair_tables import PairTable
from cardtable.stage.looks import Panel, Style, rebus
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import choices
from cardtable.ui.lab.common import FOOT, put_advice
from cardtable.ui.landscape_page import CARD, LandscapePage
from cardtable.ui.window import Window
from cardtable.words import Msg, msg, nmsg

_MOST_CHOICES = 8


class WhyPage(LandscapePage):
    def __init__(self, window: Window, tables: list[PairTable]) -> None:
        super().__init__(window)
        self._tables = tables[:: -(-len(tables) // _MOST_CHOICES)]
        self._table = max(self._tables, key=lambda each: len(each.ways))

    @property
    def title(self) -> Msg:
        return msg("Why did that happen?")

    def fill(self, sheet: Sheet, body: Box) -> None:
        grid, side = body.cut_left(body.h + 20, 12)
        self._put_grid(sheet, grid)
        foot, side = side.cut_bottom(FOOT + 14, 10)
        put_advice(sheet, foot, msg("Which number has the most ways? What about three cards?"))
        if self._tables[1:]:
            row, side = side.cut_top(52, 10)
            named = {at: self._name(each) for at, each in enumerate(self._tables)}
            at = self._tables.index(self._table) if self._table in self._tables else -1
            choices(sheet, "rules", row, named, at, self._choose, style=Style.PAPER, size=26)
        self._put_ways(sheet, side)

    def _name(self, table: PairTable) -> Msg | str:
        are_sums = all(each.operation is ADD for each in self._tables)
        return str(table.result) if are_sums else table.operation.sign

    def _choose(self, at: int) -> None:
        self._table = self._tables[at]

    def _pick_out(self, result: int) -> None:
        self._table = self._table._replace(result=result)

    def _put_grid(self, sheet: Sheet, box: Box) -> None:
        table, size = self._table, len(self._table.values) + 1
        sheet.unmirrored.append(box)
        sheet.put("grid", box, CARD)
        places = box.inset(12).grid(size, size, 2)
        for pair, place in zip(product((None, *table.values), repeat=2), places, strict=True):
            id, (down, across) = "cell:{}:{}".format(*pair), pair
            if down is None or across is None:
                heading = next((str(e) for e in pair if e is not None), table.operation.sign)
                sheet.label(id, place, heading, 19, backing=Panel(theme.NAVY, 6))
            else:
                result = table.fact(down, across).result
                colour = theme.GOLD if result == table.result else theme.PALE
                sheet.label(id, place, str(result), 17, theme.INK, backing=Panel(colour, 6))
            del sheet.described[id]  # the list of ways says it

    def _put_ways(self, sheet: Sheet, box: Box) -> None:
        table, ways = self._table, self._table.ways
        sheet.put("ways", box, CARD)
        heading, room = box.inset(12, 10).cut_top(52, 8)
        results = sorted({table.fact(*pair).result for pair in product(table.values, repeat=2)})
        lower, heading = heading.cut_left(52, 8)
        higher, heading = heading.cut_right(52, 8)
        below = [each for each in reversed(results) if each < table.result]
        above = [each for each in results if each > table.result]
        for id, place, name, mark, others in (
            ("lower", lower, msg("Smaller number"), "back", below),
            ("higher", higher, msg("Larger number"), "next", above),
        ):
            go = partial(self._pick_out, others[0]) if others else None
            sheet.button(id, place, name, go, icon=mark, style=Style.PALE, wordless=True)
        count = nmsg(
            "Two cards make {result} in {n} way.",
            "Two cards make {result} in {n} ways.",
            n=len(ways),
            result=table.result,
        )
        sheet.label("ways:count", heading, count, 24, theme.INK)
        left, right = "sh" if min(table.values) else "br"  # only Oiler's suits have a zero
        across = 2 if len(ways) <= 6 else 3
        places = room.grid(max(3, -(-len(ways) // across)), across, 8)
        for at, (fact, place) in enumerate(zip(ways, places, strict=False)):
            first, second = fact.operands
            picture = rebus(f"{first}{left} {table.operation.symbol} {second}{right}")
            sheet.put(f"way:{at}", place.inset(4), picture, name=fact.in_full)
