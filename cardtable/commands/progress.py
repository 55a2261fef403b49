"""Runs `cardtable progress`, which prints what each pupil has played and answered."""

import json
from argparse import Namespace
from contextlib import closing

from cardtable.commands import complain
from cardtable.school.child.history import History, history_of
from cardtable.school.classes import KEPT_HERE, Role
from cardtable.school.dates import Period
from cardtable.school.laptop import Laptop, open_laptop
from cardtable.school.pupils import Pupil, folded, tidy
from cardtable.school.reports.class_summary import ClassSummary
from cardtable.school.reports.exports import progress_rows
from cardtable.words import Problem, msg, quote


def run(given: Namespace) -> int:
    with closing(open_laptop(given.data_dir)) as laptop:
        pupils = chosen_pupils(laptop, given.class_name)
        summary = ClassSummary(laptop.database)
        everyone = [summary.with_progress(each, Period(given.since)) for each in pupils]
        findings = {each: _findings(history_of(laptop, each)) for each in pupils if given.json}
    if not given.json:
        for row in progress_rows(everyone):
            print(*row, sep="\t")
        return 0
    for each in everyone:
        pupil, progress, total = each.pupil, each.progress, each.progress.total
        line = {
            "given": pupil.given,
            "family": pupil.family,
            "class": pupil.class_name,
            "games": progress.games,
            "questions": total.answers,
            "right_first_time": total.known,
            "right_with_help": total.helped,
            "missed": total.missed,
            "hints": progress.hints,
            "needs_practice": list(map(str, progress.needs_practice())),
        }
        print(json.dumps(line | findings[pupil], ensure_ascii=False))
    return 0


def _findings(history: History) -> dict[str, list[str]]:
    return {
        "weak_skills": [skill.value for skill in history.estimate.weak_skills()],
        "patterns": [each.slip.value for each in history.patterns],
    }


def chosen_pupils(laptop: Laptop, class_name: str | None) -> list[Pupil]:
    """Returns one class's pupils, or else all who are this laptop's own."""
    for notice in laptop.take_notices():
        complain(str(notice))
    pupils = [each for each in laptop.pupils.everyone() if not each.archived]
    if laptop.classes.all(*KEPT_HERE):  # a desk does not show other teachers' classes
        theirs = {each.id for each in laptop.classes.all(Role.FOLLOWED)}
        pupils = [each for each in pupils if each.class_id not in theirs]
    if class_name is not None:
        pupils = [e for e in pupils if folded(e.class_name) == folded(tidy(class_name))]
        if not pupils:
            raise Problem(msg('There is no class "{name}".', name=quote(class_name)))
    return pupils
