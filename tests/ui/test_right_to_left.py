"""Arabic: calculations stay true, menus are mirrored, and tables are not."""

import re

import pytest

from cardtable.art.text import fit
from cardtable.words import set_language
from tests.ui.tables import sit


def as_painted(text):
    """The characters from the left of the line to its right."""
    layout = fit(text, 5000, 100, 30, True).layout
    line, marked = layout.lineAt(0), layout.text()

    def left(at):
        return line.glyphRuns(at, 1)[0].positions()[0].x()

    seen = [at for at, char in enumerate(marked) if char not in "\u2066\u2067\u2069"]
    return re.sub(r"\s", " ", "".join(marked[at] for at in sorted(seen, key=left)))


@pytest.mark.parametrize("code", ["ar", "en"])
@pytest.mark.parametrize("sentence", ["نعم، {}.", "{} صحيح", "علي: {}", "Ada {} هنا", "(أي {})"])
@pytest.mark.parametrize(
    "calculation",
    ["8 − 3 = 5", "−6", "3 − (−9) = 12", "(9 + 3) × 2", "12 ÷ ? = 4", "1/3 < 1/2", "□ − 2 = 7"],
)
def test_a_calculation_keeps_its_order_beside_arabic(qapp, code, sentence, calculation):
    set_language(code)
    assert calculation in as_painted(sentence.format(calculation))


def test_an_arabic_sentence_begins_at_the_right_whatever_name_begins_it(qapp):
    set_language("ar")
    assert as_painted("Ada Young: 3 نقاط").endswith("3 :Ada Young")


def test_the_menu_is_mirrored_and_the_table_beneath_it_is_not(driver, window):
    def places(*prefixes):
        pieces = window.sheet.pieces.items()
        return {id: round(each.box.cx) for id, each in pieces if id.startswith(prefixes)}

    sit(window, "briscola")
    driver.step()
    driver.wait_for_turn()
    driver.press("menu")
    cards, buttons = places("card:"), places("menu:", "close")
    for id in ("menu:sliders", "language:ar", "back", "menu"):
        driver.press(id)
    assert cards and places("card:") == cards
    width = window.sheet.whole.w
    mirrored = {id: width - x for id, x in buttons.items()}
    assert buttons and places("menu:", "close") == pytest.approx(mirrored, abs=1)
