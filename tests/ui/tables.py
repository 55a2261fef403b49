"""Starts a game at a table, and reads what is on it."""

from attrs import evolve

from cardtable.engine.cards import parse_card
from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.play.setup import usual_players
from cardtable.play.starting import host_match
from cardtable.stage.looks import CardLook
from cardtable.ui.screens.table import TableScreen

SHORT = {
    "war": {"turn_limit": 12},
    "one-two-three": {"turn_limit": 40},
    "dernier": {"turn_limit": 40},
    "whist": {"last_round": 3},
}


def sit(window, name, options=(), seats="", deck="", seed=1, **person):
    """`seats` is as on the command line. `person` changes every person's seat."""

    kinds = seats.split(",") if seats else ()
    game = new_game(name, len(kinds) or None, {**SHORT.get(name, {}), **dict(options)})
    players = [
        evolve(each, **person) if each.is_person else each for each in usual_players(game, kinds)
    ]
    screen = TableScreen(window, host_match(Match(game, seed, [deck] if deck else ()), players))
    window.go_home(screen)
    return screen


def card_id(driver, card):
    return driver.screen.table.id_of(parse_card(card))


def tap_cards(driver, cards):
    for card in cards.split():
        driver.press(card_id(driver, card))


def faces_shown(window):
    looks = (sprite.look for sprite in window.sprites.in_drawing_order(window.sheet.whole))
    return {look.card for look in looks if isinstance(look, CardLook) and look.card}


def words_shown(window):
    """All that a screen reader would be told."""
    names = [str(name) for _, name in window.sheet.described.values()]
    return names + [target.name for target in window.sheet.targets.values()]


def play_on(driver, until, most=400):
    for _ in range(most):
        driver.wait_for_turn()
        if until():
            return
        assert driver.step(), "the game ended first"
    raise AssertionError("it never happened")


def attempts(screen):
    question_log = screen.host.referee.question_log
    asked = [each for seat in screen.playback.seats for each in question_log.asked(seat)]
    return [attempt for each in asked for attempt in each.attempts]
