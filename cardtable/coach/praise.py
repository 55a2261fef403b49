"""Chooses what to tell a child about their own answers at the end of a game."""

from collections import Counter
from collections.abc import Sequence

from cardtable.coach.answers import Asked, Standing
from cardtable.coach.facts import Fact
from cardtable.words import Msg, msg, nmsg


def one_to_remember(asked: Sequence[Asked]) -> Msg | None:
    """The fact with the most wrong attempts."""
    missed = Counter(
        Fact(each.operation, each.operands)
        for each in asked
        if each.standing is Standing.MISSED and Fact(each.operation, each.operands).can_be_written
        for attempt in each.attempts
        if not attempt.right
    )
    if not missed:
        return None
    return msg("One to remember: {fact}", fact=missed.most_common(1)[0][0].in_full)


def praise_for(asked: Sequence[Asked]) -> Msg | None:
    if alone := sum(each.standing is Standing.RIGHT_FIRST_TIME for each in asked):
        return nmsg(
            "You worked out {n} answer all by yourself.",
            "You worked out {n} answers all by yourself.",
            n=alone,
        )
    found = [each for each in asked if each.attempts[-1].right]
    if any(each.standing is Standing.MISSED for each in found):
        return nmsg(
            "You kept trying, and found {n} answer.",
            "You kept trying, and found {n} answers.",
            n=len(found),
        )
    if found:
        return nmsg("You got {n} answer right.", "You got {n} answers right.", n=len(found))
    return None
