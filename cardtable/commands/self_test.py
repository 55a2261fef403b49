"""Runs `cardtable self-test`, which plays every game in the real window."""

from argparse import Namespace

from cardtable.ui.self_test import self_test


def run(given: Namespace) -> int:
    return self_test(given.screenshots, given.lang)
