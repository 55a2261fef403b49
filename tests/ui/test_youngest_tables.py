"""The three youngest games give nothing away, and need no reading."""

import re

import pytest
from PySide6.QtCore import QEvent

from cardtable.art import theme
from cardtable.coach.tutorial import stack
from cardtable.engine.chance import Dice
from cardtable.engine.zones import HAND
from cardtable.games import GAMES
from cardtable.games.dernier.table_signs import AnyColour
from cardtable.games.war.coach import SAME
from cardtable.games.war.rules import FLIPPED
from cardtable.stage.looks import Button, CardLook, Glow, Label, Panel
from tests.ui.tables import attempts, card_id, play_on, sit, tap_cards


def first_step(window, name, options=(), **others):
    return sit(window, name, {**GAMES[name].first_step().options, **dict(options)}, **others)


def words_seen_and_heard(window):
    looks = [piece.look for piece in window.sheet.pieces.values()]
    written = [look.text for look in looks if isinstance(look, Label | Button)]
    return " ".join([*written, window.sheet.caption, window.sheet.spoken])


def glow_of(driver, card):
    return driver.window.sheet.pieces[card_id(driver, card)].look.glow


def test_war_names_and_marks_nothing_before_the_child_has_pointed(driver, window):
    screen, leaks, asked = first_step(window, "war", {"turn_limit": 6}), [], []
    playback = screen.playback

    def check():
        sheet = window.sheet
        if playback.quiz or (screen.table.happening(FLIPPED) and not playback.solved):
            leaks.extend(re.findall(r"\d+", words_seen_and_heard(window)))
            leaks.extend({"right", "sign"} & sheet.pieces.keys())
        if playback.quiz:
            glows = (getattr(piece.look, "glow", Glow.NONE) for piece in sheet.pieces.values())
            asked.append(sorted(glow.name for glow in glows if glow is not Glow.NONE))
            leaks.extend(filter(None, [sheet.suggested]))

    window.composed.connect(check)
    play_on(driver, lambda: playback.over)
    assert not leaks
    assert len(asked) >= 7
    # The child's own name plate, and then the three answers alike.
    assert all(glows == ["CHOSEN", "READY", "READY", "READY"] for glows in asked)


def test_war_marks_the_right_card_and_does_not_light_the_opponent(driver, window):
    screen, lit = sit(window, "war", deck="2y 7b"), set()
    play_on(driver, lambda: screen.playback.quiz)
    left, right, same = (window.sheet.targets[f"answer:{each}"].box for each in (0, 1, SAME))
    assert right.x - left.right < 60
    assert same.y > left.bottom
    window.composed.connect(
        lambda: (
            lit.update(filter(screen.table.is_up, (0, 1)))
            if screen.playback.has_more_to_show
            else None
        )
    )
    driver.press("answer:1")
    assert (glow_of(driver, "2y"), glow_of(driver, "7b")) == (Glow.NONE, Glow.CHOSEN)
    assert window.sheet.pieces["sign"].look.text == "<"
    driver.wait_for_turn()
    assert lit == {0}


def test_war_with_two_cards_asks_both_sums_and_then_a_close_winner(driver, window):
    screen = sit(window, "war", {"cards_per_turn": 2}, deck="5y 7b 6r 5p")

    def lines():
        return [window.sheet.pieces[f"result:{seat}"].look.text for seat in (0, 1)]

    play_on(driver, lambda: screen.playback.quiz)
    assert lines() == ["?", "?"]
    assert not {"sign", f"answer:{SAME}"} & window.sheet.pieces.keys()
    assert not re.search(r"\d", window.sheet.caption)
    driver.press("answer:11")
    driver.wait_for_turn()
    assert lines() == ["5 + 6 = 11", "?"]
    driver.press("answer:12")
    driver.wait_for_turn()
    assert lines() == ["5 + 6 = 11", "7 + 5 = 12"]
    assert "sign" not in window.sheet.pieces
    driver.press("answer:1")
    asked = [(each.operation, each.operands) for each in screen.host.referee.question_log.asked(0)]
    assert asked == [("+", (5, 6)), ("+", (7, 5)), (">", (12, 11))]


