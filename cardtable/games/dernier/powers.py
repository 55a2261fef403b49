"""Defines Dernier's powers, and the option that gives them to values."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from attrs import frozen

from cardtable.engine.options import Option, Options
from cardtable.words import Msg, joined, msg, nmsg

VALUES = range(1, 11)


class Power(NamedTuple):
    key: str
    name: Msg
    explanation: Msg
    icon: str
    # The cards that it makes the next player owe.
    debt: int = 0
    house: bool = False


def _draw(count: int) -> Power:
    explanation = nmsg(
        "The next player draws {n} card, or adds the same number and passes it on.",
        "The next player draws {n} cards, or adds the same number and passes it on.",
        n=count,
    )
    return Power(f"draw{count}", msg("Draw {count}", count=count), explanation, "draw", count)


REVERSE = Power("reverse", msg("Turn round"), msg("Play goes the other way round."), "reverse")
SKIP = Power(
    "skip",
    msg("Miss a turn"),
    msg("The next player misses a turn, or passes it on with the same number."),
    "skip",
)
AGAIN = Power("again", msg("Another turn"), msg("You have another turn."), "again", house=True)
ALL_DRAW = Power(
    "all_draw", msg("Everybody draws"), msg("Everybody else draws a card."), "all-draw", house=True
)
WILD = Power("wild", msg("Goes on anything"), msg("It goes on any card."), "wild", house=True)

POWERS = {
    power.key: power for power in (REVERSE, SKIP, *map(_draw, range(1, 6)), AGAIN, ALL_DRAW, WILD)
}


def badge(value: int | str, power: Power) -> Msg:
    return msg("{value}: {power}", value=value, power=power.name)


@frozen(kw_only=True)
class Powers(Option):
    """Its value maps a card's value, as text, to a key of `POWERS`."""

    def check(self, value: object, others: Options) -> dict[str, str]:
        if not isinstance(value, Mapping):
            message = msg(
                'The option "{key}" must give powers to values, like {like}, not {value}.'
            )
            raise self.refuse(message.fill(like='{"9": "skip"}'), value)
        powers = {}
        for written, power in value.items():
            if str(written).strip() not in map(str, VALUES):
                message = msg('The option "{key}" names {value}, which is not from 1 to 10.')
                raise self.refuse(message, written)
            if not isinstance(power, str) or power.strip().lower() not in POWERS:
                message = msg('The option "{key}" has no power {value}. The powers are: {powers}.')
                raise self.refuse(message.fill(powers=tuple(POWERS)), power)
            powers[int(written)] = power.strip().lower()
        return {str(each): powers[each] for each in sorted(powers)}

    def describe(self, value: Mapping[str, str]) -> Msg:
        if not value:
            return msg("No powers")
        return nmsg("{n} number has a power", "{n} numbers have powers", n=len(value))

    def in_full(self, value: Mapping[str, str]) -> Msg | str:
        badges = joined(badge(card, POWERS[power]) for card, power in value.items())
        return badges or self.describe(value)

    def lab_values(self, options: Options) -> Sequence[tuple[dict[str, str], Msg]]:
        card = str(VALUES[-1])
        others = {key: power for key, power in options[self.key].items() if key != card}
        given = (({**others, card: key}, power.name) for key, power in POWERS.items())
        return [(others, msg("No power")), *given]

    @property
    def lab_label(self) -> Msg:
        return msg("The power of the {value}", value=VALUES[-1])
