"""Says what is new on a step of a game's ladder."""

from cardtable.engine.about import Rule, Step
from cardtable.engine.game import AnyGame
from cardtable.words import msg


def whats_new(game: AnyGame, step: Step) -> list[Rule]:
    """The rules that the step before lacks, or else the options that have changed."""
    kind = type(game)
    earlier = game.ladder[max(0, game.ladder.index(step) - 1)]
    players = step.players or game.players
    chosen = {step.chosen: game.options[step.chosen]} if step.chosen else {}
    before = kind(players, {**earlier.options, **(chosen if earlier.chosen else {})})
    after = kind(players, {**step.options, **chosen})
    known = [rule.text for rule in before.rules()]
    new = [rule.text.text for rule in after.rules() if rule.text not in known]
    # They are worded as in this game, whose target need not be the step's.
    return [rule for rule in game.rules() if rule.text.text in new] or [
        Rule(
            msg("{option}: {value}", option=option.label, value=option.describe(value)),
            step.picture,
        )
        for option in game.declared
        if (value := game.options[option.key]) != before.options[option.key]
        and after.options[option.key] != before.options[option.key]
    ]
