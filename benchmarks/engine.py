"""Measures the engine on one core, in CPU time, and prints a Markdown table.

    python3 dev.py benchmark engine

RLCard is no dependency of the project. To run its Uno side by side, put it in a throwaway folder:

    python -m pip install --target build/peer rlcard setuptools
    PYTHONPATH=build/peer python3 dev.py benchmark engine
"""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from random import Random
from statistics import median, quantiles
from time import process_time

from cardtable.bots import advise
from cardtable.bots.bot import bot_for
from cardtable.cli import tune_garbage_collection
from cardtable.engine.chance import Chance
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.engine.options import Options
from cardtable.games import new_game
from cardtable.games.addemup import search
from cardtable.lab.simulate import Trial, simulate

ROUNDS = 50
# A round must span many ticks of the CPU clock, which on Windows are 16 ms apart.
GAMES_A_ROUND = 400
ADDEMUP_GRIDS = 100
ADDEMUP_RULES: dict[str, Options] = {
    "+ −": {},
    "all four signs, for 24": {"operations": "divide", "top": 12, "target": 24},
    "all four signs, for 2": {"operations": "divide", "top": 12, "target": 2},
}
WAR_GAMES = 1000

TIMES_UNO = 1.5
ADDEMUP_MS = 50
WAR_SECONDS = 5

# Deals a game from a seed, plays it out at random, and returns the number of moves.
RandomGame = Callable[[int], int]


def dernier() -> RandomGame:
    """Two players and the usual powers, which is the nearest thing to RLCard's Uno."""
    game = new_game("dernier", 2, {"effects": {"10": "reverse", "9": "skip", "1": "draw3"}})
    choice = Random(0).choice

    def play(seed: int) -> int:
        state = game.start(Chance(seed)).state
        while legal := game.legal_moves(state):
            state = game.advance(state, choice(legal))
        return state.moves

    return play


def uno() -> RandomGame:
    """RLCard's bare game, which is much quicker than its environment for learning."""
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()
    choice = Random(0).choice

    def play(seed: int) -> int:
        moves = 0
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            moves += 1
        return moves

    # Seeding NumPy for each game would count against RLCard.
    game.np_random.seed(0)
    return play


def moves_a_second(play: RandomGame, seeds: range) -> float:
    start = process_time()
    return sum(map(play, seeds)) / (process_time() - start)


def judged(aim: str, met: bool) -> str:
    return f"{aim}: {'met' if met else 'missed'}"


def race() -> Iterator[tuple[str, str, str]]:
    """The two take short turns, so that a busy machine slows both alike."""
    players = [dernier(), uno()] if find_spec("rlcard") else [dernier()]
    turns = (range(at * GAMES_A_ROUND, (at + 1) * GAMES_A_ROUND) for at in range(ROUNDS))
    rounds = [[moves_a_second(play, seeds) for play in players] for seeds in turns]
    ours, *peer = map(median, zip(*rounds, strict=True))
    yield "random Dernier, moves a second", f"{ours:,.0f}", ""
    if not peer:
        yield "RLCard's Uno, moves a second", "not installed", ""
        return
    yield "RLCard's Uno, moves a second", f"{peer[0]:,.0f}", ""
    low, ratio, high = quantiles(first / second for first, second in rounds)
    yield (
        f"Dernier / Uno, median of {ROUNDS} rounds (quartiles)",
        f"{ratio:.2f} ({low:.2f} to {high:.2f})",
        judged(f"at least {TIMES_UNO}", ratio >= TIMES_UNO),
    )


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return process_time() - start


def addemup() -> Iterator[tuple[str, str, str]]:
    def hint(match: Match, begun: Move | None = None) -> None:
        view = match.view(0)
        advice = advise(view, 0, match.legal_moves(0))
        if begun:
            bot_for(match.game).advise_on(view, begun, advice)

    for signs, options in ADDEMUP_RULES.items():
        hints, checks = [], []
        for seed in range(ADDEMUP_GRIDS):
            game = new_game("addemup", 2, {"grid": "3x4", "red_negative": seed % 2 == 1, **options})
            match = Match(game, seed)
            # Each is timed as the first hint after a start, with none to two cards in the line.
            for cached in (search._pattern, search._easiest, search._partners, search._results):
                cached.cache_clear()
            laid = "+".join(str(match.state.zones[cell][0]) for cell in game.zones[: seed % 3])
            hints.append(seconds(hint, match, game.parse(f"0 take {laid}") if laid else None))
            longest = max(map(str, match.legal_moves()), key=len)
            checks.append(seconds(match.play, game.parse(longest)))
        for what, times in (("hinting", hints), ("checking a set on", checks)):
            figure = f"{1000 * median(times):.1f} / {1000 * max(times):.1f}"
            aim = judged(f"under {ADDEMUP_MS}", 1000 * max(times) < ADDEMUP_MS)
            yield f"{what} a 3x4 Addemup grid with {signs}, median / most ms", figure, aim


def war() -> Iterator[tuple[str, str, str]]:
    trial = Trial(new_game("war", 2), ("random", "random"), seed=0)
    taken = seconds(list, simulate(trial, WAR_GAMES))
    aim = judged(f"under {WAR_SECONDS}", taken < WAR_SECONDS)
    yield f"{WAR_GAMES:,} two-player games of War, s", f"{taken:.2f}", aim


def main() -> None:
    tune_garbage_collection()
    print("| what | measured | aim |")
    print("|---|---:|---|")
    for measure in (race, addemup, war):
        for row in measure():
            print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
