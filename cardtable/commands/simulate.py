"""Runs `cardtable simulate`, which plays many games between computer players."""

import json
from argparse import Namespace
from time import perf_counter

from cardtable.bots import STRENGTHS
from cardtable.commands.game_arguments import chosen_game
from cardtable.lab.measures import measures_of
from cardtable.lab.sample import Sample
from cardtable.lab.simulate import Trial, simulate
from cardtable.words import Who, decimal, msg, nmsg, percent


def run(given: Namespace) -> int:
    game, seats = chosen_game(given, STRENGTHS)
    trial = Trial(game, tuple(seats or ["random"] * game.players), given.seed or 0)
    start = perf_counter()
    sample = Sample(trial)
    for played in simulate(trial, given.games, given.jobs):
        sample.add(played)
    seconds = perf_counter() - start
    means = {measure: sample.spread(measure).mean for measure in measures_of(game)}
    if given.json:
        lengths = dict(sorted(sample.counts["moves"].items()))
        summary = {
            "game": game.name,
            "games": sample.games,
            "moves": round(sum(moves * games for moves, games in lengths.items())),
            "seconds": seconds,
            "wins": sample.win_shares,
            "measures": {measure.key: mean for measure, mean in means.items()},
            "lengths": lengths,
        }
        print(json.dumps(summary))
        return 0
    heading = nmsg("{n} game in {seconds} s", "{n} games in {seconds} s", n=sample.games)
    print(heading.fill(seconds=decimal(seconds)))
    for seat, share in enumerate(sample.win_shares):
        print(msg("{who} wins {share} of the games.", who=Who(seat), share=percent(share)))
    for measure, mean in means.items():
        print(f"{measure.name}: {measure.written(mean)}")
    return 0
