"""Defines Dernier: match the colour or the number, and be the first with no cards."""

from functools import cache
from typing import ClassVar, NamedTuple, TypedDict

from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import OILER_DECK, SUIT_NAMES, Card
from cardtable.engine.events import DEALT, EventKind, Plain
from cardtable.engine.game import Game
from cardtable.engine.moves import NOTHING, ONE_CARD, Move
from cardtable.engine.options import Choice, Flag, Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import EVERYBODY, HAND, STOCK, Zone
from cardtable.games.common import (
    DREW,
    MOVE_LIMIT,
    PLAYED,
    HowMany,
    OneCard,
    move_limit_rules,
    not_held,
)
from cardtable.games.dernier.powers import (
    AGAIN,
    ALL_DRAW,
    POWERS,
    REVERSE,
    SKIP,
    WILD,
    Power,
    Powers,
    badge,
)
from cardtable.words import Msg, all_of, msg, nmsg

# The last card is on top.
DISCARDS = Zone("discards", 0, EVERYBODY)


class Reversal(TypedDict):
    direction: int


class Skip(TypedDict):
    value: int


TURNED_UP: EventKind[OneCard] = EventKind("turned-up", msg("The first card is the {card}."))
CALLED: Plain = EventKind("called", msg("{who} calls “Dernière!”"), pace=1.2)
CAUGHT: Plain = EventKind(
    "caught", msg("Caught! {who} forgot to call “Dernière!”, and draws two cards."), pace=1.6
)
SECOND_CARD: Plain = EventKind("second-card", msg("{who} may now play any card."))
REVERSED: EventKind[Reversal] = EventKind("reversed", msg("Play goes the other way round."))
SKIP_COMING: EventKind[Skip] = EventKind(
    "skip-coming", msg("{who} must pass, or play another {value}.")
)
PASSED: Plain = EventKind("passed", msg("{who} misses a turn."))
DEBT_GREW: EventKind[HowMany] = EventKind(
    "debt-grew", nmsg("{who} owes {n} card.", "{who} owes {n} cards.")
)
ANOTHER_TURN: Plain = EventKind("another-turn", msg("{who} has another turn."))
ALL_DRAWING: Plain = EventKind("all-drawing", msg("Everybody else draws a card."))
RESHUFFLED: Plain = EventKind(
    "reshuffled", msg("The played cards are shuffled into a new stock."), sound="deal"
)
NOTHING_TO_DRAW: Plain = EventKind(
    "nothing-to-draw", msg("There is no card left for {who} to draw.")
)

HAND_SIZE = 7
CAUGHT_DRAWS = 2
_RULES_PAGE_LINES = 7
# By colour alone a game can run very long, above all between two.
_YOUNG_MOVES = 100
_USUAL_POWERS = {"10": "reverse", "9": "skip", "1": "draw3"}


class DernierFacts(NamedTuple):
    # 1 is clockwise, and -1 the other way.
    direction: int = 1
    # What faces the seat to move: cards owed, a skip, or the free card that follows its zero.
    debt: int = 0
    skip: bool = False
    second_card: bool = False
    # With `catching`: whether the seat to move has called, and who may be caught for not calling.
    called: bool = False
    forgot: int | None = None


# Play meets the same few facts again and again, and to find one is quicker than to make it.
_facts = cache(DernierFacts)


