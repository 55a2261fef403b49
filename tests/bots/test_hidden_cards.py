"""No computer player and no hint depends on a card that its seat may not know."""

from itertools import chain

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.bots import STRENGTHS, advise, choose_move
from cardtable.engine.chance import Chance, Dice
from cardtable.engine.match import Match
from cardtable.engine.view import view_of
from cardtable.games import GAMES, new_game
from tests.bots.known_cards import Witness
from tests.bots.test_every_level import EFFORT, SEEDS, turns
from tests.strategies import rule_sets


def reshuffled(state, hidden, dice):
    """The state with another seed, and with the hidden cards in other places."""
    swap = {card: card for card in chain(*state.zones.values())}
    swap.update(zip(hidden, dice.shuffled(hidden), strict=True))
    return evolve(
        state,
        zones={zone: tuple(swap[card] for card in cards) for zone, cards in state.zones.items()},
        seen={swap[card]: who for card, who in state.seen.items()},
        chance=Chance(dice.below(1000)),
    )


def leaks(game, seed, look):
    """Plays a game in which `look` makes the views, and names each leak of a hidden card."""
    match, dice = Match(game, seed), Dice(seed)
    witness = Witness(match)
    for seat, legal in turns(match, 45):
        hidden, view = witness.hidden_from(seat), look(game, match.state, (seat,), match.events)
        if set(hidden) & set(chain(*view.zones.values())):
            yield "view"
        if len(match.moves) % 7 != 1:
            continue
        other = look(game, reshuffled(match.state, hidden, dice), (seat,), match.events)
        if advise(view, seat, legal) != advise(other, seat, legal):
            yield "hint"
        for level in STRENGTHS:
            moves = {choose_move(level, v, seat, legal, Dice(seed), EFFORT) for v in (view, other)}
            if len(moves) > 1:
                yield "move"


def every_hand_exposed(game, state, seats, events):
    return view_of(game, state, range(game.players), events)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=6)
@given(data=st.data(), seed=SEEDS)
def test_hidden_cards_reach_no_view_move_or_hint(name, data, seed):
    assert not set(leaks(data.draw(rule_sets(name)), seed, view_of))


@pytest.mark.parametrize(
    "name", ["briscola", "dernier", "product", "scopa", "six-up", "tressette", "triumph", "whist"]
)
def test_exposed_hands_are_noticed(name):
    assert "view" in leaks(new_game(name), 1, every_hand_exposed)


def test_a_move_that_rests_on_an_exposed_hand_is_noticed():
    assert "move" in leaks(new_game("whist"), 1, every_hand_exposed)
