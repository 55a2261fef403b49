"""Chooses the layout for each kind of diagram, and says what it shows to a screen reader."""

from cardtable.art.box import Box
from cardtable.coach.ways import diagrams
from cardtable.coach.ways.diagrams import Diagram, RowPlace
from cardtable.stage.looks import Look
from cardtable.stage.sheet import Piece, Sheet
from cardtable.table.diagrams import arrays, bars, counters
from cardtable.table.diagrams.number_line import number_line
from cardtable.words import Msg, all_of, msg, nmsg


def put_diagram(sheet: Sheet, diagram: Diagram, box: Box, hopper: Look) -> list[Piece]:
    """Returns its pieces. On the sheet, each one's id begins with "way:"."""
    pieces = pieces_of(diagram, box, hopper)
    for piece in pieces:
        sheet.put(
            f"way:{piece.id}",
            piece.box,
            piece.look,
            travels=piece.travels,
            buried=piece.buried,
            tilt=piece.tilt,
            pulse=piece.pulse,
        )
    return pieces


def pieces_of(diagram: Diagram, box: Box, hopper: Look) -> list[Piece]:
    """The `hopper` is what moves along a number line."""
    match diagram:
        case diagrams.FrameDiagram():
            return list(counters.ten_frames(diagram, box))
        case diagrams.RowsDiagram():
            return list(counters.two_rows(diagram, box))
        case diagrams.FivesDiagram():
            return list(counters.fives(diagram, box))
        case diagrams.PlatesDiagram():
            return list(counters.plates(diagram, box))
        case diagrams.LineDiagram():
            return list(number_line(diagram, box, hopper))
        case diagrams.ArrayDiagram():
            return list(arrays.array(diagram, box))
        case diagrams.BarDiagram():
            return list(bars.missing_part(diagram, box))
        case diagrams.FractionDiagram():
            return list(bars.fraction_bars(diagram, box))


def description_of(diagram: Diagram) -> Msg:
    """Says what can be seen, so that each touch tells a screen reader's user something new."""
    match diagram:
        case diagrams.FrameDiagram(frames, dish=dish):
            text = msg("Counters in ten-frames: {counts}.", counts=all_of(map(len, frames)))
            if dish is None:
                return text
            return msg("{frames} In the dish: {count}.", frames=text, count=len(dish))
        case diagrams.RowsDiagram(top, bottom, taken=taken, cancelled=cancelled):
            bottom = 0 if taken else bottom - cancelled
            text = msg("Counters in two rows: {top} and {bottom}.")
            return text.fill(top=top - cancelled, bottom=bottom)
        case diagrams.FivesDiagram(left, right):
            text = msg("Two groups of five, with {left} more and {right} more.")
            return text.fill(left=left - 5, right=right - 5)
        case diagrams.PlatesDiagram(plates, lifted):
            return msg("Empty plates uncovered: {count} of {all}.", count=lifted, all=plates)
        case diagrams.LineDiagram(stops, made, labels):
            text = nmsg("{n} hop made from {start}.", "{n} hops made from {start}.")
            text = text.fill(n=made, start=stops[0])
            if labels[made] in ("", diagrams.ASKED):
                return text
            return msg("{hops} You are at {stop}.", hops=text, stop=stops[made])
        case diagrams.ArrayDiagram(each, groups):
            rows = sum(group.rows for group in groups if group.place is RowPlace.IN_ARRAY)
            return nmsg("{n} row of {each}.", "{n} rows of {each}.", n=rows, each=each)
        case diagrams.BarDiagram(whole, part, pieces, placed):
            text = msg("A bar of {whole}. The bar under it reaches {end}.")
            return text.fill(whole=whole, end=part + sum(pieces[:placed]))
        case diagrams.FractionDiagram(fractions, shaded, cuts):
            counts = (
                msg("{count} of {limit}", count=count * cut, limit=bottom * cut)
                for (_, bottom), count, cut in zip(fractions, shaded, cuts, strict=True)
            )
            return msg("Two bars of one length. Parts shaded: {counts}.", counts=all_of(counts))


def number_reached(before: Diagram, after: Diagram) -> str:
    """What the voice counts aloud at a touch, if anything."""
    if isinstance(after, diagrams.LineDiagram) and isinstance(before, diagrams.LineDiagram):
        return after.stop_labels[after.made] if after.made != before.made else ""
    if isinstance(after, diagrams.FrameDiagram) and after.counted:
        return str(len(after.counted))
    if isinstance(after, diagrams.ArrayDiagram):
        return str(after.counted[1] * after.each) if after.counted[1] else after.total
    return ""
