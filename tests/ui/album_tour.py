"""A child with a fortnight behind them, and the screens that show it."""

import time

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.facts import Fact
from cardtable.coach.memory import day_of
from cardtable.coach.operations import Operation
from cardtable.coach.recency import DAY
from cardtable.coach.skills import skill_of
from cardtable.school.child.album import cards_of
from cardtable.school.results import Result
from tests.ui.tables import play_on


def note_day(laptop, child, days_ago, answers):
    """Each answer is a fact, or a fact with the wrong number said and the way that then helped."""
    start, questions = (day_of(time.time()) - days_ago + 0.5) * DAY + time.timezone, []
    for n, answer in enumerate(answers):
        fact, said, way = (answer, None, "") if isinstance(answer, Fact) else answer
        wrong = () if said is None else (Attempt(str(said), False, 3, ""),)
        right = Attempt(str(fact.result), True, 3, way and f"way:{way}")
        at = start + 6 * n
        questions.append(Asked(f"{n}.0", at, skill_of(*fact), *fact, 0, (*wrong, right)))
    key = f"daysago{days_ago}"
    laptop.results.note(Result(child.id, key, start, "war", True, False, 0, "", "sum"), questions)
    return key


def practised_child(laptop):
    child = laptop.pupils.add_child("Maximiliane", "fox", 8)
    adds = [(Fact("x", (a, b)), a + b, "split-it") for a, b in ((7, 8), (6, 7), (6, 8), (7, 9))]
    for days_ago, largest in ((12, 30), (9, 20), (5, 12), (2, 9)):
        cards = (fact for operation in Operation for fact in cards_of(operation))
        easy = [f for f in cards if max(f.result, *f.operands) <= largest or 10 in f.operands]
        note_day(laptop, child, days_ago, [*easy[days_ago % 2 :: 1 + (days_ago == 2)], *adds])
    return child


def album_screens(driver):
    window = driver.window
    window.sign_in([practised_child(window.laptop)])
    window.go_home()
    driver.press("stickers")
    yield "album"
    for path in (
        "tab:add card:4:7",
        "tab:subtract page:next card:8:7",
        "tab:multiply card:3:4",
        "page:next card:12:12",
        "tab:divide page:next card:12:10",
        "tab:stickers",
    ):
        for id in path.split():
            driver.press(id)
        yield "album-" + path.replace(":", "-").replace(" ", "-")
    yield from album_ending(driver)
    yield from parents_screens(driver)


def nearly_full_child(laptop, age=8):
    """Every card needs one more day."""
    child = laptop.pupils.add_child("Ada", "owl", age)
    for days_ago in (2, 1):
        note_day(laptop, child, days_ago, [fact for each in Operation for fact in cards_of(each)])
    return child


def album_ending(driver):
    window = driver.window
    window.sign_in([nearly_full_child(window.laptop)])
    window.go_home()
    driver.press("my-deck")
    play_on(driver, lambda: driver.playback.over)
    window.refresh()
    yield "new-cards"


def parents_screens(driver):
    window = driver.window
    window.sign_in([practised_child(window.laptop)])
    window.go_home()
    window.unlocked = True
    driver.press("parents")
    yield "parents-of-a-practised-child"
    driver.press("details")
    yield "parents-details"
