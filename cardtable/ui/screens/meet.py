"""Shows Meet the cards: count one, pick its pattern, find others with as many, and make as many."""

import time
from functools import partial
from uuid import uuid4

from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.menu_scenes import MeetScene
from cardtable.coach.answers import Asked
from cardtable.coach.examples import EXAMPLES
from cardtable.engine.cards import OILER_DECK, Card
from cardtable.engine.chance import Dice
from cardtable.school.child.rewards import MEET
from cardtable.school.results import Result
from cardtable.stage.looks import CardLook, backdrop, character
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.table.example_view import ExampleView
from cardtable.table.pointing_hand import IdleTimer, point_at, point_in_turn
from cardtable.table.round_button import round_button
from cardtable.table.scenery_band import put_bubble
from cardtable.table.seat_layout import SeatLayout, places_in
from cardtable.ui.screen import Screen
from cardtable.ui.screens.meet_round import MeetTask, Round
from cardtable.ui.screens.meet_tasks import Tasks, has_no_corners
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

TITLE = msg("Meet the cards")

# Small numbers come first, and zero once the child knows what to do.
_ORDER = (2, 3, 1, 4, 5, 0, 6, 7, 8, 9, 10)
_IDLE_SECONDS, _CHEER_SECONDS = 3.0, 1.8
_PROMPTS = {
    MeetTask.COUNT: msg("Tap each shape once, and then the tick."),
    MeetTask.FIND: msg("Find the cards with as many."),
    MeetTask.MAKE: msg("Make as many, and then tap the tick."),
    MeetTask.MET: msg("The shapes and colours change, but how many stays the same."),
}
_PATTERN_PROMPTS = {
    "b": msg("Which hands show as many? A whole hand is five."),
    "y": msg("Which rows look like your card?"),
    "p": msg("Which dice show as many?"),
    "r": msg("Which shape has as many corners?"),
}
_AS_MANY = "as many"


