"""Arabic: calculations stay true, menus are mirrored, and tables are not."""

import re
from datetime import date

import pytest
from babel.messages.pofile import read_po
from PySide6.QtGui import QColor

from cardtable.art import text as text_module
from cardtable.art.dates import day_name
from cardtable.art.text import fit
from cardtable.coach.facts import tens_and_ones
from cardtable.coach.operations import SUBTRACT
from cardtable.games import GAMES, new_game
from cardtable.games.briscola.points import listed
from cardtable.lab.pair_tables import PairTable
from cardtable.paper.document import Paper
from cardtable.paper.puzzle_sheet import puzzle_sheet
from cardtable.paper.rule_sheet import rule_sheet
from cardtable.resources import resource_folder
from cardtable.ui.lab.class_counts import HandCount
from cardtable.ui.lab.mirror import Mirror
from cardtable.ui.lab.why_page import WhyPage
from cardtable.words import all_of, joined, msg, set_language
from tests.ui.tables import play_on, sit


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
    [
        "8 − 3 = 5",
        "−6",
        "3 − (−9) = 12",
        "(9 + 3) × 2",
        "12 ÷ ? = 4",
        "1/3 < 1/2",
        "□ − 2 = 7",
        "+2",
        "3/4",
        "127.0.0.1:54851",
        "192.168.1.20",
    ],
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


def test_a_cards_points_follow_its_arrow(qapp):
    set_language("ar")
    painted = as_painted(f"النقاط: {listed([(1, 11), (3, 10)])}")
    assert painted.startswith("3 → 10 ،1 → 11")


def test_a_dot_between_two_phrases_is_not_a_times_sign(qapp):
    set_language("ar")
    assert "40 · 10" in as_painted("الجمع حتى 10 · 40 بطاقة")


def test_no_arabic_word_is_the_operand_of_a_sign():
    """Read from the left, as the figures beside it are, the calculation would be false."""
    with (resource_folder("i18n") / "ar/LC_MESSAGES/cardtable.po").open("rb") as file:
        forms = [[e.string] if isinstance(e.string, str) else e.string for e in read_po(file)]
    operand = re.compile("[ء-ْ] [−÷×=] [ء-ْ{\\d]|[}\\d] [−÷×=] [ء-ْ]")
    assert len(forms) > 1000
    assert [form for each in forms for form in each if operand.search(form)] == []


def test_lists_have_arabic_commas_and_dates_have_the_digits_of_the_cards(qapp):
    set_language("ar")
    assert str(all_of([2, 5, 10])) == "2، 5 و\N{NO-BREAK SPACE}10"
    assert str(all_of(["علي", "ليلى"])) == "علي وليلى"
    assert joined([2, 5], ";") == "2؛ 5"
    assert day_name(date(2027, 1, 12)) == "12 يناير 2027"
    set_language("en")
    assert (str(all_of([2, 5, 10])), joined([2, 5], ";")) == ("2, 5 and 10", "2; 5")


@pytest.mark.parametrize("code", ["ar", "en"])
def test_the_tens_are_named_to_the_left_of_the_ones(qapp, code):
    set_language(code)
    assert re.findall(r"\d", as_painted(str(tens_and_ones(3, 6)))) == ["3", "6"]


@pytest.fixture
def arabic(driver):
    for id in ("menu", "menu:sliders", "language:ar"):
        driver.press(id)
    driver.window.go_home()
    return driver


def go(driver, path):
    for id in path.split():
        driver.reach(id) if id in GAMES else driver.press(id)


def from_the_left(window, ids):
    return sorted(ids, key=lambda id: window.sheet.pieces[id].box.cx)


