"""`cardtable` and `cardtable FILE`."""

from argparse import Namespace

from cardtable.ui.app import run_window


def run(given: Namespace) -> int:
    return run_window(given.data_dir, given.lang, given.file)
