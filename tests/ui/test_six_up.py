import re

import pytest

from cardtable.coach.tutorial import tutorial_for
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.games.six_up.puzzles import SixUpPuzzles
from cardtable.games.six_up.rules import SixUp
from cardtable.school.child.prepared_games import guided
from cardtable.table.table import Feat
from cardtable.ui.driver import DRAG, WAYS, Driver
from cardtable.ui.screens.table import TableScreen
from tests.ui.tables import attempts, card_id, play_on, sit, tap_cards, words_shown

# Dealt one at a time: the first player gets 7s 5s 3s 2s 9s.
DECK = "7s 8h 5s 7h 3s 1h 2s 4h 9s 6h"


@pytest.fixture
def table(driver, window):
    def deal(options=(), **person):
        screen = sit(window, "six-up", options, "human,human", DECK, **person)
        place(driver, "7s", "a1")
        return screen

    return deal


def place(driver, card, cell):
    driver.wait_for_turn()
    if driver.screen.playback.curtain is not None:
        driver.press("lift")
    tap_cards(driver, card)
    driver.press(f"marker:{cell}")
    driver.wait_for_turn()


def test_the_counter_waits_for_the_answer(table, driver, window):
    table()
    place(driver, "8h", "b1")
    assert window.sheet.caption == "What does this row make?"
    assert "counter:1:0" not in window.sheet.pieces
    driver.answer(15)
    driver.wait_for_turn()
    assert "counter:1:0" in window.sheet.pieces


@pytest.mark.parametrize(
    ("help", "card", "asks"),
    [
        ("", "1h", True),
        ("every", "1h", True),
        ("scoring", "1h", False),
        ("scoring", "8h", True),
        ("never", "8h", False),
    ],
)
def test_each_level_of_help_asks_what_it_says(table, driver, help, card, asks):
    screen = table(help=help)
    place(driver, card, "b1")
    assert bool(screen.playback.quiz) == asks


def two_lines(table, driver, **person):
    """The 9 lands in a row of 7 + 8 + 9 and a column of 9 + 6."""
    screen = table(**person)
    for card, cell in (("8h", "b1"), ("2s", "a2"), ("6h", "c2")):
        place(driver, card, cell)
        while screen.playback.quiz:
            driver.answer()
            driver.wait_for_turn()
    place(driver, "9s", "c1")
    return screen


@pytest.mark.parametrize("way", WAYS)
def test_the_child_chooses_the_line_and_is_asked_no_other(table, driver, window, way):
    screen, hands = two_lines(table, driver), Driver(window, way)
    pieces = window.sheet.pieces
    assert pieces["line:True"].look == pieces["line:False"].look
    assert "strip" not in pieces
    hands.press("choose:1")
    hands.answer(15)
    driver.wait_for_turn()
    assert not screen.playback.quiz
    assert screen.playback.view.scores == (1, 1)
    assert all(attempt.right for attempt in attempts(screen))


@pytest.mark.parametrize("way", WAYS)
def test_the_other_line_is_shown_and_its_counter_taken_unrecorded(table, driver, window, way):
    screen, hands = two_lines(table, driver), Driver(window, way)
    hands.press("choose:0")
    hands.answer(24)
    driver.wait_for_turn()
    recorded = len(attempts(screen))
    assert window.sheet.pieces["sum"].look.text == "9 + 6 = 15"
    assert "counter:0:0" not in window.sheet.pieces
    hands.press("answer:counter", "ten-frame:0:0")
    driver.wait_for_turn()
    assert "counter:0:0" in window.sheet.pieces
    assert len(attempts(screen)) == recorded


@pytest.mark.parametrize(("first", "totals"), [(0, [24, 15]), (1, [15, 24])])
def test_every_line_is_added_in_the_order_that_the_child_likes(table, driver, first, totals):
    screen = two_lines(table, driver, help="every")
    driver.press(f"choose:{first}")
    for total in totals:
        assert screen.playback.quiz.question.answer == total
        driver.answer()
        driver.wait_for_turn()
    assert not screen.playback.quiz


def test_count_on_waits_for_each_tap_and_keeps_the_words(table, driver, window):
    screen = table()
    place(driver, "4h", "b1")
    said = []
    screen.say = lambda words: said.append(str(words))
    driver.press("count-on")
    assert not said
    for _ in range(4):
        driver.press("explanation")
        assert window.sheet.caption == "What does this row make?"
    assert said[:3] == ["8", "9", "10"]
    assert "11" not in said
    driver.answer(11)
    assert attempts(screen)[-1].help


@pytest.mark.parametrize("grid", ["2x3", "3x5", "2x8"])
def test_neither_strip_nor_picture_covers_the_grid_or_the_hand(table, driver, window, grid):
    table({"grid": grid})
    place(driver, "4h", "b1")
    driver.press("count-on")
    pieces = window.sheet.pieces
    cards = [pieces[card_id(driver, card)].box for card in ("7s", "4h", "8h", "7h", "1h", "6h")]
    assert not any(box.overlap(pieces[id].box) for box in cards for id in ("strip", "explanation"))


