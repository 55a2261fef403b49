"""Defines every sound as notes on a few toy instruments, computed when first played."""

from array import array
from collections.abc import Callable
from math import sin, tau
from random import Random
from typing import NamedTuple

RATE = 22_050
_LOUDEST = 15_000
_MIDDLE_C = 261.63

# From a pitch in radians a sample, and a number of samples, to the samples.
Instrument = Callable[[float, int], list[float]]


def _wood(step: float, count: int) -> list[float]:
    """A marimba bar, whose overtone dies first."""
    return [sin(step * at) + 0.4 * sin(4 * step * at) * 0.997**at for at in range(count)]


def _bell(step: float, count: int) -> list[float]:
    return [0.7 * sin(step * at + 0.9 * sin(2 * step * at) * 0.9996**at) for at in range(count)]


def _bubble(step: float, count: int) -> list[float]:
    """Slides up an octave."""
    return [sin(step * at * (1 + at / count / 2)) for at in range(count)]


def _sigh(step: float, count: int) -> list[float]:
    """Sags a little."""
    return [sin(step * at * (1 - at / count / 14)) for at in range(count)]


def _paper(step: float, count: int) -> list[float]:
    """Noise, the brighter for a higher pitch."""
    noise, level, samples = Random(count), 0.0, []
    for _ in range(count):
        level += (noise.uniform(-1.6, 1.6) - level) * min(1, step)
        samples.append(level)
    return samples


class Note(NamedTuple):
    start: float
    # Semitones above middle C.
    pitch: int
    seconds: float
    instrument: Instrument = _wood
    loudness: float = 1


def _run(
    pitches: tuple[int, ...], gap: float, seconds: float, instrument: Instrument, start: float = 0
) -> list[Note]:
    return [Note(start + gap * at, each, seconds, instrument) for at, each in enumerate(pitches)]


def _counted(number: int) -> list[Note]:
    """Up the major scale from the G below middle C."""
    octave, degree = divmod(number + 3, 7)
    return [Note(0, 12 * (octave - 1) + (0, 2, 4, 5, 7, 9, 11)[degree], 0.22)]


TUNES: dict[str, list[Note]] = {
    "deal": _run((28, 31, 29, 33, 31), 0.065, 0.06, _paper),
    "place": [Note(0, 24, 0.05, _paper), Note(0, -5, 0.09, _sigh, 0.8)],
    "flip": [Note(0, 30, 0.05, _paper, 0.6), Note(0.05, 38, 0.08, _paper, 0.7)],
    "slap": [Note(0, 36, 0.09, _paper, 1.3), Note(0, -12, 0.16, _sigh)],
    "tap": [Note(0, 12, 0.05, _bubble, 0.5)],
    "score": _run((16, 21), 0.09, 0.3, _bell),
    "right": [*_run((19, 24), 0.08, 0.3, _wood), Note(0.08, 28, 0.35, _bell, 0.4)],
    "oops": [Note(0, 7, 0.18, _sigh, 0.55), Note(0.14, 4, 0.3, _sigh, 0.55)],
    "star": _run((24, 28, 31, 36), 0.055, 0.35, _bell),
    "sticker": [Note(0, 7, 0.12, _bubble), *_run((26, 31, 35, 38), 0.07, 0.35, _bell, 0.12)],
    "cheer": [*_run((12, 16, 19), 0.08, 0.2, _wood), *_run((19, 24), 0, 0.45, _bell, 0.24)],
    "big-cheer": [
        *_run((7, 12, 16, 19, 16, 19), 0.07, 0.18, _wood),
        *_run((12, 24, 28, 31, 36), 0.035, 0.4, _bell, 0.43),
    ],
    "win": [
        *_run((12, 16, 19), 0.13, 0.25, _wood),
        *_run((0, 7), 0.26, 0.3, _wood),
        *_run((16, 19, 24), 0.015, 0.55, _bell, 0.39),
    ],
    **{f"count-{number}": _counted(number) for number in range(1, 21)},
}


def synthesise(name: str) -> "array[int]":
    notes = TUNES[name]
    samples = [0.0] * (round(RATE * max(note.start + note.seconds for note in notes)) + 2)
    for start, pitch, seconds, instrument, loudness in notes:
        count, first = int(RATE * seconds), int(RATE * start)
        for at, level in enumerate(instrument(tau * _MIDDLE_C * 2 ** (pitch / 12) / RATE, count)):
            # It starts gently, so as not to click, and dies away.
            swell = at / 60 if at < 60 else 1
            samples[first + at] += level * loudness * swell * (1 - at / count) ** 3
    gain = min(9000, _LOUDEST / max(map(abs, samples)))
    return array("h", [round(gain * sample) for sample in samples])
