"""Declares the option with which a class chooses what Briscola's cards are worth."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen

from cardtable.engine.options import Option, Options
from cardtable.words import Msg, joined, msg

VALUES = range(11)
MOST_POINTS = 20
USUAL_POINTS = {str(value): value for value in range(5, 11)}


@frozen(kw_only=True)
class CardPoints(Option):
    """Maps a card's value, as text, to its points. An empty map means the usual points."""

    def check(self, value: object, others: Options) -> dict[str, int]:
        if isinstance(value, Mapping):
            given = {str(card): points for card, points in value.items()}
            table = {str(card): given[str(card)] for card in VALUES if str(card) in given}
            if len(table) == len(value) and all(
                type(points) is int and 0 <= points <= MOST_POINTS for points in table.values()
            ):
                return table
        message = msg(
            'The option "{key}" must give card values from 0 to 10 their points, from 0 to 20, '
            "not {value}."
        )
        raise self.refuse(message, value)

    def describe(self, value: Mapping[str, int]) -> Msg | str:
        if not value:
            return msg("5 to 10, as usual")
        counting = [(int(card), points) for card, points in value.items() if points]
        return listed(counting) or msg("No card scores")

    def lab_values(self, options: Options) -> Sequence[tuple[dict[str, int], str]]:
        worths = range(0, MOST_POINTS + 1, 5) if options["points"] else ()
        return [(with_points(options[self.key], VALUES[-1], n), str(n)) for n in worths]

    @property
    def lab_label(self) -> Msg:
        return msg("What the {value} is worth", value=VALUES[-1])

    @property
    def is_a_scale(self) -> bool:
        return True


def listed(worths: Iterable[tuple[int, int]]) -> str:
    """No line breaks between a value and its points."""
    return joined(f"{value}\u00a0→\u00a0{points}" for value, points in worths)


def points_by_value(table: Mapping[str, int]) -> tuple[int, ...]:
    return tuple((table or USUAL_POINTS).get(str(value), 0) for value in VALUES)


def with_points(table: Mapping[str, int], value: int, points: int) -> dict[str, int]:
    """The table with one value changed, and every other worth what it was."""
    changed = {**(table or USUAL_POINTS), str(value): points}
    counting = {card: each for card, each in changed.items() if each}
    # A table in which nothing scores keeps one entry, since an empty one is the usual one.
    return {} if counting == USUAL_POINTS else counting or {str(value): 0}
