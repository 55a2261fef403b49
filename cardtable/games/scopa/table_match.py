"""Draws the sheet of a Scopa match's deals, and the total that a child adds up."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.games.scopa.count_up import NewTotal
from cardtable.games.scopa.rules import Scopa, ScopaFacts
from cardtable.games.scopa.table_count_up import put_faces
from cardtable.stage.looks import PAPER, Panel
from cardtable.table.table import Table
from cardtable.words import Msg, msg

# Earlier deals are carried forward as one.
_DEALS_SHOWN = 7


def put_match_sheet(table: Table[Scopa, ScopaFacts], box: Box) -> None:
    sheet, game, facts = table.sheet, table.game, table.view.facts
    first = max(0, len(facts.deals) - _DEALS_SHOWN)
    columns: list[tuple[Msg, tuple[int, ...]]] = [
        (msg("Deal {number}", number=at + 1), facts.deals[at])
        for at in range(first, len(facts.deals))
    ]
    if first:
        columns.insert(0, (msg("So far"), tuple(map(sum, zip(*facts.deals[:first], strict=True)))))
    columns.append((msg("Total"), game.totals(facts)))
    heads, box = box.at_most(130 * len(columns) + 130, 44 + 70 * len(game.sides)).cut_top(40, 4)
    faces, *places = box.columns(len(columns) + 1, 5)
    for side, place in zip(game.sides, faces.rows(len(game.sides), 5), strict=True):
        put_faces(table, place, side)
    for at, ((head, points), place) in enumerate(zip(columns, places, strict=True)):
        sheet.label(f"match:{at}", heads._replace(x=place.x, w=place.w), head, 19, theme.MUTED)
        ground = Panel(theme.GOLD if at == len(columns) - 1 else theme.PALE, 10)
        for row, cell in enumerate(place.rows(len(points), 5)):
            sheet.label(f"match:{at}:{row}", cell, str(points[row]), 30, theme.INK, backing=ground)


def put_new_total(table: Table[Scopa, ScopaFacts], area: Box, total: NewTotal) -> None:
    sheet = table.sheet
    pad, area = area.cut_right(290, 16)
    table.answer_box = pad.at_most(290, 250)
    table.picture_box, paper = area.cut_bottom(124, 10)
    paper = paper.at_most(paper.w, 200)
    sheet.put("total", paper, PAPER)
    faces, line = paper.inset(18).cut_left(100, 12)
    put_faces(table, faces, table.game.sides[table.game.side_of(total.seat)])
    made = "?" if table.playback.quiz else str(total.before + total.points)
    cells = (
        (msg("So far"), str(total.before), "+"),
        (msg("Points"), str(total.points), "="),
        (msg("Total"), made, ""),
    )
    for at, ((head, text, sign), cell) in enumerate(zip(cells, line.columns(3, 50), strict=True)):
        words, place = cell.cut_top(32, 4)
        sheet.label(f"total:{at}:head", words, head, 21, theme.MUTED)
        ground = Panel(theme.PALE if sign else theme.GOLD, 14)
        sheet.label(f"total:{at}", place, text, 54, theme.INK, backing=ground)
        if sign:
            between = Box.around(place.right + 25, place.cy, 46, 60)
            sheet.label(f"total:{at}:sign", between, sign, 40, theme.INK)
