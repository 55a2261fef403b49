"""Defines Whist: say how many tricks you will take, then take exactly that many."""

import re
from typing import ClassVar, NamedTuple, TypedDict

from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import Card
from cardtable.engine.events import SHUFFLED, EventKind
from cardtable.engine.moves import ONE_CARD, Move, arguments
from cardtable.engine.options import Flag, Number, Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import EVERYBODY, STOCK, Zone
from cardtable.games.common import HowMany
from cardtable.games.tricks.facts import Trick
from cardtable.games.tricks.rules import (
    FOLLOW_RULE,
    LOWEST_WINS,
    ONE_COLOUR,
    TRUMP_TURNED,
    TrickGame,
)
from cardtable.games.whist.score_sheet import Rates, ScoreRow, SeatScore
from cardtable.words import Msg, Problem, Who, msg, nmsg, quote

# The card that shows trumps, which is out of play.
TURNED = Zone("turned", 0, EVERYBODY)


class DealScored(TypedDict):
    row: ScoreRow
    results: tuple[Msg, ...]


BID: EventKind[HowMany] = EventKind("bid", nmsg("{who} bids {n} trick.", "{who} bids {n} tricks."))
DEAL_SCORED: EventKind[DealScored] = EventKind(
    "deal-scored", msg("The deal is scored. {results}."), pace=6
)

FULL_HAND = 11


class WhistFacts(NamedTuple):
    """Holds the facts of every trick game, and then the bids and the score sheet."""

    tricks: tuple[int, ...]
    lacks: tuple[frozenset[str], ...]
    leader: int = 0
    led: str | None = None
    trumps: str | None = None
    trump_card: Card | None = None
    last_trick: Trick | None = None
    # The deal's number from 0, each seat's bid so far, and the deals scored.
    deal: int = 0
    bids: tuple[int | None, ...] = ()
    sheet: tuple[ScoreRow, ...] = ()