class Dernier(Game[DernierFacts]):
    name = "dernier"
    about = About(
        title=msg("Dernier"),
        practises=msg("Matching colours and numbers"),
        from_age=4,
        picture="5y 5r 2r",
    )
    player_counts = (2, 3, 4, 5)
    usual_players = 3
    lowest_score_wins = True
    declared = (
        Choice(
            key="match",
            label=msg("What must match"),
            help=msg("The youngest match the colour only."),
            default="colour_or_value",
            choices={"colour": msg("Colour"), "colour_or_value": msg("Colour or number")},
        ),
        Powers(
            key="effects",
            label=msg("Powers"),
            help=msg("Give any number a power."),
            default={},
        ),
        Flag(
            key="catching",
            label=msg("Catch a forgotten call"),
            help=msg("Call before you play your last card but one, or be caught and draw two."),
            house=True,
        ),
        MOVE_LIMIT,
    )
    ladder = (
        Step(
            "colour",
            msg("The same colour"),
            {"match": "colour", "turn_limit": _YOUNG_MOVES},
            "2r 5r",
        ),
        Step("value", msg("Colour or number"), {}, "5r 5y"),
        Step("reverse", msg("10 turns round"), {"effects": {"10": "reverse"}}, "10b icon:reverse"),
        Step(
            "skip",
            msg("9 misses a turn"),
            {"effects": {"10": "reverse", "9": "skip"}},
            "9p icon:skip",
        ),
        Step("draw", msg("1 draws three"), {"effects": _USUAL_POWERS}, "1y icon:draw"),
        Step(
            "invent",
            msg("Invent your own"),
            {"effects": {**_USUAL_POWERS, "5": "again"}},
            "icon:pencil",
        ),
    )
    verbs: ClassVar = {
        "play": ONE_CARD,
        "draw": NOTHING,
        "pass": NOTHING,
        "call": NOTHING,
        "catch": NOTHING,
    }

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.by_value = self.options["match"] == "colour_or_value"
        self.powers: dict[int, Power] = {
            int(value): POWERS[key] for value, key in self.options["effects"].items()
        }
        self.catching: bool = self.options["catching"]
        self.move_limit = self.options["turn_limit"]
        self.deck = OILER_DECK
        self.zones = (DISCARDS, *HAND[:players])
        self.first_facts = DernierFacts()
        # What may go on each card on an ordinary turn.
        self.fits = {
            top: frozenset(card for card in self.deck if self._goes_on(card, top))
            for top in self.deck
        }
        # What hands a debt or a skip on.
        self.twins = {top: {c for c in self.deck if c.value == top.value} for top in self.deck}
        self._plays = [{c: Move(seat, "play", (c,)) for c in self.deck} for seat in self.seats]
        self._draws, self._passes, self._calls = (
            [Move(seat, verb) for seat in self.seats] for verb in ("draw", "pass", "call")
        )

    def _goes_on(self, card: Card, top: Card) -> bool:
        return (
            card.suit == top.suit
            or 0 in (card.value, top.value)
            or (self.by_value and card.value == top.value)
            or self.powers.get(card.value) is WILD
        )

    def hinders(self, power: Power) -> bool:
        """Whether the power holds the next player up."""
        turns_away = power is REVERSE and self.players > 2
        return bool(power.debt) or power in (SKIP, ALL_DRAW) or turns_away

    def deal(self, draft: Draft[DernierFacts]) -> None:
        draft.phase = "play"
        draft.deal(HAND[: self.players], HAND_SIZE)
        draft.tell(DEALT)
        (card,) = draft.draw(STOCK, DISCARDS)
        draft.tell(TURNED_UP, card=card)

    def moves_now(self, state: State[DernierFacts]) -> list[Move]:
        seat, facts = state.turn, state.facts
        if state.phase == "call":
            return [self._calls[seat]]
        top, threatened = state.zones[DISCARDS][-1], facts.debt or facts.skip
        allowed, plays = (self.twins if threatened else self.fits)[top], self._plays[seat]
        moves = []  # a comprehension would make the whole game a twentieth slower
        for card in state.zones[HAND[seat]]:
            if card in allowed:
                moves.append(plays[card])
        may_call = self.catching and moves and not facts.called
        if threatened or not moves:
            moves.append(self._passes[seat] if facts.skip else self._draws[seat])
        if may_call and len(state.zones[HAND[seat]]) == 2:
            moves.insert(0, self._calls[seat])
        if facts.forgot is not None:
            moves.insert(0, Move(seat, "catch"))
        return moves

    def why_not(self, state: State[DernierFacts], move: Move) -> Msg:
        facts, top = state.facts, state.zones[DISCARDS][-1]
        if state.phase == "call":
            return msg("You have one card left: call “Dernière!” first.")
        if move.verb == "catch":
            return msg("There is nobody to catch just now.")
        if move.verb == "call" and self.catching:
            return msg("Call “Dernière!” when you have two cards, and one of them fits.")
        if move.verb == "call":
            return msg("Call “Dernière!” just after you play your last card but one.")
        if move.verb == "play" and move.card not in state.zones[HAND[move.seat]]:
            return not_held(move.card)
        if facts.debt:
            return nmsg(
                "Draw {n} card, or play another {value}.",
                "Draw {n} cards, or play another {value}.",
                n=facts.debt,
                value=top.value,
            )
        if facts.skip:
            return msg("Pass, or play another {value}.", value=top.value)
        if move.verb == "pass":
            return msg("You cannot pass. Play a card, or draw if none fits.")
        if move.verb == "draw":
            return msg("One of your cards fits, so you must play it.")
        text = (
            msg("That does not fit. Match the colour ({colour}) or the number ({value}).")
            if self.by_value
            else msg("That does not fit. Match the colour: {colour}.")
        )
        return text.fill(colour=SUIT_NAMES[top.suit], value=top.value)

    def perform(self, draft: Draft[DernierFacts], move: Move) -> None:
        seat, verb, args = move
        if self.catching and verb == "call":
            draft.facts = draft.facts._replace(called=True)
            draft.tell(CALLED, seat)
        elif verb == "catch":
            self._catch(draft)
        elif verb == "play":
            self._play(draft, seat, args[0])
        elif verb == "call":
            draft.phase = "play"
            draft.tell(CALLED, seat)
            self._take_effect(draft, seat, draft.zones[DISCARDS][-1].value)
        else:
            if self.catching:
                draft.facts = draft.facts._replace(called=False, forgot=None)
            if verb == "pass":
                draft.facts = _facts(draft.facts.direction)
                draft.tell(PASSED, seat)
            else:
                self._draw(draft, seat, draft.facts.debt or 1)
            draft.turn = (seat + draft.facts.direction) % self.players

    def _catch(self, draft: Draft[DernierFacts]) -> None:
        """The catcher keeps the turn, and whatever they owe."""
        facts = draft.facts
        assert facts.forgot is not None
        draft.facts = facts._replace(forgot=None)
        draft.tell(CAUGHT, facts.forgot)
        self._draw(draft, facts.forgot, CAUGHT_DRAWS)

    def _play(self, draft: Draft[DernierFacts], seat: int, card: Card) -> None:
        called = draft.facts.called
        if self.catching:
            draft.facts = draft.facts._replace(called=False, forgot=None)
        draft.move(card, HAND[seat], DISCARDS)
        if draft.facts.second_card:
            draft.facts = _facts(draft.facts.direction)
        draft.tell(PLAYED, seat, card=card)
        left = len(draft.zones[HAND[seat]])
        if left > 1:
            self._take_effect(draft, seat, card.value)
        elif left and self.catching:
            self._take_effect(draft, seat, card.value)
            if not called and draft.turn != seat:
                draft.facts = draft.facts._replace(forgot=seat)
        else:
            draft.phase = "call" if left else OVER

    def _take_effect(self, draft: Draft[DernierFacts], seat: int, value: int) -> None:
        direction, power = draft.facts.direction, self.powers.get(value)
        if value == 0:
            draft.facts = _facts(direction, second_card=True)
            draft.tell(SECOND_CARD, seat)
            return
        draft.turn = (seat + direction) % self.players
        if power is None:
            return
        if power is AGAIN:
            draft.turn = seat
            draft.tell(ANOTHER_TURN, seat)
        elif power is REVERSE:
            draft.facts = _facts(-direction)
            draft.turn = (seat - direction) % self.players
            draft.tell(REVERSED, seat, direction=-direction)
        elif power is SKIP:
            draft.facts = _facts(direction, skip=True)
            draft.tell(SKIP_COMING, draft.turn, value=value)
        elif power is ALL_DRAW:
            draft.tell(ALL_DRAWING, seat)
            for step in range(1, self.players):
                self._draw(draft, (seat + step * direction) % self.players, 1)
        elif power.debt:
            draft.facts = _facts(direction, draft.facts.debt + power.debt)
            draft.tell(DEBT_GREW, draft.turn, n=draft.facts.debt)

    def _draw(self, draft: Draft[DernierFacts], seat: int, count: int) -> None:
        while count:
            if not draft.zones[STOCK]:
                self._reshuffle(draft)
            drawn = draft.draw(STOCK, HAND[seat])
            count = count - 1 if drawn else 0
            if draft.facts.debt and seat == draft.turn:
                draft.facts = _facts(draft.facts.direction, count)
            draft.tell(DREW if drawn else NOTHING_TO_DRAW, seat)

    def _reshuffle(self, draft: Draft[DernierFacts]) -> None:
        if draft.draw(DISCARDS, STOCK, len(draft.zones[DISCARDS]) - 1):
            draft.shuffle()
            draft.tell(RESHUFFLED)

    def scores(self, state: State[DernierFacts]) -> tuple[int, ...]:
        return tuple(len(state.zones[HAND[seat]]) for seat in self.seats)

    def rules(self) -> list[Rule]:
        opening = [
            Rule(msg("Play the same colour or number. If you cannot, draw a card."), "5y → 2y 5r")
            if self.by_value
            else Rule(msg("Play the same colour. If you cannot, draw a card."), "5y → 2y"),
            Rule(
                msg("A zero goes on anything. Then you play any card you like."),
                "5y → 0b → 7r",
                Origin.ORIGINAL if self.by_value else Origin.RULING,
            ),
        ]
        closing = [
            Rule(
                msg("When the stock is empty, the played cards are shuffled into a new one."),
                "icon:stock",
                Origin.RULING,
            ),
            Rule(
                msg(
                    "Call “Dernière!” before you play your last card but one, or the next player "
                    "may catch you: then draw two. Play your last card to win."
                ),
                "back back icon:shout icon:trophy",
                Origin.HOUSE,
            )
            if self.catching
            else Rule(
                msg("One card left? Call “Dernière!” Play your last card to win."),
                "back icon:shout icon:trophy",
            ),
            *move_limit_rules(self.move_limit),
        ]
        room = _RULES_PAGE_LINES - len(opening) - len(closing)
        return [*opening, *self._power_rules(room), *closing]

    def _power_rules(self, room: int) -> list[Rule]:
        """A line for each power, or only their names if the page has no room for that."""
        origins = {False: Origin.ORIGINAL, True: Origin.HOUSE}
        if len(self.powers) <= room:
            return [
                Rule(
                    msg("After a {value}: {effect}", value=value, effect=power.explanation)
                    if power is not WILD
                    else msg("A {value} goes on any card.", value=value),
                    f"{value}p → icon:{power.icon}",
                    origins[power.house],
                )
                for value, power in self.powers.items()
            ]
        rules = []
        for house, origin in origins.items():
            if powers := {value: p for value, p in self.powers.items() if p.house == house}:
                names = all_of(badge(value, power) for value, power in powers.items())
                icons = dict.fromkeys(f"icon:{power.icon}" for power in powers.values())
                rules.append(Rule(msg("Powers: {names}.", names=names), " ".join(icons), origin))
        return rules
