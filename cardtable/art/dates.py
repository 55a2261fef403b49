"""Writes a date in the current language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from cardtable.words import in_card_digits, language, pmsg


def day_name(day: date, pattern: str = "d MMM yyyy") -> str:
    ordinal = pmsg("the day in a date, before the month's name", "{day}", day="d")
    own = pattern.replace("d ", f"{ordinal} ")
    return in_card_digits(QLocale(language()).toString(QDate(day.year, day.month, day.day), own))