def _parse_bid(text: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", text):
        raise Problem(msg('"{text}" is not a number of tricks.', text=quote(text)))
    return int(text)


def bid_of(move: Move) -> int:
    """How many tricks a `bid` names."""
    bid: int = move.args[0]
    return bid


class Whist(TrickGame[WhistFacts]):
    """Adds the phase "bid"."""

    name = "whist"
    about = About(
        title=msg("Whist"),
        practises=msg("Predicting and keeping score"),
        from_age=8,
        picture="10p 9b ?",
    )
    player_counts = (3, 4)
    usual_players = 4
    declared = (
        Flag(
            key="hook",
            label=msg("The hook"),
            help=msg("The bids may not add up to the number of tricks."),
        ),
        Number(
            key="last_round",
            label=msg("Rounds"),
            help=msg("Each round has one more card than the one before."),
            default=FULL_HAND,
            low=1,
            high=FULL_HAND,
            house=True,
        ),
        LOWEST_WINS,
        Number(
            key="exact_points",
            label=msg("An exact bid"),
            help=msg("Points for taking just what you bid."),
            default=10,
            low=0,
            high=20,
            house=True,
            inventive=True,
        ),
        Number(
            key="trick_points",
            label=msg("Each trick"),
            help=msg("Points for each trick of an exact bid."),
            default=5,
            low=0,
            high=10,
            house=True,
            inventive=True,
        ),
        Number(
            key="miss_points",
            label=msg("Each miss"),
            help=msg("Points lost for each trick too many or too few."),
            default=5,
            low=0,
            high=10,
            house=True,
            inventive=True,
        ),
    )
    ladder = (
        Step("five", msg("Five rounds"), {"last_round": 5}, "1 → 5"),
        Step("eleven", msg("All eleven rounds"), {}, "1 → 11"),
        Step("hook", msg("The hook"), {"hook": True}, "icon:speak icon:skip"),
    )
    verbs: ClassVar = {"play": ONE_CARD, "bid": arguments(_parse_bid), "trump": ONE_COLOUR}
    has_trumps = for_points = True
    rates = Rates()

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.hook: bool = self.options["hook"]
        self.last_round: int = self.options["last_round"]
        keys = ("exact_points", "trick_points", "miss_points")
        self.rates = Rates(*map(self.invented.get, keys, self.rates))
        # The cards in a hand, for each deal.
        self.hand_sizes = tuple(range(1, self.last_round + 1))
        if self.last_round == FULL_HAND:
            self.hand_sizes += (FULL_HAND,) * (players - 1)
        self.zones = (*self.zones, TURNED)
        self.first_facts = WhistFacts(
            (0,) * players, (frozenset(),) * players, bids=(None,) * players
        )

    def deal(self, draft: Draft[WhistFacts]) -> None:
        size = self.hand_sizes[draft.facts.deal]
        self.deal_hands(draft, size)
        if size == FULL_HAND:
            draft.phase = "trump"
        else:
            draft.phase = "bid"
            (card,) = draft.draw(STOCK, TURNED)
            self.set_trumps(draft, TRUMP_TURNED, card.suit, card=card)

    def barred_bid(self, facts: WhistFacts) -> int | None:
        """The bid that the hook forbids, when only the last bidder is left."""
        made = [bid for bid in facts.bids if bid is not None]
        rest = self.hand_sizes[facts.deal] - sum(made)
        return rest if self.hook and len(made) == self.players - 1 and rest >= 0 else None

    def why_barred(self, facts: WhistFacts) -> Msg:
        size, barred = self.hand_sizes[facts.deal], self.barred_bid(facts)
        bids = [*(facts.bids[seat] for seat in self.clockwise_from(facts.leader)[:-1]), barred]
        return nmsg(
            "You cannot bid {bid}: {sum} = {n}, and the bids must not add up to the {n} trick.",
            "You cannot bid {bid}: {sum} = {n}, and the bids must not add up to the {n} tricks.",
            bid=barred,
            sum=" + ".join(map(str, bids)),
            n=size,
        )

    def moves_now(self, state: State[WhistFacts]) -> list[Move]:
        if state.phase != "bid":
            return super().moves_now(state)
        size, barred = self.hand_sizes[state.facts.deal], self.barred_bid(state.facts)
        return [Move(state.turn, "bid", (bid,)) for bid in range(size + 1) if bid != barred]

    def why_not(self, state: State[WhistFacts], move: Move) -> Msg:
        if state.phase == "play" and move.verb == "bid":
            return msg("The bidding is over. Play a card.")
        if state.phase != "bid" or move.verb == "trump":
            return super().why_not(state, move)
        if move.verb == "play":
            return msg("First say how many tricks you will take.")
        if bid_of(move) == self.barred_bid(state.facts):
            return self.why_barred(state.facts)
        return msg("Bid from 0 to {most}.", most=self.hand_sizes[state.facts.deal])

    def perform(self, draft: Draft[WhistFacts], move: Move) -> None:
        if move.verb != "bid":
            super().perform(draft, move)
            if move.verb == "trump":
                draft.phase = "bid"
            return
        bids = list(draft.facts.bids)
        bids[move.seat] = bid_of(move)
        draft.facts = draft.facts._replace(bids=tuple(bids))
        draft.tell(BID, move.seat, n=bid_of(move))
        draft.turn = (move.seat + 1) % self.players
        if None not in bids:
            draft.phase = "play"

    def row_of(self, facts: WhistFacts) -> ScoreRow:
        """What goes on the sheet for a deal whose last trick has been taken."""
        assert facts.trumps is not None
        lines = zip(facts.bids, facts.tricks, self.totals(facts), strict=True)
        entries = tuple(
            SeatScore(bid or 0, took, before, self.rates) for bid, took, before in lines
        )
        return ScoreRow(self.hand_sizes[facts.deal], facts.trumps, entries)

    def finish_deal(self, draft: Draft[WhistFacts]) -> None:
        facts = draft.facts
        row = self.row_of(facts)
        sheet = (*facts.sheet, row)
        draft.facts = facts._replace(sheet=sheet)
        results = tuple(
            msg("{who}: {points}", who=Who(seat), points=row.entries[seat].points)
            for seat in self.seats
        )
        draft.tell(DEAL_SCORED, row=row, results=results)
        deal = facts.deal + 1
        if deal == len(self.hand_sizes):
            draft.phase = OVER
            return
        for zone in self.zones:
            draft.move_all(zone, STOCK)
        draft.shuffle()
        draft.facts = self.first_facts._replace(deal=deal, leader=deal % self.players, sheet=sheet)
        draft.tell(SHUFFLED)
        self.deal(draft)

    def totals(self, facts: WhistFacts) -> tuple[int, ...]:
        if not facts.sheet:
            return (0,) * self.players
        return tuple(entry.total for entry in facts.sheet[-1].entries)

    def scores(self, state: State[WhistFacts]) -> tuple[int, ...]:
        return self.totals(state.facts)

    def rules(self) -> list[Rule]:
        if self.last_round == FULL_HAND:
            text = msg("Hands grow from 1 card to 11. With 11, the leader chooses trumps.")
            rounds = Rule(text, "1 → 11")
        else:
            text = nmsg(
                "Each round has one more card, up to {n} card. A turned card shows trumps.",
                "Each round has one more card, up to {n} cards. A turned card shows trumps.",
                n=self.last_round,
            )
            rounds = Rule(text, f"1 → {self.last_round}", Origin.HOUSE)
        rules = [rounds, Rule(msg("Bid: say how many tricks you will take."), "icon:speak")]
        if self.hook:
            text = msg("The last bid must not make the bids add up to the number of tricks.")
            rules.append(Rule(text, "icon:speak icon:skip"))
        return [
            *rules,
            FOLLOW_RULE,
            self.taking_rule,
            *self._scoring_rules(),
        ]

    def _scoring_rules(self) -> list[Rule]:
        exact, trick, miss = self.rates
        right = msg(
            "Exactly right? Score {exact}, and {trick} for each trick.", exact=exact, trick=trick
        )
        wrong = msg("Wrong? Lose {miss} for each trick too many or too few.", miss=miss)
        usual = Rates()
        return [
            Rule(
                right,
                f"{exact} + 3 × {trick}",
                Origin.ORIGINAL if self.rates[:2] == usual[:2] else Origin.HOUSE,
            ),
            Rule(
                wrong, f"icon:minus {miss}", Origin.ORIGINAL if miss == usual[2] else Origin.HOUSE
            ),
        ]
