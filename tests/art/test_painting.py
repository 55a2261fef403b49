from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPdfWriter

from cardtable.art import cards, props, theme
from cardtable.art.avatars import AVATARS, paint_avatar
from cardtable.art.geometry import BORDER, units
from cardtable.art.icons import ICONS, paint_icon
from cardtable.engine.cards import OILER_DECK, OILER_SUITS, Card, standard_deck

pytestmark = pytest.mark.usefixtures("qapp")

WIDTH, HEIGHT = 200, 280
PAINTERS = [
    (cards.paint_face, Card(7, "y")),
    (cards.paint_face, Card(10, "c")),
    (cards.paint_back,),
    (cards.paint_marker,),
    (cards.paint_suit, "h"),
    (paint_avatar, "fox"),
    (paint_icon, "home", theme.INK),
    (props.paint_counter,),
    (props.paint_die, -12),
    (props.paint_logo,),
    (props.paint_thirds, 2),
    (props.paint_array, 10, 10, theme.BLUE),
]


def render(paint, *args, size=(WIDTH, HEIGHT), margin=0, **options):
    width, height = (side + 2 * margin for side in size)
    image = QImage(width, height, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(margin, margin, *size), *args, **options)
    return Image.frombytes("RGBA", (width, height), bytes(image.constBits()))


def mask(channel, wanted):
    return channel.point(lambda level: 255 if wanted(level) else 0)


def marks(image):
    """Whatever is not bare paper, with no trace of its colour or darkness."""
    return mask(image.convert("L"), lambda level: level < 225)


def share_differing(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0] / 255


def count_blobs(shapes):
    count = 0
    while (index := shapes.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(shapes, divmod(index, shapes.width)[::-1], 0)
        count += 1
    return count


def unit_pixels(image, unit):
    x, y, radius = (round(length * WIDTH) for length in unit)
    return image.crop((x - radius, y - radius, x + radius, y + radius)).tobytes()


def test_zeros_are_empty_and_told_apart_in_greyscale():
    zeros = [marks(render(cards.paint_face, Card(0, suit))) for suit in OILER_SUITS]
    inset = round(2 * BORDER * WIDTH)
    for zero in zeros:
        assert zero.crop((inset, inset, WIDTH - inset, HEIGHT - inset)).getbbox() is None
    for one, other in combinations(zeros, 2):
        assert share_differing(one, other) > 0.03


def test_every_suit_has_its_own_silhouette():
    shapes = [render(cards.paint_suit, suit, size=(64, 64)).getchannel("A") for suit in "shdcbypr"]
    for one, other in combinations(shapes, 2):
        assert share_differing(one, other) > 0.05


def test_every_face_is_different_in_greyscale():
    deck = standard_deck(12) + OILER_DECK
    faces = {marks(render(cards.paint_face, card, size=(45, 63))).tobytes() for card in deck}
    assert len(faces) == len(deck)


def test_a_digit_or_a_minus_sign_leaves_the_units_alone():
    for card in standard_deck(12) + OILER_DECK:
        plain = render(cards.paint_face, card)
        marked = render(cards.paint_face, card, digits=True, negative=True)
        assert plain != marked, card
        for unit in units(card):
            assert unit_pixels(plain, unit) == unit_pixels(marked, unit), card


def test_every_icon_is_distinct_and_in_the_colour_asked_for():
    icons = {name: render(paint_icon, name, "#ff0000", size=(48, 48)) for name in ICONS}
    for name, icon in icons.items():
        assert icon.getextrema()[1:] == ((0, 0), (0, 0), (0, 255)), name
    assert len({icon.tobytes() for icon in icons.values()}) == len(ICONS) > 0


def test_every_avatar_is_a_different_face():
    faces = {name: render(paint_avatar, name, size=(48, 48)).convert("L") for name in AVATARS}
    assert {"fox", "pip", "bolt", "nova", "grown-up"} <= faces.keys()
    for one, other in combinations(faces, 2):
        assert share_differing(faces[one], faces[other]) > 0.04, (one, other)


@pytest.mark.parametrize(("rows", "columns"), [(0, 0), (0, 4), (7, 0), (1, 1), (3, 7), (10, 10)])
def test_an_array_is_a_frame_and_one_dot_for_each_of_the_product(rows, columns):
    alpha = render(props.paint_array, rows, columns, theme.BLUE).getchannel("A")
    assert count_blobs(mask(alpha, lambda level: level > 30)) == 1 + rows * columns


@pytest.mark.parametrize("thirds", range(4))
def test_the_thirds_not_won_stay_blank(thirds):
    blue = render(props.paint_thirds, thirds, size=(60, 60)).getchannel("B")
    assert count_blobs(mask(blue, lambda level: level > 200)) == 3 - thirds


def test_the_die_shows_its_sign():
    assert len({render(props.paint_die, value).tobytes() for value in (-4, 0, 4)}) == 3


@pytest.mark.parametrize("call", PAINTERS, ids=lambda call: call[0].__name__)
def test_a_painter_keeps_to_its_rectangle(call):
    left, top, right, bottom = render(*call, margin=10).getbbox()
    assert min(left, top) >= 10 and right <= WIDTH + 10 and bottom <= HEIGHT + 10


def test_painters_restore_their_state_and_stay_vector_in_a_pdf(tmp_path):
    def state(painter):
        return painter.transform(), painter.pen(), painter.brush(), painter.renderHints()

    path = tmp_path / "art.pdf"
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        before = state(painter)
        for paint, *args in PAINTERS:
            paint(painter, QRectF(0, 0, 2500, 3500), *args)
            assert state(painter) == before, paint.__name__
    assert b"/Subtype /Image" not in path.read_bytes()
