"""Draws Briscola's table, where a card shows its points if a class has chosen them."""

from attrs import evolve

from cardtable.engine.cards import Card
from cardtable.games.briscola.rules import Briscola
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.table import TrickTable
from cardtable.games.tricks.table_heaps import WorthBadge
from cardtable.stage.looks import CardLook, Glow
from cardtable.words import Msg, msg


class BriscolaTable(TrickTable[Briscola, BasicTrickFacts]):
    def _own_worth(self, card: Card | None) -> int:
        return self.game.worth(card) if card and self.game.own_points else 0

    def look(self, card: Card | None, glow: Glow = Glow.NONE, dim: bool = False) -> CardLook:
        look, worth = super().look(card, glow, dim), self._own_worth(card)
        return evolve(look, badge=WorthBadge(worth)) if worth else look

    def card_name(self, card: Card | None, place: Msg | str) -> Msg:
        name, worth = super().card_name(card, place), self._own_worth(card)
        return msg("{card}, which counts {worth}", card=name, worth=worth) if worth else name
