"""Runs `cardtable` and `cardtable FILE`, which open the window."""

from argparse import Namespace

from cardtable.commands import collector_off


@collector_off()
def run(given: Namespace) -> int:
    from cardtable.ui.app import run_window

    return run_window(given.data_dir, given.lang, given.file)