@pytest.mark.parametrize(
    ("path", "ids"),
    [
        ("six-up sliders tab:options option:holes", "cell:a1 cell:b1 cell:c1"),
        ("dernier sliders tab:options option:effects", "value:1 value:2 value:10"),
        ("briscola sliders tab:options inventing:True option:card_points", "points:0 points:6"),
        ("stickers tab:subtract", "row:1 card:1:0 card:1:1 card:1:10"),
        ("menu menu:teach picture:fox", "code:0 code:1 code:5 rub-out"),
        ("desk", "digit:1 digit:2 digit:5"),
    ],
)
def test_a_menu_keeps_the_order_of_numbers_cells_and_a_codes_pictures(arabic, window, path, ids):
    go(arabic, path)
    assert window.sheet.is_mirrored
    assert from_the_left(window, ids.split()) == ids.split()


def test_a_hole_is_made_where_the_cell_is_tapped(arabic, window):
    go(arabic, "six-up sliders tab:options option:holes")
    cells = [id for id in window.sheet.targets if id.startswith("cell:")]
    top_left = min(cells, key=lambda id: window.sheet.targets[id].box[:2])
    arabic.press(top_left)
    assert top_left == "cell:a1"
    assert str(msg("a hole")) in window.sheet.targets[top_left].name


def test_the_targets_to_pick_from_count_up_from_the_left(arabic, window):
    arabic.start("addemup", "friend")
    ids = ["target:1", "target:2", "target:5"]
    assert window.sheet.is_mirrored and from_the_left(window, ids) == ids


def test_the_lab_keeps_the_order_of_its_pad_its_table_and_two_cards(arabic, window):
    for screen, ids in (
        (HandCount(window, msg("Yes"), print), ["digit:1", "digit:2", "digit:5"]),
        (WhyPage(window, [PairTable(SUBTRACT, (1, 2, 3), 1)]), ["cell:1:None", "cell:1:1"]),
    ):
        window.go_home(screen)
        assert from_the_left(window, ids) == ids
    digits = next(step.options for step in GAMES["war"].ladder if step.key == "digits")
    window.go_home(Mirror(window, new_game("war", 2, digits)))
    ids = ["table:0:0:card:0", "table:0:0:card:1"]
    go(arabic, "step")
    assert from_the_left(window, ids) == ids
    ids = ["step-back", "step", "to-end"]
    assert from_the_left(window, ids) == ids


def test_the_road_is_mirrored_with_the_steps_that_it_joins(arabic, window):
    def ground():
        """Between the rows of steps, where the road goes down at one end."""
        image, road = window.grab().toImage(), window.sheet.pieces["road"].box
        places = (road.x + road.w * share for share in (0.11, 0.89))
        return [QColor(image.pixel(round(x), round(road.cy))).red() > 150 for x in places]

    go(arabic, "addemup")
    window.finish_motion()
    assert ground() == [True, False]


def test_words_at_a_table_begin_at_the_right(arabic, window):
    sit(window, "addemup")
    play_on(arabic, lambda: True)
    ids = ["target-number", "target-verb"]
    assert from_the_left(window, ids) == ids


@pytest.fixture
def printed(qapp, monkeypatch):
    """Each text as it is painted, with its box and its side."""
    texts, paint = [], text_module.paint_fitted

    def watched(painter, box, fitted, colour, align):
        texts.append((re.sub("[\u2066-\u2069]", "", fitted.layout.text()), box, align))
        paint(painter, box, fitted, colour, align)

    monkeypatch.setattr(text_module, "paint_fitted", watched)
    set_language("ar")
    return texts


def test_a_printed_page_begins_at_the_right_even_with_a_latin_name(printed):
    rule_sheet(Paper(), new_game("war", 2, {}), "Tiny War")
    assert [align for text, _, align in printed if text == "Tiny War"] == ["right"]


def test_a_printed_answer_stands_apart_from_its_number(printed):
    puzzle_sheet(Paper(), "addemup", 1, 1)
    (count, label, _), (answer, box, align) = printed[-2:]
    assert count == "6." and label.x >= box.right - 0.01 and align == "right"
    assert re.fullmatch(r"[\d\s+−]+=\s\d+", answer)


def test_no_number_touches_the_total_of_a_printed_answer(printed):
    puzzle_sheet(Paper(), "six-up", 1, 1)
    painted = as_painted(printed[-1][0])
    assert " = " in painted and not re.search(r"\d ?: ?\d", painted)
