"""Chooses the cards that are played in an imagined deal. Each method is a `Policy`.

The others choose as `medium` does. `strong` plays what the next player is least likely to follow,
and keeps its pairs.
"""

from cardtable.games.dernier.playout import Playout
from cardtable.games.dernier.powers import AGAIN, WILD

# With this many cards or fewer, a player is close to winning.
CLOSE = 2
# What a power adds to a card's merit.
SLOWING = 20
FREE_TURN = 50
# To `shrewd`, keeping a pair together is worth leaving this many more cards that could follow.
PAIR = 2


class PlayoutPolicies:
    def __init__(self, playout: Playout) -> None:
        game = playout.game
        self.zeros, self.fits, self.deck = playout.zeros, playout.fits, playout.deck
        self.colours = {
            bit: playout.mask(other for other in game.deck if other.suit == card.suit) & ~self.zeros
            for card, bit in playout.bit.items()
        }
        self.twins = playout.twins if game.by_value else dict.fromkeys(playout.twins, 0)
        self.again = sum(bit for bit, power in playout.powers.items() if power is AGAIN)
        self.calm = {bit: -FREE_TURN * (power is WILD) for bit, power in playout.powers.items()}
        self.urgent = self.calm | {
            bit: SLOWING + power.debt
            for bit, power in playout.powers.items()
            if power and game.hinders(power)
        }

    def usual(self, legal: int, hand: int, discards: int, held: int, lacks: int) -> int:
        """What `medium` does, and other players are taken to: stay in the longest colour."""
        if legal & self.zeros and (legal := self._zeros_or_others(legal, hand)) & self.zeros:
            return legal
        bonuses = self.urgent if held <= CLOSE else self.calm
        best, most = 0, -999.0
        while legal:
            card = legal & -legal
            legal ^= card
            colour = (hand & self.colours[card]).bit_count()
            merit = colour + (hand & self.twins[card]).bit_count() / 2 + bonuses[card]
            if card & self.again and colour > 1:
                merit += FREE_TURN
            if merit >= most:
                best, most = best | card if merit == most else card, merit
        return best

    def shrewd(self, legal: int, hand: int, discards: int, held: int, lacks: int) -> int:
        """Play what the next player is least likely to follow, and keep pairs to change colour."""
        if legal & self.zeros and (legal := self._zeros_or_others(legal, hand)) & self.zeros:
            return legal
        bonuses = self.urgent if held <= CLOSE else self.calm
        feared = self.deck & ~(hand | discards | lacks)
        best, most = 0, -999
        while legal:
            card = legal & -legal
            legal ^= card
            merit = bonuses[card] - (feared & self.fits[card]).bit_count()
            merit -= PAIR * (hand & self.twins[card]).bit_count()
            if card & self.again and hand & self.colours[card] != card:
                merit += FREE_TURN
            if merit > most:
                best, most = card, merit
        return best

    def _zeros_or_others(self, legal: int, hand: int) -> int:
        """A zero costs no turn, so it can wait until it ends the game or nothing else fits."""
        if (hand & ~self.zeros).bit_count() <= 1:
            return legal & self.zeros
        return legal & ~self.zeros or legal
