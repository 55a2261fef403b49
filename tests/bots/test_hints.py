"""A hint teaches no certain mistake, and its first step gives no answer away."""

import json
import re
from pathlib import Path

import pytest

from cardtable.bots import advise
from cardtable.engine.match import Match
from cardtable.engine.record import read_record
from cardtable.games import GAMES, new_game, open_match
from tests.bots.exact import ENDINGS, better_moves, small_endings
from tests.bots.test_good_sense import choices, hint
from tests.strategies import random_play


@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_no_hint_loses_for_certain_in_a_small_ending(ending):
    judged = 0
    for seed in ending.telling_seeds:
        for match, seat, deals in small_endings(ending, seed):
            advice = advise(match.view(seat), seat, match.legal_moves(seat))
            assert better_moves(match, advice.move, deals) == [], (seed, str(advice.move))
            judged += 1
    assert judged


def test_whist_keeps_the_top_trump_that_will_make_its_bid():
    path = Path(__file__).with_name("whist-keep-top-trump.cardtable")
    sound = json.loads(path.read_text(encoding="utf-8"))["expect"]["sound"]
    match = open_match(read_record(path))
    assert [str(hint(match).move)] == sound
    assert "try to lose this one" in str(hint(match).reason)
    assert choices("medium", match) == choices("strong", match) == set(sound)


@pytest.mark.parametrize(
    ("hand", "bid", "before", "card"),
    [
        # The top trump makes the bid by itself, so the 9 must not win as well.
        ("10r 9b 2b", 1, "5b 3b", "2b"),
        ("10r 9b 2b", 2, "5b 3b", "9b"),
        # The one trick needed is taken with the card that might win another.
        ("9b 6b 0y", 1, "5b 3b", "9b"),
        ("9b 6b 0y", 2, "5b 3b", "6b"),
    ],
)
def test_whists_medium_counts_the_tricks_that_it_needs(hand, bid, before, card):
    # The third deal goes round from seat 2, so seat 1 plays last. Red is trumps.
    first, second = before.split()
    rounds = zip((first, "1y", "1p"), (second, "2y", "2p"), hand.split(), strict=True)
    deck = " ".join(each for cards in rounds for each in cards)
    match = Match(new_game("whist", 3), decks=["", "", f"{deck} 0r"])
    while match.state.facts.deal < 2:
        match.play(match.legal_moves()[0])
    for text in ["2 bid 0", "0 bid 0", f"1 bid {bid}", f"2 play {first}", f"0 play {second}"]:
        match.play(match.game.parse(text))
    assert choices("medium", match) == {f"1 play {card}"}


@pytest.mark.parametrize("name", GAMES)
def test_a_nudge_names_no_number_card_or_player(name):
    match = Match(new_game(name), 3)
    for _ in random_play(match, 80):
        for seat in match.game.actors(match.state):
            nudge = advise(match.view(seat), seat, match.legal_moves(seat)).nudge
            # How many cards a set has is never asked.
            allowed = {"n"} if name == "addemup" else set()
            assert set(nudge.args) <= allowed
            assert len(re.findall("[0-9]+", str(nudge))) <= len(allowed)


@pytest.mark.parametrize(("side", "trump"), [("9y", "8p"), ("10b", "6p"), ("8r", "7p")])
def test_whist_draws_trumps_before_a_high_card_when_it_needs_every_trick(side, trump):
    # Seat 1 leads the second deal, and purple is trumps.
    match = Match(new_game("whist", 3), decks=["", f"{side} 1y 2b {trump} 1r 3b 2p"])
    while match.state.facts.deal < 1:
        match.play(match.legal_moves()[0])
    for text in ["1 bid 2", "2 bid 0", "0 bid 1"]:
        match.play(match.game.parse(text))
    assert str(hint(match).move) == f"1 play {trump}"
    assert "every trick" in str(hint(match).reason)
