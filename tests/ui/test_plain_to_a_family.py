"""What the screens tell a child or a parent is true, and leads where it says."""

import pytest
from PySide6.QtCore import QDate, QLocale, Qt

from cardtable.art import theme
from cardtable.coach.praise import one_to_remember
from cardtable.games import GAMES
from cardtable.games.war.coach import SAME
from cardtable.games.whist.coach import OwnRow
from cardtable.games.whist.score_sheet import Rates, SeatScore
from cardtable.school.child.history import history_of
from cardtable.school.child.players import with_animal
from cardtable.school.child.rewards import rewards_of
from cardtable.stage.looks import Glow, Panel, Style
from cardtable.ui.screens.earned_rewards import rewards_earned
from cardtable.ui.screens.unfinished_games import WhichGame
from tests.school.asking import asked
from tests.ui.tables import attempts, play_on, sit
from tests.ui.test_family import sign_in
from tests.ui.test_two_children import leave_unfinished, note, offered


@pytest.fixture
def tom(laptop):
    return laptop.pupils.add_child("Tom", "fox", 9)


@pytest.fixture
def ines(laptop):
    return laptop.pupils.add_child("Ins", "rabbit", 5)


def text(window, id):
    return window.sheet.pieces[id].look.text.replace("\xa0", " ")


def leave_shared(driver, *children):
    sign_in(driver.window, *children)
    driver.start("dernier", "friend")
    play_on(driver, lambda: driver.playback.status.moves)
    return driver.screen.host.key


def test_a_parent_sees_unfinished_games_and_their_mistakes(driver, window, laptop, tom):
    note(laptop, tom, ["score 0 1", "trick 8 1 1 3"] * 2, "wrong right", "whist", "five", False)
    note(laptop, tom, ["> 2 1"] * 3, "right")
    sign_in(window, tom)
    window.unlocked = True
    driver.press("parents")
    assert text(window, "report:clock").endswith("7 questions answered. 1 game finished.")
    assert rewards_of(laptop).goals("war")[1].have == 3
    assert text(window, "report:hint") == (
        "More practice would help with: Scoring in fives and tens; Seeing who takes a trick."
    )


@pytest.mark.slow
def test_whists_help_leads_to_the_points_and_lights_the_rule_that_applies(driver, window):
    playback = sit(window, "whist").playback

    def lit():
        backings = [window.sheet.pieces[f"rates:{at}"].look.backing for at in (0, 1)]
        return [each == Panel(theme.GOLD, 14) for each in backings]

    def has_missed():
        row = playback.subject
        return playback.quiz and isinstance(row, OwnRow) and row.entry.missed_by == 1

    play_on(driver, has_missed)
    assert lit() == [False, False]
    driver.answer(5)
    assert "go back 5 from 0" in window.sheet.caption and lit() == [False, True]
    assert playback.quiz.question.picture.stops == [-5]
    driver.answer(-1)
    assert "−5" not in window.sheet.caption
    driver.answer(-2)
    working = "You were 1 trick out, so you lose 5. That is −5."
    assert window.sheet.caption == f"Tap in the answer. {working}"


def test_whists_sheet_writes_a_loss_without_multiplying():
    written = [SeatScore(0, took).working for took in (1, 2, 4)]
    assert written == ["−5", "−5 − 5 = −10", "−20"]
    assert SeatScore(0, 2, rates=Rates(miss=0)).working == "0"


def test_no_step_that_can_be_chosen_shows_a_padlock():
    assert not [step for game in GAMES.values() for step in game.ladder if "lock" in step.picture]


def test_a_total_in_war_answers_as_its_cards_do(driver, window):
    screen = sit(window, "war", {"cards_per_turn": 2}, deck="5y 7b 6r 5p")
    play_on(driver, lambda: f"answer:{SAME}" in window.sheet.targets)
    total, before = window.sheet.pieces["result:1"].box, len(attempts(screen))
    spot = window.pixels(total.cut_bottom(8)[0]).center()
    driver.stroke(spot, spot)
    assert [each.given for each in attempts(screen)[before:]] == ["1"]


def test_the_idle_hand_spares_the_picture_and_points_at_an_answer_once_it_is_told(driver, window):
    screen = sit(window, "war", {"top": 4})
    play_on(driver, lambda: screen.playback.quiz and screen.playback.quiz.question.answer == SAME)
    for wrong in (0, 1):
        driver.answer(wrong)
        screen.idle_timer._notice()
        window.refresh()
        assert "pointer" in window.sheet.pieces and "pointer-ring" not in window.sheet.pieces
        same = window.sheet.targets[f"answer:{SAME}"].box
        assert (screen.table.told_answer() == same) == bool(wrong)
        assert screen.table.idle_pointer() != same
    assert window.sheet.pieces["pointer"].box.meets(same)


