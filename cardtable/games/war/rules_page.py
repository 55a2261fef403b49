"""Writes the lines of War's rules page that say what to turn up, and who wins the cards."""

from cardtable.coach.facts import DIGITS
from cardtable.coach.skills import Skill
from cardtable.engine.about import Origin, Rule
from cardtable.games.card_pairs import OPERATION_NAMED
from cardtable.games.war.turn_rule import DIFFERENCE, FRACTION, PRODUCT, SUM, TurnRule
from cardtable.words import Msg, msg

_TURN_UP = {
    SUM: Rule(msg("Everybody turns up two cards and adds them."), "3r + 2y → 5"),
    DIFFERENCE: Rule(
        msg("Everybody turns up two cards, and takes the smaller from the larger."), "3r − 1y → 2"
    ),
    PRODUCT: Rule(msg("Everybody turns up two cards and multiplies them."), "3r × 2y → 6"),
    FRACTION: Rule(
        msg("Everybody turns up two cards, and lays the smaller over the larger as a fraction."),
        "2r 3y → 2/3",
    ),
    DIGITS: Rule(
        msg("Everybody turns up two cards. The first is the tens, and the second the ones."),
        "3r 2y → 32",
    ),
}
_WITH_FIXED = {
    SUM: msg("Everybody turns up one card, and adds it to {number}."),
    PRODUCT: msg("Everybody turns up one card, and multiplies it by {number}."),
}
# The words where the highest wins and where the lowest does, then a higher and a lower example.
_WINS = {
    SUM: (
        msg("The highest sum takes all the cards."),
        msg("The lowest sum takes all the cards."),
        "3r 2y",
        "1b 2p",
    ),
    DIFFERENCE: (
        msg("The biggest difference takes all the cards."),
        msg("The smallest difference takes all the cards."),
        "3r − 1y",
        "3b − 2p",
    ),
    PRODUCT: (
        msg("The highest product takes all the cards."),
        msg("The lowest product takes all the cards."),
        "3r × 2y",
        "1b × 3p",
    ),
    FRACTION: (
        msg("The biggest fraction takes all the cards."),
        msg("The smallest fraction takes all the cards."),
        "2/3",
        "1/2",
    ),
    DIGITS: (
        msg("The highest number takes all the cards."),
        msg("The lowest number takes all the cards."),
        "32",
        "23",
    ),
}


def turn_rules(rule: TurnRule, lowest_wins: bool) -> list[Rule]:
    """Returns the lines, with pictures that show Oiler cards."""
    if not rule.calculates:
        return [
            Rule(msg("Everybody turns up their top card."), "back → 3r"),
            Rule(msg("The card with the fewest takes them all."), "1b < 3r")
            if lowest_wins
            else Rule(msg("The card with the most takes them all."), "3r > 1b"),
        ]
    origin = Origin.ORIGINAL if rule.operation == SUM and not rule.fixed else Origin.HOUSE
    highest, lowest, more, less = _WINS[rule.operation]
    text, picture = _TURN_UP[rule.operation].text, _TURN_UP[rule.operation].picture
    if rule.fixed:
        operation = OPERATION_NAMED[rule.operation]
        text = _WITH_FIXED[rule.operation].fill(number=rule.fixed)
        more, less = (f"{rule.fixed} {operation.symbol} {card}" for card in ("3r", "1b"))
        picture = f"{more} → {operation.result(rule.fixed, 3)}"
    rules = [Rule(text, picture, origin)]
    if rule.hides_a_card:
        rules.append(_hidden_card_rule(rule))
    text, picture = (lowest, f"{less} < {more}") if lowest_wins else (highest, f"{more} > {less}")
    rules.append(Rule(text, picture, origin))
    if rule.operation == FRACTION:
        rules.append(Rule(msg("A lone last card counts as one whole."), "3r → 1", Origin.HOUSE))
    return rules


def _hidden_card_rule(rule: TurnRule) -> Rule:
    operation = OPERATION_NAMED[rule.operation]
    result = operation.result(rule.fixed or 3, 2)
    picture = f"{rule.fixed or '3r'} {operation.symbol} back = {result}"
    text = msg("One card stays face down. You are told the result: work out the hidden card.")
    return Rule(text, picture, Origin.HOUSE)


def practised_by(rule: TurnRule) -> Msg:
    if rule.operation not in OPERATION_NAMED:
        return (Skill.FRACTIONS if rule.operation == FRACTION else Skill.TENS_AND_ONES).label
    operation = OPERATION_NAMED[rule.operation]
    return (operation.inverse if rule.hides_a_card else operation).label
