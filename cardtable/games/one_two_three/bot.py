"""Gives hints in One, Two, Three! There is nothing to choose, so they say what to do next."""

from cardtable.bots.bot import Advice, Bot, Moves
from cardtable.engine.view import View
from cardtable.games.one_two_three.rules import CENTRE, OneTwoThree, OneTwoThreeFacts
from cardtable.words import msg


class OneTwoThreeBot(Bot[OneTwoThree, OneTwoThreeFacts]):
    pause = 1.0

    def advise(self, view: View[OneTwoThreeFacts], seat: int, legal: Moves) -> Advice:
        move = legal[0]
        if move.verb == "slap":
            nudge = msg("Look at the last two cards. How many are on each?")
            if self.game.slap_sum:
                nudge = msg("Look at the last two cards. What do they make together?")
            return Advice(move, self.game.call_to_slap, nudge, view.known(CENTRE)[-2:])
        return Advice(move, msg("Turn up your top card."), msg("Your pile is waiting for you."))
