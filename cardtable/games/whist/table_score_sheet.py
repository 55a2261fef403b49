"""Draws Whist's score sheet, and the row of it that a child works out."""

from collections.abc import Sequence

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.games.tricks.table_heaps import lay_out_working_area
from cardtable.games.whist.coach import OwnRow
from cardtable.games.whist.score_sheet import ScoreRow, SeatScore
from cardtable.play.seating import Seating
from cardtable.stage.looks import PAPER, Glow, Label, Panel, avatar
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.table.table import AnyTable
from cardtable.words import Msg, msg, number

# A narrower cell shows the points without their working.
_WORKING_WIDTH = 140


def put_sheet(
    sheet: Sheet, box: Box, seating: Seating, rows: Sequence[ScoreRow], first: int
) -> None:
    """The rows from `first` on. What the earlier ones came to is carried forward."""
    weights = (0.62, *[1] * seating.game.players)

    def put_line(id: str, line: Box, head: Msg, cells: Sequence[str], size: int, ink: str) -> None:
        left, *places = line.shares(*weights, gap=5)
        sheet.label(f"sheet:{id}", left, head, 16, theme.MUTED)
        for seat, place in zip(seating.places, places, strict=True):
            sheet.label(f"sheet:{id}:{seat}", place, cells[seat], size, ink)

    heads, box = box.cut_top(30, 4)
    put_line("name", heads, msg("Cards"), seating.names, 20, theme.INK)
    if first:
        carried, box = box.cut_top(28, 4)
        before = [number(entry.before) for entry in rows[first].entries]
        put_line("carried", carried, msg("So far"), before, 21, theme.INK)
    totals, box = box.cut_bottom(36, 4)
    shown = rows[first:]
    lines = box.stack(len(shown), 90 if len(shown) == 1 else 56, 4)
    for index, (row, line) in enumerate(zip(shown, lines, strict=True)):
        cards, *cells = line.shares(*weights, gap=5)
        sheet.label(f"sheet:{index}", cards, str(row.cards), 20, theme.MUTED)
        for seat, cell in zip(seating.places, cells, strict=True):
            entry, id = row.entries[seat], f"sheet:{index}:{seat}"
            sheet.put(id, cell, Panel(theme.PALE if entry.missed_by else theme.GOLD, 10))
            said, working = cell.inset(1, 2).rows(2)
            text = msg("bid {bid}, took {took}", bid=entry.bid, took=entry.took)
            sheet.label(f"{id}:bid", said, text, 17, theme.INK, bold=False)
            points = entry.working if cell.w >= _WORKING_WIDTH else number(entry.points)
            sheet.label(f"{id}:working", working, points, 20, theme.INK)
    after = [number(entry.total) for entry in rows[-1].entries]
    put_line("total", totals._replace(y=lines[-1].bottom + 4), msg("Total"), after, 28, theme.BLUE)


def put_own_row(table: AnyTable, area: Box, row: OwnRow) -> None:
    sheet, entry, quiz = table.sheet, row.entry, table.playback.quiz
    note = lay_out_working_area(table, area).note
    paper = area._replace(w=table.picture_box.w, h=table.picture_box.y - area.y - 10)
    sheet.put("row", paper, PAPER)
    _put_rates(sheet, note, entry, row.has_points or not quiz or quiz.shows_picture)
    face, lines = paper.inset(18, 14).cut_left(96, 16)
    sheet.put("row:face", face.fit(), avatar(*table.seating.face(row.seat)))
    # In the first deal the points are the total, and there is no second line.
    upper, lower = (
        lines.rows(2, 14) if table.view.facts.sheet else (lines.centred(lines.w, 150),) * 2
    )
    points = number(entry.points) if row.has_points or not quiz else "?"
    cells = ((msg("Bid"), str(entry.bid)), (msg("Taken"), str(entry.took)), (msg("Points"), points))
    _put_cells(sheet, "deal", upper, cells, ("", "→"), not row.has_points)
    if row.has_points:
        cells = (
            (msg("So far"), number(entry.before)),
            (msg("Points"), str(abs(entry.points))),
            (msg("Total"), "?" if quiz else number(entry.total)),
        )
        _put_cells(sheet, "total", lower, cells, ("−" if entry.points < 0 else "+", "="), True)


def _put_cells(
    sheet: Sheet,
    id: str,
    line: Box,
    cells: Sequence[tuple[Msg, str]],
    signs: Sequence[str],
    in_hand: bool,
) -> None:
    """Named numbers with signs between them. The last is the child's."""
    for at, ((head, text), cell) in enumerate(zip(cells, line.columns(3, 50), strict=True)):
        words, place = cell.cut_top(32, 4)
        sheet.put(f"row:{id}:{at}:head", words, Label(str(head), 21, theme.MUTED))
        is_own = at == len(cells) - 1
        ground = theme.GOLD if is_own and text != "?" else theme.PALE
        glow = Glow.CHOSEN if is_own and in_hand else Glow.NONE
        look = Label(text, 54, theme.INK, backing=Panel(ground, 14, glow=glow))
        pulse = Pulse(Motion.BOUNCE) if is_own and text != "?" else None
        name = msg("{option}: {value}", option=head, value=text)
        sheet.put(f"row:{id}:{at}", place, look, name=name, pulse=pulse)
        if at and signs[at - 1]:
            between = Box.around(place.x - 25, place.cy, 46, 60)
            sheet.label(f"row:{id}:{at}:sign", between, signs[at - 1], 40, theme.INK)


def _put_rates(sheet: Sheet, box: Box, entry: SeatScore, tells: bool) -> None:
    """Both rules look alike, until help or the right answer `tells` which applies."""
    rates = entry.rates
    exact = msg(
        "Exactly right: {exact}, and {trick} for each trick.", exact=rates.exact, trick=rates.trick
    )
    miss = msg("Wrong: lose {miss} for each trick too many or too few.", miss=rates.miss)
    for at, (text, place) in enumerate(zip((exact, miss), box.rows(2, 6), strict=True)):
        backing = Panel(theme.GOLD if tells and at == bool(entry.missed_by) else theme.PALE, 14)
        sheet.label(f"rates:{at}", place, text, 19, theme.INK, backing=backing)
