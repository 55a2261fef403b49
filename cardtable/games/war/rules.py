"""In War everybody turns up a card, and the highest takes them all."""

from typing import ClassVar, NamedTuple, TypedDict

from attrs import evolve

from cardtable.coach.facts import DIGITS
from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import Cards
from cardtable.engine.events import DEALT, GLANCE, SHUFFLED, EventKind, Plain
from cardtable.engine.game import Game
from cardtable.engine.moves import NOTHING, Move
from cardtable.engine.options import Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import NOBODY, STOCK, zone_per_seat
from cardtable.games.common import COLLECTED, PILE, HowMany
from cardtable.games.decks import cards_in, court_cards_rule, in_suits_of
from cardtable.games.war.options import (
    LADDER,
    LONG_GAME_POTS,
    OPTIONS,
    USUAL_CALL,
    USUAL_POTS,
    check_together,
    made_to_fit,
)
from cardtable.games.war.rounds import ROUNDS, TURN_RULES, RoundPlan
from cardtable.games.war.rules_page import practised_by, turn_rules
from cardtable.games.war.turn_rule import SUM, TurnRule
from cardtable.words import Msg, msg, nmsg

# Each seat's share of the pot, in the order laid. A view knows only the cards that lie face up.
LAID = zone_per_seat("laid", NOBODY)


class Flipped(TypedDict):
    cards: Cards


class ComparedCards(TypedDict):
    # By seat.
    shown: tuple[Cards, ...]
    # The best result as it is written, such as "56" or "3/4".
    total: str
    # The winner, or the tied seats.
    best: tuple[int, ...]


class Shouted(TypedDict):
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
COMPARED: EventKind[ComparedCards] = EventKind(
    "compared", msg("{who} wins with {total}."), pace=1.1
)
TIED: EventKind[ComparedCards] = EventKind("tied", msg("It is a tie at {total}."), pace=0.8)
SHOUTED: EventKind[Shouted] = EventKind("shouted", msg("“{call}”"), pace=1.5)
UNOPPOSED: Plain = EventKind("unopposed", msg("Only {who} has cards left for the war."))
EXHAUSTED: Plain = EventKind("exhausted", msg("Nobody has a card left for the war."))

