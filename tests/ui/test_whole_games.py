"""Every game, played to its end through real mouse and key events.

By taps it is played in test_remote_host.py, and with one switch in test_access.py.
"""

import pytest

from cardtable.coach.tutorial import tutorial_for
from cardtable.engine.view import view_of
from cardtable.engine.zones import HAND
from cardtable.games import GAMES
from cardtable.play.setup import Setup
from cardtable.play.visibility import snapshot_of
from cardtable.ui.driver import DRAG, KEYBOARD, WAYS, Driver
from tests.ui.tables import faces_shown, sit, words_shown

RICHER = {
    "dernier": {"effects": {"1": "draw3", "9": "skip", "10": "reverse"}},
    "one-two-three": {"penalties": True},
    "scopa": {"sums": True, "scopa": True, "primiera": True},
    "briscola": {"trumps": True},
    "triumph": {"trumps": "yellow_one", "scoring": "thirds"},
    "whist": {"hook": True},
}


@pytest.mark.parametrize("way", [pytest.param(DRAG, marks=pytest.mark.slow), KEYBOARD])
@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_to_its_end(window, name, way):
    screen = sit(window, name, RICHER.get(name, {}), seed=WAYS.index(way))
    driver = Driver(window, way)
    window.setUpdatesEnabled(way == DRAG)  # one playing of these rules is enough to paint
    while driver.step():
        pass
    assert screen.host.match.state.over
    assert any(move.seat == 0 for move in screen.host.match.moves)
    crowned = {
        seat for seat in screen.playback.game.seats if f"crown:{seat}" in window.sheet.pieces
    }
    assert crowned == set(screen.host.referee.winners)


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("name", GAMES)
def test_no_card_is_shown_or_named_that_the_person_in_front_may_not_see(
    driver, window, name, people, monkeypatch
):
    states, kept = {}, []

    def noting(frame, view, seats):
        kept.append(scene := snapshot_of(frame, view, seats))
        states[id(scene.view.tokens)] = frame.state
        return scene

    monkeypatch.setattr("cardtable.play.host.snapshot_of", noting)
    seats = ",".join((["human"] * people + ["easy"] * 4)[: max(GAMES[name].player_counts)])
    screen = sit(window, name, RICHER.get(name, {}), seats, open_hand=False)
    in_front, leaks, checked = [0] if people == 1 else [], [], set()

    def state():
        """The true state behind the scene that is showing."""
        return states[id(screen.playback.view.tokens)]

    def look():
        has_hands = HAND[0] in state().zones
        view = view_of(screen.playback.game, state(), in_front if has_hands else range(people))
        known = {card for zone in view.zones for card in view.known(zone)}
        hidden = {card for cards in state().zones.values() for card in cards} - known

        names = [words for words in words_shown(window) if words != window.sheet.caption]
        endings = {name.rpartition(": ")[2] for name in names if ": " in name}
        said = {card for card in hidden if str(card.spoken) in endings}
        leaks.extend(faces_shown(window) & hidden | said)
        checked.update(hidden)

    window.composed.connect(look)
    for _ in range(12):
        driver.wait_for_turn()
        if screen.playback.curtain is not None:
            in_front.clear()
            look()
            in_front.append(screen.playback.curtain)
        if not driver.step():
            break
    assert checked
    assert not leaks


@pytest.mark.parametrize("rung", [0, -1])
@pytest.mark.parametrize("name", GAMES)
def test_a_tutorial_is_finished_by_following_the_hand(driver, window, name, rung):
    driver.reach(name)
    step = GAMES[name].ladder[rung]
    driver.press(f"step:{step.key}")
    suited = tutorial_for(GAMES[name], Setup.first(GAMES[name]).at_step(step).game)
    driver.press("teach")
    screen, said = driver.screen, set()
    for _ in range(200):
        driver.wait_for_turn()
        if screen.playback.over:
            break
        said.add(window.sheet.caption)
        if screen.playback.quiz:
            driver.answer()
        else:
            assert "pointer" in window.sheet.pieces
            driver.press(window.sheet.suggested)
    assert window.sheet.caption == "Now you know how to play!"
    assert said >= {str(words) for words, _ in suited.lines}
