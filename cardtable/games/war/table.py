"""Lays out War: each player's pile and turned-up cards, and the cards laid in a war."""

from functools import partial, reduce

from cardtable.art import theme
from cardtable.art.box import Box, between
from cardtable.art.flourishes import paint_crossed_flags
from cardtable.coach.operations import Comparison
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move
from cardtable.engine.zones import STOCK
from cardtable.games.common import COLLECTED, PILE
from cardtable.games.pair_questions import Results
from cardtable.games.war.coach import SAME, PilesInRows
from cardtable.games.war.rules import (
    COMPARED,
    FLIPPED,
    LAID,
    SHOUTED,
    TIED,
    War,
    WarFacts,
)
from cardtable.games.war.table_layout import WarLayout, WarSide, war_layout
from cardtable.games.war.table_pointing import (
    is_calculating,
    mark_of,
    offer,
    put_rows,
    put_same,
)
from cardtable.games.war.table_results import (
    SidePlaces,
    equation,
    put_equation,
    put_fraction,
    side_places,
)
from cardtable.games.war.turn_rule import FRACTION, SUM, TurnRule
from cardtable.play.playback import Playback
from cardtable.stage.looks import Art, CardLook, Glow, Panel, Slot
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Drop
from cardtable.table.progress_trail import put_progress_trail
from cardtable.table.seat_layout import Arrangement
from cardtable.table.shout import put_shout
from cardtable.table.table import Feat, Gesture, Table
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, Who, msg

_BATTLEFIELD = Panel("#d9a8321c", 20)


