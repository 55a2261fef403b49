"""What a parent is told, and the deck that they can start or print."""

import pytest
from PySide6.QtPdf import QPdfDocument

from benchmarks.play_through import play_through
from cardtable.coach.deck_plan import plan_deck
from cardtable.coach.difficulty import fact_of
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.engine.chance import Dice
from cardtable.paper.my_deck import facts_of
from cardtable.school.child.chosen_deals import deal_my_deck
from cardtable.school.child.history import history_of
from cardtable.school.child.parent_summary import summary_for_parents
from cardtable.school.child.players import player_for
from cardtable.school.child.real_card_tips import to_try
from tests.ui.album_tour import note_day, practised_child
from tests.ui.desk_driver import choosing
from tests.ui.tables import play_on

EASY = [Fact("+", (a, b)) for a in range(1, 6) for b in range(a, 6)]
HARD = Fact("+", (8, 5))


@pytest.fixture
def ada(laptop):
    return laptop.pupils.add_child("Ada", "fox", 7)


def told(laptop, child, part):
    sentences = getattr(summary_for_parents(history_of(laptop, child), child.given), part)
    return " ".join(map(str, sentences)).replace("\xa0", " ")


def open_page(driver):
    driver.window.go_home()
    driver.window.unlocked = True
    if "more" in driver.window.sheet.targets:
        driver.press("more")
    driver.press("parents")


def test_time_played_leaves_out_the_breaks(laptop, ada):
    assert told(laptop, ada, "played") == "Ada has not answered any questions yet."
    note_day(laptop, ada, 20, EASY * 4)
    assert "None of it was in the last seven days." in told(laptop, ada, "played")
    note_day(laptop, ada, 1, EASY * 2)
    assert told(laptop, ada, "played") == (
        "Ada has played for about 9 minutes, on 2 days. In the last seven days: about 3 minutes."
        " 90 questions answered. 2 games finished."
    )
    assert told(laptop, ada, "knows").startswith("Ada knows 15 facts by heart, such as ")
    assert "The last seven days added 15 facts." in told(laptop, ada, "knows")


def test_one_slip_is_no_weakness_and_two_are_named_with_their_way(laptop, ada):
    note_day(laptop, ada, 2, [*EASY, (HARD, 12, "make-ten")])
    assert told(laptop, ada, "learning") == "Nothing keeps going wrong."
    assert told(laptop, ada, "slips") == told(laptop, ada, "to_practise") == ""
    note_day(laptop, ada, 1, [(HARD, 12, "make-ten")])
    assert told(laptop, ada, "learning").startswith(
        'Ada is learning 5 + 8. Ada is using "Make ten" for 8 + 5 (8 + 2 = 10, '
    )
    assert not told(laptop, ada, "slips")


def test_it_says_only_once_that_it_is_too_soon(laptop, ada):
    assert told(laptop, ada, "knows").startswith("It is too soon to say.")
    assert not told(laptop, ada, "learning")


def test_after_a_few_answers_it_names_what_was_right_and_promises_nothing(laptop, ada):
    note_day(laptop, ada, 0, [*EASY[:2], (HARD, 12, "make-ten")])
    assert told(laptop, ada, "knows") == "Ada can work out 2 facts, such as 1 + 2 and 1 + 1."
    assert told(laptop, ada, "learning").startswith("It is too soon to say.")


@pytest.mark.parametrize(("age", "is_named"), [(7, False), (11, True)])
def test_only_an_older_child_is_told_to_practise_negative_numbers(laptop, age, is_named):
    child = laptop.pupils.add_child("Ben", "bear", age)
    note_day(laptop, child, 0, [(Fact("-", (n, 9)), 9 - n, "") for n in (2, 3, 4, 5)])
    assert (str(Skill.NEGATIVES.label) in told(laptop, child, "learning")) == is_named
    assert (to_try(history_of(laptop, child).estimate)[0] is Skill.NEGATIVES) == is_named


def test_a_fact_that_has_been_mended_is_no_longer_named(laptop, ada):
    note_day(laptop, ada, 30, [(HARD, 12, "")] * 2)
    assert 'try "' in told(laptop, ada, "learning")
    for days_ago in (29, 28):
        note_day(laptop, ada, days_ago, [HARD])
    assert "5 + 8" not in told(laptop, ada, "learning")


def test_a_pattern_is_told_with_the_childs_own_answers(laptop, ada):
    pairs = ((3, 5), (5, 6), (5, 7), (2, 8))
    note_day(laptop, ada, 1, [(Fact("x", pair), sum(pair), "") for pair in pairs])
    assert told(laptop, ada, "slips") == (
        "The answer comes from a different operation. Ada said 10 for 2 × 8 and 12 for 5 × 7."
        " That explains 4 of 4 recent mistakes on questions like these."
    )


def test_practise_this_signs_the_child_in_and_asks_what_was_named(driver, window, laptop, ada):
    child = practised_child(laptop)
    window.sign_in([ada])
    open_page(driver)
    driver.press(f"child:{child.id}")
    driver.press("practise")
    assert laptop.playing == (child,) and not window.unlocked
    play_on(driver, lambda: driver.playback.over)
    sitting = history_of(laptop).sitting(driver.screen.host.key)
    asked = {fact_of(each.operation, each.operands) for each in sitting}
    assert {Fact("x", pair) for pair in ((7, 8), (6, 7), (6, 8), (7, 9))} <= asked


@pytest.mark.parametrize(("age", "has_sums"), [(3, False), (10, True)])
def test_the_deck_is_printed_with_its_rules(driver, window, laptop, tmp_path, age, has_sums):
    window.sign_in([laptop.pupils.add_child("Ada/<b>", "fox", age)])
    open_page(driver)
    with choosing(path := tmp_path / "deck.pdf"):
        driver.press("print")
    pdf = QPdfDocument()
    pdf.load(str(path))
    rules = pdf.getAllText(0).text()
    assert pdf.pageCount() == 4 and "Ada/<b>" in rules and (" = " in rules) == has_sums


def test_the_printed_deck_asks_what_the_same_plan_asks_at_the_table(laptop):
    child = laptop.pupils.add_child("Ada", "fox", 9)
    history = history_of(laptop, child)
    printed = facts_of(plan_deck(history.estimate, history.memory, Dice(1, "my-deck")))
    asked = play_through(deal_my_deck(history, player_for(laptop, child), seed=1)).questions
    assert len({fact.operation for fact in printed}) == 4
    assert sorted(printed) == sorted(Fact(each.operation, each.operands) for each in asked)
