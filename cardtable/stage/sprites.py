"""Tracks where each piece is just now, as it moves to where the sheet has put it."""

from collections.abc import Mapping
from math import exp, hypot

from attrs import Factory, define

from cardtable.art.box import Box, between
from cardtable.stage.looks import CardLook, Look
from cardtable.stage.poses import AT_REST, Motion, Pose, in_flight
from cardtable.stage.sheet import Piece

GLIDE_SECONDS = 0.3
_STAGGER_SECONDS = 0.06
_LONGEST_STAGGER = 0.7
_HOVER_RISE = 8
_HELD_SWELL = 0.07
_STEEPEST_LEAN = 14
# How long a lift or a lean takes to go two thirds of its way.
_EASE_SECONDS = 0.06
_LONGEST_FRAME = 0.03


@define
class Glide:
    start: Box
    look_before: Look
    begins: float
    seconds: float
    flies: bool
    tilt_before: float = 0
    share: float = 0


@define
class RunningPulse:
    move: Motion
    begins: float
    seconds: float
    share: float = 0


@define
class Sprite:
    piece: Piece
    box: Box
    glide: Glide | None = None
    held: bool = False
    visible: bool = True
    tilt: float = 0
    playing: RunningPulse | None = None
    # How far it has risen under the pointer, and the degrees that a drag has swung it.
    rise: float = 0
    lean: float = 0
    pose: Pose = AT_REST
    # An upright box round all that is painted, which each frame asks of every sprite.
    reach: Box = Factory(lambda self: self.box, takes_self=True)

    def strike_pose(self, lively: bool) -> None:
        pose = Pose(0, -self.rise, _HELD_SWELL * (self.held and lively), self.tilt + self.lean)
        if self.glide and self.glide.flies and isinstance(self.piece.look, CardLook):
            pose = pose.plus(in_flight(self.glide.start, self.piece.box, self.glide.share))
        if self.playing:
            pose = pose.plus(self.playing.move.pose(self.playing.share, self.box))
        self.pose = pose
        self.reach = self.box if pose == AT_REST else pose.reach(self.box)

    @property
    def turning(self) -> bool:
        before, after = self.glide and self.glide.look_before, self.piece.look
        return (
            isinstance(before, CardLook)
            and isinstance(after, CardLook)
            and before.card != after.card
            # A card that is no longer known is hidden at once: someone else may be looking now.
            and after.card is not None
        )

    @property
    def look(self) -> Look:
        if self.glide and self.turning and self.glide.share < 0.5:
            return self.glide.look_before
        return self.piece.look

    @property
    def drawn_box(self) -> Box:
        if self.glide and self.turning:
            narrowed = self.box.centred(self.box.w * abs(1 - 2 * self.glide.share), self.box.h)
            return self.pose.of(narrowed)
        return self.box if self.pose == AT_REST else self.pose.of(self.box)

    @property
    def painted_at(self) -> Box:
        """The size to paint its picture at: the largest on its way, so that it never blurs."""
        if self.glide and self.glide.start.w > self.piece.box.w:
            return self.glide.start
        return self.piece.box

    @property
    def height(self) -> tuple[int, int]:
        in_the_air = self.glide is not None and self.glide.flies and self.glide.share > 0
        return self.piece.layer, 2 if self.held else in_the_air


