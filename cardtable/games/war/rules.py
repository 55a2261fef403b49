"""War: everybody turns up a card, and the highest takes them all."""

from typing import ClassVar, NamedTuple, TypedDict

from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import Cards
from cardtable.engine.events import DEALT, GLANCE, EventKind, Plain
from cardtable.engine.game import Game
from cardtable.engine.moves import NOTHING, Move
from cardtable.engine.options import Flag, Number, Options, Text
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import NOBODY, zone_per_seat
from cardtable.games.common import COLLECTED, PILE, TOP, HowMany, deck_up_to
from cardtable.words import Msg, msg, nmsg

# Each seat's share of the pot, in the order laid. A view knows only the cards that lie face up.
LAID = zone_per_seat("laid", NOBODY)


class Flipped(TypedDict):
    cards: Cards


class Comparison(TypedDict):
    # These two are by seat.
    shown: tuple[Cards, ...]
    totals: tuple[int, ...]
    total: int
    # The winner, or the tied seats.
    best: tuple[int, ...]


class Shout(TypedDict):
    call: Msg | str
    seats: tuple[int, ...]


LAID_DOWN: EventKind[HowMany] = EventKind(
    "laid-down",
    nmsg("{who} lays {n} card face down.", "{who} lays {n} cards face down."),
    pace=GLANCE,
    wordless=True,
)
# It has no words on the table: seeing how many is for the child to do.
FLIPPED: EventKind[Flipped] = EventKind(
    "flipped", msg("{who} turns up: {cards}."), pace=0.25, sound="flip", wordless=True
)
COMPARED: EventKind[Comparison] = EventKind("compared", msg("{who} wins with {total}."), pace=1.1)
TIED: EventKind[Comparison] = EventKind("tied", msg("It is a tie at {total}."), pace=0.8)
SHOUTED: EventKind[Shout] = EventKind("shouted", msg("“{call}”"), pace=1.5)
UNOPPOSED: Plain = EventKind("unopposed", msg("Only {who} has cards left for the war."))
EXHAUSTED: Plain = EventKind("exhausted", msg("Nobody has a card left for the war."))

USUAL_CALL = msg("War!")
SHORT_GAME_POTS = 15
# The first two steps end before a three-year-old tires.
YOUNG_POTS = 20
_YOUNG = {"face_down": 2, "turn_limit": YOUNG_POTS}
USUAL_POTS = 1000


class WarFacts(NamedTuple):
    # The seats whose cards are compared next, and those of them that have yet to flip.
    contenders: tuple[int, ...]
    to_flip: tuple[int, ...]
    # The cards that each seat has turned up for this comparison.
    shown: tuple[Cards, ...]
    pots: int = 0
    # How many ties this pot has had, and the whole game.
    wars: int = 0
    all_wars: int = 0