def test_a_card_that_was_turned_up_does_not_stay_lifted_above_the_other(driver, window):
    screen = sit(window, "war")
    driver.wait_for_turn()
    pile = window.sheet.targets[window.sheet.suggested]
    driver.mouse(QEvent.Type.MouseMove, window.pixels(pile.box).center())
    assert window.pointers.hovered == pile.id
    play_on(driver, lambda: screen.playback.quiz)
    assert not window.pointers.hovered


def test_war_shows_the_answer_after_two_misses(driver, window):
    screen = sit(window, "war", deck="2y 7b")
    play_on(driver, lambda: screen.playback.quiz)
    driver.press("answer:0")
    assert glow_of(driver, "7b") is Glow.READY
    assert window.sheet.pieces["pointer"].box.meets(window.sheet.targets["explanation"].box)
    driver.press(f"answer:{SAME}")
    assert glow_of(driver, "7b") is Glow.CHOSEN
    hand = window.sheet.pieces["pointer"].box
    assert window.sheet.targets["answer:1"].box.contains(hand.cx, hand.y)


def test_war_does_not_ask_for_pairs_with_an_empty_card(driver, window):
    screen = sit(window, "war", deck="2y 0b")
    play_on(driver, lambda: screen.playback.quiz)
    driver.press("answer:1")
    assert window.sheet.caption == "An empty card is zero. Look again."


@pytest.mark.parametrize("penalties", [False, True])
def test_one_two_three_tells_only_a_screen_reader_how_many(driver, window, monkeypatch, penalties):
    options = {"top": 4, "penalties": penalties, "turn_limit": 1000}
    screen, shown, told = sit(window, "one-two-three", options, "human,human"), [], []
    monkeypatch.setattr(window.reader, "announce", told.append)
    window.composed.connect(
        lambda: screen.playback.over or shown.append(words_seen_and_heard(window))
    )
    play_on(driver, lambda: screen.playback.over)
    assert not re.search(r"\d", " ".join(shown))
    flips = sum(move.verb == "flip" for move in screen.host.match.moves)
    assert sum(bool(re.search(r"turns up the \w+ \d", each)) for each in told) == flips


@pytest.mark.parametrize("slapper", [0, 1])
def test_each_child_can_slap_the_centre(driver, window, slapper):
    screen = sit(window, "one-two-three", seats="human,human", deck="7y 7b")
    play_on(driver, lambda: screen.playback.view.phase == "slap")
    card = window.sheet.pieces[card_id(driver, ("7y", "7b")[slapper])].box
    driver.stroke(*[window.pixels(card).center()] * 2)
    assert str(screen.host.match.moves[-1]) == f"{slapper} slap"


def test_a_false_slap_pairs_the_units_off(driver, window):
    screen = sit(window, "one-two-three", deck="3y 5b")
    play_on(driver, lambda: screen.playback.view.moves == 2)
    assert "pairs" not in window.sheet.pieces
    driver.press("centre:0")
    upper, lower, paired, _ = window.sheet.pieces["pairs"].look.args
    assert (upper[0].value, lower[0].value, paired) == (3, 5, 3)


def test_dernier_looks_and_sounds_the_same_whatever_fits(driver, window):
    screen, turns = sit(window, "dernier", seed=3), {}

    def check():
        playback, pieces = screen.playback, window.sheet.pieces.values()
        if (
            playback.movers
            and playback.view.phase == "play"
            and not playback.view.facts.second_card
        ):
            cards = {(p.look.glow, p.look.dim) for p in pieces if isinstance(p.look, CardLook)}
            hand = [
                t for t in window.sheet.targets.values() if t.drops and t.drops[0].id == "middle"
            ]
            drops = {drop.welcome for target in hand for drop in target.drops}
            first = window.sheet.suggested == hand[0].id
            seen = (window.sheet.caption, frozenset(cards), frozenset(drops), first)
            turns.setdefault(seen, set()).add(bool(screen.table.playable()))
        return playback.over

    heard = []
    window.composed.connect(lambda: screen.playback.over or heard.append(window.sheet.caption))
    play_on(driver, check)
    assert list(turns.values()) == [{True, False}]
    assert next(iter(turns))[1] == {(Glow.NONE, False)}
    assert not re.search(r"\d", " ".join(heard))


