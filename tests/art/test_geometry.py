import math
from collections import Counter
from itertools import combinations

import pytest

from cardtable.art.geometry import (
    BAR_Y,
    BORDER,
    CARD_HEIGHT,
    COURT_BOX,
    DIGIT_BOX,
    INDEX_BOX,
    units,
)
from cardtable.engine.cards import OILER_DECK, Card, standard_deck

STANDARD_DECK = standard_deck(12)
BOTH_DECKS = STANDARD_DECK + OILER_DECK


def row_lengths(card):
    rows = Counter(round(unit.y, 6) for unit in units(card))
    return [rows[y] for y in sorted(rows)]


def test_a_card_has_as_many_units_as_its_value():
    for card in BOTH_DECKS:
        assert len(units(card)) == card.value, card


def test_units_never_touch():
    for card in BOTH_DECKS:
        for one, other in combinations(units(card), 2):
            apart = max(abs(one.x - other.x), abs(one.y - other.y))
            assert apart > one.radius + other.radius + 0.005, card


def test_units_stay_inside_the_border():
    for card in BOTH_DECKS:
        for x, y, radius in units(card):
            assert min(x, 1 - x, y, CARD_HEIGHT - y) - radius > BORDER, card


@pytest.mark.parametrize(
    ("deck", "box"),
    [(STANDARD_DECK, INDEX_BOX), (STANDARD_DECK, COURT_BOX), (OILER_DECK, DIGIT_BOX)],
)
def test_units_keep_clear_of_the_number(deck, box):
    for card in deck:
        for x, y, radius in units(card):
            assert x - radius > box.x + box.width or y - radius > box.y + box.height, card


def test_pips_are_one_size_across_the_standard_deck():
    assert len({unit.radius for card in STANDARD_DECK for unit in units(card)}) == 1


def test_an_oiler_cards_units_are_one_size_and_large():
    for card in OILER_DECK:
        if card.value:
            (radius,) = {unit.radius for unit in units(card)}
            assert radius > (0.12 if card.value <= 2 else 0.075), card


@pytest.mark.parametrize("value", range(3, 11))
def test_red_is_a_regular_polygon_counted_round_its_edge(value):
    corners = [unit[:2] for unit in units(Card(value, "r"))]
    reach = math.dist(corners[0], (0.5, CARD_HEIGHT / 2))
    for index, corner in enumerate(corners):
        assert math.dist(corner, (0.5, CARD_HEIGHT / 2)) == pytest.approx(reach)
        side = math.dist(corner, corners[index - 1])
        assert side == pytest.approx(2 * reach * math.sin(math.pi / value))


@pytest.mark.parametrize(
    ("columns", "rows"),
    [(1, 1), (1, 2), (1, 3), (2, 2), (1, 5), (2, 3), (1, 7), (2, 4), (3, 3), (2, 5)],
)
def test_yellow_is_a_full_factor_array(columns, rows):
    card = Card(columns * rows, "y")
    assert row_lengths(card) == [columns] * rows
    assert len({unit.x for unit in units(card)}) == columns


@pytest.mark.parametrize("value", range(1, 10))
def test_blue_counts_a_five_above_the_bar_then_ones_below(value):
    placed = units(Card(value, "b"))
    five = value - value % 5
    assert all(unit.y + unit.radius < BAR_Y for unit in placed[:five])
    assert all(unit.y - unit.radius > BAR_Y for unit in placed[five:])
    assert row_lengths(Card(value, "b")) == [5] * (value // 5) + [1] * (value % 5)


def test_the_ten_rod_is_counted_as_two_fives():
    placed = units(Card(10, "b"))
    assert [len({unit.x for unit in five}) for five in (placed[:5], placed[5:])] == [1, 1]


def test_purple_is_dice_playing_cards_and_triangular_numbers():
    assert {value: row_lengths(Card(value, "p")) for value in range(1, 11)} == {
        1: [1],
        2: [1, 1],
        3: [1, 2],
        4: [2, 2],
        5: [2, 1, 2],
        6: [1, 2, 3],
        7: [2, 1, 2, 2],
        8: [2, 1, 2, 1, 2],
        9: [2, 2, 1, 2, 2],
        10: [1, 2, 3, 4],
    }