class War(Game[WarFacts]):
    name = "war"
    about = About(title=msg("War"), practises=msg("More or fewer"), from_age=3, picture="4r > 2b")
    player_counts = (2, 3, 4)
    declared = (
        TOP,
        Number(
            key="face_down",
            label=msg("Cards face down"),
            help=msg("How many cards each player lays face down in a war."),
            default=4,
            low=0,
            high=6,
        ),
        Number(
            key="cards_per_turn",
            label=msg("Cards to turn up"),
            help=msg("With two cards, the sums are compared."),
            default=1,
            low=1,
            high=2,
        ),
        Flag(key="lowest_wins", label=msg("Lowest wins"), help=msg("Fewer beats more.")),
        Text(
            key="call",
            label=msg("The shout"),
            help=msg("What everybody shouts at a tie."),
            longest=40,
            blank=USUAL_CALL,
            offers=(msg("As many as, war!"), msg("Equal, war!")),
        ),
        Number(
            key="turn_limit",
            label=msg("Most rounds"),
            help=msg("The game ends when this many rounds have been won."),
            default=USUAL_POTS,
            low=5,
            high=5000,
            offers=(5, 10, SHORT_GAME_POTS, YOUNG_POTS, 30, 60, 100, USUAL_POTS, 5000),
            house=True,
        ),
    )
    ladder = (
        Step("to-4", msg("Cards up to 4"), {"top": 4, **_YOUNG}, "4r > 2b"),
        Step("to-7", msg("Cards up to 7"), {"top": 7, **_YOUNG}, "7y > 5p"),
        Step("all", msg("The whole deck"), {}, "10p > 8b"),
        Step("sums", msg("Add two cards"), {"cards_per_turn": 2}, "3r + 4y"),
    )
    short_game = Step("short", msg("Short game"), {"turn_limit": SHORT_GAME_POTS}, "icon:flag")
    verbs: ClassVar = {"flip": NOTHING}

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.face_down: int = self.options["face_down"]
        self.cards_per_turn: int = self.options["cards_per_turn"]
        self.lowest_wins: bool = self.options["lowest_wins"]
        self.call: Msg | str = self.options["call"].strip() or USUAL_CALL
        self.pot_limit: int = self.options["turn_limit"]
        self.deck = deck_up_to(self.options["top"])
        self.zones = (*PILE[:players], *LAID[:players])
        self._nothing_shown: tuple[Cards, ...] = ((),) * players
        self.first_facts = WarFacts(tuple(self.seats), tuple(self.seats), self._nothing_shown)
        self._flips = [Move(seat, "flip") for seat in self.seats]
        self._pot_order = [[LAID[each] for each in self.clockwise_from(s)] for s in self.seats]

    def deal(self, draft: Draft[WarFacts]) -> None:
        draft.phase = "flip"
        draft.deal(PILE[: self.players], len(self.deck))
        draft.tell(DEALT)

    def waiting_for(self, state: State[WarFacts]) -> tuple[int, ...]:
        return state.facts.to_flip

    def moves_now(self, state: State[WarFacts]) -> list[Move]:
        return [self._flips[seat] for seat in state.facts.to_flip]

    def still_playing(self, state: State[WarFacts]) -> tuple[int, ...]:
        zones = state.zones
        return tuple(seat for seat in self.seats if zones[PILE[seat]] or zones[LAID[seat]])

    def why_wait(self, state: State[WarFacts], move: Move) -> Msg:
        if move.seat in state.facts.contenders:
            return msg("You have turned up your card. Wait for the others.")
        if state.zones[PILE[move.seat]]:
            return msg("You are not in this war. Wait for it to end.")
        return msg("You have no cards left.")

    def why_not(self, state: State[WarFacts], move: Move) -> Msg:
        return msg("Turn up your top card.")

    def perform(self, draft: Draft[WarFacts], move: Move) -> None:
        seat = move.seat
        contenders, to_flip, shown, pots, wars, all_wars = draft.facts
        pile, laid = PILE[seat], LAID[seat]
        if wars and (down := min(self.face_down, len(draft.zones[pile]) - self.cards_per_turn)) > 0:
            draft.draw(pile, laid, down)
            draft.tell(LAID_DOWN, seat, n=down)
        cards = draft.draw(pile, laid, self.cards_per_turn)
        draft.reveal(cards)
        at = to_flip.index(seat)
        to_flip = to_flip[:at] + to_flip[at + 1 :]
        draft.facts = WarFacts(
            contenders, to_flip, (*shown[:seat], cards, *shown[seat + 1 :]), pots, wars, all_wars
        )
        draft.tell(FLIPPED, seat, cards=cards)
        if to_flip:
            draft.turn = to_flip[0]
        else:
            self._compare(draft)

    def _compare(self, draft: Draft[WarFacts]) -> None:
        contenders, shown = draft.facts.contenders, draft.facts.shown
        totals = [0] * self.players
        for seat in contenders:
            for card in shown[seat]:
                totals[seat] += card.value
        total = (min if self.lowest_wins else max)([totals[seat] for seat in contenders])
        best = tuple([seat for seat in contenders if totals[seat] == total])
        kind, winner = (COMPARED, best[0]) if len(best) == 1 else (TIED, None)
        draft.tell(kind, winner, shown=shown, totals=tuple(totals), total=total, best=best)
        if winner is None:
            self._go_to_war(draft, best)
        else:
            self._collect(draft, winner)

    def _go_to_war(self, draft: Draft[WarFacts], tied: tuple[int, ...]) -> None:
        facts = draft.facts
        armed = self._with_cards(draft)
        fighters = tuple(seat for seat in tied if seat in armed) or armed
        if not fighters:
            draft.facts = facts._replace(contenders=tied)
            draft.tell(EXHAUSTED)
            draft.phase = OVER
        elif len(fighters) == 1:
            draft.tell(UNOPPOSED, fighters[0])
            self._collect(draft, fighters[0])
        else:
            draft.facts = WarFacts(
                fighters,
                fighters,
                self._nothing_shown,
                facts.pots,
                facts.wars + 1,
                facts.all_wars + 1,
            )
            draft.phase, draft.turn = "war", fighters[0]
            draft.tell(SHOUTED, call=self.call, seats=fighters)

    def _collect(self, draft: Draft[WarFacts], winner: int) -> None:
        pot: Cards = ()
        for laid in self._pot_order[winner]:
            pot += draft.move_all(laid, PILE[winner])
        draft.conceal(pot)
        armed, pots = self._with_cards(draft), draft.facts.pots + 1
        draft.facts = WarFacts(armed, armed, self._nothing_shown, pots, 0, draft.facts.all_wars)
        draft.phase, draft.turn = "flip", armed[0]
        draft.tell(COLLECTED, winner, n=len(pot))
        if len(armed) == 1 or pots == self.pot_limit:
            draft.phase = OVER

    def _with_cards(self, draft: Draft[WarFacts]) -> tuple[int, ...]:
        return tuple([seat for seat in self.seats if draft.zones[PILE[seat]]])

    def scores(self, state: State[WarFacts]) -> tuple[int, ...]:
        return tuple(len(state.zones[PILE[seat]]) for seat in self.seats)

    def winners(self, state: State[WarFacts]) -> tuple[int, ...]:
        if state.over and not any(self.scores(state)):
            return state.facts.contenders
        return super().winners(state)

    def rules(self) -> list[Rule]:
        low = self.lowest_wins
        if self.cards_per_turn == 1:
            flip = Rule(msg("Everybody turns up their top card."), "back → 3r")
            win = (
                Rule(msg("The card with the fewest takes them all."), "1b < 3r")
                if low
                else Rule(msg("The card with the most takes them all."), "3r > 1b")
            )
        else:
            flip = Rule(msg("Everybody turns up two cards and adds them."), "3r + 2y → 5")
            win = (
                Rule(msg("The lowest sum takes all the cards."), "1b 2p < 3r 2y")
                if low
                else Rule(msg("The highest sum takes all the cards."), "3r 2y > 1b 2p")
            )
        war = (
            nmsg(
                "In a war, lay {n} card face down, then turn up again.",
                "In a war, lay {n} cards face down, then turn up again.",
                n=self.face_down,
            )
            if self.face_down
            else msg("In a war, turn up again.")
        )
        rules = [
            flip,
            win,
            Rule(msg("The same? Shout “{call}”", call=self.call), "2b = 2y icon:shout"),
            Rule(war, "back " * min(self.face_down, 5) + "3p"),
        ]
        if self.face_down:
            text = msg("Short of cards? Lay fewer face down.")
            rules.append(Rule(text, "back 3p", Origin.RULING))
        text = msg("The cards that you win go under your pile, your own first.")
        rules.append(Rule(text, "icon:stock", Origin.RULING))
        if self.pot_limit == USUAL_POTS:
            return [*rules, Rule(msg("Win all the cards to win the game."), "icon:trophy")]
        text = nmsg(
            "After {n} round, whoever has the most cards wins.",
            "After {n} rounds, whoever has the most cards wins.",
            n=self.pot_limit,
        )
        return [*rules, Rule(text, "icon:trophy", Origin.HOUSE)]