def _dernier(driver, window, **person):
    sit(window, "dernier", deck=stack("3r 0b 2y", "", "", size=7, then="9y"), **person)
    driver.wait_for_turn()
    return lambda card: window.sheet.pieces[card_id(driver, card)]


def test_a_wrong_card_is_set_beside_the_top_card_and_then_goes_home(driver, window):
    piece = _dernier(driver, window)
    home, top = piece("3r").box, piece("9y").box
    tap_cards(driver, "3r")
    assert piece("3r").box.cy == pytest.approx(top.cy)
    assert 0 < piece("3r").box.x - top.right < 80
    driver.wait_for(lambda: piece("3r").box == home)
    assert piece("2y").look.glow is Glow.NONE
    driver.key("d")
    assert piece("2y").look.glow is Glow.ASKED
    assert driver.playback.view.count(HAND[0]) == 7


def test_a_zero_brings_the_sign_for_any_colour(driver, window):
    _dernier(driver, window)
    tap_cards(driver, "0b")
    driver.wait_for_turn()
    assert window.sheet.pieces["any"].look == AnyColour()


def test_dernier_dims_only_for_those_who_are_not_asked(driver, window):
    piece = _dernier(driver, window, help="never")
    assert piece("3r").look.dim
    tap_cards(driver, "2y")
    assert not attempts(driver.screen)


def _pictured_targets(screen, sheet):
    """Those on the cloth that a child who cannot read could tell apart."""

    def is_picture(look):
        has_icon = isinstance(look, Button) and look.icon
        return has_icon or type(look).__name__ in ("CardLook", "Art")

    pictures = [p.box for p in sheet.pieces.values() if is_picture(p.look) and not p.buried]
    cloth = screen.table.places.cloth
    return [
        id
        for id, target in sheet.targets.items()
        if cloth.contains(target.box.cx, target.box.cy) and any(map(target.box.overlap, pictures))
    ]


@pytest.mark.parametrize(
    ("name", "options"),
    [("war", {"turn_limit": 5}), ("one-two-three", {}), ("dernier", {"turn_limit": 30})],
)
def test_a_child_who_presses_only_pictures_and_follows_the_hand_reaches_the_end(
    driver, window, name, options
):
    screen, dice = first_step(window, name, options), Dice(1, "child")
    for _ in range(600):
        driver.wait_for_turn()
        if screen.playback.over:
            break
        spot = screen.table.told_answer() or screen.table.idle_pointer()
        pictured = _pictured_targets(screen, window.sheet)
        pointed = [id for id in pictured if spot.contains(*_middle(window, id))]
        assert pointed, f"the hand points at no picture: {window.sheet.caption}"
        driver.press(dice.choice(pointed))
    assert screen.playback.over
    assert attempts(screen) or name == "one-two-three"


def _middle(window, id):
    box = window.sheet.targets[id].box
    return box.cx, box.cy


def test_the_trail_shows_the_first_pot_of_a_long_way(driver, window):
    screen = sit(window, "war", {"turn_limit": 40})
    assert window.sheet.pieces["step:0"].look != Panel(theme.GOLD)
    play_on(driver, lambda: screen.playback.view.facts.pots == 1)
    lit = [id for id, each in window.sheet.pieces.items() if each.look == Panel(theme.GOLD)]
    assert [id for id in lit if id.startswith("step:")] == ["step:0"]
