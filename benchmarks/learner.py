"""Follows simulated pupils for fifteen days, with My deck and one Next for you on each.

    python3 dev.py benchmark learner
    python -m benchmarks.learner tuning      the pupils on whom the constants were chosen

They play real cards through the host, and every game is saved to a database, from which the next
is chosen as Home would choose it. Everything but the timing depends only on the seeds.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from math import sqrt
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from attrs import define, field

from benchmarks.learner_estimate import naming, prediction, report, speed
from benchmarks.learner_pupils import DAY, HABITS, Pupil, plantable
from benchmarks.play_through import Sitting, is_calculation, play_through
from cardtable.bots import choose_move
from cardtable.coach.answers import Asked, Standing
from cardtable.coach.difficulty import fact_of
from cardtable.coach.memory import is_number_fact
from cardtable.engine.chance import MAX_SEED, Dice
from cardtable.engine.match import Match
from cardtable.games import GAMES
from cardtable.play.host import Host
from cardtable.play.setup import Setup
from cardtable.school.autosave import GameAutosave
from cardtable.school.child.chosen_deals import (
    best_shuffle,
    deal_my_deck,
    deal_next_game,
    needed_pairs,
)
from cardtable.school.child.history import history_of
from cardtable.school.child.offers import as_suggested
from cardtable.school.child.players import player_for
from cardtable.school.laptop import Laptop, open_laptop

DAYS = 15
AGES, YOUNGER_AGES = range(6, 12), range(3, 6)
# At each age: pupils with nothing planted, with a weak skill, and with a habit.
PLAIN, WEAK, WITH_HABIT = 2, 4, 4
DEALS_COMPARED = 3000


class Played(NamedTuple):
    day: int
    is_deck: bool
    game: str
    sitting: Sitting
    answers: Sequence[Asked]


@define
class Fortnight:
    """Holds what one pupil played, and what was said of them."""

    pupil: Pupil
    games: list[Played] = field(factory=list)
    # The set-up and the needed pairs of cards, for each game whose deal was chosen.
    chosen: list[tuple[Setup, dict[tuple[int, ...], float]]] = field(factory=list)
    # The first day after which the planted weakness was named, and the patterns on each day.
    named_on: int | None = None
    patterns: list[list[str]] = field(factory=list)

    @property
    def answers(self) -> list[tuple[int, Asked]]:
        return [(each.day, asked) for each in self.games for asked in each.answers]


def pupils(seed: str) -> Iterator[Pupil]:
    planted = Counter[str]()
    for age in (*YOUNGER_AGES, *AGES):
        for number in range(PLAIN):
            yield Pupil(age, f"{seed}/{age}/plain/{number}")
    for age in AGES:
        skills = Dice(age, seed).shuffled(plantable(age))
        for number in range(WEAK):
            yield Pupil(age, f"{seed}/{age}/weak/{number}", skills[number % len(skills)])
        for number in range(WITH_HABIT):
            habit = min(
                (each for each in HABITS if HABITS[each][0] <= age), key=planted.__getitem__
            )
            planted[habit] += 1
            yield Pupil(age, f"{seed}/{age}/habit/{number}", habit=habit)


def follow(laptop: Laptop, pupil: Pupil, dice: Dice) -> Fortnight:
    stored = laptop.pupils.add_child(f"Pupil {dice.below(MAX_SEED)}", "fox", pupil.age)
    laptop.sign_in([stored])
    child, found = player_for(laptop, stored), Fortnight(pupil)

    def play(host: Host, day: int, is_deck: bool) -> None:
        autosave = GameAutosave(laptop, host)
        sitting = play_through(host, pupil.reply)
        autosave.save_now()
        answers = host.referee.question_log.asked(0)
        found.games.append(Played(day, is_deck, host.match.game.name, sitting, answers))

    history = history_of(laptop)
    for day in range(1, DAYS + 1):
        began = pupil.now
        play(deal_my_deck(history, child, seed=dice.below(MAX_SEED)), day, True)
        history = history_of(laptop)
        suggestion = history.adviser.ranked()[0]
        setup = as_suggested(Setup.first(GAMES[suggestion.game], pupil.age), suggestion)
        setup = setup.with_players([child, *setup.players[1:]])
        host = deal_next_game(history, setup, dice.below(MAX_SEED))
        if host.chosen_deal:
            found.chosen.append((setup, needed_pairs(history, setup)))
        play(host, day, False)
        pupil.wait(1 - (pupil.now - began) / DAY)
        history = history_of(laptop)
        if not found.named_on and pupil.weakness in history.estimate.weak_skills():
            found.named_on = day
        found.patterns.append([each.slip for each in history.patterns])
    return found


def a_minute(games: Iterable[Played]) -> float:
    sittings = [each.sitting for each in games]
    calculations = sum(is_calculation(q) for each in sittings for q in each.questions)
    return 60 * calculations / sum(each.seconds for each in sittings)


def by_age(figures: dict[int, float], style: str) -> str:
    return ", ".join(f"{age}: {figure:{style}}" for age, figure in figures.items())


def pace(everybody: Sequence[Fortnight]) -> None:
    for what, least, counted in (("in My deck", 7, {True}), ("over the day", 4, {True, False})):
        rates = {
            age: a_minute(
                g for f in everybody if f.pupil.age == age for g in f.games if g.is_deck in counted
            )
            for age in AGES
        }
        report(
            f"{least} calculations a minute {what}",
            by_age(rates, ".1f"),
            min(rates.values()) >= least,
        )
    shares = Counter(g.game for f in everybody for g in f.games if not g.is_deck)
    listed = ", ".join(
        f"{name} {count / shares.total():.0%}" for name, count in shares.most_common()
    )
    report("the games suggested", listed)


def weaknesses(everybody: Sequence[Fortnight]) -> None:
    weak = [each for each in everybody if each.pupil.weakness]
    daily = [sum(a.skill == f.pupil.weakness for _, a in f.answers) / DAYS for f in weak]
    figure = f"{fmean(daily):.1f}; the fewest for a pupil, {min(daily):.1f}"
    report("5 questions a day on a planted weakness", figure, fmean(daily) >= 5)
    days = [each.named_on or DAYS + 1 for each in weak]
    in_time = sum(day <= 3 for day in days)
    figure = f"{in_time} of {len(weak)}; {sum(day <= 5 for day in days)} within five"
    report("it is named within three days, in 85% of pupils", figure, in_time >= 0.85 * len(weak))


def returns(everybody: Sequence[Fortnight]) -> None:
    came_back = []
    for each in everybody:
        answers = [(day, fact_of(a.operation, a.operands), a) for day, a in each.answers]
        for at, (day, fact, asked) in enumerate(answers):
            if asked.standing is Standing.MISSED and is_number_fact(fact) and day <= DAYS - 2:
                later = (other for then, other, _ in answers[at + 1 :] if then <= day + 2)
                came_back.append(fact in later)
    figure = f"{fmean(came_back):.0%} of {len(came_back):,}"
    report("80% of missed facts are asked again within two days", figure, fmean(came_back) >= 0.8)


def rightness(everybody: Sequence[Fortnight]) -> None:
    def share(each: Fortnight) -> float:
        return fmean(a.standing is Standing.RIGHT_FIRST_TIME for _, a in each.answers)

    for ages in (AGES, YOUNGER_AGES):
        shares = {age: fmean(share(f) for f in everybody if f.pupil.age == age) for age in ages}
        aim = f"70 to 90% of answers are right, at each age from {ages[0]} to {ages[-1]}"
        report(aim, by_age(shares, ".0%"), all(0.7 <= each <= 0.9 for each in shares.values()))
    below, above = sum(share(f) < 0.7 for f in everybody), sum(share(f) > 0.9 for f in everybody)
    report(
        "pupils below, within and above that band",
        f"{below}, {len(everybody) - below - above}, {above}",
    )


def patterns(everybody: Sequence[Fortnight]) -> None:
    named = [f.pupil.habit in f.patterns[-1] for f in everybody if f.pupil.habit]
    figure = f"{sum(named)} of {len(named)}"
    report(
        "a planted pattern of slips is named in 85%, on the last day", figure, fmean(named) >= 0.85
    )
    without = [f.patterns for f in everybody if not f.pupil.habit]
    wrongly = fmean(bool(day) for days in without for day in days)
    figure = f"{wrongly:.1%} of days; on any day, {sum(map(any, without))} of {len(without)} pupils"
    report("a pattern is named in under 5% of those who have none", figure, wrongly < 0.05)


def outcome(setup: Setup, seed: int) -> float:
    """Plays `easy` against itself. A win for seat 0 counts 1, and a draw a half."""
    match, dice = Match(setup.game, seed), Dice(seed, "outcome")
    while not match.state.over:
        seat = setup.game.actors(match.state)[0]
        match.play(choose_move("easy", match.view(seat), seat, match.legal_moves(seat), dice))
    winners = setup.game.winners(match.state)
    return (0 in winners) / len(winners)


def fairness(everybody: Sequence[Fortnight], dice: Dice) -> None:
    situations, chosen, honest = [each for f in everybody for each in f.chosen], [], []
    for _ in range(DEALS_COMPARED):
        (setup, pairs), seed = dice.choice(situations), dice.below(MAX_SEED)
        chosen.append(outcome(setup, best_shuffle(setup.game, pairs, seed) or seed))
        honest.append(outcome(setup, seed))
    gap, error = fmean(chosen) - fmean(honest), 1.96 * sqrt(0.5 / DEALS_COMPARED)
    figure = f"{fmean(chosen):.1%} against {fmean(honest):.1%}, ± {100 * error:.1f} points"
    report(
        "wins with a chosen deal are within 3 points of an honest shuffle's",
        figure,
        abs(gap) <= 0.03,
    )
    wins = [g.sitting.won for f in everybody for g in f.games if g.is_deck]
    figure = f"{fmean(wins):.1%} of {len(wins):,}, ± {196 * sqrt(0.25 / len(wins)):.1f} points"
    report("wins in My deck are within 3 points of a half", figure, abs(fmean(wins) - 0.5) <= 0.03)


def follow_all(seed: str) -> list[Fortnight]:
    everybody = []
    with TemporaryDirectory() as folder, closing(open_laptop(Path(folder))) as laptop:
        for number, pupil in enumerate(pupils(seed)):
            with patch("time.time", lambda pupil=pupil: pupil.now):
                everybody.append(follow(laptop, pupil, Dice(number, seed)))
    return everybody


def main(seed: str = "reported") -> None:
    print("| aim | figure | |\n|---|---|---|")
    everybody = follow_all(seed)
    older = [each for each in everybody if each.pupil.age in AGES]
    for part in (pace, weaknesses, returns, patterns):
        part(older)
    rightness(everybody)
    fairness(older, Dice(0, seed, "fairness"))
    for estimate_part in (prediction, naming, speed):
        estimate_part(seed)
    print(f"\n{len(everybody)} simulated pupils, {process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main(*sys.argv[1:])
