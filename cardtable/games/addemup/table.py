"""Draws Addemup's table: the grid, the signs, and the line in which a sum is built."""

from collections import Counter
from functools import partial

from attrs import evolve

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.engine.cards import Card
from cardtable.engine.events import AnyEvent
from cardtable.engine.handicaps import Handicap
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.zones import STOCK
from cardtable.games.addemup.calculation import CalculationStep, calculation_of
from cardtable.games.addemup.coach import BIG_SET, GIANT_SET
from cardtable.games.addemup.rules import (
    LARGEST_SET_WITH_TIMES,
    TOOK,
    Addemup,
    AddemupFacts,
    why_no_result,
)
from cardtable.games.addemup.sum_line import CLOSE, LARGEST_RESULT, Placement, SumLine
from cardtable.games.addemup.table_explanations import offer_to_reverse, show_left_over
from cardtable.games.addemup.table_layout import (
    ROOMY_CARD,
    Layout,
    flow,
    layout_of,
    with_longer_line,
)
from cardtable.games.addemup.table_line import LineDrawing, items_of, put_taken
from cardtable.games.addemup.table_signs import paint_sign
from cardtable.games.addemup.turn import Turn
from cardtable.play.playback import Playback
from cardtable.stage.looks import Art, CardLook, Glow, Panel, Slot, Style, avatar, rebus, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Drop, Reply, Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.table.confetti import put_confetti
from cardtable.table.keypad import put_target
from cardtable.table.seat_layout import Arrangement, SeatLayout, Spot
from cardtable.table.shout import put_shout
from cardtable.table.table import Feat, Gesture, Table
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, Who, msg, nmsg, number

_CHEER_SECONDS = 1.8
_TRAY_MARGIN = (12, 4)
# Each sign's button, and its keys.
_SIGN_BUTTONS = {
    ADD: ("plus", ["+"]),
    SUBTRACT: ("minus", ["-"]),
    MULTIPLY: ("times", ["*", "x"]),
    DIVIDE: ("divide", ["/", ":"]),
}
# The signs have this much of the pad's place, and Take set the rest.
_SIGNS_SHARE = 0.38
_GROUP_KEYS = ("(", ")", "g")


