"""Draws how a game came out for a child who cannot read: faces, a cup, cards and ticks."""

from collections.abc import Callable

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import PAPER, CardLook, Panel, avatar, icon
from cardtable.stage.sheet import Sheet
from cardtable.table.reactions import mood_of
from cardtable.table.table import AnyTable
from cardtable.words import msg, nmsg, number

_MOST_TICKS = 20


def put_outcome(
    sheet: Sheet, table: AnyTable, body: Box, put_rewards: Callable[[Sheet, Box], None]
) -> None:
    """Shows each player's score as a row of cards, under the ticks that the children earned."""
    status, body = table.playback.status, body.at_most(940, 440)
    sheet.put("paper", body, PAPER)
    body, pieces = body.inset(18, 12), len(sheet.pieces)
    rewards, above = body.cut_bottom(96, 6)
    put_rewards(sheet, rewards)
    body = above if len(sheet.pieces) > pieces else body
    children = table.own_seats
    right = sum(each.attempts[-1].right for seat in children for each in status.asked.get(seat, ()))
    if right:
        ticks, body = body.cut_top(42, 8)
        _put_ticks(sheet, ticks, right)
    if status.guidance:  # a tutorial has no winner
        for seat, box in zip(children, body.line(len(children), body.h, 20), strict=True):
            _put_face(sheet, table, seat, box.fit())
        return
    seats = table.seating.places
    if len(seats) > 2:
        for seat, column in zip(seats, body.line(len(seats), 220, 10), strict=True):
            _put_upright_score(sheet, table, seat, column)
        return
    for seat, row in zip(seats, body.stack(len(seats), 110, 6), strict=True):
        _put_score(sheet, table, seat, row)


def _put_ticks(sheet: Sheet, row: Box, right: int) -> None:
    name = nmsg("You got {n} answer right.", "You got {n} answers right.", n=right)
    sheet.described["ticks"] = (row, name)
    for at, place in enumerate(row.line(min(right, _MOST_TICKS), row.h, 4)):
        disc = place.fit()
        sheet.put(f"tick:{at}", disc, Panel(theme.GOOD, 99))
        is_last_of_more = at + 1 == _MOST_TICKS < right
        sheet.put(f"tick:{at}:mark", disc.inset(7), icon("plus" if is_last_of_more else "check"))


def _put_face(sheet: Sheet, table: AnyTable, seat: int, box: Box) -> None:
    mood, hop = mood_of(table, seat, None)
    sheet.put(f"portrait:{seat}", box, avatar(*table.seating.face(seat), mood), pulse=hop)


def _put_score(sheet: Sheet, table: AnyTable, seat: int, box: Box) -> None:
    cup, row = box.inset(10, 3).cut_left(box.h, 4)
    face, row = row.cut_left(row.h, 14)
    total, row = row.cut_right(80, 8)
    _put_player(sheet, table, seat, box, cup, face, total)
    places = row.inset(0, row.h / 10).columns(max(*_totals(table), 10), 2)
    _put_cards(sheet, table, seat, [each.fit_card() for each in places[: _cards_of(table, seat)]])


def _put_upright_score(sheet: Sheet, table: AnyTable, seat: int, box: Box) -> None:
    foot, upper = box.inset(8).cut_bottom(48, 4)
    total, cards = foot.cut_right(52, 2)
    cup = upper.cut_top(54)[0].cut_left(54)[0]
    _put_player(sheet, table, seat, box, cup, upper.cut_top(22)[1].fit(), total)
    _put_cards(sheet, table, seat, cards.fan(_cards_of(table, seat), step=0.5))


def _put_player(
    sheet: Sheet, table: AnyTable, seat: int, box: Box, cup: Box, face: Box, total: Box
) -> None:
    has_won = seat in table.playback.status.winners
    name = msg("{option}: {value}", option=table.names[seat], value=table.final_words(seat))
    sheet.put(f"outcome:{seat}", box, Panel(theme.GOLD if has_won else theme.PALE, 18), name=name)
    _put_face(sheet, table, seat, face)
    if has_won:
        sheet.put(f"cup:{seat}", cup.fit().inset(cup.h / 12), icon("trophy", theme.INK))
    sheet.label(f"total:{seat}", total, number(_totals(table)[seat]), 38, theme.INK)


def _totals(table: AnyTable) -> tuple[int, ...]:
    totals: tuple[int, ...] = table.game.with_added(table.view.scores)
    return totals


def _cards_of(table: AnyTable, seat: int) -> int:
    """Returns how many cards to draw: none, unless the score is a number of cards."""
    view = table.view
    sizes = {(zone.place, view.count(zone)) for zone in view.zones}
    return _totals(table)[seat] if sizes.issuperset(enumerate(view.scores)) else 0


def _put_cards(sheet: Sheet, table: AnyTable, seat: int, places: list[Box]) -> None:
    """The cards of a head start or a first game come last, and are blank."""
    for at, place in enumerate(places):
        is_won = at < table.view.scores[seat]
        look = CardLook(None) if is_won else Panel(theme.GOOD, place.w / 8)
        sheet.put(f"outcome:{seat}:{at}", place, look)
