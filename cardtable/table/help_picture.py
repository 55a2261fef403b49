"""Shows the picture for counting or pairing. It moves on at each touch, and never by itself."""

from collections.abc import Callable
from functools import partial

from cardtable.art import fact_pictures
from cardtable.art.box import Box
from cardtable.art.stickers import pointing_at
from cardtable.coach.pictures import (
    CountOn,
    NumberLine,
    Pairing,
    Picture,
)
from cardtable.coach.ways.steps import has_way
from cardtable.play.news import Posed
from cardtable.play.playback import Playback
from cardtable.stage.looks import PAPER, POINTING_HAND, Art
from cardtable.stage.sheet import Sheet
from cardtable.table.pointing_hand import HAND_ID
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, msg, number

_STEP_NAMES: dict[type, Msg] = {
    NumberLine: msg("Make the next hop"),
    Pairing: msg("Make the next pair"),
    CountOn: msg("Count the next pip"),
}


def look_of(picture: Picture, done: int, told: bool) -> Art:
    match picture:
        case NumberLine(start, _, goal):
            stops = tuple(picture.stops)
            return Art(fact_pictures.paint_number_line, (start, stops, goal, done, told))
        case CountOn(cards):
            return Art(fact_pictures.paint_count_on, (cards, picture.start, done, told))
        case Pairing():
            return Art(fact_pictures.paint_pairing, (*picture, done, told))


def _is_told(posed: Posed) -> bool:
    return len(posed.misses) >= posed.question.misses_until_told


class TouchPicture:
    def __init__(self, playback: Playback, window: WindowInterface) -> None:
        self._playback, self._window = playback, window
        self._showing: object = None
        self._done = 0

    @property
    def _posed(self) -> Posed | None:
        quiz = self._playback.quiz
        if quiz and quiz.has_chosen and quiz.shows_picture:
            return quiz.posed._replace(question=quiz.question)
        mistake = self._playback.mistake
        return None if mistake and has_way(mistake.question) else mistake

    def next_step(self) -> Callable[[], None] | None:
        """What a touch would do, if the picture has a step left."""
        posed = self._posed
        picture = posed and posed.question.picture
        if not posed or not picture or _is_told(posed):
            return None
        done = self._done if self._showing == (posed.question.id, picture) else 0
        return partial(self._step, picture) if done < len(picture.stops) else None

    def put(self, sheet: Sheet, box: Box) -> None:
        posed = self._posed
        picture = posed and posed.question.picture
        if not posed or not picture:
            self._showing = None
            return
        if self._showing != (posed.question.id, picture):
            self._showing, self._done = (posed.question.id, picture), 0
        told, steps = _is_told(posed), len(picture.stops)
        done = steps if told else self._done
        for id, target in list(sheet.targets.items()):
            if box.contains(target.box.cx, target.box.cy):
                del sheet.targets[id]
        sheet.put("explanation", box, PAPER)
        sheet.put("explanation-picture", box.inset(14, 8), look_of(picture, done, told))
        if done < steps:
            name = _STEP_NAMES[type(picture)]
            sheet.target("explanation", box, name, lambda: self._step(picture), keys=["n"])
            if not done:
                # A number line fills the foot of its picture.
                above_line = max(box.y + 2, box.cy - 44)
                y = above_line if isinstance(picture, NumberLine) else box.bottom - 50
                hand = pointing_at(box.right - 36, y, 52)
                sheet.put(HAND_ID, hand, POINTING_HAND)
        elif not self._playback.quiz:
            sheet.target("explanation", box, msg("Close"), self._playback.dismiss)
        elif steps and not told:
            sheet.target("explanation", box, msg("Start again"), self._start_again, keys=["n"])

    def _step(self, picture: Picture) -> None:
        reached = picture.stops[self._done]
        self._done += 1
        self._window.play_sound(f"count-{min(self._done, 20)}")
        if isinstance(picture, Pairing):
            self._window.say(msg("A pair."))
        elif self._done < len(picture.stops):
            self._window.say(number(reached))
        else:
            self._window.say(msg("And now?"))

    def _start_again(self) -> None:
        self._done = 0
