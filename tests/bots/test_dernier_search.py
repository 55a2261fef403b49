"""`strong`'s quick Dernier is the engine's Dernier, and its guesses follow from what it saw."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardtable.bots import choose_move
from cardtable.bots.bot import bot_for
from cardtable.engine.cards import parse_cards
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.zones import HAND, STOCK
from cardtable.games import new_game
from cardtable.games.dernier.hand_inference import HandSampler, ruled_out
from cardtable.games.dernier.playout import MaskedDeal, Playout, each_card
from cardtable.games.dernier.playout_policies import PlayoutPolicies
from cardtable.games.dernier.rules import DISCARDS, RESHUFFLED, Dernier
from tests.bots.test_good_sense import choices, dealt
from tests.strategies import random_play, rule_sets

SEEDS = st.integers(0, 2**53)
# Random rules seldom bring these powers together.
_POWERS = ("reverse", "all_draw", "reverse", "all_draw", "skip", "again", "wild", "draw2")
CROWDED = Dernier(4, {"effects": dict(enumerate(_POWERS, start=1))})


@st.composite
def rules(draw):
    """Every option, and as often as not a game that runs on through its reshuffles.

    In a playout nobody forgets to call, which is the game without catching.
    """
    game = draw(rule_sets("dernier"))
    options = game.options | {"catching": False}
    return Dernier(game.players, options | ({"turn_limit": 500} if draw(st.booleans()) else {}))


def plays_in(game, state):
    return [move for move in game.legal_moves(state) if move.verb == "play"]


def states_with_a_play(game, seed):
    match = Match(game, seed)
    list(random_play(match, 90))
    return [each.state for each in match.history if plays_in(game, each.state)]


def hands_of(playout, state):
    return [playout.mask(state.zones[HAND[seat]]) for seat in playout.game.seats]


def guesser_for(view):
    playout = Playout(view.game)
    return HandSampler(playout, PlayoutPolicies(playout), view)


@settings(max_examples=50)
@example(game=CROWDED, seed=1, most=200)
@example(game=CROWDED, seed=2, most=200)
@example(game=CROWDED, seed=3, most=200)
@given(game=rules(), seed=SEEDS, most=st.integers(1, 200))
def test_a_playout_offers_and_does_what_the_engine_does(game, seed, most):
    if not (starts := states_with_a_play(game, seed)):
        return
    playout, start = Playout(game), Dice(seed).choice(starts)
    most = min(most, game.move_limit - start.moves)
    first = plays_in(game, start)[0]

    expected, dice, state = [], Dice(seed), game.advance(start, first)
    while not state.over and state.moves < start.moves + most:
        plays = sorted(plays_in(game, state), key=lambda move: playout.bit[move.card])
        if len(plays) > 1:
            hands, following = hands_of(playout, state), state.turn + state.facts.direction
            legal, discards = [move.card for move in plays], state.zones[DISCARDS]
            held = hands[following % game.players].bit_count()
            expected.append((playout.mask(legal), hands[state.turn], playout.mask(discards), held))
            plays = [dice.choice(plays)]
        state = game.advance(state, (plays or game.legal_moves(state))[0])

    offered, dice, chance = [], Dice(seed), start.chance

    def habit(legal, hand, discards, held, lacks):
        offered.append((legal, hand, discards, held))
        return dice.choice(each_card(legal))

    def as_stock(cards):
        return [playout.bit[card] for card in reversed(cards)]

    def shuffle(cards):
        nonlocal chance
        order, chance = chance.shuffle(tuple(playout.card[bit] for bit in each_card(cards)))
        return as_stock(order)

    discards = start.zones[DISCARDS]
    deal = MaskedDeal(
        hands_of(playout, start),
        as_stock(start.zones[STOCK]),
        playout.mask(discards),
        playout.bit[discards[-1]],
        start.turn,
        start.facts,
        [0] * game.players,
    )
    ending = playout.play(deal, playout.bit[first.card], [habit] * game.players, shuffle, most)
    assert offered == expected
    assert ending == (hands_of(playout, state), state.moves - start.moves)


@settings(max_examples=12)
@given(game=rules(), seed=SEEDS)
def test_the_usual_habit_is_what_medium_does(game, seed):
    playout = Playout(game)
    policies, bot = PlayoutPolicies(playout), bot_for(game)
    for state in states_with_a_play(game, seed):
        if not (state.facts.debt or state.facts.skip):
            legal, hands = game.legal_moves(state), hands_of(playout, state)
            held = hands[(state.turn + state.facts.direction) % game.players].bit_count()
            cards = playout.mask(move.card for move in legal)
            liked = policies.usual(cards, hands[state.turn], 0, held, 0)
            assert playout.bit[bot.pick(state, state.turn, legal)[0].card] & liked


@settings(max_examples=20)
@given(game=rules(), seed=SEEDS, moves=st.integers(0, 150))
def test_a_guessed_deal_has_every_card_once_and_fits_the_view(game, seed, moves):
    match = Match(game, seed)
    list(random_play(match, moves))
    view = match.view(0)
    guesser = guesser_for(view)
    playout, (deal, _) = guesser.playout, guesser.deal(Dice(seed))
    cards = [*each_card(deal.discards), *deal.stock]
    cards += [card for hand in deal.hands for card in each_card(hand)]
    assert sorted(cards) == each_card(playout.deck)
    assert deal.hands[0] == playout.mask(view.known(HAND[0]))
    assert tuple(hand.bit_count() for hand in deal.hands) == view.scores
    for zone, barred in ruled_out(game, view).items():
        assert not any(c in bars for c, bars in zip(match.state.zones[zone], barred, strict=True))
        if game.players == 2:
            # Each place's bars take in those of the newer places.
            for at, bars in enumerate(barred):
                assert (deal.hands[zone.place] & ~playout.mask(bars)).bit_count() > at


def test_nobody_holds_a_card_that_was_just_reshuffled():
    match = Match(new_game("dernier", 5, {"effects": {"1": "draw5", "2": "draw5"}}), 1)
    beats = next(each for each in random_play(match) if any(RESHUFFLED.of(b.event) for b in each))
    stock = next(beat.state.zones[STOCK] for beat in beats if RESHUFFLED.of(beat.event))
    barred = ruled_out(match.game, match.view(0))
    assert all(barred[HAND[seat]][0] >= set(stock) for seat in match.game.seats)


def test_whoever_spends_a_zero_early_probably_had_nothing_else_that_fitted():
    hands = ["0p 1r 2r 3r 4r 6r 7r", "1y 2y 3y 4y 6y 7y 8y"]
    guesser = guesser_for(dealt("dernier", {}, hands, "5b", ["0 play 0p"]).view(1))
    blues, dice = guesser.playout.mask(parse_cards("1b 2b 3b 4b 6b 7b 8b 9b 10b")), Dice(0)
    with_blue = sum(bool(guesser.deal(dice)[0].hands[0] & blues) for _ in range(400))
    # Dealt blindly, 86% of hands would hold one.
    assert 0.3 < with_blue / 400 < 0.75


def test_strong_stays_in_the_colour_that_the_other_player_lacks():
    hands = ["1b 2b 3b 2r 4r 6r 7r", "8y 9y 6y 8p 9p 4y 5r"]
    moves = ["0 play 1b", "1 draw", "0 play 2b", "1 draw"]
    match = dealt("dernier", {}, hands, "10b 7p 6p", moves)
    assert choices("medium", match) == {"0 play 2r"}
    assert choices("strong", match) == {"0 play 3b"}


def test_a_subclass_with_rules_of_its_own_is_left_to_the_common_search():
    class Variant(Dernier):
        pass

    match = Match(Variant(2, {}), decks=["1b 1r 2b 2r 3b 3r 4b 4r 5b 5r 6b 6r 7b 7r 8b"])
    view, legal = match.view(0), match.legal_moves(0)
    assert bot_for(match.game).own_search(view, 0, legal, Dice(0), 0.01) is None
    assert choose_move("strong", view, 0, legal, Dice(0), 0.01) in legal
