"""Addemup's calculations, checked against Python's own reading of what is written."""

import re
from fractions import Fraction
from functools import reduce
from itertools import combinations, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable import words
from cardtable.coach.coach import coach_for
from cardtable.coach.operations import ADD, Operation
from cardtable.coach.puzzles import level_pictures, make_puzzle
from cardtable.coach.tutorial import tutorial_for
from cardtable.engine.cards import Card, parse_cards
from cardtable.engine.match import Match
from cardtable.engine.moves import Move, cards_of
from cardtable.games import GAMES, new_game
from cardtable.games.addemup.calculation import CalculationStep, calculation_of
from cardtable.games.addemup.printing import AddemupPrinting
from cardtable.games.addemup.rules import OPERATIONS_ALLOWED
from cardtable.games.addemup.sum_line import CLOSE, OPEN, Sign, SumLine
from cardtable.ui.access.voice import in_words
from cardtable.words import Problem
from tests.play import tables as hosted

ADDEMUP = GAMES["addemup"]


def exactly(written):
    """The value of a calculation as anybody would read it."""
    plain = str(written).translate(str.maketrans("−×·÷:", "-**//"))
    return eval(re.sub(r"\d+", r"F(\g<0>)", plain), {"F": Fraction})


def is_true(equation):
    left, right = str(equation).split("=")
    return exactly(left) == exactly(right)


def everything_made_of(values, operations):
    if len(values) == 1:
        return set(values)
    return {
        operation.result(a, b)
        for cut in range(1, len(values))
        for a in everything_made_of(values[:cut], operations)
        for b in everything_made_of(values[cut:], operations)
        for operation in operations
        if operation.has_result(a, b)
    }


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 10**6), st.sampled_from(list(OPERATIONS_ALLOWED)), st.booleans(), st.data())
def test_the_sets_found_are_those_that_trying_everything_finds(seed, signs, red, data):
    high = 100 if signs in ("multiply", "divide") else 20
    target = data.draw(st.integers(-high if red else 1, high) | st.integers(0 if red else 1, 12))
    options = {"operations": signs, "red_negative": red, "target": target, "grid": "2x3", "top": 12}
    game = new_game("addemup", 2, options)
    match = Match(game, seed)

    def makes_target(cards):
        values = tuple(map(game.worth, cards))
        if game.multiplies:
            return any(
                target in everything_made_of(each, game.operations)
                for each in set(permutations(values))
            )
        every = product((1, -1)[: len(game.operations)], repeat=len(values))
        return any(
            1 in s and sum(a * b for a, b in zip(s, values, strict=True)) == target for s in every
        )

    grid, sizes = game.grid(match.state), range(2, game.max_set + 1)
    expected = [
        set(cards) for size in sizes for cards in combinations(grid, size) if makes_target(cards)
    ]
    takes = match.legal_moves()[:-1]
    assert sorted(sorted(cards_of(move)) for move in takes) == sorted(map(sorted, expected))
    for move in takes:
        assert exactly(calculation_of(move).in_numbers(game.worth)) == target
        assert game.parse(str(move)) == move and not game.objection(match.state, move)
        assert coach_for(game).can_build(match.view(0), move)


def every_line(line, cards):
    """All that the table can build by laying the cards in this order, finished or not."""
    if line.impossible_step:
        return
    yield line
    for operation in Operation if line.wants_sign else [ADD]:
        if cards:
            yield from every_line(line.place(operation, cards[0]), cards[1:])
        if len(cards) > 1 and line.wants_sign:
            yield from every_line(line.place(operation, OPEN), cards)
    if line.group_open and not isinstance(line.current, Card | None):
        yield from every_line(line.place(ADD, CLOSE), cards)


def as_shown(line):
    """Yields each result in the line, with the part of the line that it stands for."""
    text, starts = "", {}
    for item in line.items():
        if isinstance(item, CalculationStep):
            part = text[starts[item.cards[0]] :]
            yield "(" * (part.count(")") - part.count("(")) + part, item.result
        elif isinstance(item, Card):
            starts[item] = len(text)
            text += f"({line.worth(item)})"
        else:
            text += item.operation.symbol if isinstance(item, Sign) else item


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("cards", ["12s 6c 3s 1c", "8h 4s 2d 2c", "2s 9c 3s 3c"])
def test_nothing_that_the_table_can_build_is_written_falsely(cards, language, request):
    words.set_language(language)
    request.addfinalizer(lambda: words.set_language("en"))
    game = new_game("addemup", 2, {"operations": "divide", "top": 12, "red_negative": True})
    coach, view = coach_for(game), Match(game, decks=[cards]).view(0)
    lines = list(every_line(SumLine(game.worth), parse_cards(cards)))[1:]
    assert len(lines) > 200
    for line in lines:
        move = Move(0, "take", (line.as_laid(),))
        assert SumLine.of(game.worth, calculation_of(coach.read_building(str(move)))) == line
        assert (
            reduce(lambda so_far, each: so_far.place(*each), line.placements(), SumLine(game.worth))
            == line
        )
        changed = [line.without(card) for card in line.cards]
        for each in (line, *changed):
            assert all(exactly(part) == result for part, result in as_shown(each))
        if line.steps and not line.group_open:
            written = str(line.as_laid().in_numbers(game.worth))
            assert exactly(written) == line.steps[-1].result
            assert set(written).isdisjoint("×÷" if language == "de" else "·:")
            told = [str(each.words) for each in coach.aloud(view, move) if "=" in str(each.words)]
            assert len(told) == len(line.steps) and all(map(is_true, told))


