"""Next for you: what to suggest to a child. It only suggests, and locks nothing."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from cardtable.bots import STRENGTHS
from cardtable.coach.estimate import Estimate
from cardtable.coach.skills import skill_of
from cardtable.engine.about import Step
from cardtable.engine.averages import mean
from cardtable.engine.chance import Dice
from cardtable.games import GAMES, new_game
from cardtable.games.practice import Practice, TypicalQuestion, practice_of

# The share of right answers that is aimed at, and the shares that move a child on a ladder.
_AIM, _MASTERED, _WITHIN_REACH, _TOO_HARD = 0.8, 0.8, 0.7, 0.62
_GAMES_ON_A_STEP, _SO_EASY_THAT_ONE_WILL_DO = 2, 0.9

# A game's worth starts as its distance from the aim, and these are in the same unit.
_JUST_PLAYED = (0.14, 0.07, 0.04, 0.02)
_NEW, _WEAK_SKILL, _TOO_YOUNG, _OTHER_TARGET = 0.03, 0.04, 0.16, 0.02
# Being too easy counts for more with each year that a child has outgrown a game.
_OUTGROWN_AFTER, _A_YEAR_OUTGROWN = 3, 0.5
_SCHOOL_AGE = 5
# A game that is passed over gains a little with each game played, up to a limit.
_WAITING, _LONGEST_WAIT = 0.006, 15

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
    """Advice for one child. `finished` is oldest first, and the age is the estimate's."""

    def __init__(self, estimate: Estimate, finished: Sequence[LastPlayed]) -> None:
        self._estimate, self._finished = estimate, finished
        self._weak = set(estimate.weak_skills())
        self._chance_of = cache(estimate.chance)

    def next_for_you(self, allowed: Iterable[str] = GAMES) -> Suggestion | None:
        """None only if no game is allowed."""
        return next(iter(self.ranked(allowed)), None)

    def ranked(self, allowed: Iterable[str] = GAMES) -> list[Suggestion]:
        """The games that suit the child, the best first; or, if none does, the nearest."""
        names = sorted(set(allowed) & set(GAMES), key=lambda n: (GAMES[n].about.from_age, n))
        suiting = [name for name in names if self._years_too_young(name) <= 1] or names[:1]
        best_first = sorted(map(self.suggest, suiting), key=self._worth, reverse=True)
        return sorted(best_first, key=lambda each: self._is_babyish(each.game))

    def suggest(self, game: str) -> Suggestion:
        """How to play this game next. A new step and a stronger opponent never come together."""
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
            best = max(self._chance(game, ladder[at], t) or 0 for t in _targets(game, at))
            needed = 1 if best >= _SO_EASY_THAT_ONE_WILL_DO else _GAMES_ON_A_STEP
            ready = played >= needed and best >= _MASTERED and above >= _WITHIN_REACH
        return ladder[at + 1] if ready else None

    def stronger_opponent(self, game: str) -> str | None:
        """The next strength, after three wins in the last four games against the present one."""
        strength, results = self._run(game)
        ready = sum(results[: _RUN_OF_GAMES + 1]) >= _RUN_OF_GAMES and results[0]
        if ready and strength != STRENGTHS[-1] and _practice(game, 0, None).opponent_matters:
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
        if beaten and _practice(game, 0, None).opponent_matters:
            return STRENGTHS[max(0, STRENGTHS.index(strength) - 1)]
        return strength

    def _chance(self, game: str, step: Step, target: int | None) -> float | None:
        asks = _typical(game, GAMES[game].ladder.index(step), target)
        return mean(self._chance_of(*ask) for ask in asks) if asks else None

    def _fitted(self, game: str, step: Step, opponent: str = _FIRST_OPPONENT) -> Suggestion:
        """At the step's own target, unless another is clearly nearer the aim."""
        targets = _targets(game, GAMES[game].ladder.index(step))
        return min(
            (Suggestion(game, step, t, opponent, self._chance(game, step, t)) for t in targets),
            key=lambda each: _distance(each.chance) + _OTHER_TARGET * (each.target != targets[0]),
        )

    def _years_too_young(self, game: str) -> int:
        age = self._estimate.age
        return 0 if age is None or self._games_of(game) else GAMES[game].about.from_age - age

    def _is_babyish(self, game: str) -> bool:
        """However hard the sums are found: the other games have easy steps too."""
        from_age = GAMES[game].about.from_age
        return from_age < min((self._estimate.age or 0) - _OUTGROWN_AFTER, _SCHOOL_AGE)

    def _worth(self, suggestion: Suggestion) -> float:
        name, age = suggestion.game, self._estimate.age
        kind = GAMES[name]
        recent = zip(reversed(self._finished), _JUST_PLAYED, strict=False)
        outgrown = max(0, (age or 0) - kind.about.from_age - _OUTGROWN_AFTER)
        latest = [each.game for each in reversed(self._finished[-_LONGEST_WAIT:])]
        asks = _typical(name, kind.ladder.index(suggestion.step), suggestion.target)
        weak = sum(skill_of(ask.operation, ask.operands) in self._weak for ask in asks)
        return (
            -_distance(suggestion.chance)
            - sum(cost for each, cost in recent if each.game == name)
            + _WAITING * [*latest, name].index(name)
            - _TOO_YOUNG * (self._years_too_young(name) > 0)
            - _A_YEAR_OUTGROWN * outgrown * max(0, (suggestion.chance or 0) - _AIM)
            + _NEW * all(each.step != suggestion.step.key for each in self._games_of(name))
            + _WEAK_SKILL * min(1, 3 * weak / max(1, len(asks)))
        )


def _distance(chance: float | None) -> float:
    """Too hard is worse than too easy."""
    if chance is None:
        return 0.1
    return chance - _AIM if chance > _AIM else 1.3 * (_AIM - chance)


@cache
def _practice(game: str, rung: int, target: int | None) -> Practice:
    step = GAMES[game].ladder[rung]
    options = {**step.options, **({} if target is None else {"target": target})}
    return practice_of(new_game(game, step.players or None, options))


def _targets(game: str, rung: int) -> tuple[int | None, ...]:
    """The step's own comes first."""
    practice = _practice(game, rung, None)
    return (practice.options["target"], *practice.targets()) if practice.targets() else (None,)


@cache
def _typical(game: str, rung: int, target: int | None) -> tuple[TypicalQuestion, ...]:
    practice, dice = _practice(game, rung, target), Dice(0, "typical")
    return tuple(ask for _ in range(4) for ask in practice.questions(dice))


def _puzzle_sums(cards: int, total: int, dice: Dice) -> list[TypicalQuestion]:
    """The steps of adding up this many cards that make about the total."""
    so_far, *others = (max(1, total // cards - 1 + dice.below(4)) for _ in range(cards))
    sums = []
    for value in others:
        sums.append(TypicalQuestion("+", (so_far, value)))
        so_far += value
    return sums
