"""Tries the learner's estimate and Next for you on the simulated pupils of `learner_pupils`.

    python3 dev.py benchmark learner
    python -m benchmarks.learner tuning      the pupils on whom the constants were chosen

No cards are played: a game is a fresh draw of the questions that its `practice.py` declares.
Everything but the timing depends only on the seeds.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log, sqrt
from statistics import fmean, median, stdev
from time import process_time

from benchmarks.learner_pupils import Pupil
from cardtable.bots import STRENGTHS
from cardtable.coach.difficulty import fact_of
from cardtable.coach.estimate import Estimate, Verdict
from cardtable.coach.skills import Skill, skill_of
from cardtable.engine.about import Step
from cardtable.engine.chance import Dice
from cardtable.games import GAMES, new_game
from cardtable.games.practice import TypicalQuestion, practice_of
from cardtable.school.child.next_step import Adviser, LastPlayed

AGES = range(3, 12)
PUPILS_AN_AGE, GAMES_EACH, NAMINGS = 6, 24, 400
A_YEAR = 6000


def report(aim: str, figure: str, met: bool) -> None:
    print(f"| {aim} | {figure} | {'met' if met else 'missed'} |", flush=True)


def questions(name: str, step: Step, target: int | None, dice: Dice) -> list[TypicalQuestion]:
    options = {**step.options, **({} if target is None else {"target": target})}
    game = new_game(name, step.players or None, options)
    return [ask for ask in practice_of(game).questions(dice) if ask.operation != "slap"]


def any_game(age: int, dice: Dice) -> list[TypicalQuestion]:
    """Any step of any game for the age, as a child might pick with no advice."""
    kind = dice.choice([each for each in GAMES.values() if each.about.from_age <= age])
    return questions(kind.name, dice.choice(kind.ladder), None, dice)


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


def following(seed: str) -> None:
    shares, unadvised, variety = defaultdict(list), [], []
    for pupil, dice in pupils(f"{seed}/following"):
        finished, answers = [], []
        for _ in range(GAMES_EACH):
            rest(pupil, dice)
            advice = Adviser(Estimate(pupil.record, pupil.age, pupil.now), finished).next_for_you()
            name, step, target, opponent, _ = advice
            answers += [pupil.answer(*ask) for ask in questions(name, step, target, dice)]
            won = pupil.wins(STRENGTHS.index(opponent), sum(each.game == name for each in finished))
            finished.append(LastPlayed(name, step.key, opponent, won))
        shares[pupil.age].append(fmean(answers))
        variety.append(len({each.game for each in finished}))
    for pupil, dice in pupils(f"{seed}/following"):
        answers = []
        for _ in range(GAMES_EACH):
            rest(pupil, dice)
            answers += [pupil.answer(*ask) for ask in any_game(pupil.age, dice)]
        unadvised.append(fmean(answers))
    everybody = [share for each in shares.values() for share in each]
    mean = fmean(everybody)
    report("pupils who follow Next for you are right 70 to 90%", f"{mean:.1%}", in_band(mean))
    by_age = ", ".join(f"{age}: {fmean(each):.0%}" for age, each in shares.items())
    report("the same at every age", by_age, all(in_band(fmean(each)) for each in shares.values()))
    for who, each in (("following it", everybody), ("picking at random", unadvised)):
        below, above = sum(s < 0.7 for s in each), sum(s > 0.9 for s in each)
        counts = f"{below}, {len(each) - below - above}, {above}"
        print(f"| pupils below, within and above that band, {who} | {counts} | |")
    print(f"| different games suggested to a pupil, median | {median(variety):.0f} | |")


def in_band(share: float) -> bool:
    return 0.7 <= share <= 0.9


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


def main(seed: str = "reported") -> None:
    print("| aim | figure | |\n|---|---|---|")
    for part in (prediction, naming, following, speed):
        part(seed)
    print(f"\nSimulated pupils, {process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main(*sys.argv[1:])
