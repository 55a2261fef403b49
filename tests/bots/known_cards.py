"""What each seat may know, by the rules as a person at the table follows them.

It asks nothing of views, of a zone's viewers or of a state's `seen`, because it checks them.
"""

from cardtable.engine.cards import Card

_FACE_UP = {"cell", "centre", "discards", "played", "table", "turned"}
_HELD = {"hand", "chosen"}
# The events at which a card is shown without lying face up, and the detail that names it.
_SHOWN = {
    "addemup": {"new-target": "card"},
    "briscola": {"trump-turned": "card"},
    "product": {"turned": "pairs"},
    "tressette": {"drew-shown": "card"},
    "triumph": {"chooser-found": "card"},
    "war": {"flipped": "cards"},
}


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    return set().union(*map(cards_in, value)) if isinstance(value, tuple | list) else set()


class Witness:
    def __init__(self, match):
        self._match, self._followed = match, 0
        self._known = [set() for _ in range(match.game.players)]
        self._watch(match.opening)

    def hidden_from(self, seat):
        """The cards whose place `seat` cannot know now, in the order of the deck."""
        match = self._match
        for at in range(self._followed, len(match.moves)):
            self._watch(match.game.apply(match.history[at].state, match.moves[at]).beats)
        self._followed = len(match.moves)
        self._look(match.state)
        return [card for card in match.game.deck if card not in self._known[seat]]

    def _watch(self, beats):
        for event, state in beats:
            self._look(state, shuffled=event.kind.name in ("shuffled", "reshuffled"))
            if detail := _SHOWN.get(self._match.game.name, {}).get(event.kind.name):
                for known in self._known:
                    known |= cards_in(event.details[detail])

    def _look(self, state, shuffled=False):
        for zone, cards in state.zones.items():
            for seat, known in enumerate(self._known):
                if zone.name in _FACE_UP or (zone.name in _HELD and zone.place == seat):
                    known.update(cards)
                elif zone.name == "pile" or (shuffled and zone.name == "stock"):
                    known.difference_update(cards)
