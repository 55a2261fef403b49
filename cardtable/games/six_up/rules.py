"""Defines Six Up: lay cards on a grid so that a row or a column makes the target."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple, TypedDict

from attrs import frozen

from cardtable.engine.about import About, Origin, Rule, Step
from cardtable.engine.cards import STANDARD_DECK, Card, Cards, parse_card
from cardtable.engine.events import DEALT, EventKind, Plain
from cardtable.engine.game import Game
from cardtable.engine.handicaps import HarderRule
from cardtable.engine.moves import NOTHING, Move, arguments
from cardtable.engine.options import Choice, Number, Options
from cardtable.engine.state import OVER, Draft, State
from cardtable.engine.zones import HAND, STOCK, Zone
from cardtable.games import common
from cardtable.games.six_up.board import Cell, Grid, Holes, grid_cells, grid_size, parse_cell
from cardtable.words import Msg, msg, nmsg


class Placed(TypedDict):
    card: Card
    cell: Cell
    runs: "tuple[Run, ...]"


class Scored(TypedDict):
    run: "Run"
    sum: str
    total: int


PLACED: EventKind[Placed] = EventKind(
    "placed", msg("{who} puts the {card} on {cell}."), pace=0.5, sound="place"
)
SCORED: EventKind[Scored] = EventKind(
    "scored", msg("{sum} = {total}. {who} wins a counter!"), pace=1.7, sound="score"
)
DREW = common.DREW
TIME_UP: Plain = EventKind("time-up", msg("Time is up!"), pace=1.2)

HAND_SIZE = 5
_HIGHEST_TARGET = 20


class Run(NamedTuple):
    """Holds the cells that count in one line through a card just placed."""

    across: bool
    cells: tuple[Cell, ...]
    cards: Cards
    scores: bool

    @property
    def total(self) -> int:
        return sum(card.value for card in self.cards)

    @property
    def written(self) -> str:
        return " + ".join(str(card.value) for card in self.cards)


@frozen
class SixUpFacts:
    counters: tuple[int, ...] = (0, 0)


def cell_of(move: Move) -> Cell:
    """Where a `place` puts its card."""
    cell: Cell = move.args[1]
    return cell


class SixUp(Game[SixUpFacts]):
    name = "six-up"
    about = About(
        title=msg("Six Up"),
        practises=msg("Adding and counting on"),
        from_age=5,
        picture="5c 7d 3s",
    )
    player_counts = (2,)
    declared = (
        Number(
            key="target",
            label=msg("Target"),
            help=msg("Targets from 5 to 18 play best."),
            default=15,
            low=3,
            high=_HIGHEST_TARGET,
        ),
        Grid(
            key="grid",
            label=msg("Grid"),
            help=msg("Rows and columns of cards."),
            default="2x3",
            offers=("2x2", "2x3", "2x8", "3x4", "3x5"),
        ),
        Holes(
            key="holes",
            label=msg("Shape"),
            help=msg("Leave out cells to make your own shape."),
            default=(),
        ),
        Number(
            key="point_limit",
            label=msg("Counters to win"),
            help=msg("The game ends when a player has this many."),
            default=0,
            low=1,
            high=30,
            zero=msg("No limit"),
        ),
        Number(
            key="minutes",
            label=msg("Minutes"),
            help=msg("The game ends when the clock runs out."),
            default=0,
            low=1,
            high=60,
            zero=msg("No clock"),
        ),
        Choice(
            key="long_rows",
            label=msg("Long rows"),
            help=msg("What counts in a row of four or more."),
            default="whole",
            choices={"whole": msg("The whole row"), "any_three": msg("Any three")},
            house=True,
        ),
    )
    ladder = (
        Step("2x2", msg("Start smaller"), {"grid": "2x2", "target": 10}, "grid:2x2", head_start=7),
        Step("2x3", msg("Six cards"), {}, "grid:2x3", start_from_age=6, head_start=7),
        Step(
            "3x4",
            msg("Twelve cards"),
            {"grid": "3x4", "long_rows": "any_three"},
            "grid:3x4",
            head_start=7,
        ),
        Step(
            "3x5",
            msg("Fifteen cards"),
            {"grid": "3x5", "long_rows": "any_three"},
            "grid:3x5",
            head_start=7,
        ),
        Step(
            "2x8",
            msg("Two long rows"),
            {"grid": "2x8", "long_rows": "any_three"},
            "grid:2x8",
            head_start=7,
        ),
        Step(
            "shape",
            msg("Your own shape"),
            {"grid": "3x4", "long_rows": "any_three", "holes": ("a1", "a3", "d1", "d3")},
            "icon:pencil",
            head_start=7,
        ),
    )
    verbs: ClassVar = {"place": arguments(parse_card, parse_cell), "time": NOTHING}
    open_handed = True

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.rows, self.columns = grid_size(self.options["grid"])
        self.cells = {
            cell: cell.zone
            for cell in grid_cells(self.options["grid"])
            if str(cell) not in self.options["holes"]
        }
        self.target: int = self.options["target"]
        self.targets: list[int] = [each.rules.get("target", self.target) for each in self.handicaps]
        self.point_limit: int = self.options["point_limit"]
        self.minutes = self.options["minutes"]
        self.any_three = self.options["long_rows"] == "any_three"
        self.deck = STANDARD_DECK
        self.zones = (*self.cells.values(), *HAND[:players])
        self.first_facts = SixUpFacts()

    def harder_rules(self, own: Options) -> Mapping[str, HarderRule]:
        return {"target": common.own_target(range(self.options["target"] + 1, _HIGHEST_TARGET + 1))}

    def deal(self, draft: Draft[SixUpFacts]) -> None:
        draft.phase = "play"
        draft.deal(HAND[: self.players], HAND_SIZE)
        draft.tell(DEALT)

    def tops(self, zones: Mapping[Zone, tuple[Card | None, ...]]) -> dict[Cell, Card]:
        """The top card of each cell that has one, from a state's zones or a view's."""
        return {cell: top for cell, zone in self.cells.items() for top in zones[zone][-1:] if top}

    def runs(self, tops: Mapping[Cell, Card], card: Card, cell: Cell, seat: int = 0) -> list[Run]:
        """The row and then the column that `card` would make on `cell`, where it makes one."""
        tops = {**tops, cell: card}
        runs, target = [], self.targets[seat]
        for across in (True, False):
            line = _stretch(tops, cell, across)
            if len(line) < 2:
                continue
            parts = [line]
            if self.any_three and len(line) > 3:
                at = line.index(cell)
                starts = range(max(0, at - 2), min(at, len(line) - 3) + 1)
                parts = [line[start : start + 3] for start in starts]
            scoring = [p for p in parts if sum(tops[each].value for each in p) == target]
            part = (scoring or parts)[0]
            runs.append(Run(across, part, tuple(tops[each] for each in part), bool(scoring)))
        return runs

    def may_cover(self, tops: Mapping[Cell, Card], card: Card, cell: Cell) -> bool:
        return cell not in tops or tops[cell].value != card.value

    def moves_now(self, state: State[SixUpFacts]) -> list[Move]:
        seat, tops = state.turn, self.tops(state.zones)
        moves = [
            Move(seat, "place", (card, cell))
            for card in state.zones[HAND[seat]]
            for cell in self.cells
            if self.may_cover(tops, card, cell)
        ]
        return [*moves, Move(seat, "time")] if self.minutes else moves

    def why_not(self, state: State[SixUpFacts], move: Move) -> Msg:
        if move.verb == "time":
            return msg("This game has no clock.")
        card, cell = move.card, cell_of(move)
        if card not in state.zones[HAND[move.seat]]:
            return common.not_held(card)
        if cell not in self.cells:
            return msg("There is no cell {cell} on this grid.", cell=cell)
        return msg("A card cannot cover the same number: {value} on {value}.", value=card.value)

    def perform(self, draft: Draft[SixUpFacts], move: Move) -> None:
        seat = move.seat
        if move.verb == "time":
            draft.tell(TIME_UP)
            draft.phase = OVER
            return
        card, cell = move.card, cell_of(move)
        runs = self.runs(self.tops(draft.zones), card, cell, seat)
        draft.move(card, HAND[seat], self.cells[cell])
        draft.tell(PLACED, seat, card=card, cell=cell, runs=tuple(runs))
        counters = list(draft.facts.counters)
        for run in runs:
            if run.scores:
                counters[seat] += 1
                draft.facts = SixUpFacts(tuple(counters))
                draft.tell(SCORED, seat, run=run, sum=run.written, total=run.total)
        draft.draw(STOCK, HAND[seat])
        draft.tell(DREW, seat)
        draft.turn = 1 - seat
        if not draft.zones[STOCK] or 0 < self.point_limit <= self.with_added(counters)[seat]:
            draft.phase = OVER

    def scores(self, state: State[SixUpFacts]) -> tuple[int, ...]:
        return state.facts.counters

    def rules(self) -> list[Rule]:
        low = self.target // 2
        rules = [
            Rule(msg("Put a card on the grid. It may cover a different number."), "5h → gap"),
            Rule(
                msg("Make {target} in its row or column to win a counter.", target=self.target),
                f"{self.target - low}s + {low}h → {self.target}",
            ),
            Rule(
                msg("Add all the cards that touch in the line. A gap ends it."),
                "6c gap 9d",
                Origin.RULING,
            ),
        ]
        if self.any_three:
            text = msg("In a line of four or more, add any three side by side, with the new card.")
            rules.append(Rule(text, "back back back", Origin.HOUSE))
        if self.point_limit:
            text = nmsg(
                "The first to have {n} counter wins.",
                "The first to have {n} counters wins.",
                n=self.point_limit,
            )
            rules.append(Rule(text, "icon:flag"))
        if self.minutes:
            text = nmsg(
                "The game ends after {n} minute.",
                "The game ends after {n} minutes.",
                n=self.minutes,
            )
            rules.append(Rule(text, "icon:clock"))
        text = msg("When the stock is used up, whoever has the most counters wins.")
        return [*rules, Rule(text, "icon:trophy")]


def _stretch(tops: Mapping[Cell, Card], cell: Cell, across: bool) -> tuple[Cell, ...]:
    """The unbroken line of covered cells through `cell`."""
    down, right = (0, 1) if across else (1, 0)
    while (before := Cell(cell.row - down, cell.column - right)) in tops:
        cell = before
    line = [cell]
    while (cell := Cell(cell.row + down, cell.column + right)) in tops:
        line.append(cell)
    return tuple(line)
