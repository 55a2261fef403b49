"""Works out stars and stickers from what was played, and never from who won.

Nothing is counted separately, so results that are merged between laptops bring them along.

Blind tapping is taken to be right one time in n at a choice of n, one in 3 at a slap, and one in 8
at a typed number. Games too short to tell count once ten questions have been answered in games with
no mistake. In a sitting that 0.1 or 0.2 began, every answer counts.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardtable.engine.averages import binomial_tail
from cardtable.games import GAMES, MY_DECK_GAME
from cardtable.play.chosen_deal import MY_DECK
from cardtable.school.child.history import Played, history_of
from cardtable.school.laptop import Laptop
from cardtable.school.results import EVERY_ANSWER, GAME, PUZZLE
from cardtable.words import Msg, msg, nmsg

STARS_A_STEP = 3
MEET, PUZZLES, FEATS = "meet", "puzzles", "feats"
_ANSWERS_FOR_A_STAR = 10
# The last star is for one game with this many questions, and this share right first time.
_FEWEST_QUESTIONS, _SHARE_FOR_A_STAR = 3, 0.75
# A game counts for more than finishing if blind tapping does as well less often than this.
_LUCK = 0.01


class Goal(NamedTuple):
    """Says what earns one sticker."""

    words: Msg
    have: int
    need: int

    @property
    def reached(self) -> bool:
        return self.have >= self.need


class Earned(NamedTuple):
    """Says which of a step's stars a child has."""

    finished: bool = False
    worked: bool = False
    careful: bool = False

    @property
    def words(self) -> Msg | None:
        if self.worked and self.careful:
            return msg("For finishing, plenty of answers and few mistakes")
        if self.worked:
            return msg("For finishing, and for plenty of answers")
        if self.careful:
            return msg("For finishing, and for few mistakes")
        return msg("For finishing. Right answers earn more stars.") if self.finished else None


class Rewards:
    def __init__(self, played: Iterable[Played]) -> None:
        self._answers, self._games = Counter[str](), Counter[str]()
        self._puzzles = Counter[tuple[str, str]]()
        on_step = defaultdict[tuple[str, str], list[Played]](list)
        for each in played:
            self._answers[each.game] += _answers_for_stickers(each)
            if each.kind == GAME:
                self._games[each.game] += each.completed
                on_step[each.game, each.star_step].append(each)
            elif each.kind == PUZZLE and each.completed:
                self._puzzles[each.game, each.step] += 1
        self._earned = {place: _earned_by(games) for place, games in on_step.items()}

    def stars(self, game: str, step: str) -> int:
        return sum(self.earned(game, step))

    def earned(self, game: str, step: str) -> Earned:
        return self._earned.get((game, step), Earned())

    def ladder(self, game: str) -> list[int]:
        """The stars on each step."""
        return [self.stars(game, step.key) for step in GAMES[game].ladder]

    def puzzle_stars(self, game: str, level: int | str) -> int:
        return min(STARS_A_STEP, self._puzzles[game, str(level)])

    @property
    def total(self) -> int:
        on_ladders = sum(sum(self.ladder(game)) for game in GAMES)
        on_ladders += self.stars(MY_DECK_GAME, MY_DECK)
        return on_ladders + sum(self.puzzle_stars(*place) for place in self._puzzles)

    def goals(self, theme: str) -> list[Goal]:
        """For each of the theme's stickers, in their order."""
        if theme == MEET:
            answer = nmsg("Answer {n} question.", "Answer {n} questions.")
            return [Goal(answer.fill(n=n), self._answers[MEET], n) for n in (3, 15, 40)]
        if theme == PUZZLES:
            solve = nmsg("Solve {n} puzzle.", "Solve {n} puzzles.")
            return [Goal(solve.fill(n=n), self._puzzles.total(), n) for n in (1, 5, 20)]
        if theme == FEATS:
            return [
                Goal(
                    msg("Finish three different games."),
                    sum(self._games[name] > 0 for name in GAMES),
                    3,
                ),
                _answering(self._answers.total(), 200),
                _collecting(self.total, 30),
            ]
        return [
            Goal(msg("Finish a game."), self._games[theme], 1),
            _answering(self._answers[theme], 40),
            _collecting(sum(self.ladder(theme)), GAMES[theme].about.stars_for_sticker),
        ]

    def stickers(self) -> set[tuple[str, int]]:
        """Each one earned, as its theme and its place there."""
        return {
            (theme, at)
            for theme in (MEET, *GAMES, PUZZLES, FEATS)
            for at, goal in enumerate(self.goals(theme))
            if goal.reached
        }


class SharedRewards(Rewards):
    """Combines the stars and stickers of children who are signed in together."""

    def __init__(self, children: Sequence[Rewards]) -> None:
        self._children = children

    def earned(self, game: str, step: str) -> Earned:
        return max((each.earned(game, step) for each in self._children), key=sum)

    def puzzle_stars(self, game: str, level: int | str) -> int:
        return max(each.puzzle_stars(game, level) for each in self._children)

    @property
    def total(self) -> int:
        return sum(each.total for each in self._children)

    def goals(self, theme: str) -> list[Goal]:
        alike = zip(*(each.goals(theme) for each in self._children), strict=True)
        return [max(goals, key=lambda goal: goal.have) for goals in alike]


def _earned_by(games: list[Played]) -> Earned:
    finished = [each for each in games if each.completed]
    if not finished:
        return Earned()
    worked = sum(map(_answers_that_count, games)) >= _ANSWERS_FOR_A_STAR
    careful = any(
        each.answered >= _FEWEST_QUESTIONS
        and each.right_first_time >= _SHARE_FOR_A_STAR * each.answered
        and (
            each.star_rule == EVERY_ANSWER
            or _is_beyond_luck(each)
            or (worked and _is_flawless(each))
        )
        for each in finished
    )
    return Earned(True, worked, careful)


def _answers_that_count(game: Played) -> float:
    """Only a finished game is judged, so that going on with one cannot lose a star."""
    if game.star_rule == EVERY_ANSWER:
        return max(0, game.answered - 2 * game.missed_slaps)
    return game.answered * (game.completed and (_is_flawless(game) or _is_beyond_luck(game)))


def _answers_for_stickers(game: Played) -> int:
    """Meet the cards has no end at which to be judged, so there every answer counts."""
    if game.star_rule == EVERY_ANSWER or game.game == MEET:
        return game.answered
    return round(_answers_that_count(game))


def _is_flawless(game: Played) -> bool:
    """Some games ask too few questions ever to rule out luck, so their flawless ones add up."""
    return game.right_first_time >= game.answered


def _is_beyond_luck(game: Played) -> bool:
    chance = game.right_by_luck / game.answered
    return binomial_tail(round(game.right_first_time), game.answered, chance) < _LUCK


def _answering(have: int, need: int) -> Goal:
    words = nmsg(
        "Answer {n} question with care, in games that you finish.",
        "Answer {n} questions with care, in games that you finish.",
    )
    return Goal(words.fill(n=need), have, need)


def _collecting(have: int, need: int) -> Goal:
    return Goal(nmsg("Collect {n} star.", "Collect {n} stars.", n=need), have, need)


def rewards_of(laptop: Laptop) -> Rewards:
    """Of all who are signed in, or else of the guest."""
    each = [Rewards(history_of(laptop, pupil).played) for pupil in laptop.playing or [None]]
    return SharedRewards(each) if len(each) > 1 else each[0]
