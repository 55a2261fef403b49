"""Prints a page of practice for each chosen pupil, and the answers for the teacher."""

from collections.abc import Mapping, Sequence

from cardtable.art import theme
from cardtable.art.cards import paint_face
from cardtable.art.pdf import Document
from cardtable.art.reading_order import in_reading_order
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.paper.document import Pages, Paper, document
from cardtable.school.pupils import Pupil
from cardtable.school.reports.exercises import A_PAGE, Exercise, exercises
from cardtable.words import msg, pmsg

_KEYS_A_PAGE = 6


def practice_sheets(
    paper: Paper, skill: Skill, facts: Mapping[Pupil | None, Sequence[Fact]], seed: int
) -> Pages:
    """`facts` has what each pupil's page must hold. None is a page with no name."""
    pages = [
        (pupil.full_name if pupil else "", exercises(skill, first, seed + at))
        for at, (pupil, first) in enumerate(facts.items())
    ]
    with document(paper, skill.label) as pdf:
        for name, page in pages:
            _paint_page(pdf, paper, skill, name, page)
            yield
        for start in range(0, len(pages), _KEYS_A_PAGE):
            boxes = pdf.page(pmsg("the key to a sheet", "Answers"), skill.label).grid(2, 3, 8)
            for (name, page), box in zip(pages[start:], boxes, strict=False):
                pdf.frame(box)
                heading, *rows = box.inset(8, 6).rows(A_PAGE + 1)
                pdf.text(heading, name, 12, bold=True)
                for count, (exercise, row) in enumerate(zip(page, rows, strict=True), start=1):
                    label, answer = in_reading_order(row.cut_left(24))
                    pdf.text(label, f"{count}.", 10, theme.MUTED)
                    pdf.text(answer, exercise.answer, 12)
            yield
    return pdf.data


def _paint_page(pdf: Document, paper: Paper, skill: Skill, name: str, page: list[Exercise]) -> None:
    subtitle = name or f"{msg('Name')} ______________________"
    if skill is Skill.COMPARING:
        subtitle += f" · {msg('Write <, = or >.')}"
    boxes = pdf.page(skill.label, subtitle).grid(4, 3, 8)
    for count, (exercise, box) in enumerate(zip(page, boxes, strict=True), start=1):
        pdf.frame(box)
        label, words = box.inset(8, 4).cut_top(14)
        pdf.text(label, f"{count}.", 9, theme.MUTED)
        if cards := exercise.cards:
            words, room = words.cut_bottom(38, 2)
            rows = 2 if len(cards) > 3 else 1
            for card, place in zip(
                cards, room.packed(rows, -(-len(cards) // rows), 3), strict=False
            ):
                paint_face(pdf.painter, place.rect, card, ink_saving=paper.ink_saving)
        is_sum = not any(map(str.isalpha, str(exercise.words)))
        pdf.text(words, exercise.words, 19 if is_sum else 14, align="centre")
