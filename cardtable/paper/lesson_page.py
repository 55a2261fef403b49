"""Prints a unit's lesson on one page, for the teacher to hold."""

from collections.abc import Sequence

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.pdf import Document
from cardtable.engine.cards import Card
from cardtable.paper.document import Paper, document
from cardtable.play.players import Player
from cardtable.school.lesson_words import VERSION_NAMES, some_facts, version_lines
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import Pupil, short_names
from cardtable.school.units import teaching_notes as notes
from cardtable.school.units.lesson_plan import LessonPlan
from cardtable.stage.looks import avatar
from cardtable.table.diagrams.layout import pieces_of
from cardtable.words import Msg, msg

# A diagram is laid out for a screen, and then shrunk.
_DIAGRAM = Box(0, 0, 600, 380)
_PICTURE_WIDTH = 220
_LETTERS_A_LINE = 110


def lesson_page(paper: Paper, plan: LessonPlan, lesson: Lesson, pupils: Sequence[Pupil]) -> bytes:
    """The decks and games are the `lesson`'s, which the teacher may have changed."""
    with document(paper, lesson.name) as pdf:
        body = pdf.page(lesson.name, plan.reference)
        for heading, text in ((notes.AIM, plan.notes.aim), (notes.WORDS, plan.notes.words)):
            row, body = body.cut_top(34, 2)
            name, words = row.cut_left(110, 8)
            pdf.text(name, heading, 13, bold=True)
            pdf.text(words, text, 13)
        board, body = body.cut_top(6)[1].cut_top(190, 10)
        _paint_way(pdf, plan, _section(pdf, board, 1, notes.WHITEBOARD))
        talk, playing = body.cut_bottom(102, 10)
        _paint_versions(pdf, lesson, pupils, _section(pdf, playing, 2, msg("Warm up, then play")))
        rows = _section(pdf, talk, 3, notes.DISCUSS).rows(2, 2)
        for question, row in zip(plan.notes.questions, rows, strict=True):
            pdf.text(row, question, 12)
    return pdf.data


def _section(pdf: Document, box: Box, number: int, title: Msg) -> Box:
    pdf.frame(box)
    heading, inside = box.inset(12, 8).cut_top(20, 4)
    pdf.text(heading, f"{number}. {title}", 14, theme.BLUE, bold=True)
    return inside


def _paint_way(pdf: Document, plan: LessonPlan, box: Box) -> None:
    picture, words = box.cut_right(_PICTURE_WIDTH, 12)
    picture = picture.at_most(picture.w, picture.w * _DIAGRAM.h / _DIAGRAM.w)
    if not (way := plan.way):
        pdf.text(words, plan.to_show, 13)
        for value, suit, place in zip(
            plan.example.operands, "br", picture.packed(1, 2, 10), strict=True
        ):
            pdf.card(place, Card(value, suit))
        return
    heading, steps = words.cut_top(22, 2)
    pdf.text(heading, plan.to_show, 12, bold=True)
    # As one text, the steps share a size, and a long one takes a second line.
    lines = (f"• {step.text}  {_unbroken(step.equation(answered=True))}" for step in way.steps)
    pdf.text(steps, "\n".join(lines), 12)
    pdf.painter.save()
    pdf.painter.translate(picture.x, picture.y)
    pdf.painter.scale(scale := picture.w / _DIAGRAM.w, scale)
    for piece in pieces_of(way.end, _DIAGRAM, avatar(Player().animal)):
        if not piece.buried:
            piece.look.paint(pdf.painter, piece.box)
    pdf.painter.restore()


def _unbroken(equation: Msg | str) -> str:
    return str(equation).replace(" ", "\N{NO-BREAK SPACE}")


def _paint_versions(pdf: Document, lesson: Lesson, pupils: Sequence[Pupil], box: Box) -> None:
    rows = list[tuple[Msg | str, list[str], float]]()
    if deck := lesson.deck:
        rows.append((msg("My deck"), [some_facts(deck.facts_for(k), 5) for k in VERSION_NAMES], 1))
    for each in lesson.activities:
        rows.append((each.title, ["\n".join(version_lines(each, k)) for k in VERSION_NAMES], 1.5))
    if pupils:
        who, box = box.cut_bottom(100, 4)
        _paint_groups(pdf, lesson, pupils, who)
    top, box = box.cut_top(18, 4)
    for name, place in zip(VERSION_NAMES.values(), _columns(top), strict=True):
        pdf.text(place, name, 12, bold=True)
    unit = box.h / sum(share for *_, share in rows)
    for heading, cells, share in rows:
        row, box = box.cut_top(unit * share)
        pdf.frame(Box(row.x, row.y, row.w, 0.1), 0)
        pdf.text(row.cut_left(72)[0], heading, 11, bold=True)
        for text, place in zip(cells, _columns(row.inset(0, 2)), strict=True):
            pdf.text(place, text, 10)


def _paint_groups(pdf: Document, lesson: Lesson, pupils: Sequence[Pupil], box: Box) -> None:
    """A version's row is as tall as its names need."""
    names = short_names(pupils)
    groups = {
        name: group
        for key, name in VERSION_NAMES.items()
        if (group := ", ".join(names[e.id] for e in pupils if lesson.version_of(e) == key))
    }
    unit = box.h / sum(len(each) + _LETTERS_A_LINE for each in groups.values())
    for name, group in groups.items():
        row, box = box.cut_top(unit * (len(group) + _LETTERS_A_LINE))
        heading, words = row.cut_left(72, 8)
        pdf.frame(Box(row.x, row.y, row.w, 0.1), 0)
        pdf.text(heading, name, 11, bold=True)
        pdf.text(words, group, 10)


def _columns(row: Box) -> list[Box]:
    return list(row.cut_left(72, 8)[1].shares(1, 1, 1, gap=10))
