"""Chooses the game, step and target of Next for you. It only suggests, and locks nothing.

- Step: one up when this one is mastered and the next is within reach, and one down when it is too
  hard. Any step for the child's age is chosen instead if it asks much more of a weak skill.
- Target: the step's own, unless another is clearly nearer the aim or asks more of what is needed.
- Opponent: stronger after three wins in four games, and weaker after three losses running. A new
  step never comes with a stronger one. War is all luck, so its opponent stays.
- Game: the nearest to the aim, with the weights below. One for much older children is left out
  until the child has finished it once.

Tutorials, and games left before ten answers, change no suggestion. What each step asks is known
from samples of real play, which `benchmarks/question_samples.py` writes. A game with no sample
climbs by games finished alone.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from cardtable.bots import STRENGTHS
from cardtable.coach.difficulty import fact_of
from cardtable.coach.estimate import Estimate
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD
from cardtable.coach.skills import Skill, skill_of
from cardtable.coach.thresholds import AIM
from cardtable.engine.about import Step
from cardtable.engine.averages import mean
from cardtable.engine.chance import Dice
from cardtable.games import GAMES, new_game
from cardtable.games.practice import TypicalQuestion, practice_of, sample_of, targets_of

# The shares of right answers that move a child on a ladder.
_MASTERED, _WITHIN_REACH, _TOO_HARD = 0.8, 0.7, 0.62
_GAMES_ON_A_STEP, _SO_EASY_THAT_ONE_WILL_DO = 2, 0.9

# A game's worth starts as its distance from the aim, and these are in the same unit.
_JUST_PLAYED = (0.14, 0.07, 0.04, 0.02)
_NEW, _TOO_YOUNG, _OTHER_TARGET = 0.03, 0.16, 0.02
# For a game that asks this many questions on what the child needs, or more.
_NEEDED, _NEEDED_QUESTIONS = 0.2, 6
# For this many calculations a minute, or more, once a child can add.
_BRISK, _BRISK_RATE = 0.15, 3.5
# A long game is a large part of a sitting, so each minute over these counts against it.
_LONG_MINUTES, _A_MINUTE_OVER = 8, 0.02
# Being too easy counts for more with each year that a child has outgrown a game.
_OUTGROWN_AFTER, _A_YEAR_OUTGROWN = 3, 0.5
_SCHOOL_AGE = 5
# A game that is passed over gains a little with each game played, up to a limit.
_WAITING, _LONGEST_WAIT = 0.008, 25

_FIRST_OPPONENT = "easy"
_RUN_OF_GAMES = 3
# The cards and the total of a typical puzzle at each level.
_PUZZLES = ((2, 8), (2, 12), (3, 11), (3, 15), (4, 15), (5, 19))
_PUZZLE_IN_REACH = 0.65


class LastPlayed(NamedTuple):
    game: str
    # A step's key; empty for rules that are on no step.
    step: str
    # The strongest computer player's strength; empty among people.
    opponent: str
    won: bool


class Suggestion(NamedTuple):
    game: str
    step: Step
    # The option "target", to lay over the step's options. None in a game that has none to choose.
    target: int | None
    opponent: str
    # Of a right answer there. None in a game that does not say what it asks.
    chance: float | None


class Adviser:
    """Advises one child. `finished` is oldest first, and `learning` holds the facts they missed."""

    def __init__(
        self, estimate: Estimate, finished: Sequence[LastPlayed], learning: Collection[Fact] = ()
    ) -> None:
        self._estimate, self._finished, self._learning = estimate, finished, set(learning)
        self._weak = estimate.skills_to_practise()[:2]
        self._chance_of = cache(estimate.chance)
        self._adds = self._chance_of(ADD, (3, 4)) >= _TOO_HARD or estimate.assumed_age > _SCHOOL_AGE

    def next_for_you(self, allowed: Iterable[str] = GAMES) -> Suggestion | None:
        """None only if no game is allowed."""
        return next(iter(self.ranked(allowed)), None)

    def ranked(self, allowed: Iterable[str] = GAMES) -> list[Suggestion]:
        """The games that suit the child, the best first; or, if none does, the nearest."""
        names = sorted(set(allowed) & set(GAMES), key=lambda n: (GAMES[n].about.from_age, n))
        suiting = [name for name in names if self._years_too_young(name) <= 1] or names[:1]
        best_first = sorted(map(self.suggest, suiting), key=self._worth, reverse=True)
        return sorted(best_first, key=lambda each: self._comes_last(each.game))

    def suggest(self, game: str) -> Suggestion:
        """How to play this game next: by its ladder, or on a step that the child needs more."""
        usual = self._by_ladder(game)
        if not self._weak or not self._adds:
            return usual
        steps = (s for s in GAMES[game].ladder if s.from_age <= self._estimate.assumed_age)
        needed = (s for s in steps if self._need(game, s, targets_of(game, s)[0]) >= 0.5)
        others = (self._fitted(game, step, self._opponent(game)) for step in needed)
        enough = self._need(game, usual.step, usual.target) + 0.3
        better = [
            each
            for each in others
            if (each.chance or 0) >= _TOO_HARD
            and self._need(game, each.step, each.target) >= enough
        ]
        return max((usual, *better), key=self._worth)

    def _by_ladder(self, game: str) -> Suggestion:
        """A new step and a stronger opponent never come together."""
        ladder, at = GAMES[game].ladder, self._place(game)
        opponent = self._opponent(game)
        if step := self.next_step(game):
            return self._fitted(game, step, opponent)
        here = self._fitted(game, ladder[at], self.stronger_opponent(game) or opponent)
        if at and here.chance is not None and here.chance < _TOO_HARD:
            below = self._fitted(game, ladder[at - 1], opponent)
            # A step with the same sums would be no relief, unless easier ones lie beneath it.
            easiest = max(self._fitted(game, each).chance or 0 for each in ladder[:at])
            if easiest > here.chance + 0.03:
                return below
        return here

    def next_step(self, game: str) -> Step | None:
        """The step above the one last finished, if the child is ready for it."""
        ladder, at, age = GAMES[game].ladder, self._place(game), self._estimate.age
        played = sum(each.step == ladder[at].key for each in self._games_of(game))
        if not played or at + 1 == len(ladder) or (age and age < ladder[at + 1].from_age):
            return None
        here, above = (self._fitted(game, step).chance for step in ladder[at : at + 2])
        if here is None or above is None:
            ready = played >= _GAMES_ON_A_STEP
        else:
            # The chance at a fitted target is near the aim, so mastery is judged at the easiest.
            best = max(self._chance(game, ladder[at], t) or 0 for t in targets_of(game, ladder[at]))
            needed = 1 if best >= _SO_EASY_THAT_ONE_WILL_DO else _GAMES_ON_A_STEP
            ready = played >= needed and best >= _MASTERED and above >= _WITHIN_REACH
        return ladder[at + 1] if ready else None

    def stronger_opponent(self, game: str) -> str | None:
        """The next strength, after three wins in the last four games against the present one."""
        strength, results = self._run(game)
        ready = sum(results[: _RUN_OF_GAMES + 1]) >= _RUN_OF_GAMES and results[0]
        if ready and strength != STRENGTHS[-1] and _has_choices(game):
            return STRENGTHS[STRENGTHS.index(strength) + 1]
        return None

    def puzzle_level(self) -> int:
        """From 1 to 6: the last before the sums of a whole puzzle are likely to go wrong."""
        for level, (cards, total) in enumerate(_PUZZLES[1:], start=1):
            chances = (
                prod(self._chance_of(*ask) for ask in _puzzle_sums(cards, total, Dice(seed)))
                for seed in range(8)
            )
            if mean(chances) < _PUZZLE_IN_REACH:
                return level
        return len(_PUZZLES)

    def _games_of(self, game: str) -> list[LastPlayed]:
        """The newest first."""
        return [each for each in reversed(self._finished) if each.game == game]

    def _place(self, game: str) -> int:
        keys = [step.key for step in GAMES[game].ladder]
        played = (each.step for each in self._games_of(game) if each.step in keys)
        return keys.index(next(played, GAMES[game].first_step(self._estimate.age).key))

    def _run(self, game: str) -> tuple[str, list[bool]]:
        """The strength last met, and the results since it was taken on, the newest first."""
        games = [each for each in self._games_of(game) if each.opponent in STRENGTHS]
        strength = games[0].opponent if games else _FIRST_OPPONENT
        count = next((n for n, each in enumerate(games) if each.opponent != strength), len(games))
        return strength, [each.won for each in games[:count]]

    def _opponent(self, game: str) -> str:
        """The strength last met, or the one below after three losses running."""
        strength, results = self._run(game)
        beaten = results[:_RUN_OF_GAMES] == [False] * _RUN_OF_GAMES
        if beaten and _has_choices(game):
            return STRENGTHS[max(0, STRENGTHS.index(strength) - 1)]
        return strength

    def _chance(self, game: str, step: Step, target: int | None) -> float | None:
        asks = sample_of(game, step.key, target).questions
        return mean(self._chance_of(*ask) for ask in asks) if asks else None

    def _fitted(self, game: str, step: Step, opponent: str = _FIRST_OPPONENT) -> Suggestion:
        """At the step's own target, unless another is clearly nearer the aim, or more needed."""
        targets = targets_of(game, step)

        def cost(each: Suggestion) -> float:
            needed = _NEEDED * self._need(game, step, each.target)
            return _distance(each.chance) + _OTHER_TARGET * (each.target != targets[0]) - needed

        fits = (Suggestion(game, step, t, opponent, self._chance(game, step, t)) for t in targets)
        return min(fits, key=cost)

    def _need(self, game: str, step: Step, target: int | None) -> float:
        """From 0 to 1: how much a game asks of the child's weak skills and missed facts."""
        sample = sample_of(game, step.key, target)
        if not (sample.questions and (self._weak or self._learning)):
            return 0
        needed = sum(map(self._need_of, sample.questions)) / len(sample.questions)
        return min(1, needed * sample.asked / _NEEDED_QUESTIONS)

    def _need_of(self, question: TypicalQuestion) -> float:
        fact, skill = _fact_and_skill(question.operation, question.operands)
        if fact in self._learning or skill in self._weak[:1]:
            return 1
        return 0.5 * (skill in self._weak)

    def _years_too_young(self, game: str) -> int:
        age = self._estimate.age
        return 0 if age is None or self._games_of(game) else GAMES[game].about.from_age - age

    def _comes_last(self, game: str) -> bool:
        """Whether it is babyish, or has no choices in it, which My deck already offers.

        A child who is too young for every other game is offered one with no choices all the same.
        """
        age, from_age = self._estimate.age, GAMES[game].about.from_age
        is_babyish = from_age < min((age or 0) - _OUTGROWN_AFTER, _SCHOOL_AGE)
        return is_babyish or (not _has_choices(game) and self._estimate.assumed_age > from_age)

    def _worth(self, suggestion: Suggestion) -> float:
        name, age = suggestion.game, self._estimate.age
        kind = GAMES[name]
        recent = zip(reversed(self._finished), _JUST_PLAYED, strict=False)
        outgrown = max(0, (age or 0) - kind.about.from_age - _OUTGROWN_AFTER)
        latest = [each.game for each in reversed(self._finished[-_LONGEST_WAIT:])]
        sample = sample_of(name, suggestion.step.key, suggestion.target)
        rate = sample.calculations / sample.minutes if sample.minutes else 0
        return (
            -_distance(suggestion.chance)
            - sum(cost for each, cost in recent if each.game == name)
            + _WAITING * [*latest, name].index(name)
            - _TOO_YOUNG * (self._years_too_young(name) > 0)
            - _A_YEAR_OUTGROWN * outgrown * max(0, (suggestion.chance or 0) - AIM)
            + _NEW * all(each.step != suggestion.step.key for each in self._games_of(name))
            + _NEEDED * self._need(name, suggestion.step, suggestion.target)
            + _BRISK * self._adds * min(1, rate / _BRISK_RATE)
            - _A_MINUTE_OVER * max(0, sample.minutes - _LONG_MINUTES)
        )


def _distance(chance: float | None) -> float:
    """Too hard is worse than too easy."""
    if chance is None:
        return 0.1
    return chance - AIM if chance > AIM else 1.3 * (AIM - chance)


@cache
def _has_choices(game: str) -> bool:
    return practice_of(new_game(game)).has_choices


@cache
def _fact_and_skill(operation: str, operands: tuple[int, ...]) -> tuple[Fact, Skill]:
    return fact_of(operation, operands), skill_of(operation, operands)


def _puzzle_sums(cards: int, total: int, dice: Dice) -> list[TypicalQuestion]:
    """The steps of adding up this many cards that make about the total."""
    so_far, *others = (max(1, total // cards - 1 + dice.below(4)) for _ in range(cards))
    sums = []
    for value in others:
        sums.append(TypicalQuestion(ADD, (so_far, value)))
        so_far += value
    return sums
