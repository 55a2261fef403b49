"""Tries the learner's estimate alone, as a part of the `learner` benchmark.

Its pupils pick any game for their age, and are asked questions from its sample of real play.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log, sqrt
from statistics import fmean, median, stdev
from time import process_time

from benchmarks.learner_pupils import Pupil
from cardtable.coach.difficulty import fact_of
from cardtable.coach.estimate import Estimate, Verdict
from cardtable.coach.skills import Skill, skill_of
from cardtable.engine.chance import Dice
from cardtable.games import GAMES
from cardtable.games.practice import TypicalQuestion, sample_of, targets_of
from cardtable.school.child.next_step import Adviser

AGES = range(3, 12)
PUPILS_AN_AGE, GAMES_EACH, NAMINGS = 6, 24, 400
A_YEAR = 6000


def report(aim: str, figure: str, met: bool | None = None) -> None:
    print(f"| {aim} | {figure} | {'' if met is None else 'met' if met else 'missed'} |", flush=True)


def any_game(age: int, dice: Dice) -> list[TypicalQuestion]:
    """Any step of any game for the age, as a child might pick with no advice."""
    kind = dice.choice([each for each in GAMES.values() if each.about.from_age <= age])
    step = dice.choice([each for each in kind.ladder if each.from_age <= age])
    sample = sample_of(kind.name, step.key, targets_of(kind.name, step)[0])
    asked = dice.shuffled(sample.questions)[: round(sample.asked)]
    return [each for each in asked if each.operation != "slap"]


def pupils(seed: str) -> Iterator[tuple[Pupil, Dice]]:
    for age in AGES:
        for number in range(PUPILS_AN_AGE):
            yield Pupil(age, f"{seed}/{age}/{number}"), Dice(number, seed, age)


def rest(pupil: Pupil, dice: Dice) -> None:
    """Games come a few days apart, with a holiday now and then."""
    pupil.wait(40 if dice.fraction() < 0.03 else dice.below(6))


def prediction(seed: str) -> None:
    """The estimate is made before each game. The running shares also see the game so far."""
    losses = defaultdict(list)
    for pupil, dice in pupils(f"{seed}/prediction"):
        own, asked, right = defaultdict(list), Counter(), Counter()
        for _ in range(GAMES_EACH):
            rest(pupil, dice)
            estimate = Estimate(pupil.record, pupil.age, pupil.now)
            ageless = Estimate(pupil.record, None, pupil.now)
            for ask in any_game(pupil.age, dice):
                fact = fact_of(ask.operation, ask.operands)
                overall = (right["all"] + 1) / (asked["all"] + 2)
                chances = {
                    "estimate": estimate.chance(*ask),
                    "ageless": ageless.chance(*ask),
                    "truth": pupil.chance(*ask),
                    "overall": overall,
                    # Two answers' worth of the overall share keep a new fact from 0 and 1.
                    "for each fact": (right[fact] + 2 * overall) / (asked[fact] + 2),
                }
                was_right = pupil.answer(*ask)
                for name, chance in chances.items():
                    own[name].append(-log(chance if was_right else 1 - chance))
                asked.update(["all", fact])
                right.update(["all", fact] * was_right)
        for name, each in own.items():
            losses[name].append(fmean(each))
    mean = {name: fmean(each) for name, each in losses.items()}
    for rival in ("overall", "for each fact"):
        gains = [
            theirs - ours for theirs, ours in zip(losses[rival], losses["estimate"], strict=True)
        ]
        error = 1.96 * stdev(gains) / sqrt(len(gains))
        figure = f"{mean['estimate']:.3f} against {mean[rival]:.3f}, a gain of {fmean(gains):.3f}"
        aim = f"log loss below the running share {rival}"
        report(aim, f"{figure} ± {error:.3f}", fmean(gains) > error)
    print(f"| log loss with the age unknown | {mean['ageless']:.3f} | |")
    print(f"| log loss of the pupils' true chances | {mean['truth']:.3f} | |")


def named_weak(seed: str, share: float) -> float:
    """After three sittings of ten answers on a skill that is held at this share right."""
    dice, named = Dice(0, seed, share), 0
    pools = defaultdict(list)
    for _ in range(400):
        for ask in any_game(AGES[-1], dice):
            pools[skill_of(ask.operation, ask.operands)].append(ask)
    skills = [skill for skill in Skill if len(pools[skill]) >= 20]
    for number in range(NAMINGS):
        pupil = Pupil(dice.choice(AGES), f"{seed}/{share}/{number}")
        skill = dice.choice(skills)
        for _ in range(3):
            rest(pupil, dice)
            for ask in any_game(pupil.age, dice):
                if skill_of(ask.operation, ask.operands) != skill:
                    pupil.answer(*ask)
            asks = [dice.choice(pools[skill]) for _ in range(10)]
            chances = [pupil.chance(*ask) for ask in asks]
            usual = fmean(chances)
            for ask, own in zip(asks, chances, strict=True):
                down, up = own * share / usual, 1 - (1 - own) * (1 - share) / (1 - usual)
                pupil.answer(*ask, down if usual > share else up)
        named += Estimate(pupil.record, pupil.age, pupil.now).skill(skill).verdict is Verdict.WEAK
    return 100 * named / NAMINGS


def naming(seed: str) -> None:
    weak, sound = named_weak(seed, 0.5), named_weak(seed, 0.85)
    report("a skill at 50% is named weak at least 85 times in 100", f"{weak:.1f}", weak >= 85)
    report("a skill at 85% is named weak under 10 times in 100", f"{sound:.1f}", sound < 10)


def speed(seed: str) -> None:
    pupil, dice = Pupil(9, seed), Dice(0, seed)
    while len(pupil.record) < A_YEAR:
        pupil.wait(1)
        for ask in any_game(pupil.age, dice):
            pupil.answer(*ask)
    making, advising = [], []
    for _ in range(7):
        began = process_time()
        estimate = Estimate(pupil.record, pupil.age, pupil.now)
        made = process_time()
        Adviser(estimate, []).ranked()
        making.append(1000 * (made - began))
        advising.append(1000 * (process_time() - made))
    took = median(making)
    report(f"an estimate from {A_YEAR:,} questions in under 100 ms", f"{took:.0f} ms", took < 100)
    print(f"| ranking the games after that | {median(advising):.0f} ms | |")
