"""Measures how often `easy` beats `strong` with the handicap that Make it even offers.

    python3 dev.py benchmark fairness
    python -m benchmarks.fairness scopa --step primiera --games 200

`easy` stands for a child of six, and `strong` for a grown-up. They take turns to start, and every
game has a deal of its own. Addemup's game is the first game and its return game, added up. A draw
counts half. Only Product's head start was chosen on the seeds that measure it here.
"""

import argparse
from collections.abc import Sequence
from statistics import fmean, median

from attrs import evolve

from benchmarks.bots import interval, play
from cardtable.engine.game import AnyGame
from cardtable.games import GAMES, new_game
from cardtable.play.fairness import GROWN_UP_AGE, offered_handicaps
from cardtable.play.setup import Setup, usual_players

AIM = (0.4, 0.6)
# The step that is measured, and how many games of it.
USUAL = {
    "addemup": ("2x4", 200),
    "six-up": ("2x3", 56),
    "scopa": ("sums", 56),
    "product": ("tables-2-5-10", 140),
    "briscola": ("plain", 44),
}
# The seeds before these helped to choose the head start.
FIRST_SEED = {"scopa": 1000}


def evened(game: AnyGame, child: int) -> AnyGame:
    ages = {child: 6, 1 - child: GROWN_UP_AGE}
    return game.with_handicaps(offered_handicaps(Setup(game, usual_players(game)), ages))


def childs_lead(game: AnyGame, seed: int) -> int:
    """By how much `easy` ends ahead, with its head start."""
    child = seed % 2
    first: Sequence[int | None] = (None, None)
    for leg in range(1 + game.has_return_game):
        levels = ["easy" if seat == child else "strong" for seat in game.seats]
        own = zip(evened(game, child).handicaps, first, strict=True)
        even = game.with_handicaps([evolve(each, first_game=score) for each, score in own])
        scores = even.with_added(even.scores(play(even, levels, 2 * seed + leg, 1, []).state))
        lead = scores[child] - scores[1 - child]
        child, first = 1 - child, scores[::-1]
    return lead


def share(lead: int) -> float:
    return 1.0 if lead > 0 else 0.0 if lead else 0.5


def row(name: str, key: str, games: int) -> str:
    step = next(each for each in GAMES[name].ladder if each.key == key)
    game = new_game(name, 2, step.options)
    first = FIRST_SEED.get(name, 0)
    head_start = evened(game, 0).handicaps[0].head_start
    leads = [childs_lead(game, seed) for seed in range(first, first + games)]
    won, (low, high) = fmean(map(share, leads)), interval([*map(share, leads)], games)
    without = fmean(share(lead - head_start * (1 + game.has_return_game)) for lead in leads)
    verdict = "met" if AIM[0] <= won <= AIM[1] else "missed"
    cells = (
        *(name, key, head_start, games, f"{without:.0%}", f"{won:.0%}"),
        *(f"{low:.0%} to {high:.0%}", f"{median(leads):+g}", f"40 to 60%: {verdict}"),
    )
    return "| " + " | ".join(map(str, cells)) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(USUAL)}")
    parser.add_argument("--step", help="another step of the ladder, for two players")
    parser.add_argument("--games", type=int, help="at least 2")
    given = parser.parse_args()
    names = given.names or list(USUAL)
    for name in names:
        ladder = GAMES[name].ladder if name in USUAL else ()
        if not ladder or given.step not in (None, *(s.key for s in ladder if not s.players)):
            parser.error(f"no benchmark for: {name} {given.step or ''}")
    if given.games is not None and given.games < 2:
        parser.error("an interval needs at least 2 games")
    print("| game | step | head start | games | won without it | won | 95% interval ", end="")
    print("| median lead | aim |\n|---|---|---:|---:|---:|---:|---|---:|---|")
    for name in names:
        key, games = USUAL[name]
        print(row(name, given.step or key, given.games or games), flush=True)


if __name__ == "__main__":
    main()