def test_the_voice_says_the_brackets_that_make_an_equation_true():
    assert in_words("(9 + 3) × 2 = 24") == "open bracket 9 plus 3, close bracket, times 2 is 24"
    assert in_words("12 ÷ (8 − (2 × (−3)))").count("open bracket") == 2
    assert in_words("10 − (−4) (marked)") == "10 minus minus 4 marked"


@pytest.mark.parametrize("signs", OPERATIONS_ALLOWED)
@pytest.mark.parametrize(
    "more", [{}, {"top": 5}, {"top": 12, "red_negative": True}, {"flip_target": True}]
)
def test_the_rules_show_only_true_examples_with_the_game_s_own_signs_and_cards(signs, more):
    for target in (1, 7, 20, *[24, 97] * (signs in ("multiply", "divide"))):
        game = new_game("addemup", 2, {"operations": signs, "target": target, **more})
        pictures = [rule.picture for rule in game.rules()]
        sums = [each for each in pictures if "→" in each and not re.search("icon|back", each)]
        assert sums or target != 7 or game.flip_target
        for picture in sums:
            assert is_true(re.sub("[shdc]", "", picture).replace("→", "="))
            assert set(picture) & set("+−×÷") <= {each.symbol for each in game.operations}
            assert set(parse_cards(" ".join(re.findall(r"\d+[shdc]", picture)))) <= set(game.deck)


@pytest.mark.parametrize(
    ("options", "move", "reason"),
    [
        ({"operations": "add"}, "9s+4h-1d", r"use only \+\."),
        ({}, "6h*2c", r"use only \+ or −"),
        ({"operations": "divide"}, "9s/2c", "9 does not divide exactly by 2: 1 is left over"),
        ({"operations": "divide"}, "6h/(4h-4s)", "divided by 0"),
        ({"operations": "multiply"}, "6h+9s-2c-1d*4h", "4 cards at most"),
        ({"operations": "multiply"}, "6h**2c", "A sign must stand"),
        ({"operations": "multiply"}, "(" * 3000 + "6h*9s" + ")" * 3000, "That makes 54"),
        ({"target": 21}, "", "1 to 20"),
        ({"target": 101, "operations": "divide"}, "", "1 to 100"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(options, move, reason):
    with pytest.raises(Problem, match=reason):
        game = new_game("addemup", 2, options)
        Match(game, decks=["6h 9s 2c 1d 10s 4h 3c 4s"]).play(game.parse(f"0 take {move}"))


def test_a_schoolbook_s_signs_are_read():
    game = new_game("addemup", 2, {"operations": "divide"})
    assert str(game.parse("0 take 9s ÷ 3c × 4h − 2c · 1d : 1s")) == "0 take 9s/3c*4h-2c*1d/1s"


def test_a_hint_says_why_a_true_sum_is_no_set_for_this_player():
    options = {"target": 12, "handicaps": [{"sign": "-"}, {}]}
    table = hosted.join(
        hosted.host_for("addemup", "7c 3h 6d 9d 7h 5d 4c 3s", options=options, help="shown")
    )
    table.ask_for_help()
    table.build(0, coach_for(table.game).read_building("0 take 7c+5d"))
    assert str(table.hint.words) == "Your sets must use −."


def test_a_hint_follows_the_cards_in_the_line():
    host = hosted.host_for(
        "addemup",
        "9s 3c 2d 6h 4s 7c 7d 7s",
        options={"operations": "multiply", "target": 24},
        help="shown",
    )
    table = hosted.join(host)

    def hint_after(laid):
        table.build(0, coach_for(table.game).read_building(f"0 take {laid}"))
        return str(table.hint.words)

    table.ask_for_help()
    assert str(table.hint.words) == "You can make the target with 2 cards."
    assert hint_after("9s+3c") == "Good start! You need 1 more card."
    assert hint_after("(9s+3c)*2d") == "You have all the cards that you need."
    assert hint_after("9s*7c*7d").startswith("Try a new start.")
    table.ask_for_help()
    table.ask_for_help()
    assert hint_after("9s+3c") == "(9 + 3) × 2 makes 24."
    assert table.hint.cards == parse_cards("2d")


@pytest.mark.parametrize("step", ADDEMUP.ladder, ids=lambda step: step.key)
def test_each_step_s_tutorial_has_that_step_s_signs(step):
    game = ADDEMUP(2, step.options)
    tutorial = tutorial_for(ADDEMUP, game)
    takes = (calculation_of(move) for _, move in tutorial.lines if move.verb == "take")
    assert tutorial.script and tutorial.game.operations == game.operations
    assert game.operations[-1] in {each for take in takes for each in take.operations}


def test_released_steps_keep_their_keys_and_rules():
    assert [step.key for step in ADDEMUP.ladder if "operations" not in step.options] == [
        "2x4",
        "3x3",
        "3x4",
        "flip",
        "red",
    ]
    assert [ADDEMUP.first_step(age).key for age in (6, 7, None)] == ["add", "2x4", "2x4"]


@pytest.mark.parametrize("level", level_pictures(ADDEMUP))
def test_a_puzzle_s_printed_answer_is_true_and_the_hardest_need_a_division(level):
    for seed in range(3):
        puzzle = make_puzzle(ADDEMUP, level, seed)
        match = puzzle.start()
        assert is_true(AddemupPrinting(puzzle.game).puzzle_answer(match, puzzle.solutions[0]))
        for move in puzzle.solutions if level in (9, 12) else ():
            for values in permutations(card.value for card in cards_of(move)):
                without = everything_made_of(values, OPERATIONS_ALLOWED["multiply"])
                assert match.state.facts.target not in without
