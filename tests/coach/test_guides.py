from collections import Counter

import pytest

from cardtable.coach.ladder import whats_new
from cardtable.coach.puzzles import level_pictures, make_puzzle, next_level
from cardtable.coach.tutorial import tutorial_for
from cardtable.engine.moves import cards_of
from cardtable.games import GAMES, new_game
from cardtable.play.setup import Setup
from tests.strategies import WITH_PUZZLES


@pytest.mark.parametrize("name", GAMES)
def test_every_tutorial_is_legal_to_its_end(name):
    tutorial = tutorial_for(GAMES[name])
    match = tutorial.start()
    while moves := tutorial.moves(match):
        match.play(moves[0])
    assert sum(move.seat == 0 for move in match.moves) == (len(tutorial.script) or 4)


@pytest.mark.parametrize("name", GAMES)
def test_every_later_step_has_something_new_to_say(name):
    for step in GAMES[name].ladder[1:]:
        game = Setup.first(GAMES[name]).at_step(step).game
        assert 1 <= len(whats_new(game, step)) <= 4, step.key


def test_a_new_step_is_introduced_with_the_target_that_was_picked():
    step = next(s for s in GAMES["addemup"].ladder if s.options.get("operations") == "divide")
    first, *_ = whats_new(new_game("addemup", 2, {**step.options, "target": 48}), step)
    assert str(first.text).endswith("make 48.") and first.picture.endswith("48")


@pytest.mark.parametrize(
    ("name", "level"), [(n, at) for n in WITH_PUZZLES for at in level_pictures(GAMES[n])]
)
def test_every_puzzle_can_be_solved_and_only_by_a_solution(name, level):
    for seed in range(6):
        puzzle = make_puzzle(
            GAMES[name], level, seed, [(1, 1), (10, 10), (4, 5)] if seed < 3 else []
        )
        match = puzzle.start()
        accepted = [move for move in match.legal_moves() if not puzzle.objection(match, move)]
        assert accepted
        assert set(accepted) == set(puzzle.moves(match))
        match.play(accepted[0])
        assert not puzzle.moves(match)


@pytest.mark.parametrize("name", ["addemup", "scopa"])
def test_puzzles_lean_toward_missed_facts(name):
    def meetings(missed):
        solutions = (make_puzzle(GAMES[name], 2, seed, missed).solutions[0] for seed in range(20))
        values = (Counter(card.value for card in cards_of(move)) for move in solutions)
        return sum(Counter((3, 6)) <= each for each in values)

    assert meetings([(3, 6)]) >= 8 > 4 * meetings([])


def test_puzzles_get_harder_with_success_and_stay_in_range():
    scopa, addemup = GAMES["scopa"], GAMES["addemup"]
    assert [next_level(scopa, 3, False), next_level(scopa, 3, True)] == [4, 2]
    assert [next_level(scopa, 6, False), next_level(scopa, 1, True)] == [6, 1]
    assert [next_level(addemup, 6, False), next_level(addemup, 12, False)] == [7, 12]


@pytest.mark.parametrize("name", GAMES)
def test_a_tutorial_has_no_rule_of_a_later_step(name):
    kind = GAMES[name]
    games = [new_game(name, step.players or None, step.options) for step in kind.ladder]
    lengths = {"turn_limit", "last_round"}
    for at, game in enumerate(games):
        tutorial = tutorial_for(kind, game)
        assert tutorial.script
        for key in game.options.keys() - lengths:
            met = [each.options[key] for each in games[: at + 1]]
            later = [each.options[key] for each in games[at + 1 :]]
            assert tutorial.game.options[key] in met or tutorial.game.options[key] not in later


@pytest.mark.parametrize("catching", [False, True])
@pytest.mark.parametrize("matching", [{}, {"match": "colour"}])
def test_dernier_s_tutorial_goes_on_after_any_card_that_fits_but_an_early_zero(matching, catching):
    game = new_game("dernier", 2, {**matching, "catching": catching})
    tutorial, ends, begun = tutorial_for(GAMES["dernier"], game), 0, [[]]
    while begun:
        match = tutorial.start()
        for move in (moves := begun.pop()):
            match.play(move)
        accepted = tutorial.moves(match)
        if accepted and str(accepted[0]).startswith("0 play"):
            refused = {str(e) for e in match.legal_moves(0) if tutorial.objection(match, e)}
            assert {each for each in refused if "play" in each} <= {"0 play 0b"}
        begun += [[*moves, each] for each in accepted]
        ends += not accepted
    assert ends >= 4 * 3 * 2
