"""Gives a class of each year its first check, and compares the groups with the truth.

    python3 dev.py benchmark first_lesson

Each pupil has a true share right in each of the year's main skills, from 40 to 98%. They play real
decks through the host, and are stopped in the middle of one after fifteen minutes. A miss costs the
time of its way's steps. The groups are read from the database, as Progress reads them.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from benchmarks.learner_pupils import Pupil
from benchmarks.play_through import play_through
from cardtable.coach.estimate import Verdict
from cardtable.coach.questions import Question, Response
from cardtable.coach.skills import Skill, skill_of
from cardtable.engine.chance import MAX_SEED
from cardtable.play.host import Host
from cardtable.school.autosave import GameAutosave
from cardtable.school.child.chosen_deals import deal_lesson_deck
from cardtable.school.child.history import history_of
from cardtable.school.child.players import player_for
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.laptop import Laptop, open_laptop
from cardtable.school.lessons import first_check
from cardtable.school.reports.class_summary import ClassSummary
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.years import YEAR_NAMES, age_in, main_skills

CLASS_SIZE, LESSON_SECONDS = 30, 15 * 60
# For tapping a name, or for the last deck's ending and Play again.
BEFORE_A_DECK = 15
LEAST, MOST, TRULY_WEAK, TRULY_SECURE = 0.4, 0.98, 0.6, 0.9
AIM = 0.85


class PupilWithShares(Pupil):
    """Is right with a fixed chance in each skill, and learns nothing in one lesson."""

    def __init__(self, age: int, seed: str, shares: dict[Skill, float]) -> None:
        super().__init__(age, seed)
        self.shares = shares

    def chance(self, operation: str, operands: tuple[int, ...], choices: int) -> float:
        return self.shares.get(skill_of(operation, operands), fmean(self.shares.values()))


class Checked(NamedTuple):
    """Holds one pupil's true share and group in each main skill."""

    groups: list[tuple[float, Verdict]]
    answers: int


class _LessonOver(Exception):
    pass


def play_deck(laptop: Laptop, host: Host, pupil: Pupil, seconds_left: float) -> float:
    """Returns the seconds that it took."""

    def answer(question: Question) -> tuple[Response, float]:
        if host.now() > seconds_left:
            raise _LessonOver
        return pupil.reply(question)

    autosave = GameAutosave(laptop, host)
    with suppress(_LessonOver):
        play_through(host, answer)
    autosave.save_now()
    return host.now()


def check_class(laptop: Laptop, year: int, size: int = CLASS_SIZE) -> Iterator[Checked]:
    random, editor, skills = Random(year), RosterEditor(laptop), main_skills(year)
    group, deck = editor.add_class(f"Year {year}"), first_check(skills).deck
    assert deck
    editor.set_year(group.id, year)
    spread = [LEAST + (MOST - LEAST) * n / (size - 1) for n in range(size)]
    shares = {skill: random.sample(spread, size) for skill in skills}
    rows = [ImportRow(f"Pupil {n:02}", "", group.name) for n in range(size)]
    for n, stored in enumerate(editor.add(group.id, rows)):
        pupil = PupilWithShares(age_in(year), f"{year}/{n}", {s: shares[s][n] for s in skills})
        laptop.sign_in([stored])
        child, left = player_for(laptop, stored), float(LESSON_SECONDS)
        while (left := left - BEFORE_A_DECK) > 0:
            seed = random.randrange(MAX_SEED)
            host = deal_lesson_deck(history_of(laptop, stored), child, deck, seed=seed)
            left -= play_deck(laptop, host, pupil, left)
        summary = ClassSummary(laptop.database).skills(stored)
        groups = [(pupil.shares[skill], summary.verdict(skill)) for skill in skills]
        yield Checked(groups, sum(each.answers for each in summary.tallies.values()))


def figures(pupils: Sequence[Checked]) -> list[float]:
    """The shares who have every group, and of the truly weak and secure who are grouped rightly."""
    groups = [pair for each in pupils for pair in each.groups]
    return [
        fmean(all(group is not Verdict.TOO_FEW for _, group in each.groups) for each in pupils),
        fmean(group is Verdict.WEAK for share, group in groups if share < TRULY_WEAK),
        fmean(group is Verdict.SOUND for share, group in groups if share > TRULY_SECURE),
    ]


def main() -> None:
    print("| | answers | a group in every main skill | under 60%, needs practice ", end="")
    print("| over 90%, secure |\n|---|---|---|---|---|")
    everybody = list[Checked]()
    for year, name in YEAR_NAMES.items():
        with TemporaryDirectory() as folder, closing(open_laptop(Path(folder))) as laptop:
            everybody += (pupils := list(check_class(laptop, year)))
        shares = " | ".join(f"{each:.0%}" for each in figures(pupils))
        print(f"| {name} | {fmean(each.answers for each in pupils):.0f} | {shares} |", flush=True)
    aims = (f"{each:.1%}: {'met' if each >= AIM else 'missed'}" for each in figures(everybody))
    print(f"| All {len(everybody)} pupils, against {AIM:.0%} | | {' | '.join(aims)} |")
    print(f"\n{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
