"""`cardtable self-test`."""

from argparse import Namespace

from cardtable.ui.selftest import self_test


def run(given: Namespace) -> int:
    return self_test(given.screenshots, given.lang)