@pytest.mark.parametrize("name", ["scopa", "six-up", "addemup", "product"])
def test_a_card_that_is_already_chosen_gets_the_hints_dots(driver, window, name):
    screen = sit(window, name)
    driver.wait_for_turn()
    driver.press("hint")
    first = screen.table.gesture_for(screen.playback.hint.advice.move).id
    driver.press(first)
    while not (screen.playback.hint and screen.playback.hint.cards):
        driver.press("hint")
    glows = {
        window.sheet.pieces[screen.table.id_of(card)].look.glow
        for card in screen.playback.hint.cards
    }
    assert glows <= {Glow.ASKED, Glow.CHOSEN_AND_ASKED}


def test_a_game_continued_by_the_elder_speaks_to_the_younger(driver, window, tom, ines):
    leave_shared(driver, tom, ines)
    sign_in(window, tom)
    driver.press("continue")
    window.instant = False
    speaks = driver.screen.speaks, window.voice_is_on(youngest=True)
    window.instant = True
    assert speaks == (True, False)


@pytest.mark.slow
def test_friends_are_steered_only_to_a_game_that_seats_both(driver, window, tom, ines):
    sign_in(window, tom)
    leave_unfinished(driver, "dernier")
    driver.reach("dernier")
    alone = [window.sheet.targets[id].box for id in ("friend", "computer")]
    sign_in(window, tom, ines)
    assert "continue" not in window.sheet.targets
    driver.reach("dernier")
    assert [window.sheet.targets[id].box for id in ("friend", "computer")] == alone
    assert window.sheet.suggested == "friend"
    assert window.sheet.pieces["continue"].look.style is Style.PAPER
    driver.press("continue")
    assert isinstance(window.top, WhichGame)
    shared = leave_shared(driver, tom, ines)
    sign_in(window, tom)
    leave_unfinished(driver, "dernier")
    sign_in(window, tom, ines)
    driver.reach("dernier")
    driver.press("continue")
    assert driver.screen.host.key == shared


def test_saved_games_have_todays_names_and_the_languages_dates(driver, window, laptop, tom, ines):
    leave_shared(driver, tom, ines)
    sign_in(window, tom)
    leave_unfinished(driver, "dernier")
    window.go_home()
    laptop.change_pupil(with_animal(ines._replace(given="Inès"), "owl"))
    window.change_settings(language="fr")
    driver.reach("dernier")
    driver.press("continue")
    month = QLocale("fr").toString(QDate.currentDate(), "MMM")
    assert "Inès" in text(window, "saved:1:words") and month in text(window, "saved:1:words")
    driver.press("saved:1")
    seating = driver.playback.seating
    assert (seating.names[1], seating.face(1)[0]) == ("Inès", "owl")


def test_an_ending_says_what_the_stars_are_for(laptop, tom, ines):
    note(laptop, tom, ["> 2 1"] * 10, "wrong right")
    note(laptop, ines, ["> 2 1"] * 4, "right")
    won = [rewards_earned(history_of(laptop, each), "sitting-war", "") for each in (tom, ines)]
    assert [(each.stars[1], str(each.reason)) for each in won] == [
        (1, "For finishing. Right answers earn more stars."),
        (2, "For finishing, and for few mistakes"),
    ]


def test_the_one_to_remember_had_the_most_wrong_attempts():
    record = [asked("0", "+ 5 8", "wrong right"), asked("1", "+ 6 7", "wrong wrong right")]
    assert str(one_to_remember(record)) == "One to remember: 6 + 7 = 13"


@pytest.mark.parametrize("game", GAMES)
def test_the_game_last_finished_stays_on_home(window, laptop, tom, game):
    note(laptop, tom, ["+ 5 8"] * 12, "right", game, GAMES[game].ladder[0].key)
    sign_in(window, tom)
    suggested, tiles = offered(window)
    assert game in tiles or str(GAMES[game].about.title) in suggested
    assert len(tiles) == 4


@pytest.mark.parametrize(
    ("game", "mark", "meaning"),
    [("addemup", "Our ruling", "left this open"), ("war", "House rule", "not in the original")],
)
def test_a_mark_on_a_rule_explains_itself(driver, window, game, mark, meaning):
    sit(window, game)
    driver.press("rules")
    page = window.top
    driver.press(next(id for id, each in window.sheet.targets.items() if each.name == mark))
    assert meaning in window.sheet.caption
    driver.key(Qt.Key.Key_Escape)
    assert window.top is page


def test_the_bubble_is_clear_of_four_players_heads(driver, window):
    sit(window, "whist")
    driver.wait_for_turn()
    pieces = window.sheet.pieces
    highest = min(pieces[f"face:{seat}"].box.y for seat in range(4))
    assert highest >= pieces["caption"].box.bottom + 5  # its shadow
