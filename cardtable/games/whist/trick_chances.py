"""Estimates each card's chance of taking a trick. A hand's expectation is their sum."""

from cardtable.games.whist.playout import BEATEN_BY, CARDS, COLOUR, LAST_PLAIN, TRICK


class TrickChances:
    """Holds the chances of the cards `live`, when each seat has `size` of them.

    The numbers were fitted to the bids of searching players.
    """

    def __init__(self, players: int, size: int, live: int) -> None:
        rivals = players - 1
        # The share of the cards unseen by a seat that its rivals hold.
        dealt = size * rivals / (live.bit_count() - size)

        def chance(card: int) -> float:
            above = (live & COLOUR[card] & BEATEN_BY[card]).bit_count()
            if card > LAST_PLAIN:
                return max(0.5, 1 - 0.018 * above * rivals)
            return min(0.9, 0.52 - 0.125 * rivals + 0.085 * size) * (0.75 - 0.55 * dealt) ** above

        self.by_card = [0, *(round(TRICK * chance(card)) for card in CARDS)]

    def of_hand(self, hand: int) -> int:
        expectation, by_card = 0, self.by_card
        while hand:
            card = hand.bit_length()
            expectation += by_card[card]
            hand ^= 1 << card - 1
        return expectation
