"""Random rules and random play, shared by the tests."""

from contextlib import suppress

from hypothesis import strategies as st

from cardtable.coach.puzzles import has_puzzles
from cardtable.engine.chance import Dice
from cardtable.engine.options import Choice, Flag, Number, Text
from cardtable.games import GAMES
from cardtable.games.briscola.points import CardPoints
from cardtable.games.dernier.powers import POWERS, Powers
from cardtable.games.six_up.board import FEWEST_CELLS, Grid, Holes, grid_cells
from cardtable.games.war.rounds import RoundsOption
from cardtable.words import Problem


def _values(option, chosen):
    match option:
        case Flag():
            return st.booleans()
        case Number(key="turn_limit"):
            return st.integers(5, 120)
        case Number():
            return st.sampled_from(list(option.values(chosen)))
        case Choice():
            return st.sampled_from(list(option.choices))
        case Text():
            return st.sampled_from(["", "{Equal}!", "<b>War</b>"])
        case Grid():
            return st.builds("{}x{}".format, st.integers(2, 5), st.integers(2, 8))
        case Holes():
            cells = [str(cell) for cell in grid_cells(chosen["grid"])]
            return st.lists(st.sampled_from(cells), max_size=len(cells) - FEWEST_CELLS)
        case CardPoints():
            return st.dictionaries(st.integers(0, 10).map(str), st.integers(0, 20))
        case Powers():
            values = st.integers(1, 10).map(str)
            return st.dictionaries(values, st.sampled_from(list(POWERS)))
        case RoundsOption():
            return st.sampled_from(["", "", "", "", "", "<#<#", "+-|x/|+x"])
    raise NotImplementedError(option)


@st.composite
def rule_sets(draw, name):
    kind = GAMES[name]
    players = draw(st.sampled_from(kind.player_counts))
    chosen = {}
    for option in sorted(kind.declared, key=lambda each: each.dependent):
        if option.suits(players):
            chosen[option.key] = draw(_values(option, chosen))
    # Options that do not go together are settled as in set-up, with any of them chosen last.
    with suppress(Problem):
        return kind(players, chosen)
    game = kind(players, {})
    for key in draw(st.permutations(list(chosen))):
        game = kind(players, game.changed_options({key: chosen[key]}))
    return game


def random_play(match, most=20_000):
    """Plays random moves, and yields the beats of each."""
    dice = Dice(match.state.chance.seed, "test")
    while not match.state.over and len(match.moves) < most:
        yield match.play(dice.choice(match.legal_moves()))


WITH_PUZZLES = [name for name, kind in GAMES.items() if has_puzzles(kind)]
