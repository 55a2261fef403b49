"""Each sheet is read back with Qt's own PDF reader."""

import re
from datetime import date, timedelta
from operator import add, sub

import pytest
from PySide6.QtCore import QSize
from PySide6.QtPdf import QPdfDocument

from benchmarks.class_view import invent_play
from cardtable.cli import main
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.engine.cards import OILER_DECK
from cardtable.games import GAMES, new_game
from cardtable.games.materials import materials_of
from cardtable.paper.cards import deck_sheets
from cardtable.paper.document import Paper
from cardtable.paper.lesson_pack import lesson_pack
from cardtable.paper.practice_sheet import practice_sheets
from cardtable.paper.pupil_report import pupil_reports
from cardtable.paper.rule_sheet import rule_sheet
from cardtable.school.child.history import history_of
from cardtable.school.child.parent_summary import summary_for_parents
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.pupils import Name, Pupil
from cardtable.school.reports.exercises import exercises, has_exercises
from tests.school.folders import list_pupils

POINTS = {"a4": [595, 842], "letter": [612, 792]}
pytestmark = pytest.mark.usefixtures("qapp")


def all_pages(pages):
    try:
        while True:
            next(pages)
    except StopIteration as end:
        return end.value


@pytest.fixture
def opened(tmp_path):
    documents = []

    def opened(data):
        assert data.startswith(b"%PDF") and b"/Subtype /Image" not in data
        path = tmp_path / f"{len(documents)}.pdf"
        path.write_bytes(data)
        documents.append(QPdfDocument())
        assert documents[-1].load(str(path)) == QPdfDocument.Error.None_
        return documents[-1]

    yield opened
    for each in documents:
        each.close()


@pytest.fixture
def printed(tmp_path, opened):
    def printed(words):
        path = tmp_path / "sheet.pdf"
        assert main(["print", *words.split(), "-o", str(path)]) == 0
        return opened(path.read_bytes())

    return printed


def text_of(pdf, page=0):
    return " ".join(pdf.getAllText(page).text().split())


def ink_of(pdf, scale=1):
    """The first page's width in dots, and how much each dot is covered."""
    size = pdf.pagePointSize(0).toSize()
    picture = pdf.render(0, QSize(size.width() * scale, size.height() * scale))
    return picture.width(), bytes(picture.constBits())[3::4]


@pytest.mark.parametrize("paper", POINTS)
@pytest.mark.parametrize(
    ("sheet", "pages"),
    [("mat", 1), ("mat --set grid=3x5", 4), ("score-sheet", 1), ("puzzles six-up", 2)],
)
def test_sheets_are_vector_pages_of_the_size_asked_for(printed, sheet, pages, paper):
    pdf = printed(f"{sheet} --paper {paper}")
    assert pdf.pageCount() == pages
    assert list(pdf.pagePointSize(0).toSize().toTuple()) == POINTS[paper]


@pytest.mark.parametrize(
    ("deck", "paper", "pages", "across"),
    [("oiler", "a4", 5, 3), ("standard", "a4", 5, 3), ("oiler", "letter", 6, 4)],
)
def test_cut_marks_are_a_real_card_apart(printed, deck, paper, pages, across):
    pdf = printed(f"deck {deck} --paper {paper}")
    assert pdf.pageCount() == pages
    assert sorted(pdf.pagePointSize(0).toSize().toTuple()) == POINTS[paper]
    width, ink = ink_of(pdf)
    top, left = divmod(re.search(b"[^\0]", ink).start(), width)
    marks = [m.start() for m in re.finditer(b"[^\0]+", ink[(top + 2) * width :][:width])]
    assert [mark - marks[0] for mark in marks] == [2.5 * 72 * n for n in range(across + 1)]
    down = [m.start() for m in re.finditer(b"[^\0]+", ink[left - 5 :: width])]
    assert down[1] - down[0] == 3.5 * 72
    assert min(top, left - 12) > 14  # 5 mm, which printers can reach


def test_cut_marks_go_round_the_cards_and_not_round_empty_places(opened):
    def inked(count):
        width, ink = ink_of(opened(deck_sheets(Paper("a4"), OILER_DECK[:count])))
        dots = [found.start() for found in re.finditer(b"[^\0]", ink)]
        return max(dot % width for dot in dots), dots[-1] // width

    right, bottom = inked(9)
    assert inked(4) == (right, bottom - 3.5 * 72)
    assert inked(2) == (right - 2.5 * 72, bottom - 7 * 72)


def test_ink_saving_saves_ink(printed):
    saving, colour = (sum(ink_of(printed(f"deck {flag}"))[1]) for flag in ("--ink-saving", ""))
    assert 0 < saving < colour / 4


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_is_on_the_one_page(printed, name):
    pdf = printed(f"rules {name} --paper letter")
    assert pdf.pageCount() == 1
    for rule in new_game(name, None).rules():
        assert str(rule.text) in text_of(pdf)


