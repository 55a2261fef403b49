"""Measures how often a hint loses for certain in a small ending, and how long a hint takes.

A separate minimax judges each hint, over every deal that fits the seat's view. A hint loses for
certain if another move is better in every deal, or is never worse and wins in a deal where the
hinted move does not.
"""

import argparse
from time import process_time

from cardtable.bots import advise
from tests.bots.exact import ENDINGS, better_moves, small_endings

AIM_MS = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    for ending in ENDINGS:
        judged, slowest, wrong = 0, 0.0, []
        for seed in range(games):
            for match, seat, deals in small_endings(ending, seed):
                view, legal, start = match.view(seat), match.legal_moves(seat), process_time()
                move = advise(view, seat, legal).move
                slowest = max(slowest, 1000 * (process_time() - start))
                judged += 1
                if better_moves(match, move, deals):
                    wrong.append(seed)
        print(
            f"{ending}: {len(wrong)} of {judged} lose for certain, seeds {wrong}"
            f" (aim none: {'missed' if wrong else 'met'});"
            f" slowest {slowest:.0f} ms (aim {AIM_MS}: {'met' if slowest < AIM_MS else 'missed'})",
            flush=True,
        )


if __name__ == "__main__":
    main()
