"""Writes Scopa's rules page for the options in force."""

from typing import Protocol

from attrs import evolve

from cardtable.engine.about import Origin, Rule
from cardtable.games.partnerships import PARTNER_RULE
from cardtable.words import msg


class ScopaOptions(Protocol):
    sums: bool
    make: int
    equal_first: bool
    must_capture: bool
    partnered: bool
    for_points: bool
    scores_sweeps: bool
    scores_settebello: bool
    scores_yellows: bool
    scores_primiera: bool
    match_to: int


def _capture_rules(game: ScopaOptions) -> list[Rule]:
    if game.make:
        text = msg("Capture cards that make {total} together with your card.", total=game.make)
        own = game.make // 2
        return [Rule(text, f"{own}y 3b {game.make - own - 3}r → {game.make}", Origin.HOUSE)]
    if not game.sums:
        return [Rule(msg("Use a card to capture one with the same number."), "7y = 7b")]
    rules = [Rule(msg("Use a card to capture cards that add up to it."), "7y = 3b + 4r")]
    if game.equal_first:
        text = msg("If its equal is on the table, a card may take only that one.")
        rules.append(Rule(text, "7y = 7b", Origin.HOUSE))
    return rules


def rules_page(game: ScopaOptions) -> list[Rule]:
    rules = [
        *([evolve(PARTNER_RULE, origin=Origin.HOUSE)] if game.partnered else []),
        *_capture_rules(game),
        Rule(msg("If none of your cards can capture, put one on the table."), "icon:arrow-down")
        if game.must_capture
        else Rule(
            msg("You may put down any card that captures nothing."),
            "icon:arrow-down",
            Origin.HOUSE,
        ),
        Rule(msg("At the end, whoever captured last takes the cards left."), "icon:take"),
    ]
    if game.scores_sweeps:
        text = msg("Clear the table for a point, except with the very last card.")
        rules.append(Rule(text, "icon:broom → 1"))
    if game.scores_settebello and game.scores_yellows:
        text = msg("The yellow 7 wins a point, and so do the most yellows.")
        rules.append(Rule(text, "7y 2y 4y 9y"))
    elif game.scores_settebello:
        rules.append(Rule(msg("The yellow 7 wins a point."), "7y → 1"))
    elif game.scores_yellows:
        rules.append(Rule(msg("The most yellows win a point."), "2y 4y 9y → 1"))
    if game.scores_primiera:
        text = msg("The best card of each colour makes your primiera. The best wins a point.")
        rules.append(Rule(text, "7b 7y 6p 1r → 76", Origin.RULING))
        text = msg(
            "In a primiera, 7 counts 21, 6 counts 18, 1 counts 16, 5 counts 15, "
            "4 counts 14, 3 counts 13, 2 counts 12, and the rest 10."
        )
        rules.append(Rule(text, "7b 21 6p 18 1r 16", Origin.RULING))
    if game.match_to:
        text = msg(
            "The most cards win a point. Deal again until somebody leads with {total} or more.",
            total=game.match_to,
        )
        return [*rules, Rule(text, f"{game.match_to} icon:trophy", Origin.HOUSE)]
    ending = (
        msg("The most cards win a point. Whoever has the most points wins.")
        if game.for_points
        else msg("Whoever has the most cards wins.")
    )
    return [*rules, Rule(ending, "icon:trophy")]
