"""Chooses `strong`'s card in Dernier. Luck hides a good one, so it tries hundreds of deals.

It halves the candidates as the common search does, with a head start for the card that its playout
policy would choose. A subclass of the game gets the common search.
"""

from cardtable.bots.bot import Moves
from cardtable.bots.search import Tried, halve
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move
from cardtable.engine.view import View
from cardtable.games.dernier.hand_inference import HandSampler
from cardtable.games.dernier.playout import Playout, each_card
from cardtable.games.dernier.playout_policies import PlayoutPolicies
from cardtable.games.dernier.rules import Dernier, DernierFacts

# In moves of a playout. Dealing a card counts as half of one, and starting a playout as a few.
BUDGET = 64_000
START_COST = 4
# After this many moves the fewest cards are taken to win, as they do at a game's own limit.
HORIZON = 150
# In games won: what each card of a lead is worth, and what the policy's own choice starts with.
CARD = 0.03
HEAD_START = 3.0


class Search:
    def __init__(self, game: Dernier) -> None:
        self.game = game
        self.playout = Playout(game)
        self.policies = PlayoutPolicies(self.playout)

    def best_move(self, view: View[DernierFacts], plays: Moves, dice: Dice, effort: float) -> Move:
        game, playout, policies, seat = self.game, self.playout, self.policies, view.turn
        sampler = HandSampler(playout, policies, view)
        seated = [policies.shrewd if each == seat else policies.usual for each in game.seats]
        most = min(HORIZON, game.move_limit - view.moves)

        def shuffle(cards: int) -> list[int]:
            return dice.shuffled(each_card(cards))

        def try_out(moves: Moves) -> Tried:
            deal, handled = sampler.deal(dice)
            worths, work = [], handled // 2
            for move in moves:
                hands, made = playout.play(deal, playout.bit[move.card], seated, shuffle, most)
                worths.append(_worth(hands, seat))
                work += START_COST + made
            return Tried(tuple(worths), work)

        seen, following = sampler.seen, (seat + view.facts.direction) % game.players
        legal, held = playout.mask(move.card for move in plays), view.scores[following]
        liked = policies.shrewd(legal, seen.hands[seat], seen.discards, held, seen.lacks[following])
        liked_first = sorted(plays, key=lambda move: not playout.bit[move.card] & liked)
        return halve(liked_first, try_out, round(effort * BUDGET), HEAD_START)


def _worth(hands: list[int], seat: int) -> float:
    counts = [hand.bit_count() for hand in hands]
    own = counts[seat]
    won = 1 / counts.count(own) if own == min(counts) else 0
    return won + CARD * ((sum(counts) - own) / (len(counts) - 1) - own)
