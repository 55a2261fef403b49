"""How often the lab claims a difference between equal rules. Run it to measure at full size.

One pool of real games is played for a rule set. Each trial draws both sides from that pool at
random, so the two have exactly the same true mean, and the lumpy shape of the real results.
"""

import random
import sys

from cardtable.games import new_game
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.questions import questions_of
from cardtable.lab.sample import Sample
from cardtable.lab.simulate import Trial, play_batch
from cardtable.lab.verdict import judge

# Every count up to 20, then about every quarter more: a class that stops as soon as it is pleased.
LOOKS = sorted({*range(1, 21), *(round(20 * 1.25**step) for step in range(25)), 100, 1000, 5000})


def claims_a_difference(verdict):
    return bool(verdict.leaders or {Finding.MORE, Finding.LESS} & set(verdict.marks.values()))


def pool_of(game, size):
    return play_batch(Trial(game, ("random",) * game.players, 1), range(size))


def false_alarms(experiment, pool, trials, most_games):
    """For each question, the share of trials in which any look claimed a difference."""
    questions = [each for each in questions_of(experiment.games[0]) if not each.of_fairness]
    dice, fooled = random.Random(1), dict.fromkeys(questions, 0)
    for _ in range(trials):
        samples, claimed = [Sample(trial) for trial in experiment.trials(0)], set()
        for games in (look for look in LOOKS if look <= most_games):
            for sample in samples:
                for played in dice.choices(pool, k=games - sample.games):
                    sample.add(played)
            claimed |= {q for q in questions if claims_a_difference(judge(experiment, samples, q))}
        for question in claimed:
            fooled[question] += 1
    return {question.key: count / trials for question, count in fooled.items()}


if __name__ == "__main__":
    for name in sys.argv[1:] or ("war", "dernier", "scopa", "six-up"):
        game = new_game(name)
        rates = false_alarms(Experiment.about(Kind.CONTRAST, game), pool_of(game, 3000), 1000, 5000)
        print(name, *(f"{key} {rate:.1%}" for key, rate in rates.items()), sep="  ", flush=True)
