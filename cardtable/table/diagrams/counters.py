"""Lays out the diagrams of single counters: ten-frames, two rows, fives and empty plates."""

from collections.abc import Iterator

from cardtable.art import manipulatives
from cardtable.art.box import Box
from cardtable.art.manipulatives import GAP_AFTER_FIVE, CounterKind, row_width
from cardtable.coach.ways.diagrams import FivesDiagram, FrameDiagram, PlatesDiagram, RowsDiagram
from cardtable.coach.ways.multiplying import LARGEST_ARRAY
from cardtable.engine.chance import Dice
from cardtable.stage.looks import Art
from cardtable.stage.sheet import Piece
from cardtable.table.diagrams.pieces import TRAY, badge, counter, kind_of, moving

_LABEL = 76
_FRAME_GAP = 22


def ten_frames(diagram: FrameDiagram, box: Box) -> Iterator[Piece]:
    count, has_dish = len(diagram.frames), diagram.dish is not None
    # The dish is as wide as this many cells of a frame, with the space before it.
    dish_cells = 3 * has_dish
    tallest = (box.h - 12 - _FRAME_GAP * (count - 1)) / (2 * count)
    if has_dish:
        tallest = min(tallest, (box.h - 52) / 3.4)
    cell = min(tallest, (box.w - _LABEL) / (5 + dish_cells))
    whole = box.centred(_LABEL + cell * (5 + dish_cells), (2 * cell + _FRAME_GAP) * count)
    frames = whole.inset(0, _FRAME_GAP / 2).cut_left(_LABEL)[1].cut_left(5 * cell)[0]
    places: dict[int, Box] = {}
    for at, frame in enumerate(frames.rows(count, _FRAME_GAP)):
        counters = diagram.frames[at]
        yield Piece(
            f"frame:{at}", frame, Art(manipulatives.paint_ten_frame, (len(counters) == 10,))
        )
        yield from badge(f"frame:{at}", whole.x + 30, frame.cy, diagram.labels[at])
        places |= zip(counters, frame.grid(2, 5), strict=False)
    if diagram.dish is not None:
        dish = Box.around(whole.right - 1.3 * cell, box.cy - 10, 2.6 * cell, 3.4 * cell)
        yield Piece("dish", dish, TRAY)
        places |= zip(diagram.dish, dish.inset(cell * 0.1).grid(4, 3), strict=False)
        yield from badge("dish", dish.cx, dish.bottom + 8, diagram.dish_label)
    for id, place in sorted(places.items()):
        order = diagram.counted.index(id) + 1 if id in diagram.counted else 0
        kind = kind_of(second=id >= diagram.second_from)
        yield counter(str(id), place.centred(cell * 0.74, cell * 0.74), kind, order)


def two_rows(diagram: RowsDiagram, box: Box) -> Iterator[Piece]:
    longest, pairs = max(diagram.top, diagram.bottom), min(diagram.top, diagram.bottom)
    pitch = min(88, (box.w - _LABEL - 16) / (row_width(longest) + 0.9), box.h / 3.7)
    left = box.cx - (pitch * (row_width(longest) + 0.5) - _LABEL) / 2
    top = box.cy - pitch * 1.55

    def place(row: int, at: int) -> Box:
        apart = 0.6 * (diagram.apart and at >= pairs)
        x = left + pitch * (at + 0.5 + GAP_AFTER_FIVE * (at // 5) + apart)
        y = top + pitch * (0.5 + 1.1 * row)
        if row == diagram.taken:
            y += pitch * 1.2
        elif row and not diagram.lined_up:
            dice = Dice(at, "heap")
            x, y = x + pitch * 0.2 * dice.fraction(), y + pitch * (0.9 + 0.5 * dice.fraction())
        elif at < diagram.cancelled:
            y += pitch * (-0.24 if row else 0.24)
        return Box.around(x, y, pitch * 0.8, pitch * 0.8)

    ringed = row_width(pairs if diagram.apart else longest)
    tray = Box(left, top, pitch * ringed, pitch * 2.1).inset(-10)
    yield moving("tray", tray, TRAY)._replace(travels=None)
    for row, count in enumerate((diagram.top, diagram.bottom)):
        kind = kind_of(second=bool(row))
        if diagram.signed:
            kind = CounterKind.NEGATIVE if row else CounterKind.POSITIVE
        for at in range(count):
            gone = row == diagram.taken or at < diagram.cancelled
            yield counter(f"{row}:{at}", place(row, at), kind, gone=gone)
        y = top + pitch * (0.5 + 1.1 * row + 1.2 * (row == diagram.taken))
        yield from badge(f"row:{row}", left - 50, y, diagram.labels[row], min(52, pitch))
    yield from badge("total", tray.cx, tray.bottom + 26, diagram.total, 60)


def fives(diagram: FivesDiagram, box: Box) -> Iterator[Piece]:
    side = min((box.h - 100) / 1.32, box.w / 3.8)
    disc, spread = side * 0.32, side * 0.9
    upper = box.y + 14 + side / 2
    lower = upper + side / 2 + 34 + disc / 2
    ones = (diagram.left - 5, diagram.right - 5)
    pitch = disc * 1.12
    fives_tray = Box.around(box.cx, upper, 2 * side + 32, side + 22)
    if diagram.joined:
        yield Piece("fives", fives_tray, TRAY)
        yield from badge("0", fives_tray.right + 44, upper, diagram.labels[0], 60)
    if diagram.joined == 2:
        tray = Box.around(box.cx, lower, max(1, sum(ones)) * pitch + 18, disc + 22)
        yield Piece("ones", tray, TRAY)
        yield from badge("1", tray.right + 44, lower, diagram.labels[1], 60)
    for at, direction in enumerate((-1, 1)):
        home, kind = box.cx + direction * spread, kind_of(second=bool(at))
        if not diagram.joined:
            width = max(side, ones[at] * pitch) + 22
            tray = Box(home - width / 2, fives_tray.y, width, lower + disc / 2 + 11 - fives_tray.y)
            yield Piece(f"number:{at}", tray, TRAY)
            yield from badge(str(at), home, tray.bottom + 20, diagram.labels[at])
        x = box.cx + direction * (side / 2 + 5) if diagram.joined else home
        look = Art(manipulatives.paint_five, (kind,))
        yield moving(f"five:{at}", Box.around(x, upper, side, side), look)
        for one in range(ones[at]):
            x = home + (one - (ones[at] - 1) / 2) * pitch
            if diagram.joined == 2:
                x = box.cx + (at * ones[0] + one - (sum(ones) - 1) / 2) * pitch
            yield counter(f"{at}:{one}", Box.around(x, lower, disc, disc), kind)


def plates(diagram: PlatesDiagram, box: Box) -> Iterator[Piece]:
    """Where there are too many to draw, one plate stands for them all, with their number."""
    count = diagram.plates if diagram.plates <= LARGEST_ARRAY else 1
    rows = 1 if count <= 4 else 2
    places = box.at_most(170 * max(count, 1), box.h).packed(rows, -(-count // rows) or 1, 10, 1)
    if not count:
        yield Piece("no-plates", box.at_most(300, 170), TRAY)
    for at, place in enumerate(places[:count]):
        yield Piece(f"plate:{at}", place, Art(manipulatives.paint_plate))
        is_lifted = at < diagram.lifted
        lid = place.moved(place.w * 0.2, -place.h * 0.4) if is_lifted else place
        yield moving(f"lid:{at}", lid, Art(manipulatives.paint_lid), buried=is_lifted)
    if count < diagram.plates:
        yield from badge("plates", places[0].x - 60, box.cy, str(diagram.plates))
