"""Turns stored times into days in this laptop's time zone, and days into spans of time."""

import math
import time
from datetime import date, datetime, timedelta
from typing import NamedTuple

DAY = 86400
# An earlier time comes from a clock that was never set.
_FIRST_DAY = date(2020, 1, 1)


def day_of(at: float) -> date | None:
    """None means undated: the time is before 2020, or more than a day ahead."""
    return date.fromtimestamp(at) if _midnight(_FIRST_DAY) <= at <= time.time() + DAY else None


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _midnight(day: date) -> float:
    return datetime(day.year, day.month, day.day).timestamp()


class Period(NamedTuple):
    """Chooses which answers count. Both dates are included, and the default is everything."""

    since: date = date.min
    until: date = date.max
    lesson: str = ""

    def span(self) -> tuple[float, float]:
        """The first time that counts, and the first that does not. Dates leave out the undated."""
        if (self.since, self.until) == (date.min, date.max):
            return -math.inf, math.inf
        latest = time.time() + DAY
        beyond = date.fromtimestamp(latest) + timedelta(days=1)

        def start_of(day: date) -> float:
            return _midnight(max(min(day, beyond), _FIRST_DAY))

        end = start_of(min(self.until, beyond) + timedelta(days=1))
        return start_of(self.since), min(end, latest)


ALWAYS = Period()