def test_rules_follow_the_options_and_a_name_stays_text(opened):
    game = new_game("addemup", 2, {"target": 17})
    text = text_of(opened(rule_sheet(Paper(), game, "<b>{Ours}</b>")))
    assert "make 17" in text and "<b>{Ours}</b>" in text


def test_the_answer_key_answers_the_puzzles(printed):
    pdf = printed("puzzles addemup --level 4 --seed 9007199254740991")
    targets = re.findall(r"(\d)\. Make (\d+) with 4 cards", text_of(pdf))
    answers = re.findall(r"(\d)\. (\d+)((?: [+−] \d+){3}) =", text_of(pdf, 1))
    assert len(targets) == len(answers) == 6
    for number, first, rest in answers:
        total = int(first)
        for sign, value in re.findall(r"(.) (\d+)", rest):
            total = {"+": add, "−": sub}[sign](total, int(value))
        assert (number, str(total)) in targets


def test_each_pupil_has_one_page(laptop, opened):
    list_pupils(laptop, [Name("Zoé", "Lefèvre")])
    invent_play(laptop, 20)
    list_pupils(laptop, [Name("=1+1", "<i>New</i>")])
    everyone = [(each, history_of(laptop, each)) for each in laptop.pupils.all()]
    term_start = date.today() - timedelta(days=90)
    pdf = opened(all_pages(pupil_reports(Paper("letter"), everyone, term_start)))
    assert pdf.pageCount() == 2
    assert "=1+1 <i>New</i>" in text_of(pdf) and "has not played this term." in text_of(pdf)
    assert "Zoé has played on 6 days this term. 120 questions answered." in text_of(pdf, 1)
    assert str(summary_for_parents(everyone[1][1], "Zoé").to_try) in text_of(pdf, 1)


@pytest.mark.parametrize("name", GAMES)
def test_each_step_s_sheet_has_all_that_real_cards_need(opened, name):
    for step in GAMES[name].ladder:
        game = new_game(name, step.players or None, step.options)
        text = text_of(opened(rule_sheet(Paper("letter"), game)))
        needed, notes = materials_of(game).cards_needed(), materials_of(game).real_card_notes()
        assert notes
        for words in (needed, *notes, *(rule.text for rule in game.rules())):
            assert str(words) in text


def test_a_lesson_s_pack_has_each_version_s_own_target(opened):
    six_up = {
        key: Version(new_game("six-up", 2, {"target": target}))
        for key, target in (("usual", 10), ("easier", 8))
    }
    addemup = {"usual": Version(new_game("addemup", 2, {"target": 9}), decks=("8s 1h",))}
    lesson = Lesson(title="Tens", activities=(Activity(six_up), Activity(addemup)))
    pupils = [Pupil("1", "Ada", version="easier"), Pupil("2", "Bo", version="harder")]
    pdf = opened(lesson_pack(Paper(), lesson, pupils))
    front, *pages, deal = (text_of(pdf, page) for page in range(pdf.pageCount()))
    assert re.search("Easier · Make 8 .* Ada Six Up .B. Usual · Make 10 .* Bo Addemup", front)
    targets = [set(re.findall(r"[Mm]ake(\d+)", page.replace(" ", ""))) for page in pages]
    assert targets == [{"8"}, {"8"}, {"10"}, {"10"}, {"9"}]
    assert "fill the gaps" in pages[-1] and "Onthetable" in deal.replace(" ", "")
    assert not any("Easier" in page for page in pages)


def test_a_pupil_s_practice_holds_their_facts_and_no_answer(opened):
    facts = {Pupil("1", "Ada"): [Fact("+", (8, 5))], Pupil("2", "Bo"): [Fact("+", (9, 7))]}
    pdf = opened(all_pages(practice_sheets(Paper(), Skill.CROSSING_TEN, facts, 1)))
    ada, bo, key = (text_of(pdf, page) for page in range(3))
    assert "Ada" in ada and "Bo" not in ada and "8 + 5 = _" in ada and "9 + 7 = _" in bo
    assert not re.search(r"= \d", ada + bo)
    sums = [tuple(map(int, each)) for each in re.findall(r"(\d+) \+ (\d+) = (\d+)", key)]
    assert len(sums) == 24 and all(a + b == total > 10 for a, b, total in sums)


@pytest.mark.parametrize("skill", list(filter(has_exercises, Skill)))
def test_every_skill_fills_a_page(skill):
    page = exercises(skill, [], 3)
    assert len(page) == 12 and len({str(each.answer) for each in page}) > 3


def test_a_page_of_the_6_to_9_tables_has_their_small_facts_too():
    page = exercises(Skill.TABLES_6_TO_9, [], 1)
    pairs = [set(map(int, re.findall(r"\d+", str(each.words)))) for each in page]
    assert all(pair & {6, 7, 8, 9} for pair in pairs)
    assert sum(pair <= {6, 7, 8, 9} for pair in pairs) == 6
