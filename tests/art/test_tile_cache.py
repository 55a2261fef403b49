"""A tile from the disk is the one that would have been painted."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardtable.art import tile_cache
from cardtable.art.scenes import Scene
from cardtable.art.tile_cache import TILE_CACHE
from cardtable.ui.tiles import starring


@pytest.fixture
def tile_at_a_start(qapp, tmp_path, monkeypatch):
    """Gives a tile's picture, and whether it had to be painted."""
    painted, paint = [], Scene._paint_tile.__func__
    monkeypatch.setattr(tile_cache, "_LEFT_FREE", 0)
    counting = classmethod(lambda *arguments: painted.append(paint(*arguments)))
    monkeypatch.setattr(Scene, "_paint_tile", counting)

    def start(animal="fox", width=150):
        painted.clear()
        picture = QImage(width, 100, tile_cache.FORMAT)
        picture.fill(0)
        TILE_CACHE.open(tmp_path / "cache")
        with QPainter(picture) as painter:
            starring("war", animal).paint_tile(painter, QRectF(picture.rect()))
        TILE_CACHE.close().result()
        return picture, bool(painted)

    return start


def test_a_cached_tile_is_the_one_that_was_painted(tile_at_a_start):
    first, was_painted = tile_at_a_start()
    assert was_painted and tile_at_a_start() == (first, False)
    assert tile_at_a_start("panda")[0] != first
    assert tile_at_a_start(width=151)[1]


@pytest.mark.parametrize("harm", [lambda data: data[:-9], lambda data: data[:4] + bytes(60_000)])
def test_a_damaged_tile_is_painted_again(tile_at_a_start, tmp_path, harm):
    first, _ = tile_at_a_start()
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(harm(file.read_bytes()))
    assert tile_at_a_start() == (first, True)
    assert tile_at_a_start() == (first, False)


def test_tiles_take_bounded_room_and_need_none(tile_at_a_start, tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("in the way")
    assert tile_at_a_start()[1] and tile_at_a_start()[1]
    (tmp_path / "cache").unlink()
    monkeypatch.setattr(tile_cache, "MOST_BYTES", 130_000)
    for width in range(150, 154):
        tile_at_a_start(width=width)
    assert len(list((tmp_path / "cache").iterdir())) == 2
