"""Whist's own search: its quick playout keeps to the engine, and its guesses fit what is known."""

from itertools import islice
from statistics import fmean

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import MonkeyPatch

from cardtable.bots import choose_move
from cardtable.bots.bot import bot_for
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.engine.zones import HAND
from cardtable.games.whist import Whist, search
from cardtable.games.whist.hand_inference import HandEstimate
from cardtable.games.whist.playout import BIT, TRUMPS, numbering, play_out
from tests.bots.test_every_level import SEEDS
from tests.bots.test_good_sense import dealt
from tests.strategies import rule_sets


@st.composite
def positions(draw):
    """A match under any rules, at some bid or card of any of its deals."""
    game, seed = draw(rule_sets("whist")), draw(SEEDS)
    dice = Dice(seed)
    deal = dice.below(len(game.hand_sizes))
    game.first_facts = game.first_facts._replace(deal=deal, leader=deal % game.players)
    match = Match(game, seed)
    moves = dice.below(game.players * dice.choice((1, game.hand_sizes[deal] + 1)))
    for _ in range(moves + (match.state.phase == "trump")):
        match.play(dice.choice(match.legal_moves()))
    return match


def masks(zones, game, number):
    return [sum(BIT[number[card]] for card in zones[HAND[seat]] if card) for seat in game.seats]


@settings(max_examples=150)
@given(match=positions(), seed=SEEDS)
def test_a_quick_playout_is_legal_and_scores_as_the_engine_does(match, seed):
    game, seat = match.game, match.state.turn
    trials = search.DealSimulator(game, match.view(seat), Dice(seed))
    card_of = {number: card for card, number in trials.number.items()}
    hands, lines = masks(match.state.zones, game, trials.number), []

    def recorded(turn, card, hands, needs, *others):
        lines.append((needs[:], play_out(turn, card, hands, needs, *others)))

    legal = match.legal_moves()
    with MonkeyPatch.context() as patch:
        patch.setattr(search, "play_out", recorded)
        leads = trials.leads(legal, [hands])
    for move, [lead], (bids, cards) in zip(legal, leads, lines, strict=True):
        state, made = match.state, []
        for _ in range(state.facts.bids.count(None)):
            made.append(Move(state.turn, "bid", (bids[state.turn],)))
            state = game.apply(state, made[-1]).state
        for card in cards:
            made.append(Move(state.turn, "play", (card_of[card],)))
            state = game.apply(state, made[-1]).state
        [row] = state.facts.sheet
        points = [entry.points for entry in row.entries]
        assert made[0] == move
        assert lead == sum(points[seat] - each for each in points)


@settings(max_examples=60)
@given(match=positions(), seed=SEEDS)
def test_guessed_deals_fit_all_that_the_seat_knows(match, seed):
    game, view = match.game, match.view(match.state.turn)
    number = numbering(game, view.facts.trumps)
    seen = sum(BIT[number[card]] for zone in view.zones for card in view.known(zone))
    deals = HandEstimate(game, view, number).deals(bot_for(game).ruled_out(view), Dice(seed))
    for hands in islice(deals, 10):
        assert [hand & seen for hand in hands] == masks(view.zones, game, number)
        assert [hand.bit_count() for hand in hands] == [view.count(HAND[s]) for s in game.seats]
        assert sum(hands).bit_count() == sum(hand.bit_count() for hand in hands)
        for hand, lacks in zip(hands, view.facts.lacks, strict=True):
            assert not any(hand & BIT[number[card]] for card in game.deck if card.suit in lacks)


def test_a_bid_tells_of_a_trump():
    match = dealt("whist", {}, ["1b", "2b", "3b", "4b"], "4p", ["0 bid 0", "1 bid 1", "2 bid 0"])
    guess = HandEstimate(match.game, match.view(3), numbering(match.game, "p"))
    deals = list(islice(guess.deals({}, Dice(0)), 1000))
    bid_one, bid_none = (fmean(bool(hands[seat] & TRUMPS) for hands in deals) for seat in (1, 2))
    assert bid_one > 0.6
    assert bid_none < 0.1


def test_other_rules_are_left_to_the_common_search():
    class LastCardWins(Whist):
        def taker(self, plays, trumps):
            return plays[-1]

    # Whoever plays last takes the trick, even with the smallest card.
    game = LastCardWins(4, {})
    match = Match(game, decks=["10p 1b 2y 0r 4p"])
    for text in ("0 bid 1", "1 bid 0", "2 bid 0"):
        match.play(game.parse(text))
    assert (
        str(choose_move("strong", match.view(3), 3, match.legal_moves(), Dice(0), 0.1)) == "3 bid 1"
    )
