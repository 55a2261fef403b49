"""Plays every step of every ladder, and writes what it asks to assets/question_samples/.

    python -m benchmarks.question_samples [GAME...]

Next for you reads these samples. Run this after changing a ladder, or what a coach asks.
"""

import json
import sys
from typing import Any

from benchmarks.play_through import is_calculation, play_through
from cardtable.engine.about import Step
from cardtable.engine.chance import Dice
from cardtable.games import GAMES
from cardtable.games.practice import practice_of, samples_path
from cardtable.play.setup import Setup
from cardtable.play.starting import begin

GAMES_PLAYED, QUESTIONS_KEPT = 10, 48


def sample(setup: Setup, target: int | None, first_seed: int = 0) -> dict[str, Any]:
    if target is not None:
        setup = setup.with_options({"target": target})
    seeds = range(first_seed, first_seed + GAMES_PLAYED)
    sittings = [play_through(begin(setup, seed)) for seed in seeds]
    asked = [question for each in sittings for question in each.questions]
    kept = Dice(0, "sample").shuffled(asked)[:QUESTIONS_KEPT]
    written = (" ".join(map(str, (q.operation, *q.operands, q.choices))) for q in kept)
    return {
        "target": target,
        "minutes": round(sum(each.seconds for each in sittings) / 60 / GAMES_PLAYED, 1),
        "asked": len(asked) / GAMES_PLAYED,
        "calculations": sum(map(is_calculation, asked)) / GAMES_PLAYED,
        "questions": ",".join(sorted(written)),
    }


def targets(setup: Setup) -> list[int | None]:
    others = practice_of(setup.game).targets()
    return [*dict.fromkeys((setup.game.options["target"], *others))] if others else [None]


def step_samples(name: str, step: Step) -> dict[str, Any]:
    setup = Setup.first(GAMES[name]).at_step(step)
    return {"options": dict(step.options), "samples": [sample(setup, t) for t in targets(setup)]}


def main(*names: str) -> None:
    for name in names or GAMES:
        steps = {step.key: step_samples(name, step) for step in GAMES[name].ladder}
        samples_path(name).write_text(json.dumps(steps, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
