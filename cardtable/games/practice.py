"""Tells Next for you what a game asks, so that a step can be judged before it is played.

The questions are a sample from real games, which `benchmarks/question_samples.py` writes.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from cardtable.engine.about import Step
from cardtable.engine.cards import Cards
from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of
from cardtable.engine.state import State
from cardtable.engine.view import view_of
from cardtable.resources import resource_folder


class TypicalQuestion(NamedTuple):
    """Holds a question in the terms of the record."""

    operation: str
    operands: tuple[int, ...]
    choices: int = 0


class QuestionSample(NamedTuple):
    """Describes a usual game on one step, for a child who is always right."""

    minutes: float = 0
    # How many questions it asks, and how many of those are calculations.
    asked: float = 0
    calculations: float = 0
    questions: tuple[TypicalQuestion, ...] = ()


class Practice:
    """Says how a game can be fitted to a child. A game's own kind is in its `practice.py`."""

    # False where the cards alone decide, so that every computer player is as good as another.
    has_choices: ClassVar[bool] = True

    def __init__(self, game: AnyGame) -> None:
        self.game, self.options = game, game.options

    def targets(self) -> tuple[int, ...]:
        """The values of the option "target" that are worth suggesting."""
        return ()

    def cards_together(self, start: State[Any]) -> Iterable[Cards]:
        """The groups of cards that this deal will bring together, whatever is played.

        Every seat must count alike, so that choosing a deal by them favours nobody.
        """
        views = (view_of(self.game, start, (seat,)) for seat in self.game.seats)
        return [tuple(card for zone in view.zones for card in view.known(zone)) for view in views]


def practice_of(game: AnyGame) -> Practice:
    return part_of(type(game), "practice", Practice)(game)


def samples_path(game: str) -> Path:
    return resource_folder("assets") / "question_samples" / f"{game}.json"


@cache
def stored_samples(game: str) -> Mapping[str, Any]:
    """By step's key: its options, and a sample for each target, with the step's own first."""
    path = samples_path(game)
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


def targets_of(game: str, step: Step) -> tuple[int | None, ...]:
    """The step's own target comes first. It is None in a game that has none to choose."""
    samples = stored_samples(game).get(step.key, {}).get("samples", ())
    return tuple(each["target"] for each in samples) or (None,)


@cache
def sample_of(game: str, step_key: str, target: int | None) -> QuestionSample:
    """It is empty for a step that has not been sampled."""
    for each in stored_samples(game).get(step_key, {}).get("samples", ()):
        if each["target"] == target:
            words = (text.split() for text in filter(None, each["questions"].split(",")))
            questions = (
                TypicalQuestion(operation, tuple(map(int, operands)), int(choices))
                for operation, *operands, choices in words
            )
            return QuestionSample(
                each["minutes"], each["asked"], each["calculations"], (*questions,)
            )
    return QuestionSample()
