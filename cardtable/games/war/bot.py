"""War leaves nothing to choose, so a hint says what to do next."""

from cardtable.bots.bot import Advice, Bot, Moves
from cardtable.engine.view import View
from cardtable.games.war.rules import War, WarFacts
from cardtable.words import msg


class WarBot(Bot[War, WarFacts]):
    pause = 0.23

    def advise(self, view: View[WarFacts], seat: int, legal: Moves) -> Advice:
        return Advice(legal[0], msg("Turn up your top card."), msg("Your pile is waiting for you."))
