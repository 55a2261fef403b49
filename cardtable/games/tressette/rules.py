"""Defines Tressette: tricks from a hand of eleven, following the colour led."""

from typing import ClassVar, Literal, NamedTuple

from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import Card
from cardtable.engine.options import Choice, Option, Options
from cardtable.engine.state import State
from cardtable.games.common import Zones, sole_best
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.rules import FOLLOW_RULE, LOWEST_WINS, PARTNER_RULE, TrickGame
from cardtable.words import msg

Scoring = Literal["cards", "eights", "last_trick", "thirds"]

POINT_VALUE = 8
THIRD_VALUES = (5, 6, 7, 9, 10)

SCORING = Choice(
    key="scoring",
    label=msg("Scoring"),
    help=msg("What a side gets points for."),
    default="cards",
    choices={
        "cards": msg("Count the cards"),
        "eights": msg("Eights"),
        "last_trick": msg("The last trick"),
        "thirds": msg("Thirds"),
    },
)
_SCORING_RULES = {
    "cards": [Rule(msg("Whoever has the most cards wins."), "icon:trophy")],
    "eights": [Rule(msg("Each 8 wins a point, and so do the most cards."), "8r → 1")],
    "last_trick": [
        Rule(msg("Each 8 wins a point. So do the most cards, and the last trick."), "8r → 1")
    ],
    "thirds": [
        Rule(msg("Each 8 wins a point, and so does the last trick."), "8r → 1"),
        Rule(
            msg("Each 5, 6, 7, 9 and 10 is a third of a point. Spare thirds are lost."),
            "5b 7y 10p → 1",
        ),
    ],
}


def scoring_steps(options: Options) -> tuple[Step, ...]:
    """The rungs that add a way of scoring to `options`."""
    pictures = {"eights": "8b 8y 8r", "last_trick": "8r icon:flag", "thirds": "5b 7y 10p"}
    steps = []
    for key, picture in pictures.items():
        name = SCORING.choices[key]
        assert not isinstance(name, str)
        steps.append(Step(key, name, {**options, "scoring": key}, picture))
    return tuple(steps)


class SideScore(NamedTuple):
    """Holds a side's score with its working. What the scoring in force does not count is 0."""

    seats: tuple[int, ...]
    # Always the number of cards won, and `card_points` too where cards are the score.
    cards: int
    card_points: int
    eights: int
    most_cards: int
    last_trick: int
    thirds: int

    @property
    def in_thirds(self) -> int:
        """The total before it is rounded down."""
        whole = self.card_points + self.eights + self.most_cards + self.last_trick
        return 3 * whole + self.thirds

    @property
    def points(self) -> int:
        return self.in_thirds // 3

    @property
    def spare_thirds(self) -> int:
        return self.in_thirds % 3


class Tressette(TrickGame[BasicTrickFacts]):
    name = "tressette"
    about = About(
        title=msg("Tressette"),
        practises=msg("Remembering, and thirds"),
        from_age=7,
        picture="8r 5r 10r",
    )
    player_counts: ClassVar[tuple[int, ...]] = (2, 4)
    declared: ClassVar[tuple[Option, ...]] = (SCORING, LOWEST_WINS)
    ladder: ClassVar[tuple[Step, ...]] = (
        Step("cards", msg("Count the cards"), {}, "9r > 5r"),
        *scoring_steps({}),
    )

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.scoring: Scoring = self.options["scoring"]
        self.for_points = self.scoring != "cards"
        self.scores_most_cards = self.scoring in ("eights", "last_trick")
        self.partnered = players == 4
        self.draws = self.shows_draws = self.loose_zeros = players == 2

    def is_point(self, card: Card) -> bool:
        return self.for_points and card.value == POINT_VALUE

    def is_third(self, card: Card) -> bool:
        return self.scoring == "thirds" and card.value in THIRD_VALUES

    def tallies(self, zones: Zones, facts: BasicTrickFacts) -> list[SideScore]:
        """Each side's working, from a state's zones and facts or a view's.

        Most cards and the last trick count only once every card has been won.
        """
        scoring, won = self.scoring, self.won_by_sides(zones)
        counts = [len(cards) for cards in won]
        most = last = None
        if facts.last_trick and sum(counts) == len(self.deck):
            if self.scores_most_cards:
                most = sole_best(counts)
            if scoring in ("last_trick", "thirds"):
                last = facts.last_trick.winner % len(won)
        return [
            SideScore(
                seats=seats,
                cards=len(cards),
                card_points=len(cards) if scoring == "cards" else 0,
                eights=sum(map(self.is_point, cards)),
                most_cards=int(side == most),
                last_trick=int(side == last),
                thirds=sum(map(self.is_third, cards)),
            )
            for side, (seats, cards) in enumerate(zip(self.sides, won, strict=True))
        ]

    def scores(self, state: State[BasicTrickFacts]) -> tuple[int, ...]:
        return self.for_each_seat([each.points for each in self.tallies(state.zones, state.facts)])

    def rules(self) -> list[Rule]:
        return [*self.play_rules(), *_SCORING_RULES[self.scoring]]

    def play_rules(self) -> list[Rule]:
        if self.partnered:
            return [PARTNER_RULE, FOLLOW_RULE, self.taking_rule]
        return [
            FOLLOW_RULE,
            self.taking_rule,
            Rule(
                msg("You may always play a zero. Led, it loses to all but another zero."),
                "0y 1b → 1b" if self.lowest_wins else "0y < 1b",
                Origin.RULING,
            ),
            Rule(msg("After each trick, both draw a card and show it."), "icon:draw icon:eye"),
        ]
