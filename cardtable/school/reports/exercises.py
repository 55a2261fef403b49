"""Makes questions to do on paper, for a skill or for facts that were missed."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, cycle, islice, permutations, product
from typing import NamedTuple

from cardtable.coach.facts import DIGITS, FRACTIONS, Fact, tens_and_ones
from cardtable.coach.operations import ADD, COMPARISONS, MULTIPLY, SUBTRACT, Comparison
from cardtable.coach.skills import Skill, skill_of
from cardtable.engine.cards import OILER_SUITS, Card, Cards
from cardtable.engine.chance import Dice
from cardtable.words import Msg, Problem, msg, nmsg, number, quote

A_PAGE = 12
BLANK = "____"
_TYPED = re.compile(r"[0-9]{1,3}([-+x/])[0-9]{1,3}(?:\1[0-9]{1,3}){0,3}")
_REST_OF_6_TO_9 = [Fact(MULTIPLY, pair) for pair in product((2, 3, 4, 5, 10), range(6, 10))]


class Exercise(NamedTuple):
    cards: Cards
    words: Msg | str
    answer: Msg | str


def exercises(skill: Skill, first: Sequence[Fact], seed: int) -> list[Exercise]:
    """A page. It has as many of `first` as fit, and then others of the skill."""
    dice = Dice(seed, "exercises")
    facts = [fact for fact in dict.fromkeys(first) if _can_be_set(fact)][:A_PAGE]
    others = dice.shuffled(fact for fact in _facts_by_skill().get(skill, ()) if fact not in facts)
    if skill is Skill.TABLES_6_TO_9:
        # The rest of these tables counts towards earlier skills, but belongs on their page.
        rest = (fact for fact in _REST_OF_6_TO_9 if fact not in facts)
        others[:0] = dice.shuffled(rest)[: (A_PAGE - len(facts)) // 2]
    facts += islice(cycle([*others, *facts]), A_PAGE - len(facts))
    return [_exercise(fact, dice) for fact in dice.shuffled(facts)]


def has_exercises(skill: Skill) -> bool:
    return skill is not Skill.OTHER


def parse_facts(text: str) -> list[Fact]:
    """As a teacher types them: "8 + 5, 15 - 7, 6x8"."""
    facts = []
    for part in filter(None, map(str.strip, re.split("[,;]", text))):
        plain = re.sub("[X×*·]", "x", re.sub("[−\N{EN DASH}]", "-", "".join(part.split())))
        plain = re.sub("[÷:]", "/", plain)
        if not (found := _TYPED.fullmatch(plain)):
            raise Problem(msg('"{text}" is not a fact such as 8 + 5.', text=quote(part)))
        facts.append(Fact(found[1], tuple(map(int, plain.split(found[1])))))
        if not facts[-1].is_calculation:
            raise Problem(msg('"{text}" does not make a whole number.', text=quote(part)))
    if len(set(facts)) > A_PAGE:
        raise Problem(msg("A page has room for no more than {most} facts.", most=A_PAGE))
    return facts


def _can_be_set(fact: Fact) -> bool:
    if fact.operation in COMPARISONS:
        return len(fact.operands) == 2
    return fact.can_be_written and len(fact.operands) <= 5


@cache
def _facts_by_skill() -> dict[Skill, list[Fact]]:
    found: dict[Skill, list[Fact]] = {}
    for fact in _all_facts():
        found.setdefault(skill_of(*fact), []).append(fact)
    return found


def _all_facts() -> Iterator[Fact]:
    digits = range(1, 11)
    yield from (Fact(ADD, pair) for pair in product(range(1, 31), digits))
    yield from (Fact(ADD, pair) for pair in product(range(10, 55, 5), (5, 10, 15, 20)))
    yield from (Fact(ADD, three) for three in product(range(1, 8), repeat=3))
    yield from (Fact(SUBTRACT, pair) for pair in product(range(1, 31), digits))
    yield from (
        Fact(sign, (left, -right))
        for sign in (ADD, SUBTRACT)
        for left, right in product(digits, (2, 5))
    )
    yield from (Fact(MULTIPLY, pair) for pair in product(range(2, 21), range(2, 13)))
    yield from (Fact(MULTIPLY, pair).inverse for pair in product(range(2, 21), range(2, 13)))
    yield from (Fact(DIGITS, pair) for pair in product(range(1, 10), range(10)))
    proper = combinations((1, 2, 3, 4, 5, 6, 8, 10), 2)
    yield from (Fact(FRACTIONS, one + other) for one, other in permutations(proper, 2))
    yield from (Fact(Comparison.of(*pair), pair) for pair in product(digits, digits))
    yield from (Fact("count", (count,)) for count in range(1, 21))
    yield from (Fact("match", (value,)) for value in digits)
    yield from (Fact("thirds", (count,)) for count in range(3, 21))
    yield from (Fact("trick", three) for three in permutations(range(2, 10), 3))


def _exercise(fact: Fact, dice: Dice) -> Exercise:
    values, suits = fact.operands, dice.shuffled(OILER_SUITS)
    fit = all(0 <= value <= 10 for value in values)
    cards = tuple(map(Card, values, cycle(suits))) if fit else ()
    match fact.operation:
        case "count":
            heap = cards or (Card(10, suits[0]), Card(values[0] - 10, suits[0]))
            return Exercise(heap, f"{msg('How many?')} {BLANK}", str(values[0]))
        case "match":
            others = dice.shuffled(value for value in range(1, 11) if value != values[0])[:2]
            row = map(Card, dice.shuffled([*others, *values]), suits[1:])
            return Exercise(
                tuple(dice.shuffled((*cards, *row))), msg("Ring two with as many."), str(values[0])
            )
        case "thirds":
            words = nmsg("{n} third: how many wholes?", "{n} thirds: how many wholes?", n=values[0])
            return Exercise((), f"{words} {BLANK}", str(values[0] // 3))
        case "trick":
            played = tuple(map(Card, values, (suits[0], *dice.shuffled(suits[:2]))))
            taker = max(card for card in played if card.suit == suits[0])
            return Exercise(played, msg("Ring the card that takes the trick."), taker.spoken)
    if fact.operation in COMPARISONS:
        left, right = map(number, values)
        return Exercise(cards, f"{left} {BLANK} {right}", str(Fact(Comparison.of(*values), values)))
    if fact.operation == FRACTIONS:
        return Exercise((), "{}/{} {blank} {}/{}".format(*values, blank=BLANK), str(fact))
    if fact.operation == DIGITS:
        tens, ones = values
        return Exercise((), f"{tens_and_ones(tens, ones)} = {BLANK}", str(10 * tens + ones))
    if skill_of(*fact) is Skill.MAKING_10:  # or every answer on the page would be 10
        return Exercise(cards[:1], f"{values[0]} + {BLANK} = 10", fact.in_full)
    # Two cards side by side would suggest adding.
    return Exercise(cards if fact.operation == ADD else (), f"{fact} = {BLANK}", fact.in_full)