class Sprites:
    """All the sprites. Every method that changes one adds the boxes to repaint to `dirty`."""

    def __init__(self) -> None:
        self.by_id: dict[str, Sprite] = {}
        self.dirty: list[Box] = []
        self._hovered = ""
        self._lively = True
        self._ticked = 0.0

    @property
    def moving(self) -> bool:
        return any(sprite.glide for sprite in self.by_id.values())

    @property
    def stirring(self) -> bool:
        """Whether another frame is needed. The game waits only for what is `moving`."""
        return any(self._stirs(id, sprite) for id, sprite in self.by_id.items())

    def _stirs(self, id: str, sprite: Sprite) -> bool:
        return bool(sprite.glide or sprite.playing or sprite.lean or sprite.rise != self._rise(id))

    def _rise(self, id: str) -> float:
        return _HOVER_RISE if id == self._hovered else 0

    def hover(self, id: str, *, lively: bool) -> None:
        """Lift the card under the pointer. Unless `lively`, nothing lifts or leans."""
        sprite = self.by_id.get(id)
        self._lively = lively
        self._hovered = id if lively and sprite and isinstance(sprite.piece.look, CardLook) else ""

    def in_drawing_order(self, within: Box) -> list[Sprite]:
        shown = [each for each in self.by_id.values() if each.visible and each.reach.meets(within)]
        return sorted(shown, key=lambda sprite: sprite.height)

    def aim(self, pieces: Mapping[str, Piece], now: float, slowness: float) -> None:
        """Head for a new sheet. With a `slowness` of 0, jump there."""
        before, self.by_id = self.by_id, {}
        flights: list[Sprite] = []
        for id, piece in pieces.items():
            sprite = before.pop(id, None)
            fresh = sprite is None
            sprite = self.by_id[id] = sprite or Sprite(
                piece, piece.origin or piece.box, visible=False, tilt=piece.tilt
            )
            if piece.pulse and slowness and (fresh or piece.pulse != sprite.piece.pulse):
                sprite.playing = RunningPulse(
                    piece.pulse.move, now, piece.pulse.move.value * slowness
                )
            if fresh or sprite.piece != piece or (sprite.box != piece.box and not sprite.glide):
                self._redirect(sprite, piece, now, slowness, flights)
        self.dirty += [gone.reach for gone in before.values() if gone.visible]
        gap = min(_STAGGER_SECONDS, _LONGEST_STAGGER / max(1, len(flights))) * slowness
        for at, sprite in enumerate(sorted(flights, key=lambda each: each.piece.travels or 0)):
            assert sprite.glide
            sprite.glide.begins += at * gap
        self._bury()

    def _redirect(
        self, sprite: Sprite, piece: Piece, now: float, slowness: float, flights: list[Sprite]
    ) -> None:
        look_before, same_place = sprite.look, sprite.piece.box == piece.box
        unseen = not sprite.visible and piece.buried
        sprite.piece = piece
        self._soil(sprite)
        if sprite.held or (sprite.glide and same_place and slowness):
            return
        distance = hypot(sprite.box.cx - piece.box.cx, sprite.box.cy - piece.box.cy)
        flies = distance > min(piece.box.w, sprite.box.w) * 1.3
        sprite.glide = Glide(
            sprite.box, look_before, now, GLIDE_SECONDS * slowness, flies, sprite.tilt
        )
        changes = sprite.box != piece.box or sprite.tilt != piece.tilt or sprite.turning
        if not (changes and slowness and piece.travels is not None) or (unseen and not flies):
            self._land(sprite)
        elif flies:
            flights.append(sprite)
        sprite.visible = sprite.visible or not piece.buried
        self._show(sprite)

    def tick(self, now: float) -> None:
        left = exp(-max(0, min(now - self._ticked, _LONGEST_FRAME)) / _EASE_SECONDS)
        self._ticked = now
        self._advance(now, left)

    def finish(self) -> None:
        self._advance(float("inf"), 0)

    def _advance(self, now: float, left: float) -> None:
        """`left` is the share of each lift and lean that is still to go after this frame."""
        for id, sprite in self.by_id.items():
            waiting = sprite.glide and now <= sprite.glide.begins
            if waiting or not self._stirs(id, sprite):
                continue
            self._soil(sprite)
            if sprite.glide:
                self._glide(sprite, sprite.glide, now)
            if playing := sprite.playing:
                playing.share = (now - playing.begins) / playing.seconds
                sprite.playing = playing if playing.share < 1 else None
            sprite.rise = _eased(sprite.rise, self._rise(id), left)
            sprite.lean = _eased(sprite.lean, 0, left**0.5)
            self._show(sprite)
        self._bury()

    def _glide(self, sprite: Sprite, glide: Glide, now: float) -> None:
        piece, progress = sprite.piece, (now - glide.begins) / glide.seconds
        if progress >= 1:
            self._land(sprite)
            sprite.visible = not piece.buried
            if glide.flies and sprite.visible and not sprite.playing:
                landed = glide.begins + glide.seconds
                sprite.playing = RunningPulse(Motion.SETTLE, landed, Motion.SETTLE.value)
            return
        glide.share = progress * progress * (3 - 2 * progress)
        sprite.box = between(glide.start, piece.box, glide.share)
        sprite.tilt = glide.tilt_before + (piece.tilt - glide.tilt_before) * glide.share
        sprite.visible = True

    def carry(self, id: str, box: Box) -> None:
        """Hold a piece under the pointer."""
        if sprite := self.by_id.get(id):
            self.dirty.append(sprite.reach)
            if self._lively:
                lean = sprite.lean + (box.x - sprite.box.x) / 5
                sprite.lean = max(-_STEEPEST_LEAN, min(_STEEPEST_LEAN, lean))
            sprite.box, sprite.glide, sprite.held = box, None, True
            self._show(sprite)

    def let_go(self, id: str) -> None:
        if (sprite := self.by_id.get(id)) and sprite.held:
            self.dirty.append(sprite.reach)
            sprite.held = False
            self._show(sprite)

    def _land(self, sprite: Sprite) -> None:
        sprite.box, sprite.tilt, sprite.glide = sprite.piece.box, sprite.piece.tilt, None

    def _show(self, sprite: Sprite) -> None:
        sprite.strike_pose(self._lively)
        self._soil(sprite)

    def _soil(self, sprite: Sprite) -> None:
        if sprite.visible:
            self.dirty.append(sprite.reach)

    def _bury(self) -> None:
        # A pile's old top card shows until the cards that will cover it have landed.
        if not self.moving:
            for sprite in self.by_id.values():
                if sprite.visible and sprite.piece.buried:
                    sprite.visible = False
                    self.dirty.append(sprite.reach)


def _eased(value: float, goal: float, left: float) -> float:
    gap = (value - goal) * left
    return goal + gap if abs(gap) > 0.2 else goal
