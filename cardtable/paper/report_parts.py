"""Paints the sections and keys that the parents' report and the class summary share."""

from collections.abc import Iterable, Sequence

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.drawing import draw, rounded
from cardtable.art.pdf import Document
from cardtable.art.skill_charts import GROUP_LOOKS, paint_mark
from cardtable.art.text import fit
from cardtable.coach.estimate import Verdict
from cardtable.school.reports.skill_groups import VERDICT_NAMES
from cardtable.words import Msg, msg

AT_THE_START, NOW = msg("At the start"), msg("Today")
_TEXT, _HEADING, _GAP = 12, 22, 10


def heading(pdf: Document, body: Box, title: Msg) -> Box:
    """Like `section`, it returns the room that is left below."""
    line, body = body.cut_top(_HEADING)
    pdf.text(line, title, 14, theme.FELT, bold=True)
    return body


def section(pdf: Document, body: Box, title: Msg, sentences: Iterable[Msg], gap: str = " ") -> Box:
    if not (text := gap.join(map(str, sentences))):
        return body
    body = heading(pdf, body, title)
    place, body = body.cut_top(min(body.h, fit(text, body.w, 1000, _TEXT, False).height + 2), _GAP)
    pdf.text(place, text, _TEXT)
    return body


def paint_group(pdf: Document, box: Box, verdict: Verdict, text: Msg | str = "") -> None:
    look = GROUP_LOOKS[verdict]
    draw(pdf.painter, rounded(box.rect, 4), look.fill)
    mark, words = box.inset(5, 1).cut_left(8, 5)
    paint_mark(pdf.painter, Box(mark.x, mark.cy - 4, 8, 8).rect, look)
    pdf.text(words, text or VERDICT_NAMES[verdict], 10)


def paint_headings(pdf: Document, places: Sequence[Box], words: Sequence[Msg | str]) -> None:
    for place, text in zip(places, words, strict=True):
        pdf.text(place, text, 10, theme.MUTED)
