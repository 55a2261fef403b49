"""Draws Six Up's table: a grid of face-down cards between the hands, and the line in question."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.cards import Card
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move
from cardtable.engine.zones import HAND
from cardtable.games.six_up.board import Cell
from cardtable.games.six_up.coach import TAKE, Bonus
from cardtable.games.six_up.rules import PLACED, SCORED, Run, SixUp, SixUpFacts, cell_of
from cardtable.games.six_up.table_counters import COUNTER, put_counters
from cardtable.games.six_up.table_layout import Side, plan
from cardtable.play.current_question import CurrentQuestion
from cardtable.play.playback import Playback
from cardtable.stage import poses
from cardtable.stage.looks import PAPER, CardLook, Glow, Label, Panel, Style, icon
from cardtable.stage.sheet import Drop
from cardtable.table.confetti import put_confetti
from cardtable.table.table import MARKED, Feat, Gesture, Table
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, Who, all_of, msg, nmsg

_BAND = "#66ffd35c"


class SixUpTable(Table[SixUp, SixUpFacts]):
    def __init__(self, playback: Playback, window: WindowInterface, game: SixUp) -> None:
        super().__init__(playback, window, game)
        self._chosen: Card | None = None
        self._cells: dict[Cell, Box] = {}
        self._scored_both_ways = False

    def lay_out(self, area: Box) -> None:
        playback, quiz, settled = self.playback, self.playback.quiz, self._settled_line()
        if self._chosen not in self.view.zones[HAND[self.view.turn]] or not playback.movers:
            self._chosen = None
        if placed := self.happening(PLACED):
            self._scored_both_ways = sum(run.scores for run in placed.details["runs"]) == 2
        seats = self.seating.places
        up = self.event.seat if self.event and self.event.seat is not None else self.view.turn
        pictured = bool(quiz and quiz.has_chosen and quiz.shows_picture and quiz.question.picture)
        places = plan(
            area,
            self.game.rows,
            self.game.columns,
            seats.index(up),
            hands_shown=tuple(self._has_room_for_hand(seat) for seat in seats),
            tray_in_use=bool(settled or (quiz and quiz.has_chosen)),
            pictured=pictured,
        )
        self.answer_box, self.picture_box = places.tray, places.picture
        self._put_target(places.target)
        self._put_stock_and_clock(places.stock)
        self._put_grid(places.grid)
        for seat, side in zip(seats, places.sides, strict=True):
            if pictured and side.hand.meets(places.picture):
                self.put_away([HAND[seat]], side.counters)
            else:
                self._put_hand(seat, side)
            self._put_counters(seat, side.counters)
        if quiz:
            self._put_question(quiz, places.count_on)
        if settled and not playback.happening.solved:
            self._put_sum(settled, places.tray)

    def _has_room_for_hand(self, seat: int) -> bool:
        """A hand that is never seen here needs only a fan."""
        playback = self.playback
        return seat in playback.eyes or (seat in self.seating.people and seat in playback.seats)

    # The lines.

    def _settled_line(self) -> Run | None:
        """The line whose total is no longer a secret."""
        if scored := self.happening(SCORED):
            return scored.details["run"]
        subject = self.playback.subject
        if isinstance(subject, Bonus):
            return subject.run
        return subject if isinstance(subject, Run) and not self.playback.quiz else None

    def _marked_lines(self) -> list[Run]:
        quiz = self.playback.quiz
        if settled := self._settled_line():
            return [settled]
        asked = () if not quiz else (quiz.question,) if quiz.has_chosen else quiz.choices
        return [each.subject for each in asked if isinstance(each.subject, Run)]

    def _box_of(self, cells: tuple[Cell, ...]) -> Box:
        return self._cells[cells[0]].union(self._cells[cells[-1]])

    def _put_grid(self, box: Box) -> None:
        game, sheet = self.game, self.sheet
        gap = 14 if game.rows < 3 and game.columns < 6 else 8
        places = box.inset(4).packed(game.rows, game.columns, gap)
        self._cells = {cell: places[cell.row * game.columns + cell.column] for cell in game.cells}
        marked, settled = self._marked_lines(), self._settled_line()
        for cell, place in self._cells.items():
            lit = self._chosen is not None and not self.view.count(cell.zone)
            sheet.put(
                f"marker:{cell}",
                place,
                CardLook(None, Glow.READY if lit else Glow.NONE, bool(marked)),
            )
        for run in marked:
            band = self._box_of(run.cells).inset(-gap / 2 + 1)
            sheet.put(f"line:{run.across}", band, Panel(_BAND, 12, glow=Glow.CHOSEN))
        for cell, place in self._cells.items():
            in_line = any(cell in run.cells for run in marked)
            pulse = poses.Pulse(poses.Motion.BOUNCE, settled) if settled and in_line else None
            slots = self.view.slots(cell.zone)
            for depth, (token, card) in zip(range(len(slots), 0, -1), slots, strict=True):
                sheet.put(
                    f"card:{token}",
                    place,
                    self.look(card, dim=bool(marked) and not in_line)
                    if depth == 1
                    else CardLook(card),
                    travels=0,
                    buried=depth > 1,
                    tilt=0 if in_line else token % 5 * 0.7 - 1.4,
                    pulse=pulse if depth == 1 else None,
                )
            top = slots[-1][1] if slots else None
            name = msg("{place}: {card}", place=cell.in_words, card=top or msg("empty"))
            if in_line or self.look(top).glow is Glow.ASKED:
                name = MARKED.fill(name=name)
            sheet.described[f"marker:{cell}"] = (place, name)
            if self.playback.movers:
                sheet.target(f"marker:{cell}", place, name, partial(self._place, None, cell))

    def _put_question(self, quiz: CurrentQuestion, count_on: Box) -> None:
        sheet, subject = self.sheet, quiz.question.subject
        if isinstance(subject, Bonus):
            id, place = f"answer:{TAKE}", self._box_of(subject.run.cells[:2]).centred(68, 68)
            sheet.raise_layer()
            sheet.put(id, place, COUNTER, pulse=poses.Pulse(poses.Motion.HOP))
            take, frames = partial(quiz.answer, TAKE), f"ten-frame:{quiz.question.seat}:0"
            drops = [Drop(frames, sheet.pieces[frames].box, take)]
            sheet.target(id, place, msg("Take your counter"), take, drops=drops)
            sheet.suggested = id
            return
        for at, question in enumerate(quiz.choices):
            if not quiz.has_chosen or question != quiz.question:
                self._put_choice(quiz, at)
        if quiz.has_chosen and not quiz.shows_picture and self.window.allows_hints:
            ask, text = partial(self.playback.ask_for_help, counting=True), msg("Count on")
            sheet.button(
                "count-on", count_on, text, ask, icon="count", style=Style.PAPER, keys=["c"]
            )

    def _put_choice(self, quiz: CurrentQuestion, at: int) -> None:
        """The new card is in both lines, so a line is tapped on either side of it."""
        question, placed = quiz.choices[at], self.happening(PLACED)
        run = question.subject
        assert placed
        assert isinstance(run, Run)
        crossing = run.cells.index(placed.details["cell"])
        arms = filter(None, (run.cells[:crossing], run.cells[crossing + 1 :]))
        name = msg("The row: {cards}") if run.across else msg("The column: {cards}")
        name = name.fill(cards=all_of(card.value for card in run.cards))
        for id, arm in zip((f"choose:{at}", f"choose:{at}:beyond"), arms, strict=False):
            box = self._box_of(arm)
            self.sheet.target(id, box.inset(-6), name, partial(quiz.choose, question))
            if not quiz.has_chosen:
                # At the far end, where it cannot be taken for the other line's.
                first = arm[0] < placed.details["cell"]
                if run.across:
                    badge = Box.around(box.x - 4 if first else box.right + 4, box.cy, 40, 40)
                else:
                    badge = Box.around(box.cx, box.y + 2 if first else box.bottom + 4, 40, 40)
                look = Label("?", 28, theme.INK, backing=Panel(theme.GOLD, 20, raised=True))
                self.sheet.put(f"{id}:badge", badge, look, pulse=poses.Pulse(poses.Motion.BOUNCE))

    def _put_sum(self, run: Run, tray: Box) -> None:
        sheet, text = self.sheet, msg("{sum} = {total}", sum=run.written, total=run.total)
        box = tray.at_most(170 + 90 * len(run.cards), 92)
        backing = Panel(theme.GOLD if run.scores else theme.PAPER, 46, raised=True)
        sheet.label("sum", box, text, 54, theme.INK, backing=backing)
        if self.happening(SCORED) and self.event and self.event.seat in self.seating.people:
            line = self._box_of(run.cells)
            count = 5 * len(run.cards)
            put_confetti(
                sheet, box.inset(-120, 0).moved(0, -14), line, count, f"stars:{run.across}"
            )
            # The stars settle behind the sum.
            sheet.pieces["sum"] = sheet.pieces.pop("sum")

    # Round the grid.

    def _put_target(self, box: Box) -> None:
        sheet, target = self.sheet, self.game.targets[self.view.turn]
        box = box.at_most(150, 100)
        sheet.put("target", box, PAPER, name=msg("Make {target}", target=target))
        flag, amount = box.inset(9, 4).shares(1, 2.3)
        sheet.put("target-flag", flag.fit(), icon("flag", theme.MUTED))
        sheet.put("target-number", amount, Label(str(target), 64, theme.BLUE))

    def _put_stock_and_clock(self, box: Box) -> None:
        if minutes := self.game.minutes:
            clock, below = box.cut_top(28, 4)
            # A short box has the clock beside the pile.
            clock, box = (
                (clock, below) if box.h > 100 else (clock.cut_left(60)[0], box.moved(20, 0))
            )
            left = max(0, 60 * minutes - self.playback.status.seconds_played)
            text = f"{left // 60}:{left % 60:02}"
            self.sheet.label("clock", clock.at_most(96, 28), text, 22, backing=Panel(theme.SHADE))
        self.put_stock(box)

    def _put_counters(self, seat: int, box: Box) -> None:
        scored = self.happening(SCORED)
        origin = None
        if scored and scored.seat == seat:
            origin = self._box_of(scored.details["run"].cells[:2]).centred(68, 68)
        put_counters(self.sheet, box, seat, self.view.scores[seat], self.game.point_limit, origin)

    def _put_hand(self, seat: int, side: Side) -> None:
        playback, sheet = self.playback, self.sheet
        if playback.curtain == seat:
            self.curtain_box = side.hand
        slots, places = self.view.slots(HAND[seat]), side.cards
        if not self._has_room_for_hand(seat):
            places = side.hand.at_most(side.hand.w - 16, 100).fan(len(places), step=0.42)
        for at, (token, card) in enumerate(slots):
            card = card if seat in playback.eyes else None
            chosen = card is not None and card == self._chosen
            id, place = f"card:{token}", places[at].moved(0, -8 if chosen else 0)
            name = self.card_name(card, self.names[seat])
            look = self.look(card, Glow.CHOSEN if chosen else Glow.NONE)
            sheet.put(id, place, look, travels=at, tilt=0 if card else 5 * (at - 2), name=name)
            if card and seat in playback.movers:
                name = msg("{name} (chosen)", name=name) if chosen else name
                drops = [self._drop(card, cell) for cell in self._cells]
                sheet.target(id, place, name, partial(self._choose, card), drops=drops)

    # Moving.

    def _drop(self, card: Card, cell: Cell) -> Drop:
        welcome = self.game.may_cover(self.game.tops(self.view.zones), card, cell)
        return Drop(f"marker:{cell}", self._cells[cell], partial(self._place, card, cell), welcome)

    def _choose(self, card: Card) -> None:
        self._chosen = None if card == self._chosen else card
        self.playback.dismiss()

    def _place(self, card: Card | None, cell: Cell) -> None:
        if card := card or self._chosen:
            self.playback.play(Move(self.view.turn, "place", (card, cell)))
        else:
            self.playback.say(msg("First choose one of your cards."))

    def gesture_for(self, move: Move) -> Gesture:
        card, cell = move.card, cell_of(move)
        if card == self._chosen:
            return Gesture(f"marker:{cell}")
        return Gesture(self.id_of(card), f"marker:{cell}")

    def idle_pointer(self) -> Box | None:
        quiz = self.playback.quiz
        if quiz and not quiz.has_chosen:
            return self.round_targets("choose:")
        return self.round_targets("marker:") if self._chosen else super().idle_pointer()

    # Words and cheers.

    def feat_of(self, event: AnyEvent) -> Feat:
        scored = SCORED.of(event)
        if not scored:
            return Feat.NONE
        run = scored.details["run"]
        # The column is scored second.
        if self._scored_both_ways and not run.across:
            return Feat.HUGE
        return Feat.BIG if len(run.cards) > 2 else Feat.SMALL

    def praise(self, seat: int) -> Msg | None:
        made = nmsg("You made {target} in {n} line.", "You made {target} in {n} lines.")
        won = self.view.scores[seat]
        return made.fill(target=self.game.targets[seat], n=won) if won else None

    def aside(self) -> Msg | str:
        playback, placed = self.playback, self.happening(PLACED)
        if playback.quiz:
            return "" if playback.quiz.has_chosen else msg("Two lines! Tap the one to add up.")
        is_talking = playback.solved or playback.remark or playback.happening.telling
        if placed and placed.seat is not None and not is_talking:
            # The event's own words name the cell, for the transcript.
            return msg("{who} plays the {card}.", who=Who(placed.seat), card=placed.details["card"])
        return ""

    def score_words(self, seat: int) -> Msg:
        won = self.view.scores[seat]
        if (limit := self.game.point_limit) and not self.game.handicaps[seat].added:
            return msg(
                "{count} of {limit}",
                count=won,
                limit=limit,
            )
        return nmsg("{n} counter", "{n} counters", n=won)

    def prompt(self, seat: int) -> Msg:
        if self._chosen:
            return msg("Now tap where it goes.")
        return msg(
            "{who}, can you make {target} in a line?", who=Who(seat), target=self.game.targets[seat]
        )
