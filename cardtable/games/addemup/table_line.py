"""Draws the sum line's cards, signs and results, and the cheer when its set is taken."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.operations import Operation
from cardtable.engine.cards import Card
from cardtable.games.addemup.calculation import Branch, CalculationStep
from cardtable.games.addemup.rules import Took
from cardtable.games.addemup.sum_line import OPEN, Item, Sign
from cardtable.games.addemup.table_layout import NEXT_SIGN, SLOT, TOTAL, flow
from cardtable.games.addemup.table_signs import paint_bracket, paint_sign
from cardtable.games.addemup.turn import Turn
from cardtable.stage.looks import Art, Label, Panel, Slot, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Drop, Sheet
from cardtable.table.keypad import put_entry
from cardtable.table.table import AnyTable
from cardtable.words import Msg, msg, number


def items_of(turn: Turn, can_add: bool) -> list[Item]:
    """Returns the line as it is shown. Nothing follows "= total", which would make it untrue."""
    line, chosen = turn.line, turn.chosen_operation if can_add else None
    steps = line.steps
    items = [
        item
        for item in line.items(chosen)
        if turn.shows_results or not isinstance(item, CalculationStep)
    ]
    if turn.shows_results and steps and not line.group_open and not chosen:
        return [*(item for item in items if item != steps[-1]), TOTAL]
    if not can_add or (isinstance(line.current, Branch) and not chosen):
        return items
    return [*items, *[NEXT_SIGN] * line.wants_sign, SLOT]


class LineDrawing:
    def __init__(self, table: AnyTable, turn: Turn, grid: Box) -> None:
        """A card that is dragged to `grid` leaves the sum."""
        self._table, self._turn, self._grid = table, turn, grid
        self._sheet, self._playback = table.sheet, table.playback

    def put(self, box: Box, items: list[Item]) -> None:
        unit, placed = flow(items, box)
        disc = unit * 0.52
        for item, place in placed:
            if isinstance(item, Card):
                self._put_card(item, place)
        for at, (item, place) in enumerate(placed):
            if isinstance(item, Sign):
                self._put_sign(item, place.centred(disc, disc))
            elif isinstance(item, CalculationStep):
                self._put_result(item, place)
            elif item == TOTAL:
                equals, value = place.cut_left(place.w * 0.3)
                self._sheet.label("equals", equals, "=", unit * 0.4)
                self._put_result(self._turn.line.steps[-1], value.at_most(value.w, unit * 0.8))
            elif item == NEXT_SIGN:
                operation = self._turn.next_operation
                self._put_disc(item, place.centred(disc, disc), operation, theme.PALE)
            elif item == SLOT:
                self._sheet.put("slot", place, Slot(lit=True))
            elif isinstance(item, str):
                name = msg("open bracket") if item == OPEN else msg("close bracket")
                look = Art(paint_bracket, (item == OPEN,))
                self._sheet.put(f"bracket:{at}", place, look, name=name)
        # Cards come last, so that a small sign's wide target never hides one.
        for item, place in placed:
            if isinstance(item, Card) and self._playback.movers:
                remove, name = partial(self._turn.remove_card, item), self._name(item)
                drops = [Drop("grid", self._grid, remove)]
                self._sheet.target(
                    self._table.id_of(item), place.inset(6, 0), name, remove, drops=drops
                )

    def _name(self, card: Card) -> Msg:
        return self._table.card_name(card, msg("Sum"))

    def _put_card(self, card: Card, box: Box) -> None:
        table = self._table
        self._sheet.put(table.id_of(card), box, table.look(card), travels=0, name=self._name(card))

    def _put_sign(self, sign: Sign, box: Box) -> None:
        id = f"sign:{sign.after}"
        self._put_disc(id, box, sign.operation, theme.GOLD)
        if self._playback.movers and len(self._turn.rule.operations) > 1:
            name = msg("{sign}: change this sign", sign=sign.operation.word)
            self._sheet.target(id, box, name, partial(self._turn.switch_sign, sign))

    def _put_disc(self, id: str, box: Box, operation: Operation, colour: str) -> None:
        look = Art(paint_sign, (str(operation.sign), theme.INK))
        self._sheet.put(f"{id}:ground", box, Panel(colour, 99, raised=True), travels=0)
        self._sheet.put(id, box.inset(box.w * 0.18), look, travels=0, name=operation.word)

    def _put_result(self, step: CalculationStep, box: Box) -> None:
        id, quiz, solved = (
            f"result:{step.cards[-1]}:{len(step.cards)}",
            self._playback.quiz,
            self._playback.solved,
        )
        if quiz and step == self._turn.asked_step:
            put_entry(self._sheet, id, box, quiz.written)
            return
        result = self._turn.result_of(step)
        text = "?" if result is None else number(result)
        hits = result == self._table.view.facts.target
        backing = Panel(theme.GOLD if hits else theme.PALE, 14, raised=True)
        fresh = solved is not None and solved.question.subject == step
        look = Label(text, box.h * 0.7, theme.INK, backing=backing)
        pulse = Pulse(Motion.BOUNCE, step) if fresh else None
        self._sheet.put(id, box, look, travels=0, name=text, pulse=pulse)
        if hits:
            place = Box.around(box.right - 3, box.y + 3, box.h * 0.45, box.h * 0.45)
            self._sheet.put(f"{id}:star", place, star(True), travels=0, pulse=pulse)


def put_taken(sheet: Sheet, box: Box, took: Took) -> None:
    """The sum as it would be written, under a star for each of its cards."""
    stars, words = box.cut_top(box.h * 0.42, 2)
    for at, place in enumerate(stars.line(took["n"], stars.h, 2)):
        sheet.put(f"taken:{at}", place.fit(), star(True), travels=at, origin=words.centred(8, 8))
    written = f"{took['sum']} = {number(took['total'])}"
    sheet.label("taken", words, written, min(64, words.h * 0.7))
