"""Draws the end of a game: first what each child did well, and then who won."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.reading_order import in_reading_order, reading_side
from cardtable.coach.coach import coach_for
from cardtable.coach.praise import one_to_remember, praise_for
from cardtable.engine.zones import WON
from cardtable.stage.looks import PAPER, Look, Panel, Style, avatar, icon, star
from cardtable.stage.sheet import Reply, Sheet
from cardtable.table.picture_ending import put_outcome
from cardtable.table.reactions import mood_of
from cardtable.table.scenery_band import put_bubble
from cardtable.table.table import AnyTable
from cardtable.words import Msg, Who, all_of, msg, nmsg

_MOST_LINES = 5
_REWARDS_HEIGHT = 104


class _Line(NamedTuple):
    id: str
    mark: Look
    words: str
    is_praise: bool = False


def put_ending(
    sheet: Sheet,
    table: AnyTable,
    replies: dict[str, Reply],
    put_rewards: Callable[[Sheet, Box], None],
    in_pictures: bool,
) -> None:
    """The last of `replies` is the one suggested. `in_pictures`, the praise is only spoken."""
    playback, places = table.playback, table.places
    status = playback.status
    sheet.raise_layer()
    result = (
        status.guidance.words if status.guidance else verdict(status.winners, table.game.players)
    )
    sheet.caption = result.render(table.names)
    lines = _praises(table)
    sheet.spoken = " ".join([*(line.words for line in lines), sheet.caption])
    if playback.people_won or not status.winners:
        put_bubble(sheet, places, sheet.caption, None)
    else:
        put_bubble(sheet, places, str(msg("Well played!")), status.winners[0])
        lines.append(_Line("verdict", icon("flag", theme.MUTED), sheet.caption))
    buttons, body = places.cloth.at_most(1100, 560).inset(6).cut_bottom(62, 14)
    if table.seating.rematches:
        body = body.cut_top(22)[1]
        _put_tally(sheet, table)
    if in_pictures:
        put_outcome(sheet, table, body, put_rewards)
    else:
        paper = _put_working(sheet, table, body) or _put_children(sheet, table, body)
        tips = _tips(table)[: max(0, _MOST_LINES - len(lines))]
        _put_paper(sheet, paper, [*lines, *tips], put_rewards)
    for (id, reply), box in zip(replies.items(), buttons.line(len(replies), 290, 12), strict=True):
        if not reply.action:
            _put_notice(sheet, id, box, reply)
            continue
        style = Style.MAIN if id == list(replies)[-1] else Style.PAPER
        text, action, mark = reply.text, reply.action, reply.icon
        sheet.button(id, box, text, action, icon=mark, style=style, size=23, wordless=in_pictures)
        sheet.suggested = id


def _put_notice(sheet: Sheet, id: str, box: Box, reply: Reply) -> None:
    """It has nothing to press, and a faded button would be too faint to read."""
    sheet.put(f"{id}:panel", box, Panel(theme.INK, 16))
    mark, words = in_reading_order(box.inset(14, 4).cut_left(32, 6))
    sheet.put(f"{id}:mark", mark.fit(), icon(reply.icon))
    sheet.label(id, words, reply.text, 23)


def verdict(winners: Sequence[int], players: int) -> Msg:
    if players == 1 or not winners:
        return msg("Well played!")
    if len(winners) == 1:
        return msg("{who} wins!", who=Who(winners[0]))
    if len(winners) == players:
        return msg("It is a draw!")
    return msg("The winners: {names}!", names=all_of(map(Who, winners)))


def _praises(table: AnyTable) -> list[_Line]:
    """Everybody gets at least one, and nothing is said that did not happen."""
    children, status, lines = table.own_seats, table.playback.status, []
    for seat in children:
        own = None if status.guidance else table.praise(seat)
        praises = [each for each in (own, praise_for(status.asked.get(seat, ()))) if each]
        praises = praises or [_plain_praise(table, seat)]
        for at, words in enumerate(praises[: 2 if len(children) <= 2 else 1]):
            mark = star()
            if len(children) > 1:
                mark = avatar(*table.seating.face(seat), Mood.PLEASED)
                words = msg("{option}: {value}", option=Who(seat), value=words)
            lines.append(_Line(f"praise:{seat}:{at}", mark, words.render(table.names), True))
    return lines


def _plain_praise(table: AnyTable, seat: int) -> Msg:
    won = table.view.count(WON[seat]) if WON[seat] in table.view.zones else 0
    # Only where that is the score: a partnership or points would put another number on the rim.
    if 0 < won == table.view.scores[seat] and not table.playback.status.guidance:
        return nmsg("You won {n} card.", "You won {n} cards.", n=won)
    return msg("You played right to the end.")


def _tips(table: AnyTable) -> list[_Line]:
    status = table.playback.status
    asked = [each for own in status.asked.values() for each in own]
    tip = None if status.guidance else one_to_remember(asked) or coach_for(table.game).tip()
    return [_Line("tip", icon("hint", theme.BLUE), str(tip))] if tip else []


def _put_tally(sheet: Sheet, table: AnyTable) -> None:
    for seat, won in enumerate(table.seating.tally_after(table.playback.status.winners)):
        box = table.anchor(seat).cut_top(24)[0].at_most(120, 24).moved(0, -2)
        wins = nmsg("{n} win", "{n} wins", n=won)
        sheet.label(f"tally:{seat}", box, wins, 17, backing=Panel(theme.INK))


def _put_working(sheet: Sheet, table: AnyTable, body: Box) -> Box | None:
    """How the scores came about, if the table has that to show. Returns the room that is left."""
    paper, rest = body.cut_right(body.w * 0.6, 12)
    sheet.put("working-paper", paper, PAPER)
    if not table.playback.status.guidance and table.show_working(paper.inset(12)):
        return rest
    del sheet.pieces["working-paper"]
    return None


def _put_children(sheet: Sheet, table: AnyTable, body: Box) -> Box:
    """Large, and glad whoever won. Returns the room that is left."""
    portraits, rest = body.at_most(940, 340).cut_left(250, 22)
    children = table.own_seats
    columns = 1 + (len(children) > 2)
    places = portraits.packed(-(-len(children) // columns) or 1, columns, 14, aspect=1)
    for seat, box in zip(children, places, strict=False):
        mood, hop = mood_of(table, seat, None)
        look = avatar(*table.seating.face(seat), mood)
        sheet.put(f"medal:{seat}", box, Panel(theme.GOLD, box.w, raised=True), pulse=hop)
        sheet.put(f"portrait:{seat}", box.inset(box.w * 0.04), look, pulse=hop)
    return rest


def _put_paper(
    sheet: Sheet, paper: Box, lines: list[_Line], put_rewards: Callable[[Sheet, Box], None]
) -> None:
    sheet.put("paper", paper, PAPER)
    body, pieces = paper.inset(18, 12), len(sheet.pieces)
    rewards, above = body.cut_bottom(_REWARDS_HEIGHT, 6)
    put_rewards(sheet, rewards)
    has_rewards = len(sheet.pieces) > pieces
    body = above if has_rewards else body
    weights = [1.6 if line.is_praise else 1 for line in lines]
    unit = min(66, body.h / max(1, sum(weights)))
    body, side = body.centred(body.w, unit * sum(weights)), min(60, body.w / 9)
    if not has_rewards:
        sheet.put("paper", paper.at_most(paper.w, body.h + 90), PAPER)
    for line, weight in zip(lines, weights, strict=True):
        row, body = body.cut_top(unit * weight)
        mark, words = in_reading_order(row.cut_left(side, 12))
        sheet.put(
            f"{line.id}:mark", mark.inset(2 if line.is_praise else side / 6, 2).fit(), line.mark
        )
        size, align = 31 if line.is_praise else 21, reading_side("left")
        sheet.label(line.id, words, line.words, size, theme.INK, align=align, bold=line.is_praise)
