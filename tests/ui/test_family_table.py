"""A whole family sits at one laptop: each is asked at their own level, and the game is even."""

import pytest

from cardtable.coach.questions import AnswerMethod
from cardtable.games import open_match
from cardtable.ui.screens.make_it_even import MakeItEven
from tests.ui.tables import play_on
from tests.ui.test_family import press
from tests.ui.test_no_reading import QUICK, follow_example


@pytest.fixture
def family(laptop):
    children = (("Mia", "rabbit", 4), ("Leo", "penguin", 7), ("Ada", "owl", 10))
    return {name: laptop.pupils.add_child(name, animal, age) for name, animal, age in children}


def gather(driver, family, *names):
    driver.window.go_home()
    tiles = [f"pupil:{family[name].id}" if name in family else name for name in names]
    press(driver, "together", *tiles, "go")


def start(driver, game, *taps):
    press(driver, game, *taps)
    for id in ("skip-tutorial", "target:10", "target:12", "play"):
        if id in driver.window.sheet.targets:
            driver.press(id)


def questions_asked(driver):
    """Plays to the end, and lists each seat's questions."""
    asked = {seat: [] for seat in driver.playback.game.seats}

    def note():
        if quiz := driver.playback.quiz:
            asked[quiz.question.seat].append(quiz.question)
        return driver.playback.over

    play_on(driver, note)
    return asked


def test_three_children_and_a_grown_up_are_each_asked_at_their_own_level(driver, family):
    gather(driver, family, "Mia", "Leo", "Ada", "grown-up")
    start(driver, "war", "friend")
    assert driver.playback.seating.names == ["Mia", "Leo", "Ada", "Grown-up"]
    mia, leo, ada, grown_up = questions_asked(driver).values()
    assert {each.method for each in mia} == {AnswerMethod.POINT}
    assert "-" in {each.operation for each in leo} & {each.operation for each in ada}
    assert not grown_up


@pytest.mark.parametrize("other", ["Leo", "grown-up"])
def test_a_four_year_old_is_never_asked_a_sum_and_no_settings_change(driver, laptop, family, other):
    gather(driver, family, "Mia", other)
    start(driver, "war", "step:sums", "friend")
    asked = questions_asked(driver)
    assert {each.method for each in asked[0]} == {AnswerMethod.POINT}
    assert ("+" in {each.operation for each in asked[1]}) == (other == "Leo")
    assert not any(laptop.settings_of(child.id).setups for child in family.values())


def test_a_game_for_two_asks_which_two_of_the_family_play(driver, family):
    gather(driver, family, "Mia", "Leo", "Ada", "grown-up")
    press(driver, "six-up", "friend", f"pupil:{family['Leo'].id}")
    start(driver, "pupil:grown-up")
    press(driver, "target:1:next", "even")
    game = driver.playback.game
    assert driver.playback.seating.names == ["Leo", "Grown-up"]
    assert game.handicaps[0].head_start == 7
    assert game.targets[1] == game.targets[0] + 1


def test_a_head_start_is_said_at_the_table_and_in_the_record(driver, window, laptop, family):
    gather(driver, family, "Leo", "grown-up")
    start(driver, "briscola", "friend")
    assert isinstance(window.top, MakeItEven)
    press(driver, "head_start:0:back", "open_cards:1")
    said = "Leo has a head start of 17. Grown-up plays with open cards."
    assert window.sheet.caption == said
    driver.press("even")
    assert window.sheet.pieces["score:0"].look.text.endswith("+ 17")
    assert 1 in driver.playback.eyes
    saved = open_match(driver.screen.host.record()).game
    assert " ".join(map(str, saved.handicaps_in_words(["Leo", "Grown-up"]))) == said
    assert "handicaps" not in laptop.settings.setups["briscola"]["options"]


def test_the_offer_can_be_declined_and_a_child_alone_is_alone_again(driver, laptop, family):
    gather(driver, family, "Leo", "grown-up")
    start(driver, "scopa", "friend")
    driver.press("as-usual")
    assert "handicaps" not in driver.playback.game.options
    driver.window.go_home()
    press(driver, "games")
    start(driver, "war", "computer")
    assert len(driver.playback.seating.people) == 1
    assert list(laptop.settings_of(family["Leo"].id).setups) == ["war"]


@pytest.mark.slow
def test_addemup_offers_the_return_game_and_adds_the_two_up(driver, window, family):
    gather(driver, family, "Leo", "grown-up")
    start(driver, "addemup", "friend")
    press(driver, "sign:1:next", "min_set:1:next", "even")
    questions_asked(driver)
    leo, grown_up = driver.playback.view.scores
    assert window.sheet.targets["again"].name == "Return game"
    driver.press("again")
    assert driver.playback.seating.names == ["Grown-up", "Leo"]
    assert "must use minus in every set" in window.sheet.caption
    questions_asked(driver)
    more = driver.playback.view.scores
    totals = grown_up + more[0], leo + more[1] + 2 * 14
    for seat, total in enumerate(totals):
        assert window.sheet.pieces[f"score:{seat}"].look.text.endswith(f"= {total}")
    assert driver.playback.status.winners == tuple(s for s in (0, 1) if totals[s] == max(totals))
    assert window.sheet.targets["again"].name == "Play again"


def test_the_youngests_ending_counts_the_head_start(driver, window, family):
    gather(driver, family, "Mia", "grown-up")
    start(driver, "product", "friend")
    driver.press("even")
    questions_asked(driver)
    assert window.sheet.pieces["total:0"].look.text == str(driver.playback.view.scores[0] + 2)


def test_make_it_even_shows_the_teams_and_home_shows_everybody(driver, window, family):
    gather(driver, family, "Leo", "Ada", "Mia", "grown-up")
    start(driver, "briscola", "step:pairs", "friend")
    assert window.sheet.caption == "Mia has a head start of 26."
    marks = sorted(
        (window.sheet.pieces[f"team:{seat}"] for seat in range(4)), key=lambda e: e.box.y
    )
    assert marks[0].look == marks[1].look != marks[2].look == marks[3].look
    window.go_home()
    assert sum(id.startswith("face:") for id in window.sheet.pieces) == 4


def test_an_example_is_for_the_child_who_is_asked(driver, window, laptop, family):
    gather(driver, family, "Leo", "Mia")
    start(driver, "war", "friend")
    window.tempo, screen = QUICK, driver.screen
    play_on(driver, lambda: screen.playback.quiz)
    assert screen.playback.quiz.question.seat == 1
    assert follow_example(driver, screen.example)
    play_on(driver, lambda: (quiz := screen.playback.quiz) and quiz.question.operation == "-")
    assert not screen.example.is_showing
    seen = [set(laptop.settings_of(family[name].id).examples_seen) for name in ("Leo", "Mia")]
    assert seen == [set(), {"more"}]