def test_a_whole_game_gives_no_total_away_and_names_no_cell(driver, window):
    screen = sit(window, "six-up", {"target": 10, "grid": "2x2"})
    said = []
    screen.composed = lambda was=screen.composed: (said.append(window.sheet.caption), was())
    for _ in range(80):
        driver.wait_for_turn()
        said += words_shown(window)
        if (quiz := screen.playback.quiz) and quiz.question.recorded:
            assert not re.search(r"\d", window.sheet.caption + window.sheet.spoken)
            assert not any("=" in words for words in words_shown(window))
            assert not any(id.startswith(("sum", "stars")) for id in window.sheet.pieces)
            counters = [id for id in window.sheet.pieces if id.startswith("counter:0")]
            assert len(counters) == screen.host.match.history[-2].state.facts.counters[0]
        if not driver.step():
            break
    assert screen.playback.over
    assert 10 < len(attempts(screen)) < 20
    assert any("Pip plays the" in words for words in said)
    assert not [words for words in said if re.search(r"\b[a-h][1-5]\b", words)]


def test_a_puzzle_tells_a_true_sum_what_more_it_wants():
    task = SixUpPuzzles().task(3, Dice(0, "test"), None)
    target = task.options["target"]
    match = Match(new_game("six-up", 2, task.options), 0, [f"5s {target - 5}h"])
    match.play(match.game.parse("0 place 5s a1"))
    words = task.why_not(match, match.game.parse(f"1 place {target - 5}h b1"))
    assert str(words) == f"Yes, 5 + {target - 5} makes {target}. Can you do it with three cards?"


def test_every_lit_place_accepts_the_card_and_the_others_say_why(table, window):
    screen, driver = table(), Driver(window, DRAG)
    id = card_id(driver, "7h")
    refusing = [drop.id for drop in window.sheet.targets[id].drops if not drop.welcome]
    assert refusing == ["marker:a1"]
    driver.press(id, "marker:a1")
    assert len(screen.host.match.moves) == 1
    assert window.sheet.caption == str(screen.playback.remark)
    driver.press(id, "marker:c2")
    assert str(screen.host.match.moves[-1]) == "1 place 7h c2"


def test_the_curtain_hides_a_hand_until_its_owner_lifts_it(table, driver, window):
    table(open_hand=False)
    assert window.sheet.caption.startswith("Owl, tap to see your cards.")
    assert not [id for id in window.sheet.targets if id.startswith("card:")]
    driver.press("lift")
    assert card_id(driver, "8h") in window.sheet.targets


def test_the_clock_ends_the_game(table, driver, window):
    screen = table({"minutes": 1, "point_limit": 3})
    assert window.sheet.pieces["clock"].look.text in ("1:00", "0:59", "0:58")
    assert window.sheet.pieces["score:0"].look.text == "0 of 3"
    screen.host.clock.seconds = 60
    window.refresh()
    driver.wait_for(lambda: screen.playback.over)
    assert screen.host.match.moves[-1].verb == "time"


def test_holes_are_tapped_out_in_set_up(driver, window):
    driver.reach("six-up")
    for id in ("sliders", "tab:options", "option:holes", "cell:b1", "close", "done"):
        driver.press(id)
    driver.window.go_home(driver.screen)
    driver.wait_for_turn()
    cells = {id for id in window.sheet.targets if id.startswith("marker:")}
    assert cells == {f"marker:{cell}" for cell in ("a1", "c1", "a2", "b2", "c2")}


def test_an_idle_child_is_pointed_at_both_lines(table, driver, window):
    pointer = two_lines(table, driver).table.idle_pointer()
    lines = [window.sheet.targets[f"choose:{at}"].box for at in (0, 1)]
    assert pointer == lines[0].union(lines[1])


def test_scoring_both_ways_gets_the_biggest_cheer(driver, window):
    deck = "7s 7h 8s 2h 3s 1h 2s 4h 9s 6h"
    screen, feats = sit(window, "six-up", {}, "human,human", deck, help="never"), []
    feat_of = screen.table.feat_of
    screen.table.feat_of = lambda event: feats.append(feat_of(event)) or feats[-1]
    for card, cell in (("7s", "b1"), ("7h", "a2"), ("8s", "a1")):
        place(driver, card, cell)
    assert list(dict.fromkeys(filter(None, feats))) == [Feat.SMALL, Feat.HUGE]


def test_the_tutorial_takes_15_for_the_column_that_it_speaks_of(driver, window):
    screen = TableScreen(window, guided(window.laptop, tutorial_for(SixUp)))
    window.go_home(screen)
    play_on(driver, lambda: "Put the 9 on the 1" in window.sheet.caption)
    place(driver, "9c", "c1")
    driver.press("choose:1")
    driver.answer(15)
    driver.wait_for_turn()
    assert screen.playback.over
    assert screen.playback.view.scores[0] == 3
