"""Defines Addemup, in which players calculate with cards from a grid to make a target."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, TypedDict

from attrs import evolve, frozen

from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import HIGHEST_VALUE, Card, Cards, standard_deck
from cardtable.engine.events import DEALT, GLANCE, EventKind, Plain
from cardtable.engine.game import Game
from cardtable.engine.handicaps import HarderRule
from cardtable.engine.moves import NOTHING, Move
from cardtable.engine.options import Choice, Flag, Number, Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import EVERYBODY, STOCK, WON, Zone
from cardtable.games.addemup.calculation import (
    Calculation,
    CalculationStep,
    calculation_of,
    read_calculation,
)
from cardtable.games.addemup.search import find_calculations
from cardtable.games.addemup.set_rule import SetRule
from cardtable.games.common import own_target
from cardtable.words import Msg, in_own_signs, msg, nmsg, number, one_of


class Took(TypedDict):
    n: int
    sum: Msg
    total: int


class NewTarget(TypedDict):
    target: int
    card: Card


TOOK: EventKind[Took] = EventKind(
    "took",
    nmsg("{who} takes {n} card: {sum} = {total}.", "{who} takes {n} cards: {sum} = {total}."),
    pace=1.3,
    sound="score",
)
ENDED: Plain = EventKind("ended", msg("{who} ends the turn."), pace=0.2, wordless=True)
REFILLED: Plain = EventKind(
    "refilled", msg("New cards fill the gaps."), pace=GLANCE, sound="deal", wordless=True
)
CLEARED: Plain = EventKind("cleared", msg("Nobody took a set, so here come new cards."), pace=1.6)
NEW_TARGET: EventKind[NewTarget] = EventKind(
    "new-target", msg("The target is now {target}."), pace=1.2
)

# The game ends in place of this many new grids with no set taken in between.
MOST_GRIDS_WITH_NO_SET = 4
# The signs that each value of the option "operations" allows.
OPERATIONS_ALLOWED = {
    "add": (ADD,),
    "add_subtract": (ADD, SUBTRACT),
    "multiply": (ADD, SUBTRACT, MULTIPLY),
    "divide": (ADD, SUBTRACT, MULTIPLY, DIVIDE),
}
LARGEST_SET_WITH_TIMES = 4
_LARGEST_TARGET_WITH_TIMES = 100
# These have many factors, so there is nearly always a set to find.
_TARGETS_WITH_TIMES = (
    6,
    8,
    10,
    12,
    15,
    16,
    18,
    20,
    24,
    28,
    30,
    32,
    36,
    40,
    42,
    48,
    56,
    60,
    72,
    100,
)


@frozen(kw_only=True)
class TargetOption(Number):
    """Lets the target go higher in a game that multiplies."""

    def span(self, others: Options) -> range:
        high = _LARGEST_TARGET_WITH_TIMES if _multiplies(others) else self.high
        return range(-high if others.get(self.negative_with) else self.low, high + 1)

    def values(self, others: Options) -> Sequence[int]:
        if _multiplies(others):
            return _TARGETS_WITH_TIMES
        span = self.span(others)
        # No two cards add up to 1.
        return span[1:] if others["operations"] == "add" and span[0] == 1 else span


def _multiplies(options: Options) -> bool:
    return MULTIPLY in OPERATIONS_ALLOWED[options["operations"]]


def _signs_with(options: Options, own: Options) -> str:
    """The table's value of "operations", or the first that also has the seat's own sign."""
    table: str = options["operations"]
    sign = own.get("sign")
    having = (key for key in (table, *OPERATIONS_ALLOWED) if sign in OPERATIONS_ALLOWED[key])
    return next(having, table)


@frozen
class AddemupFacts:
    target: int
    sets_this_turn: int = 0
    empty_turns: int = 0
    grids_with_no_set: int = 0


class Addemup(Game[AddemupFacts]):
    name = "addemup"
    about = About(
        title=msg("Addemup"),
        practises=msg("Adding and subtracting"),
        from_age=6,
        picture="9s + 3h",
    )
    player_counts = (1, 2, 3, 4, 5, 6)
    declared = (
        TargetOption(
            key="target",
            label=msg("Target"),
            help=msg("The number that every set must make."),
            default=12,
            low=1,
            high=20,
            negative_with="red_negative",
        ),
        Choice(
            key="operations",
            label=msg("Signs"),
            help=msg("The signs that a set may use."),
            default="add_subtract",
            choices={
                key: in_own_signs(" ".join(each.symbol for each in allowed))
                for key, allowed in OPERATIONS_ALLOWED.items()
            },
            house=True,
        ),
        Choice(
            key="grid",
            label=msg("Grid"),
            help=msg("Rows and columns of cards."),
            default="2x4",
            choices={"2x3": "2 × 3", "2x4": "2 × 4", "3x3": "3 × 3", "3x4": "3 × 4"},
        ),
        Number(
            key="top",
            label=msg("Highest card"),
            help=msg("A jack is 11, and a queen is 12."),
            default=10,
            low=5,
            high=HIGHEST_VALUE,
            house=True,
        ),
        Flag(
            key="red_negative",
            label=msg("Red cards are negative"),
            help=msg("A red 4 counts as −4."),
        ),
        Flag(
            key="flip_target",
            label=msg("A new target each turn"),
            help=msg("The top card of the stock is the target."),
        ),
        Number(
            key="max_set",
            label=msg("Most cards in a set"),
            help=msg("Small sets leave more for the next player."),
            default=0,
            low=2,
            high=12,
            zero=msg("No extra limit"),
            house=True,
        ),
        Number(
            key="sets_per_turn",
            label=msg("Most sets in a turn"),
            help=msg("Stops one player from clearing the grid."),
            default=0,
            low=1,
            high=6,
            zero=msg("No limit"),
            house=True,
        ),
    )
    ladder = (
        Step(
            "add",
            msg("Adding to 10"),
            {"operations": "add", "target": 10, "top": 5},
            "5s + 5h",
            head_start=7,
        ),
        Step("2x4", msg("Eight cards"), {}, "grid:2x4", start_from_age=7, head_start=14),
        Step("3x3", msg("Nine cards"), {"grid": "3x3"}, "grid:3x3", head_start=15),
        Step("3x4", msg("Twelve cards"), {"grid": "3x4"}, "grid:3x4", head_start=20),
        Step(
            "flip",
            msg("A new target each turn"),
            {"grid": "3x3", "flip_target": True},
            "back 7c",
            head_start=15,
        ),
        Step(
            "times",
            msg("Multiplying"),
            {"grid": "3x3", "operations": "multiply", "target": 24},
            "6s × 4h",
            from_age=8,
            head_start=14,
        ),
        Step(
            "divide",
            msg("Dividing"),
            {"grid": "3x3", "operations": "divide", "target": 24},
            "8s ÷ 2h",
            from_age=8,
            head_start=14,
        ),
        Step(
            "twelve",
            msg("Cards to 12"),
            {"grid": "3x3", "operations": "divide", "top": 12, "target": 60},
            "12s × 11h",
            from_age=9,
            head_start=20,
        ),
        Step(
            "red",
            msg("Red cards are negative"),
            {"grid": "3x3", "red_negative": True},
            "-4h",
            head_start=14,
        ),
    )
    verbs: ClassVar = {"take": read_calculation, "end": NOTHING}
    has_return_game = True

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.rows, self.columns = map(int, self.options["grid"].split("x"))
        self.cells = tuple(Zone("cell", at, EVERYBODY) for at in range(self.rows * self.columns))
        self.red_negative: bool = self.options["red_negative"]
        self.flip_target: bool = self.options["flip_target"]
        self.operations = OPERATIONS_ALLOWED[self.options["operations"]]
        self.multiplies = MULTIPLY in self.operations
        largest = LARGEST_SET_WITH_TIMES if self.multiplies else len(self.cells)
        self.max_set: int = min(self.options["max_set"] or largest, largest)
        self.sets_per_turn: int = self.options["sets_per_turn"] or len(self.cells)
        self.deck = standard_deck(self.options["top"])
        self.zones = (*self.cells, *WON[:players])
        self.set_rules = tuple(self._set_rule(each.rules) for each in self.handicaps)
        self.first_facts = AddemupFacts(self._target_for(0, self.options["target"]))

    def _set_rule(self, own: Options) -> SetRule:
        sign = Operation(own["sign"]) if "sign" in own else None
        operations = OPERATIONS_ALLOWED[_signs_with(self.options, own)]
        most = min(self.max_set, LARGEST_SET_WITH_TIMES) if sign is MULTIPLY else self.max_set
        return SetRule(operations, most, own.get("min_set", 2), sign)

    def _target_for(self, seat: int, turned_up: int) -> int:
        usual = turned_up if self.flip_target else self.options["target"]
        target: int = self.handicaps[seat].rules.get("target", usual)
        return target

    def harder_rules(self, own: Options) -> Mapping[str, HarderRule]:
        options, option = self.options, self.declared[0]
        assert isinstance(option, TargetOption)
        targets = option.values({**options, "operations": _signs_with(options, own)})
        higher = [n for n in targets if n > abs(options["target"]) and not options["flip_target"]]
        # Taking away a negative card is only another way to add.
        signs = (MULTIPLY,) if options["red_negative"] else (SUBTRACT, MULTIPLY)
        sizes = range(3, min(options["max_set"] or 4, 4) + 1)
        return {
            "sign": HarderRule(
                msg("Must use"),
                msg("{who} must use {value} in every set."),
                {each.value: each.word for each in signs},
            ),
            "target": own_target(higher),
            "min_set": HarderRule(
                msg("Smallest set"),
                msg("{who} needs {value} cards or more in a set."),
                {size: number(size) for size in sizes},
            ),
        }

    @property
    def practises(self) -> Msg:
        if self.multiplies:
            return msg("All four operations") if DIVIDE in self.operations else MULTIPLY.label
        return super().practises if SUBTRACT in self.operations else ADD.label

    def worth(self, card: Card) -> int:
        return -card.value if self.red_negative and card.is_red else card.value

    def grid(self, state: State[AddemupFacts]) -> Cards:
        return tuple(card for cell in self.cells for card in state.zones[cell])

    def deal(self, draft: Draft[AddemupFacts]) -> None:
        draft.phase = "play"
        draft.deal(self.cells, 1)
        draft.tell(DEALT)
        self._turn_up_target(draft)

    def moves_now(self, state: State[AddemupFacts]) -> list[Move]:
        found: list[Calculation] = []
        if self.may_take(state.facts):
            rule = self.set_rules[state.turn]
            found = rule.sets_among(self.grid(state), self.worth, state.facts.target)
        return [*(Move(state.turn, "take", (each,)) for each in found), Move(state.turn, "end")]

    def may_take(self, facts: AddemupFacts) -> bool:
        return facts.sets_this_turn < self.sets_per_turn

    def allows(self, state: State[AddemupFacts], move: Move) -> bool:
        # `moves_now` lists one calculation for each set, but any right one is accepted.
        return move.verb == "end" or self._fault(state, calculation_of(move)) is None

    def why_not(self, state: State[AddemupFacts], move: Move) -> Msg:
        fault = self._fault(state, calculation_of(move))
        assert fault is not None
        return fault

    def _fault(self, state: State[AddemupFacts], calculation: Calculation) -> Msg | None:
        cards, grid = calculation.cards, self.grid(state)
        if not self.may_take(state.facts):
            return msg("You have taken all the sets for this turn. End your turn.")
        if missing := [card for card in cards if card not in grid]:
            return msg("The {card} is not on the table.", card=missing[0])
        if len(set(cards)) < len(cards):
            return msg("Each card can be used only once.")
        if fault := self.set_rules[state.turn].fault(calculation):
            return fault
        last = calculation.steps(self.worth)[-1]
        if not last.has_result:
            return why_no_result(last)
        total, target = last.result, state.facts.target
        if total != target:
            return msg("That makes {total}, not {target}.", total=total, target=target)
        return None

    def perform(self, draft: Draft[AddemupFacts], move: Move) -> None:
        if move.verb == "take":
            self._take(draft, move.seat, calculation_of(move))
        else:
            self._end(draft, move.seat)

    def _take(self, draft: Draft[AddemupFacts], seat: int, calculation: Calculation) -> None:
        cell_of = {card: cell for cell in self.cells for card in draft.zones[cell]}
        cards = calculation.cards
        for card in cards:
            draft.move(card, cell_of[card], WON[seat])
        facts = draft.facts
        draft.facts = AddemupFacts(facts.target, facts.sets_this_turn + 1)
        written = calculation.in_numbers(self.worth)
        draft.tell(TOOK, seat, n=len(cards), sum=written, total=facts.target)

    def _end(self, draft: Draft[AddemupFacts], seat: int) -> None:
        draft.tell(ENDED, seat)
        facts = draft.facts
        empty_turns = 0 if facts.sets_this_turn else facts.empty_turns + 1
        nobody_took = empty_turns == self.players
        if not draft.zones[STOCK] or (
            nobody_took and facts.grids_with_no_set + 1 == MOST_GRIDS_WITH_NO_SET
        ):
            draft.phase = OVER
            return
        draft.facts = AddemupFacts(
            self._target_for((seat + 1) % self.players, facts.target),
            0,
            0 if nobody_took else empty_turns,
            facts.grids_with_no_set + nobody_took,
        )
        if nobody_took:
            for cell in self.cells:
                draft.move_all(cell, STOCK)
            draft.tell(CLEARED)
        if gaps := [cell for cell in self.cells if not draft.zones[cell]]:
            draft.deal(gaps, 1)
            draft.tell(DEALT if nobody_took else REFILLED)
            self._turn_up_target(draft)
        draft.turn = (seat + 1) % self.players

    def _turn_up_target(self, draft: Draft[AddemupFacts]) -> None:
        if self.flip_target and (top := draft.zones[STOCK][:1]):
            draft.reveal(top)
            draft.facts = evolve(draft.facts, target=self.worth(top[0]))
            draft.tell(NEW_TARGET, target=draft.facts.target, card=top[0])

    def scores(self, state: State[AddemupFacts]) -> tuple[int, ...]:
        return tuple(len(state.zones[WON[seat]]) for seat in self.seats)

    def rules(self) -> list[Rule]:
        rules = [
            *self._rules_of_calculating(),
            Rule(msg("Take all the sets that you can find, then end your turn."), "icon:take"),
        ]
        if self.red_negative:
            rules.append(Rule(msg("Red cards are negative numbers."), self._red_example))
        if self.flip_target:
            text = msg("When the stock runs out, the last target stays.")
            rules.append(Rule(text, "icon:stock", Origin.RULING))
        if limit := self.options["sets_per_turn"]:
            text = nmsg(
                "You may take {n} set in a turn.", "You may take {n} sets in a turn.", n=limit
            )
            rules.append(Rule(text, "icon:end-turn", Origin.HOUSE))
        stuck = msg(
            "If nobody takes a set, all the cards change. The fourth time in a row, the game ends."
        )
        ending = msg("When the stock is empty, there is one last turn. The most cards win.")
        return [
            *rules,
            Rule(stuck, "icon:again", Origin.RULING),
            Rule(ending, "icon:stock → icon:trophy"),
        ]

    def _rules_of_calculating(self) -> Iterator[Rule]:
        target, signs = self.options["target"], one_of(each.sign for each in self.operations)
        if self.flip_target:
            yield Rule(msg("The top card of the stock is the target for your turn."), "back 5c → 5")
        else:
            words = {
                "add": msg("Add cards from the table to make {target}."),
                "add_subtract": msg("Add and subtract cards from the table to make {target}."),
                "multiply": msg("Add, subtract and multiply cards to make {target}."),
                "divide": msg("Add, subtract, multiply and divide cards to make {target}."),
            }[self.options["operations"]]
            yield Rule(words.fill(target=target), self._example(target))
        if DIVIDE in self.operations:
            words = msg("Use {signs}, one step at a time. A division must leave nothing over.")
            yield Rule(words.fill(signs=signs), "4s ÷ 2c → 2", Origin.HOUSE)
        elif self.multiplies:
            words = msg("Use {signs}, one step at a time. Brackets show what is done first.")
            yield Rule(words.fill(signs=signs), "( 5s + 3c ) × 2s → 16", Origin.HOUSE)
        elif self.flip_target and SUBTRACT not in self.operations:
            words = msg("In this game, use only {signs}.", signs=signs)
            yield Rule(words, "3s + 2c → 5", Origin.HOUSE)
        if self.options["max_set"] or self.multiplies:
            words = msg("A set has two cards or more, and {most} at most.", most=self.max_set)
            yield Rule(words, "icon:cards", Origin.HOUSE)
        else:
            yield Rule(msg("A set has two cards or more."), "back back", Origin.RULING)

    @property
    def _red_example(self) -> str:
        return "5s − -4h → 9" if SUBTRACT in self.operations else "5s + -4h → 1"

    def _example(self, target: int) -> str:
        """Pictures a short calculation that makes the target, with the newest sign if it can."""
        top = self.options["top"]
        pool = tuple(
            card
            for card in self.deck
            if card.suit == "s" or (card.suit == "h" and card.value in (1, top - 1, top))
        )
        newest = self.operations[-1] if self.multiplies else ADD
        for most in (3, 4):
            if found := find_calculations(pool, self.worth, target, most, self.operations):
                best = min(
                    found, key=lambda each: (newest not in each.operations, len(each.tokens))
                )
                return f"{best.as_picture(self.worth)} → {number(target)}"
        return f"icon:cards → {number(target)}"


def why_no_result(step: CalculationStep) -> Msg:
    if not step.right:
        return msg("Nothing can be divided by 0.")
    text = nmsg(
        "{left} does not divide exactly by {right}: {n} is left over.",
        "{left} does not divide exactly by {right}: {n} are left over.",
    )
    return text.fill(left=step.left, right=step.right, n=abs(step.left) % abs(step.right))
