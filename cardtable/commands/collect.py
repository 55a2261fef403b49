"""Runs `cardtable collect`, which takes in pupils' results from files or the class folder."""

from argparse import Namespace
from contextlib import closing

from cardtable.commands import complain
from cardtable.school.laptop import open_laptop
from cardtable.school.sync.folder_sync import collect
from cardtable.words import Problem, msg, nmsg


def run(given: Namespace) -> int:
    with closing(open_laptop(given.data_dir)) as laptop:
        merged = collect(laptop, given.folder)
        if not merged.reached:
            raise Problem(merged.faults[0])
        if not laptop.database.is_saving:
            raise Problem(laptop.take_notices()[-1])
        strangers = laptop.pupils.strangers()
    print(nmsg("{n} new result.", "{n} new results.", n=merged.new))
    for pupil in strangers:
        text = msg('The results of {name} are waiting at the desk, under "Who is this?".')
        print(text.fill(name=pupil.full_name))
    for fault in merged.faults:
        complain(str(fault))
    return 1 if merged.faults else 0
