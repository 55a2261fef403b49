"""Prints a class's card: its pictures for the wall, and its recovery code to cut off and keep."""

from collections.abc import Sequence

from cardtable.art import theme
from cardtable.art.avatars import paint_avatar
from cardtable.paper.document import Paper, document
from cardtable.play.players import ANIMALS
from cardtable.words import msg

HOW_TO_JOIN = msg("On each laptop, press Join my class. It is on the first screen or in the menu.")
ABOUT_RECOVERY = msg(
    "Keep this code away from the children. It resets a forgotten PIN, "
    "and brings the class back from its folder if your laptop is lost."
)


def class_card(
    paper: Paper, name: str, pictures: Sequence[str], class_code: str, recovery_code: str
) -> bytes:
    title = msg("Tap these pictures to join {name}", name=name)
    with document(paper, title) as pdf:
        body = pdf.page(title, HOW_TO_JOIN)
        row, body = body.cut_top(130, 10)
        for animal, box in zip(pictures, row.columns(len(pictures), 8), strict=True):
            pdf.frame(box, 12)
            words, face = box.inset(5, 10).cut_bottom(24, 2)
            paint_avatar(pdf.painter, face.fit().rect, animal)
            pdf.text(words, ANIMALS[animal], 13, align="centre")
        line, body = body.cut_top(36, 150)
        words_for_it = msg(
            "For the administrator's file: {line}", line=f"class_code = {class_code}"
        )
        pdf.text(line, words_for_it, 11, theme.MUTED)
        line, body = body.cut_top(20, 4)
        pdf.text(line, msg("Cut this off before you show the pictures."), 12, theme.MUTED)
        box = body.cut_top(190)[0]
        pdf.frame(box, 12)
        heading, code, about = box.inset(18).grid(3, 1, 4)
        pdf.text(heading, msg("Recovery code for {name}", name=name), 18, bold=True)
        pdf.text(code, recovery_code, 24, align="centre", bold=True)
        pdf.text(about, ABOUT_RECOVERY, 13)
    return pdf.data