class MeetTheCards(Screen):
    mirrors = False

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._decisions = 0
        self._seed, self._cards_met = time.time_ns(), 0
        self._cheer, self.idle_timer = (
            OneShotTimer(window.refresh),
            IdleTimer(window, _IDLE_SECONDS),
        )
        self._example = ExampleView(window)
        self._acts = 0
        self._key = uuid4().hex
        self._begin(Card(_ORDER[0], "r"))

    @property
    def speaks(self) -> bool:
        return self.window.voice_is_on(youngest=True)

    def _begin(self, card: Card) -> None:
        self._cards_met += 1
        self.round = Round(card, Dice(self._seed, self._cards_met), self._note)
        self._shows_deck = False
        self._react(_PROMPTS[MeetTask.COUNT], Mood.CALM)

    def _note(self, asked: Asked) -> None:
        """A visit is one result. It is no game, so it is never a finished one."""
        result = Result(self.laptop.owner, self._key, time.time(), MEET, False, False, 0, "")
        self.laptop.results.note(result, [asked._replace(id=f"{self._cards_met}.{asked.id}")])

    # What the child does.

    def _react(
        self, words: Msg | str, mood: Mood, sound: str = "", wrong: Card | None = None
    ) -> None:
        self._words, self._mood, self._wrong = words, mood, wrong
        self._acts += 1
        if sound:
            self.window.play_sound(sound)
        self.shown()

    def _count(self, unit: int) -> None:
        self._decisions += 1
        if self.round.count(unit):
            counted = len(self.round.counted)
            self._react(str(counted), Mood.CALM, f"count-{counted}")
        else:
            self._react(msg("You have counted that one."), Mood.OOPS, "oops")

    def _pick(self, card: Card) -> None:
        self._decisions += 1
        is_pattern = self.round.task is MeetTask.PATTERN
        if not (self.round.pick_pattern if is_pattern else self.round.pick)(card):
            self._react(msg("Not as many. Some are left over."), Mood.OOPS, "oops", card)
        elif is_pattern:
            self._react(msg("Yes! That is {number}.", number=card.value), Mood.CHEERING, "right")
        elif self.round.done:
            self._react(msg("You found them all!"), Mood.CHEERING, "cheer")
        else:
            self._react(msg("Yes! Find another."), Mood.PLEASED, "right")

    def _add(self, units: int) -> None:
        self.round.add(units)
        sound = f"count-{self.round.made}" if units > 0 else "tap"
        self._react(str(self.round.made), Mood.CALM, sound)

    def _finish(self) -> None:
        self._decisions += 1
        round = self.round
        if round.finish():
            self._react(
                msg("Yes! That is {number}.", number=round.card.value), Mood.CHEERING, "right"
            )
        elif round.task is MeetTask.COUNT:
            self._react(msg("There are more to count."), Mood.OOPS, "oops")
        else:
            made = Card(round.made, round.making)
            self._react(msg("Not as many. Some are left over."), Mood.OOPS, "oops", made)

    def _go_on(self) -> None:
        self.round.go_on()
        if self.round.task is MeetTask.MET:
            self._react(_PROMPTS[MeetTask.MET], Mood.CHEERING, "big-cheer")
        elif self.round.task is MeetTask.PATTERN:
            card, of_dots = self.round.card, msg("Which has as many dots?")
            self._react(of_dots if has_no_corners(card) else _PATTERN_PROMPTS[card.suit], Mood.CALM)
            if not self.laptop.has_seen_example(self.laptop.owner, _AS_MANY):
                self._example.show(EXAMPLES[_AS_MANY], self._note_example_seen)
        else:
            self._react(_PROMPTS[self.round.task], Mood.CALM)

    def _note_example_seen(self) -> None:
        self.laptop.note_example_seen(self.laptop.owner, _AS_MANY)
        self.round.restart_clock()

    def _next_card(self) -> None:
        value = _ORDER[(_ORDER.index(self.round.card.value) + 1) % len(_ORDER)]
        self._begin(Card(value, self.round.making))

    def _switch_deck(self) -> None:
        self._shows_deck = not self._shows_deck

    # Time.

    def shown(self) -> None:
        self.covered()
        if self.round.done:
            self._cheer.set(_CHEER_SECONDS * self.window.tempo, self._go_on)

    def composed(self) -> None:
        if self._example.is_showing:
            self._example.wait()
        elif not self.round.done:
            self.idle_timer.wait()

    def covered(self) -> None:
        self._cheer.cancel()
        self._example.stop()
        self.idle_timer.stop()

    def closed(self) -> None:
        if self.laptop.playing:
            self.window.classroom.send()

    def hurried(self) -> None:
        self._example.hurry()
        self._cheer.ring()

    # The picture.

    def compose(self, sheet: Sheet) -> None:
        sheet.decisions = self._decisions
        places = places_in(sheet.area, (0, 1))
        sheet.backdrop = backdrop(MeetScene, places.edge)
        sheet.described["title"] = (places.bubble, TITLE)
        self._put_band(sheet, places)
        if self._shows_deck:
            self._put_deck(sheet, places.cloth)
            return
        acts = (self._count, self._pick, self._add, self._finish, self._next_card)
        tasks = Tasks(sheet, self.round, self.laptop.settings.digits, self._wrong, *acts)
        choices = tasks.put(places.cloth)
        sheet.raise_layer()
        if self._example.is_showing:
            self._example.put(sheet)
        elif self.window.top is self and not self.round.done:
            self._put_hand(sheet, choices)

    def _put_hand(self, sheet: Sheet, choices: list[Box]) -> None:
        """On a visit's first card it leads the counting. After that it waits for an idle child."""
        idle = self.idle_timer
        leads = self._cards_met == 1 and self.round.task is MeetTask.COUNT
        if len(choices) == 1 and (leads or idle.is_idle):
            point_at(sheet, choices[0])
        elif idle.is_idle:
            point_in_turn(sheet, choices, idle.visits)

    def _put_band(self, sheet: Sheet, places: SeatLayout) -> None:
        moves = {Mood.CHEERING: Motion.HOP, Mood.PLEASED: Motion.BOUNCE, Mood.OOPS: Motion.SHAKE}
        pulse = Pulse(moves[self._mood], self._acts) if self._mood in moves else None
        for (animal, _), place in zip(MeetScene.cast, places.seats.values(), strict=True):
            sheet.put(
                f"face:{animal}", place.character, character(animal, 0, self._mood), pulse=pulse
            )
        sheet.caption = str(msg("Tap a card to count it.") if self._shows_deck else self._words)
        bubble = put_bubble(sheet, places, sheet.caption, 0)
        if self.speaks:
            repeat = partial(self.window.voice.say, sheet.caption)
            sheet.target("caption", bubble, sheet.caption, repeat, keys=["r"])
        back, deck = places.left_buttons[0], places.right_buttons[0]
        round_button(sheet, "back", back, msg("Back"), "back", self.window.pop, keys=["Escape"])
        name = msg("Close") if self._shows_deck else msg("The whole deck")
        round_button(
            sheet, "deck", deck, name, "close" if self._shows_deck else "cards", self._switch_deck
        )

    def _put_deck(self, sheet: Sheet, cloth: Box) -> None:
        for card, box in zip(OILER_DECK, cloth.packed(4, 11, 7), strict=True):
            look = CardLook(card, digits=self.laptop.settings.digits)
            sheet.put(f"card:{card}", box, look, travels=0)
            sheet.target(f"card:{card}", box, card.spoken, partial(self._begin, card))
