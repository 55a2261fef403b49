"""Shares the painting of a new sheet's pictures among the first frames of its glides.

The cards set off at once. All else stays as it was until its pictures are ready, a few frames
later, and then changes together.
"""

from collections.abc import Iterable, Iterator, Mapping
from time import perf_counter

from cardtable.art.box import Box
from cardtable.stage.looks import CardLook, Look, Wash
from cardtable.stage.picture_cache import PictureCache
from cardtable.stage.sheet import Piece
from cardtable.stage.sprites import Sprite

Wanted = tuple[Look, Box]

# After this long, a frame begins no other picture.
_SECONDS_A_FRAME = 0.0015


def _can_wait(piece: Piece) -> bool:
    """No card can: one that is to be hidden must be hidden now."""
    return piece.travels is None and not isinstance(piece.look, CardLook)


def wanted_by_still(pieces: Mapping[str, Piece], pictures: PictureCache) -> Iterator[Wanted]:
    for piece in filter(_can_wait, pieces.values()):
        if not isinstance(piece.look, Wash) and not pictures.has(piece.look, piece.box):
            yield piece.look, piece.box


def wanted_by_gliding(sprites: Iterable[Sprite], pictures: PictureCache) -> Iterator[Wanted]:
    """In their order of setting off."""
    gliding = [(each.glide.begins, each) for each in sprites if each.glide]
    for _, sprite in sorted(gliding, key=lambda pair: pair[0]):
        look = sprite.piece.look
        for size in (sprite.painted_at, sprite.piece.box):
            if isinstance(look, CardLook) and not pictures.has(look, size):
                yield look, size


def paint_some(wanted: Iterable[Wanted], pictures: PictureCache) -> None:
    until = perf_counter() + _SECONDS_A_FRAME
    for look, size in wanted:
        pictures.get(look, size)
        if perf_counter() > until:
            break


def with_still_as_shown(
    pieces: Mapping[str, Piece], shown: Mapping[str, Sprite]
) -> dict[str, Piece]:
    # Each piece that is about to go lies just above the last before it that stays.
    going: dict[str | None, dict[str, Piece]] = {}
    staying = None
    for id, sprite in shown.items():
        if _can_wait(sprite.piece) and id in pieces:
            staying = id
        elif _can_wait(sprite.piece):
            going.setdefault(staying, {})[id] = sprite.piece
    mixed = going.get(None, {})
    for id, piece in pieces.items():
        if not _can_wait(piece):
            mixed[id] = piece
        elif id in shown and _can_wait(shown[id].piece):
            mixed[id] = shown[id].piece
        if id in going:
            mixed |= going[id]
    return mixed
