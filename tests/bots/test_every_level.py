"""What every computer player must keep to, in every game and under random options."""

from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.bots import STRENGTHS, advise, choose_move
from cardtable.bots.bot import bot_for
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.games import GAMES, new_game
from tests.bots.known_cards import Witness
from tests.strategies import rule_sets

pytestmark = pytest.mark.parametrize("name", GAMES)

SEEDS = st.integers(0, 2**53)
# Enough for the search to imagine a few deals.
EFFORT = 0.01


def turns(match, most, level="easy"):
    """Plays on, and yields a seat with its legal moves before each move."""
    dice = Dice(match.state.chance.seed, "test")
    while not match.state.over and len(match.moves) < most:
        seat = dice.choice(match.game.actors(match.state))
        legal = match.legal_moves(seat)
        yield seat, legal
        match.play(choose_move(level, match.view(seat), seat, legal, dice, EFFORT))


@settings(max_examples=8)
@given(data=st.data(), seed=SEEDS, level=st.sampled_from(STRENGTHS))
def test_moves_and_hints_are_legal_and_hints_show_only_known_cards(name, data, seed, level):
    # `Match.play` refuses an illegal move.
    match = Match(data.draw(rule_sets(name)), seed)
    witness = Witness(match)
    for seat, legal in turns(match, 60, level):
        view = match.view(seat)
        advice = advise(view, seat, legal)
        assert advice.move in legal
        assert set(advice.cards).isdisjoint(witness.hidden_from(seat))
        assert str(advice.reason) != str(advice.nudge)
    assert all(move.verb != "time" for move in match.moves)


@settings(max_examples=8)
@given(data=st.data(), seed=SEEDS)
def test_nothing_true_is_ruled_out_and_imagined_deals_fit(name, data, seed):
    game = data.draw(rule_sets(name))
    match, bot = Match(game, seed), bot_for(game)
    for seat, _ in turns(match, 70, "random"):
        view = match.view(seat)
        ruled_out = bot.ruled_out(view)
        world = bot.world(view, Dice(seed), ruled_out)
        assert sorted(chain(*world.zones.values())) == sorted(game.deck)
        for zone, cards in view.zones.items():
            assert all(card == world.zones[zone][at] for at, card in enumerate(cards) if card)
        for zone, barred in ruled_out.items():
            for state in (match.state, world):
                places = zip(view.zones[zone], state.zones[zone], barred, strict=True)
                assert not any(card in bars for known, card, bars in places if known is None)


@pytest.mark.parametrize("level", STRENGTHS)
def test_a_seed_repeats_exactly(name, level):
    def moves():
        match = Match(new_game(name), 7)
        list(turns(match, 30, level))
        return match.moves

    assert moves() == moves()