class WarTable(Table[War, WarFacts]):
    def __init__(self, playback: Playback, window: WindowInterface, game: War) -> None:
        super().__init__(playback, window, game)
        self.for_youngest = game.rule in (TurnRule(), TurnRule(SUM, 2))
        self._moment, self._results = playback.moment, Results()

    @property
    def _rule(self) -> TurnRule:
        return self.game.rule_for(self.view.facts)

    @property
    def arrangement(self) -> Arrangement:
        return Arrangement.CORNERS

    @property
    def is_counting_up(self) -> bool:
        return isinstance(self.playback.subject, PilesInRows)

    def lay_out(self, area: Box) -> None:
        sheet, playback, game = self.sheet, self.playback, self.game
        if isinstance(playback.subject, PilesInRows):
            put_rows(sheet, playback, playback.subject, area)
            return
        self._follow_results()
        is_pictured = bool(playback.quiz and playback.quiz.shows_picture)
        layout = war_layout(self.places, self._rule, is_pictured or is_calculating(playback))
        self.answer_box, self.picture_box = layout.keys, layout.picture
        if is_calculating(playback):
            # The keys have the foot, so a card to count is shown large over the others.
            turned = (side.turned for side in layout.sides.values())
            self.picture_box = reduce(Box.union, turned).inset(-8)
        if self.view.facts.wars:
            self._put_battlefield(layout)
        if game.counts_rounds and not is_calculating(playback):
            trail = layout.trail.centred(layout.trail.w, 30)
            put_progress_trail(sheet, trail, self.view.facts.pots, game.pot_limit)
        self.put_pile(self.view.tokens[STOCK], layout.field.inset(16).fit_card())
        for seat in self.seating.places:
            self._put_seat(seat, layout.sides[seat].pile, layout.field)
            self._put_laid(seat, layout.sides[seat])
        for seat in self.seating.places:
            self._put_turned(seat, layout.sides[seat].turned)
        put_same(sheet, playback, layout.same)
        if game.players == 2:
            self._put_middle(layout.field)
        if (flipped := self.happening(FLIPPED)) and not self._rule.hides_a_card:
            sheet.for_reader = flipped.message.render(self.names)
        if shout := self.happening(SHOUTED):
            box = layout.same.centred(620, 210)
            box = box._replace(y=max(area.y, min(box.y, area.bottom - box.h)))
            put_shout(sheet, box, shout.details["call"])

    def _put_battlefield(self, layout: WarLayout) -> None:
        """The ground turns red under those at war, and flags fly until there is more to ask."""
        for seat in self.view.facts.contenders:
            side = layout.sides[seat]
            ground = side.turned if self._rule.calculates else side.laid
            self.sheet.put(f"battlefield:{seat}", ground.inset(-10, -4), _BATTLEFIELD)
        if mark_of(self.playback, SAME)[0] is Glow.NONE and not is_calculating(self.playback):
            flags, pulse = layout.same.centred(120, 100), Pulse(Motion.HOP, self.view.facts.wars)
            self.sheet.put("flags", flags, Art(paint_crossed_flags), pulse=pulse)

    def _put_laid(self, seat: int, side: WarSide) -> None:
        """They march from the pile towards the card that will settle the war, and lie under it."""
        slots = self.view.slots(LAID[seat])
        earlier = slots[: len(slots) - len(self.view.facts.shown[seat])]
        if self._rule.calculates:
            places = side.laid.at_most(side.laid.w, 84).fan(len(earlier), step=0.4)
        else:
            width = side.turned.fit_card().w * 0.72
            outer = side.laid.cut_left if side.pile.x < side.turned.x else side.laid.cut_right
            first, last = (
                outer(width)[0].fit_card(),
                side.turned.at_most(width, width * 2).fit_card(),
            )
            steps = max(len(earlier), self.game.face_down + 1)
            places = [between(first, last, at / steps) for at in range(len(earlier))]
        for at, ((token, card), place) in enumerate(zip(earlier, places, strict=True)):
            look = self.look(card, dim=seat not in self.view.facts.contenders)
            self.sheet.put(f"card:{token}", place, look, travels=at, tilt=at % 3 * 4 - 4)

    def _follow_results(self) -> None:
        """A result stays written once it is said, even while another table is being asked."""
        playback, subject = self.playback, self.playback.subject
        if playback.moment != self._moment or not any(self.view.facts.shown):
            self._moment, self._results = playback.moment, Results()
        said, working = subject if isinstance(subject, Results) else (self._results.said, None)
        if self.happening(COMPARED, TIED):
            said = self.view.facts.contenders
        elif working is not None and not playback.quiz:
            said += (working,)
        self._results = Results(said, working)

    @property
    def _is_decided(self) -> bool:
        has_pointed = self.playback.solved and not is_calculating(self.playback)
        return bool(has_pointed or self.happening(COMPARED, TIED))

    def _put_turned(self, seat: int, box: Box) -> None:
        sheet, facts, rule = self.sheet, self.view.facts, self._rule
        shown, (said, working) = facts.shown[seat], self._results
        places = SidePlaces([box.fit_card()], box)
        if rule.calculates:
            edge = Glow.CHOSEN if seat == working else Glow.NONE
            sheet.put(f"pair:{seat}", box, Panel(theme.SHADE, glow=edge))
            places = side_places(rule, box.inset(10))
        has_slots = seat in facts.contenders and (rule.calculates or not facts.wars)
        for at, place in enumerate(places.cards if has_slots else ()):
            sheet.put(f"slot:{seat}:{at}", place, Slot())
        if not shown:
            return
        glow, pulse = mark_of(self.playback, seat)
        verdict = self.happening(COMPARED, TIED)
        glow = Glow.CHOSEN if verdict and seat in verdict.details["best"] else glow
        asked = self.playback.quiz and self.playback.quiz.question
        if asked and (asked.operation, asked.seat) == ("count", seat):
            glow = Glow.CHOSEN
        slots = list(self.view.slots(LAID[seat])[-len(shown) :])
        if seat not in said and (hidden := rule.hidden(shown)) is not None:
            slots[hidden] = slots[hidden][0], None
        if rule.operation == FRACTION and shown[0] > shown[-1]:
            slots.reverse()
        # While it is an answer, the answer's target names it.
        is_an_answer = self.playback.quiz and not is_calculating(self.playback)
        for (token, card), place in zip(slots, places.cards, strict=False):
            name = "" if is_an_answer else self.card_name(card, self.names[seat])
            look = self.look(card, glow)
            sheet.put(f"card:{token}", place, look, travels=0, pulse=pulse, name=name)
        if rule.operation == FRACTION:
            quiz = self.playback.quiz
            has_bar = quiz.shows_picture if quiz else self._is_decided
            put_fraction(sheet, seat, places, rule.fraction(shown), has_bar)
        elif rule.calculates:
            text = equation(
                rule, shown, seat in said, spells_sums=self.game.plan.goes_beyond_adding
            )
            put_equation(sheet, seat, places.result, text, seat in said)
        pointed_at = rule.written(shown) if rule.calculates else shown
        name = msg("{place}: {card}", place=self.names[seat], card=pointed_at)
        offer(sheet, self.playback, seat, box if rule.calculates else places.cards[0], name)

    def _put_middle(self, upper: Box) -> None:
        """Between the two sides lies the fixed number, or at the verdict the sign for more."""
        rule = self._rule
        shown = [self.view.facts.shown[seat] for seat in self.seating.places]
        if all(shown) and self._is_decided:
            sign, box = Comparison.of(*map(rule.worth, shown)), upper.centred(60, 60)
            self.sheet.raise_layer()
            self.sheet.label("sign", box, sign, 44, theme.INK, backing=Panel(theme.GOLD, 30, True))
        elif rule.fixed:
            backing = Panel(theme.NAVY, 36, raised=True)
            self.sheet.label("fixed", upper.centred(68, 68), str(rule.fixed), 38, backing=backing)

    def _put_seat(self, seat: int, box: Box, middle: Box) -> None:
        pile, ready = box.fit_card(), seat in self.playback.movers
        self.sheet.put(f"pile:{seat}", pile, Slot(), name=self.names[seat])
        top = CardLook(None, Glow.CHOSEN) if ready else None
        id = self.put_pile(self.view.tokens[PILE[seat]], pile, top)
        if ready:
            flip = partial(self.playback.play, Move(seat, "flip"))
            name = msg("Turn up {who}'s card", who=self.names[seat])
            self.sheet.target(id, pile, name, flip, drops=[Drop("laid", middle, flip)])
            self.sheet.suggested = self.sheet.suggested or id

    def is_up(self, seat: int) -> bool:
        """Taking the pot lights nobody: it would look like the credit for the child's answer."""
        asking = self.playback.quiz or self.playback.solved
        return super().is_up(seat) and bool(asking or not self.event or self.happening(FLIPPED))

    def feat_of(self, event: AnyEvent) -> Feat:
        pot, usual = COLLECTED.of(event), self.game.players * self._rule.cards
        won_a_war = pot is not None and pot.details["n"] > usual
        return Feat.BIG if won_a_war else super().feat_of(event)

    def prompt(self, seat: int) -> Msg:
        return msg("{who}, tap your pile.", who=Who(seat))

    def gesture_for(self, move: Move) -> Gesture:
        return Gesture(f"card:{self.view.tokens[PILE[move.seat]][0]}", "laid")
