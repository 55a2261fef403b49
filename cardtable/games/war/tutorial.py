"""Leads a child through their first rounds of War."""

from typing import ClassVar

from cardtable.coach.tutorial import Tutorial, stack, tutorial_saying
from cardtable.engine.game import AnyGame
from cardtable.games.war.rules import War
from cardtable.games.war.rules_page import turn_rules
from cardtable.words import msg


class WarTutorial(Tutorial):
    players = 2
    options: ClassVar = {"top": 4, "face_down": 2}
    decks = (stack("4r 1b 2y 0b 1y 3p", "2b 3y 2r 0y 1p 1r"),)
    script = (
        (msg("Tap your pile to turn up a card."), "0 flip, 1 flip"),
        (msg("The card with more takes both. Turn up another."), "0 flip, 1 flip"),
        (msg("Sometimes both cards show the same. Have a look!"), "0 flip, 1 flip"),
        (msg("It is a war! Tap your pile. The winner takes all."), "0 flip, 1 flip"),
    )

    @classmethod
    def suiting(cls, game: AnyGame) -> type[Tutorial]:
        assert isinstance(game, War)
        if not game.rule.calculates:
            return cls
        then_tap = msg("{rule} Tap your pile.")
        rules = turn_rules(game.rule, game.lowest_wins)[:3]
        for_two = type(game)(cls.players, game.options)
        return tutorial_saying(for_two, [then_tap.fill(rule=each.text) for each in rules])
