"""Describes how a piece is lifted, scaled and turned, and the short animations that do so."""

from collections.abc import Hashable
from enum import Enum
from math import cos, pi, radians, sin
from typing import NamedTuple

from cardtable.art.box import Box

# What a turned or swollen picture's shadow and glow add to its reach.
_FRINGE = 6


class Pose(NamedTuple):
    dx: float = 0
    dy: float = 0
    # Added to a size of 1.
    swell: float = 0
    # Degrees clockwise.
    tilt: float = 0

    def plus(self, other: "Pose") -> "Pose":
        return Pose(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def of(self, box: Box) -> Box:
        """The box moved and swollen, but not turned."""
        if self.swell:
            box = box.centred(box.w * (1 + self.swell), box.h * (1 + self.swell))
        return box.moved(self.dx, self.dy)

    def reach(self, box: Box) -> Box:
        """An upright box round all that is painted."""
        box = self.of(box)
        along, across = abs(cos(radians(self.tilt))), abs(sin(radians(self.tilt)))
        turned = box.centred(box.w * along + box.h * across, box.h * along + box.w * across)
        return turned.inset(-_FRINGE)


AT_REST = Pose()


class Motion(Enum):
    """Each value is its length in seconds."""

    # A right answer.
    BOUNCE = 0.45
    # A character's joy.
    HOP = 0.6
    # A miss.
    SHAKE = 0.4
    # A card that has just landed.
    SETTLE = 0.16
    # Something that comes down hard on the table.
    SLAM = 0.28
    # A broom's strokes, which end where it stands.
    SWEEP = 0.9

    def pose(self, share: float, box: Box) -> Pose:
        fading = 1 - share
        match self:
            case Motion.BOUNCE:
                most = min(0.3, 40 / max(box.w, box.h, 1))
                return Pose(swell=most * sin(3 * pi * share) * fading**2)
            case Motion.HOP:
                height = min(20, box.h / 6) * abs(sin(2 * pi * share)) * fading
                return Pose(dy=-height, tilt=5 * sin(2 * pi * share) * fading)
            case Motion.SHAKE:
                return Pose(dx=9 * sin(6 * pi * share) * fading)
            case Motion.SLAM:
                most = min(0.6, 110 / max(box.w, box.h, 1))
                return Pose(swell=most * fading**2 * cos(1.5 * pi * share), tilt=-10 * fading**2)
            case Motion.SWEEP:
                return Pose(dx=-2.6 * box.w * fading**2, tilt=16 * sin(5 * pi * share) * fading)
            case Motion.SETTLE:
                return Pose(swell=-0.035 * sin(pi * share))


class Pulse(NamedTuple):
    """Played once when a piece first has it, and again whenever its `key` changes."""

    move: Motion
    key: Hashable = None


def in_flight(start: Box, end: Box, share: float) -> Pose:
    """A thrown card rises towards the eye, and leans the way that it is going."""
    height, across = sin(pi * share), end.cx - start.cx
    lean = max(-10, min(10, across / 25))
    return Pose(0, -min(46, abs(across) / 6) * height, 0.08 * height, lean * height)
