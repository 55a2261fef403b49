"""Defines Briscola: tricks from a hand of three, with no need to follow the colour led."""

from attrs import evolve

from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import Card
from cardtable.engine.options import Flag, Number, Options
from cardtable.engine.state import Draft, State
from cardtable.engine.zones import STOCK
from cardtable.games.briscola.points import CardPoints, listed, points_by_value
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.rules import (
    FOLLOW_RULE,
    LOWEST_WINS,
    PARTNER_RULE,
    TRUMP_TURNED,
    TrickGame,
)
from cardtable.words import msg, nmsg

_LEFT_OUT_FOR_THREE = (Card(0, "p"), Card(0, "r"))


class Briscola(TrickGame[BasicTrickFacts]):
    name = "briscola"
    about = About(
        title=msg("Briscola"),
        practises=msg("Comparing and planning"),
        from_age=6,
        picture="5y 8b 7y",
    )
    player_counts = (2, 3, 4)
    declared = (
        Flag(key="trumps", label=msg("Trumps"), help=msg("One colour beats all the others.")),
        Flag(
            key="pairs",
            label=msg("Teams"),
            help=msg("Players who sit opposite score together."),
            players=(4,),
        ),
        Flag(key="points", label=msg("Points"), help=msg("Cards from 5 to 10 count their number.")),
        LOWEST_WINS,
        Number(
            key="hand_size",
            label=msg("Cards in a hand"),
            help=msg("How many cards each player holds."),
            default=3,
            low=1,
            high=7,
            house=True,
            inventive=True,
        ),
        Flag(
            key="must_follow",
            label=msg("Follow the colour"),
            help=FOLLOW_RULE.text,
            house=True,
            inventive=True,
        ),
        CardPoints(
            key="card_points",
            label=msg("What cards are worth"),
            help=msg("With Points on, choose what each number scores."),
            default={},
            house=True,
            inventive=True,
        ),
    )
    ladder = (
        Step("plain", msg("No trumps"), {}, "7y > 5y", head_start=18),
        Step("trumps", msg("Trumps"), {"trumps": True}, "2p icon:crown", head_start=14),
        Step("points", msg("Points"), {"trumps": True, "points": True}, "5r + 10b", head_start=45),
        Step(
            "pairs",
            msg("Teams"),
            {"trumps": True, "points": True, "pairs": True},
            "icon:friend",
            4,
            head_start=40,
        ),
    )

    hand_size = 3
    must_follow = False
    draws = True

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.partnered = self.options["pairs"]
        self.has_trumps = self.options["trumps"]
        self.for_points = self.options["points"]
        self.hand_size = self.invented.get("hand_size", self.hand_size)
        self.must_follow = self.invented.get("must_follow", self.must_follow)
        self._points = points_by_value(self.invented.get("card_points", {}))
        self.own_points = self.for_points and self._points != points_by_value({})
        if players == 3:
            self.deck = tuple(card for card in self.deck if card not in _LEFT_OUT_FOR_THREE)

    def deal(self, draft: Draft[BasicTrickFacts]) -> None:
        super().deal(draft)
        if self.options["trumps"]:
            # From the top of the stock to its bottom.
            (card,) = draft.draw(STOCK, STOCK)
            draft.reveal((card,))
            self.set_trumps(draft, TRUMP_TURNED, card.suit, card=card)

    def worth(self, card: Card) -> int:
        return self._points[card.value] if self.for_points else 1

    def scores(self, state: State[BasicTrickFacts]) -> tuple[int, ...]:
        won = self.won_by_sides(state.zones)
        return self.for_each_seat([sum(map(self.worth, cards)) for cards in won])

    def _own_points_rule(self) -> Rule:
        counting = [(value, points) for value, points in enumerate(self._points) if points]
        if not counting:
            return Rule(msg("No card scores, so every game is a draw."), "0", Origin.HOUSE)
        text = msg(
            "Only these cards score: {points}. The most points win.",
            points=listed(counting),
        )
        value, points = max(counting, key=lambda each: each[1])
        return Rule(text, f"{value}r → {points}", Origin.HOUSE)

    def rules(self) -> list[Rule]:
        rules = [Rule(msg("Each player plays one card, of any colour."), "5y 8b 7y")]
        if self.must_follow:
            rules = [evolve(FOLLOW_RULE, origin=Origin.HOUSE)]
        if "hand_size" in self.invented:
            text = nmsg(
                "Each player holds {n} card.", "Each player holds {n} cards.", n=self.hand_size
            )
            rules.insert(0, Rule(text, f"{self.hand_size} × back", Origin.HOUSE))
        if self.options["trumps"]:
            text = msg("The card under the stock shows the colour of trumps.")
            rules.append(Rule(text, "back 4p icon:crown"))
        rules.append(self.taking_rule)
        rules.append(Rule(msg("Everybody draws a card, and the winner leads."), "icon:draw"))
        if self.partnered:
            rules.append(PARTNER_RULE)
        if self.players == 3:
            text = msg("With three players, two zeros are left out.")
            rules.append(Rule(text, "0p 0r", Origin.RULING))
        if self.own_points:
            return [*rules, self._own_points_rule()]
        if self.for_points:
            text = msg("Cards from 5 to 10 count their number. The most points win.")
            return [*rules, Rule(text, "5r 3b 10y → 15")]
        return [*rules, Rule(msg("Whoever has the most cards wins."), "icon:trophy")]