class AddemupTable(Table[Addemup, AddemupFacts]):
    def __init__(self, playback: Playback, window: WindowInterface, game: Addemup) -> None:
        super().__init__(playback, window, game)
        self.turn = Turn(playback, game, self._refuse)
        self._ending = OneShotTimer(window.refresh)
        self._offering = OneShotTimer(window.refresh)
        self._offered: object = None
        self._largest_sets: Counter[int | None] = Counter()

    def compose(self, sheet: Sheet, places: SeatLayout) -> None:
        super().compose(sheet, places)
        step = self.turn.step_taken_backwards if self.playback.movers else None
        if step and self._offered != (self.playback.moment, step):
            self._offering.set(0, partial(self._offer_to_reverse, step))

    def _offer_to_reverse(self, step: CalculationStep) -> None:
        if step == self.turn.step_taken_backwards:
            self._offered = (self.playback.moment, step)
            offer_to_reverse(self.window, step, partial(self.turn.reverse, step))

    def _refuse(self, step: CalculationStep) -> None:
        if step.has_result:
            text = msg("That would go past {most}. Try another card or sign.")
            self.playback.say(text.fill(most=LARGEST_RESULT))
        elif step.right:
            show_left_over(self.window, step)
        else:
            self.playback.say(why_no_result(step))

    @property
    def arrangement(self) -> Arrangement:
        """Three rows of cards need the corners."""
        return Arrangement.CORNERS if self.game.rows == 2 else Arrangement.ROW

    def lay_out(self, area: Box) -> None:
        layout = self._layout(area)
        self.answer_box = layout.pad
        glow = Glow.CHOSEN if self.turn.set_is_offered and self.turn.shows_results else Glow.NONE
        self.sheet.put("tray", layout.tray, Panel(theme.SHADE, glow=glow))
        put_target(self.sheet, layout.target, self.view.facts.target)
        self._put_piles(layout.side)
        self._put_grid(layout)
        line = layout.tray.inset(*_TRAY_MARGIN)
        if took := self.happening(TOOK):
            put_taken(self.sheet, line, took.details)
            size = took.details["n"]
            self._largest_sets |= Counter({took.seat: size})
            if size >= BIG_SET and took.seat in self.seating.people:
                put_confetti(self.sheet, layout.grid.union(layout.pad), line, size * 4, "big-set")
                cards = nmsg("{n} card", "{n} cards", n=size)
                put_shout(self.sheet, layout.pad.centred(layout.pad.w + 20, 210), cards)
        else:
            LineDrawing(self, self.turn, layout.grid).put(line, items_of(self.turn, self._can_add))
        if self.playback.movers:
            self._put_tools(layout.tools)
            self._put_signs(layout.pad)
            self._put_next_step(layout.pad.cut_top(layout.pad.h * _SIGNS_SHARE, 10)[1])
        self._end_in_time(layout)

    @property
    def _can_add(self) -> bool:
        return bool(self.playback.movers) and self.turn.has_room and not self.playback.quiz

    def _layout(self, area: Box) -> Layout:
        rows, turn = self.game.rows, self.turn
        near = len(self.places.seats) - len(self.places.at(Spot.FAR))
        layout = layout_of(area, rows, self.game.columns, near)
        # Four cards always fit, and the grid stays still for them.
        if rows == 2 or len(turn.line.cards) <= LARGEST_SET_WITH_TIMES:
            return layout
        width, _ = flow(items_of(turn, can_add=False), layout.tray.inset(*_TRAY_MARGIN))
        return with_longer_line(layout, rows, turn.cards_left) if width < ROOMY_CARD else layout

    def look(self, card: Card | None, glow: Glow = Glow.NONE, dim: bool = False) -> CardLook:
        look = super().look(card, glow, dim)
        return evolve(look, negative=True) if card and self.game.worth(card) < 0 else look

    def _put_piles(self, box: Box) -> None:
        stock, piles = box.cut_left(96, 8)
        flipped = self.view.zones[STOCK][:1] if self.game.flip_target else ()
        self.put_stock(
            stock.inset(6, 0).at_most(92, 162), self.look(flipped[0]) if flipped else None
        )
        for seat, place in self._mats(piles.at_most(piles.w, 200)).items():
            self.sheet.put(f"mat:{seat}", place, Panel(theme.SHADE))
            face, pile = place.inset(4).cut_left(place.w * 0.36)
            self.sheet.put(f"owner:{seat}", face.fit(), avatar(*self.seating.face(seat)))
            self.put_won(seat, pile.inset(4))

    def _mats(self, box: Box) -> dict[int, Box]:
        """The piles of cards won lie as their players sit."""
        places = self.places
        if not places.is_round:
            across = 1 if self.game.players < 3 else 2
            grid = box.grid(max(2, -(-self.game.players // 2)), across, 6)
            return dict(zip(self.seating.places, grid, strict=False))
        far = places.at(Spot.FAR)
        *upper, lower = box.rows(-(-len(far) // 2) + 1, 6)
        cells = [cell for row in upper for cell in row.columns(2, 6)]
        near = [*places.at(Spot.NEAR_LEFT), *places.at(Spot.NEAR_RIGHT)]
        mats = dict(zip(far, cells, strict=False))
        return mats | dict(zip(near, lower.columns(2, 6), strict=False))

    def _put_grid(self, layout: Layout) -> None:
        in_line = self.turn.line.cards
        cells = [
            [slot for slot in self.view.slots(cell) if slot[1] not in in_line]
            for cell in self.game.cells
        ]
        cells = [cell for cell in cells if cell] if layout.is_closed_up else cells
        signs = self._sign_places(layout.pad)
        has_cards, can_move = self.turn.cards_left, self.playback.movers
        for at, (cell, place) in enumerate(zip(cells, layout.cells, strict=True)):
            if has_cards:
                self.sheet.put(f"cell:{at}", place, Slot())
            for token, card in cell:
                assert card
                name = self.card_name(card, msg("Table"))
                id = self.put_card(token, place, self.look(card), order=at, name=name)
                if can_move:
                    add = partial(self.turn.add_card, card)
                    drops = [Drop("tray", layout.tray, add)]
                    drops += (
                        Drop(_SIGN_BUTTONS[each][0], box, partial(add, each)) for each, box in signs
                    )
                    self.sheet.target(id, place, name, add, drops=drops)

    def _put_tools(self, box: Box) -> None:
        """Each keeps its place, which is empty while it would be of no use."""
        sheet, turn, guidance = self.sheet, self.turn, self.playback.status.guidance
        button = partial(sheet.button, stacked=True, size=15)
        clear, group, end = box.shares(1, 2, 2.3, gap=4)
        if turn.line.cards:
            text = msg("Clear the sum")
            button("clear", clear, text, turn.clear_line, icon="broom", wordless=True, keys=["c"])
        is_open = turn.line.group_open and not turn.can_open_group
        if self.playback.quiz:
            sheet.shortcuts |= dict.fromkeys(_GROUP_KEYS, turn.toggle_group)
        elif is_open or turn.can_open_group:
            button(
                "group",
                group,
                msg("End group") if is_open else msg("Group"),
                turn.toggle_group,
                icon="group",
                style=Style.MAIN if is_open else Style.QUIET,
                chosen=is_open,
                keys=_GROUP_KEYS,
            )
        if not guidance or guidance.leads:
            style = Style.MAIN if turn.can_only_end else Style.PAPER
            text = msg("End turn")
            button("end", end, text, self._end_turn, icon="end-turn", style=style, keys=["e"])
            sheet.suggested = "end" if turn.can_only_end else ""

    def _sign_places(self, pad: Box) -> list[tuple[Operation, Box]]:
        """The signs are on the table only while one can be chosen."""
        operations = self.turn.rule.operations
        if len(operations) < 2 or not self._can_add or not self.turn.line.wants_sign:
            return []
        row = pad.cut_top(pad.h * _SIGNS_SHARE)[0]
        return list(zip(operations, row.line(len(operations), 112, 6), strict=True))

    def _put_signs(self, pad: Box) -> None:
        sheet, turn, quiz = self.sheet, self.turn, self.playback.quiz
        for operation, place in self._sign_places(pad):
            (id, keys), chosen = _SIGN_BUTTONS[operation], operation is turn.chosen_operation
            sheet.button(
                id,
                place,
                operation.word,
                partial(turn.choose_operation, operation),
                style=Style.MAIN if chosen else Style.SKY,
                wordless=True,
                chosen=chosen,
                keys=keys,
            )
            mark = Art(paint_sign, (str(operation.sign), theme.INK))
            sheet.put(f"{id}:mark", place.centred(38, 38), mark)
        # A sign's key gives the typed answer and goes on. In an empty box, minus is the pad's.
        if quiz and quiz.entry is not None and turn.has_room:
            for operation in self.turn.rule.operations:
                choose = partial(turn.choose_operation, operation)
                sheet.shortcuts |= dict.fromkeys(_SIGN_BUTTONS[operation][1], choose)

    def _put_next_step(self, box: Box) -> None:
        """In the pad's place, between questions."""
        sheet, turn = self.sheet, self.turn
        if self.playback.quiz:
            return
        if len(turn.line.cards) > 1 and (turn.set_is_offered or turn.line.group_open):
            offered = turn.set_is_offered
            sheet.button(
                "take",
                box.at_most(280, 150),
                msg("Take set"),
                turn.take_set,
                icon="take",
                style=Style.MAIN if offered else Style.QUIET,
                size=28,
                stacked=True,
                keys=["t"],
                pulse=Pulse(Motion.BOUNCE, len(turn.line.cards)) if offered else None,
            )
            sheet.suggested = "take" if offered else ""
        elif turn.missed and not turn.line.cards and self.window.allows_hints:
            place = box.at_most(190, 54)
            sheet.button("missed", place, msg("Missed set"), self._show_missed, icon="eye")

    # Ending a turn.

    def _end_in_time(self, layout: Layout) -> None:
        if not self.turn.ends_by_itself():
            self._ending.cancel()
            return
        cheers = self._has_cleared_the_grid
        if cheers:
            place = layout.tray.inset(8).fit()
            self.sheet.put("cleared", place, star(True), pulse=Pulse(Motion.HOP))
            put_confetti(self.sheet, layout.grid.union(layout.tray), place, 30, "cleared")
        if not self._ending.is_set:
            seconds = _CHEER_SECONDS * self.turn.grid_is_spent * self.window.tempo
            self._ending.set(seconds, self._end_turn)
            if cheers:
                self.window.play_sound("cheer")

    @property
    def _has_cleared_the_grid(self) -> bool:
        return self.turn.grid_is_spent and self.view.facts.sets_this_turn > 0

    def stop_timers(self) -> None:
        self._offering.cancel()
        self._ending.cancel()

    def _end_turn(self) -> None:
        turn = self.turn
        if not self.playback.movers or turn.take_before_ending():
            return
        end = Reply(msg("End turn"), "end-turn", turn.end_turn)
        if quiz := self.playback.quiz:
            # The same words for any sum, so that they do not tell whether it makes the target.
            if quiz.entry is None:
                replies = [Reply(msg("Go on"), "next"), end]
                self.window.ask(msg("Your sum is not finished. Go on with it?"), replies, "plus")
                return
            if not turn.submit_typed():
                return
        if turn.should_look_again():
            replies = [Reply(msg("Look again"), "eye"), end]
            self.window.ask(msg("There is still a set. Look again?"), replies, "eye")
        else:
            turn.end_turn()

    def _show_missed(self) -> None:
        assert self.turn.missed
        missed, worth = self.turn.missed, self.game.worth
        total = number(missed.total(worth))
        picture = f"{missed.as_picture(worth)} → {total}"

        def draw(sheet: Sheet, box: Box) -> None:
            words, cards = box.cut_bottom(56, 10)
            sheet.put("picture", cards, rebus(picture))
            sheet.caption = f"{missed.in_numbers(worth)} = {total}"
            sheet.label("working", words, sheet.caption, 34, theme.INK)

        self.window.show_panel(msg("This set was there too"), (760, 340), draw)

    def feat_of(self, event: AnyEvent) -> Feat:
        took = TOOK.of(event)
        if not took:
            return Feat.NONE
        size = took.details["n"]
        return Feat.HUGE if size >= GIANT_SET else Feat.BIG if size >= BIG_SET else Feat.SMALL

    def praise(self, seat: int) -> Msg | None:
        size = self._largest_sets[seat]
        words = nmsg("You made a set of {n} card!", "You made a set of {n} cards!", n=size)
        return words if size > 2 else None

    def idle_pointer(self) -> Box | None:
        if self.playback.quiz:
            return super().idle_pointer()
        # At a level that shows no totals, Take set is offered for any sum.
        is_plain = self.turn.shows_results or self.turn.can_only_end
        if is_plain and self.sheet.suggested:
            return self.round_targets(self.sheet.suggested)
        return self.round_targets("card:")

    def prompt(self, seat: int) -> Msg:
        turn, target = self.turn, self.view.facts.target
        if self._has_cleared_the_grid:
            return msg("Hooray, {who}! Too few cards are left for another set.", who=Who(seat))
        if turn.grid_is_spent:
            return msg("Too few cards are left for a set.")
        if not self.game.may_take(self.view.facts):
            return msg("You have taken all the sets for this turn. End your turn.")
        if turn.set_is_offered:
            return (
                msg("Take the set, or add more cards.") if turn.has_room else msg("Take the set!")
            )
        if turn.fault and turn.result_of(turn.line.steps[-1]) == target:
            return turn.fault
        if len(turn.rule.operations) == 1 and turn.line.cards:
            total = turn.result_of(steps[-1]) if (steps := turn.line.steps) else None
            if not turn.has_room or (total is not None and total > target):
                return msg("To make {target}, put a card back.", target=target)
            return msg("Add another card to make {target}.", target=target)
        if turn.line.wants_sign and not turn.has_room:
            return msg("To make {target}, change a sign or put a card back.", target=target)
        if turn.chosen_operation:
            return msg("Now choose the next card.")
        if turn.line.wants_sign:
            return msg("Choose a sign, then the next card.")
        if turn.line.group_open:
            return msg("Choose cards for the brackets. They are worked out first.")
        task = self._task(seat)
        own = Handicap(
            rules={k: v for k, v in self.game.handicaps[seat].rules.items() if k != "target"}
        )
        for words in own.in_words(Who(seat), self.game.harder_rules):
            task = msg("{task} {hint}", task=task, hint=words)
        return task

    def _task(self, seat: int) -> Msg:
        target = self.view.facts.target
        if not self.view.zones[STOCK]:
            return msg(
                "Last turn! {who}, find cards that make {target}.", who=Who(seat), target=target
            )
        return msg("{who}, find cards that make {target}.", who=Who(seat), target=target)

    def gesture_for(self, move: Move) -> Gesture:
        if move.verb == "end":
            return Gesture("end")
        line, rest = self.turn.line, self._placements_towards(move)
        if rest is None:
            return Gesture("clear")
        if len(line.cards) == len(cards_of(move)) and "take" in self.sheet.targets:
            return Gesture("take")
        operation, what = rest[0] if rest else Placement(ADD, CLOSE)
        if what != CLOSE and line.wants_sign and operation is not self.turn.next_operation:
            return Gesture(_SIGN_BUTTONS[operation][0])
        return Gesture(self.id_of(what), "tray") if isinstance(what, Card) else Gesture("group")

    def _placements_towards(self, move: Move) -> list[Placement] | None:
        """Any calculation with the move's cards will do. None if the line must start again."""
        line, game = self.turn.line, self.game
        done, wanted = line.placements(), SumLine.of(game.worth, calculation_of(move)).placements()
        if wanted[: len(done)] == done:
            return wanted[len(done) :]
        rest = tuple(card for card in cards_of(move) if card not in line.cards)
        if len(rest) > 2 or not set(line.cards) <= set(cards_of(move)):
            return None
        return line.placements_to_finish(
            rest, len(rest), self.view.facts.target, self.turn.rule.operations
        )