# The step on which a child of each age or more starts.
_FIRST_STEPS = ((10, "products-12"), (9, "products"), (8, "table"), (7, "sums"))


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
    declared = OPTIONS
    ladder = LADDER
    long_game: ClassVar = {"turn_limit": LONG_GAME_POTS}
    verbs: ClassVar = {"flip": NOTHING}

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        check_together(self.options)
        self.top: int = self.options["top"]
        self.face_down: int = self.options["face_down"]
        keys = ("operation", "cards_per_turn", "fixed", "hidden_card")
        self.rule = TurnRule(*(self.options[key] for key in keys))
        self.plan = RoundPlan.read(self.options["rounds"])
        if self.plan.signs:  # its hardest round stands for the whole game
            self.rule = TURN_RULES[self.plan.kinds[-1]]
        self.lowest_wins: bool = self.options["lowest_wins"]
        self.call: Msg | str = self.options["call"].strip() or USUAL_CALL
        self.pot_limit: int = min(
            self.options["turn_limit"], len(self.plan.signs) or LONG_GAME_POTS
        )
        self.deck = cards_in(self.options["deck"], self.top)
        self.zones = (*PILE[:players], *LAID[:players])
        self._nothing_shown: tuple[Cards, ...] = ((),) * players
        self.first_facts = WarFacts(tuple(self.seats), tuple(self.seats), self._nothing_shown)
        self._flips = [Move(seat, "flip") for seat in self.seats]
        self._pot_order = [[LAID[each] for each in self.clockwise_from(s)] for s in self.seats]

    @classmethod
    def first_step(cls, age: int | None = None) -> Step:
        """A guest may be three years old, so starts at the beginning."""
        key = next((key for least, key in _FIRST_STEPS if age and age >= least), "to-4")
        return next(step for step in cls.ladder if step.key == key)

    def changed_options(self, changes: Options) -> Options:
        return made_to_fit(self.options, changes)

    @property
    def practises(self) -> Msg:
        if len(self.plan.kinds) > 1 and self.rule.calculates:
            return ROUNDS.label
        return practised_by(self.rule) if self.rule.calculates else super().practises

    @property
    def has_a_mirror(self) -> bool:
        """Whether swapping each card for its opposite reverses every comparison."""
        sizes = {TURN_RULES[sign].cards for sign in self.plan.kinds} or {self.rule.cards}
        if self.plan.shuffled or len(sizes) > 1:
            return False
        # An odd number face down can leave a lone last card to be compared with a pair.
        return sizes == {1} or (self.rule.operation in (SUM, DIGITS) and self.face_down % 2 == 0)

    def rule_for(self, facts: WarFacts) -> TurnRule:
        """Returns the rule for the cards that are being turned up or compared."""
        return TURN_RULES[self.sign_for(facts)] if self.plan.signs else self.rule

    def sign_for(self, facts: WarFacts) -> str:
        """This round's sign in the option `rounds`. It is empty without that option."""
        return self.plan.signs[min(facts.pots, self.pot_limit - 1) :][:1]

    def is_automatic(self, state: State[WarFacts]) -> bool:
        return bool(self.plan.signs)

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
        face_up = self.rule_for(draft.facts).cards
        if wars and (down := min(self.face_down, len(draft.zones[pile]) - face_up)) > 0:
            draft.draw(pile, laid, down)
            draft.tell(LAID_DOWN, seat, n=down)
        cards = draft.draw(pile, laid, face_up)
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
        rule = self.rule_for(draft.facts)
        worths = [rule.worth(shown[seat]) for seat in contenders]
        top = min(worths) if self.lowest_wins else max(worths)
        best = tuple([seat for at, seat in enumerate(contenders) if worths[at] == top])
        kind, winner = (COMPARED, best[0]) if len(best) == 1 else (TIED, None)
        draft.tell(kind, winner, shown=shown, total=rule.written(shown[best[0]]), best=best)
        if winner is None:
            self._go_to_war(draft, best)
        else:
            self._collect(draft, winner)

    def _go_to_war(self, draft: Draft[WarFacts], tied: tuple[int, ...]) -> None:
        facts = draft.facts
        with_cards = self._with_cards(draft)
        at_war = tuple(seat for seat in tied if seat in with_cards) or with_cards
        if not at_war:
            draft.facts = facts._replace(contenders=tied)
            draft.tell(EXHAUSTED)
            draft.phase = OVER
        elif len(at_war) == 1:
            draft.tell(UNOPPOSED, at_war[0])
            self._collect(draft, at_war[0])
        else:
            draft.facts = WarFacts(
                at_war,
                at_war,
                self._nothing_shown,
                facts.pots,
                facts.wars + 1,
                facts.all_wars + 1,
            )
            draft.phase, draft.turn = "war", at_war[0]
            draft.tell(SHOUTED, call=self.call, seats=at_war)

    def _collect(self, draft: Draft[WarFacts], winner: int) -> None:
        pot: Cards = ()
        for laid in self._pot_order[winner]:
            pot += draft.move_all(laid, PILE[winner])
        draft.conceal(pot)
        with_cards, pots = self._with_cards(draft), draft.facts.pots + 1
        draft.facts = WarFacts(
            with_cards, with_cards, self._nothing_shown, pots, 0, draft.facts.all_wars
        )
        draft.phase, draft.turn = "flip", with_cards[0]
        draft.tell(COLLECTED, winner, n=len(pot))
        if len(with_cards) == 1 or pots == self.pot_limit:
            draft.phase = OVER
        elif pots in self.plan.shuffled:
            self._deal_again(draft)

    def _deal_again(self, draft: Draft[WarFacts]) -> None:
        """Shuffles all the cards together, and deals each player as many as they had."""
        sizes = [len(draft.move_all(PILE[seat], STOCK)) for seat in self.seats]
        draft.shuffle()
        draft.tell(SHUFFLED)
        for dealt in range(max(sizes)):
            draft.deal([PILE[seat] for seat in self.seats if sizes[seat] > dealt], 1)
        draft.tell(DEALT)

    def _with_cards(self, draft: Draft[WarFacts]) -> tuple[int, ...]:
        return tuple([seat for seat in self.seats if draft.zones[PILE[seat]]])

    def scores(self, state: State[WarFacts]) -> tuple[int, ...]:
        return tuple(len(state.zones[PILE[seat]]) for seat in self.seats)

    def winners(self, state: State[WarFacts]) -> tuple[int, ...]:
        if state.over and not any(self.scores(state)):
            return state.facts.contenders
        return super().winners(state)

    def rules(self) -> list[Rule]:
        deck = self.options["deck"]
        return [evolve(each, picture=in_suits_of(deck, each.picture)) for each in self._rules()]

    @property
    def counts_rounds(self) -> bool:
        """Whether it is meant to end after a number of rounds."""
        return self.pot_limit < USUAL_POTS

    def _rules(self) -> list[Rule]:
        low = self.lowest_wins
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
            *(self.plan.rules(low) if self.plan.signs else turn_rules(self.rule, low)),
            Rule(msg("The same? Shout “{call}”", call=self.call), "2b = 2y icon:shout"),
            Rule(war, "back " * min(self.face_down, 5) + "3p"),
        ]
        if self.top > 10:
            rules.insert(0, court_cards_rule(self.top))
        if self.face_down:
            text = msg("Short of cards? Lay fewer face down.")
            rules.append(Rule(text, "back 3p", Origin.RULING))
        text = msg("The cards that you win go under your pile, your own first.")
        rules.append(Rule(text, "icon:stock", Origin.RULING))
        if self.plan.shuffled:
            text = msg("Now and then, shuffle all the cards. Everybody gets as many as they had.")
            rules.append(Rule(text, "icon:again", Origin.HOUSE))
        if not self.counts_rounds:
            return [*rules, Rule(msg("Win all the cards to win the game."), "icon:trophy")]
        text = nmsg(
            "After {n} round, whoever has the most cards wins.",
            "After {n} rounds, whoever has the most cards wins.",
            n=self.pot_limit,
        )
        return [*rules, Rule(text, "icon:trophy", Origin.HOUSE)]
