"""Weighs each answer by its age, allowing for clocks that may have been wrong."""

from collections.abc import Iterable, Iterator

from cardtable.coach.answers import Asked

DAY = 86_400
_HALF_LIFE = 90 * DAY
# A longer silence may be a wrong clock, so it counts as this long.
_LONGEST_GAP = 60 * DAY
# A child who practises changes: this many later answers on a skill halve an answer's weight too.
_HALVING_ANSWERS = 50
_FORGOTTEN = 0.04


def newest_first(record: Iterable[Asked], now: float) -> list[tuple[float, Asked]]:
    """Gives each answer its likely time, in an order that does not depend on the order given."""
    dated = sorted([(asked.at, asked) for asked in record], reverse=True)
    if not dated or dated[0][0] <= now + DAY:
        return dated
    past = [at for at, _ in dated if at <= now + DAY]
    # If most of the record is in the future, the wrong clock is more likely this one.
    if len(dated) / 2 <= len(past) < len(dated):
        # Left in the future, these would stay the newest for ever.
        middle = past[len(past) // 2]
        dated = sorted(((middle if at > now + DAY else at, a) for at, a in dated), reverse=True)
    return dated


def faded(record: Iterable[Asked], now: float) -> Iterator[tuple[Asked, float]]:
    """Yields the answers that still count, newest first, each with its weight."""
    elapsed, later = 0.0, dict[str, int]()
    for at, asked in newest_first(record, now):
        if (gap := now - at) > 0:
            elapsed += gap if gap < _LONGEST_GAP else _LONGEST_GAP
        now, newer = at, later.get(asked.skill, 0)
        weight = 0.5 ** (elapsed / _HALF_LIFE + newer / _HALVING_ANSWERS)
        if weight > _FORGOTTEN:
            later[asked.skill] = newer + 1
            yield asked, weight
