"""Turns touch and mouse events into taps, drags and long presses on a sheet's targets."""

from __future__ import annotations

from math import hypot
from typing import NamedTuple, Protocol

from attrs import define

from cardtable.art.box import Box
from cardtable.stage.sheet import Action, Drop, Sheet, Target
from cardtable.stage.sprites import Sprites

Point = tuple[float, float]

_DRAG_STARTS = 4
# A small hand slips: a press that ends this near where it began is still a tap.
_WOBBLE = 24
DOUBLE_TAP_SECONDS = 0.4


@define
class Press:
    target: Target
    start: Point
    began: float
    dragging: bool = False
    over: Drop | None = None


class _Tap(NamedTuple):
    id: str
    point: Point
    time: float
    # The sheet's count before the tap.
    decisions: int
    action: Action


class Surface(Protocol):
    """The methods of the stage that the pointers call."""

    sheet: Sheet
    sprites: Sprites
    guards_double_taps: bool

    def activate(self, id: str) -> None: ...
    def drop(self, id: str, place: str) -> None: ...
    def hurry(self) -> None: ...
    def finish_motion(self) -> None: ...
    def refresh(self) -> None: ...


class Pointers:
    """Follows each finger by itself, so that two children can touch at once."""

    def __init__(self, stage: Surface) -> None:
        self._stage = stage
        self.presses: dict[int, Press] = {}
        self.hovered = ""
        self._last_tap: _Tap | None = None

    def target_at(self, point: Point) -> Target | None:
        # Where a small target was grown to finger size it may overlap another: the last wins.
        targets = reversed(self._stage.sheet.targets.values())
        return next((target for target in targets if target.box.contains(*point)), None)

    def press(self, finger: int, point: Point, now: float) -> None:
        if finger in self.presses:
            return
        target = self.target_at(point)
        if self._is_echo(target, point, now):
            return
        target = target or self._card_after_pause(point)
        if target is None:
            self._stage.hurry()
        elif target.on_press:
            self._stage.activate(target.id)
        else:
            self.presses[finger] = Press(target, point, now)
            self._stage.finish_motion()

    def _is_echo(self, target: Target | None, point: Point, now: float) -> bool:
        """Says whether this press only finishes a double tap.

        It must neither press what the first tap brought up, nor give its answer again. Other
        targets, such as a digit, may be pressed twice as fast as the player likes.
        """
        last = self._last_tap
        if not last or not self._stage.guards_double_taps or (target and target.on_press):
            return False
        if now - last.time >= DOUBLE_TAP_SECONDS or _distance(point, last.point) >= _WOBBLE:
            return False
        does_the_same = target and (target.id == last.id or target.action == last.action)
        if does_the_same and self._stage.sheet.decisions == last.decisions:
            return False
        if target and target.id == last.id:
            self._last_tap = last._replace(time=now)  # a third tap is part of it too
        return True

    def _card_after_pause(self, point: Point) -> Target | None:
        """Skips a pause for a player who is already reaching for a card, and returns that card."""
        sheet = self._stage.sheet
        cards = (each for each in reversed(sheet.pieces.values()) if each.travels is not None)
        card = next((each for each in cards if not each.buried and each.box.contains(*point)), None)
        if not card or not sheet.skip_pause:
            return None
        sheet.skip_pause()
        self._stage.refresh()
        return self._stage.sheet.targets.get(card.id)

    def move(self, finger: int, point: Point) -> None:
        press = self.presses.get(finger)
        if press is None:
            target = self.target_at(point)
            self.hovered = target.id if target else ""
            return
        sprite = self._stage.sprites.by_id.get(press.target.id)
        if sprite and press.target.drops:
            press.dragging = press.dragging or _distance(point, press.start) >= _DRAG_STARTS
        if sprite and press.dragging:
            box = sprite.piece.box.moved(point[0] - press.start[0], point[1] - press.start[1])
            self._stage.sprites.carry(press.target.id, box)
            near_home = _distance(point, press.start) < _WOBBLE
            press.over = None if near_home else _best_drop(box, press.target.drops)

    def release(self, finger: int, point: Point, now: float) -> None:
        self.move(finger, point)
        press = self.presses.pop(finger, None)
        if press is None:
            return
        id = press.target.id
        self._stage.sprites.let_go(id)
        stayed = not press.dragging and press.target.box.contains(*point)
        tapped = stayed or _distance(point, press.start) < _WOBBLE
        if press.over:
            self._stage.drop(id, press.over.id)
        elif tapped and not press.target.hold_seconds:
            self._last_tap = _Tap(id, point, now, self._stage.sheet.decisions, press.target.action)
            self._stage.activate(id)
        else:
            self._stage.refresh()

    def tick(self, now: float) -> None:
        for finger, press in list(self.presses.items()):
            if press.target.hold_seconds and now - press.began >= press.target.hold_seconds:
                del self.presses[finger]
                self._stage.activate(press.target.id)

    @property
    def holding(self) -> bool:
        return any(press.target.hold_seconds for press in self.presses.values())

    def forget_vanished(self) -> None:
        """A card in the hand is let go if the table changes so that it can no longer be moved."""
        if self.hovered not in self._stage.sheet.targets:
            self.hovered = ""
        for finger, press in list(self.presses.items()):
            if press.target.id not in self._stage.sheet.targets:
                self.cancel(finger)

    def let_go_of_all(self) -> None:
        for finger in list(self.presses):
            self.cancel(finger)

    def cancel(self, finger: int) -> None:
        self._stage.sprites.let_go(self.presses.pop(finger).target.id)


def _distance(a: Point, b: Point) -> float:
    return hypot(a[0] - b[0], a[1] - b[1])


def _best_drop(box: Box, drops: tuple[Drop, ...]) -> Drop | None:
    """The place that the card overlaps most, with the benefit of the doubt to a legal one."""
    best = max(drops, key=lambda drop: box.overlap(drop.box) * (2 if drop.welcome else 1))
    return best if box.overlap(best.box) else None
