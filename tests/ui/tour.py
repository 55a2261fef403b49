"""Visits every screen that a child can reach, and yields a name at each."""

from cardtable.coach.questions import AnswerMethod
from cardtable.games import GAMES
from cardtable.play.starting import watch
from cardtable.school.child.offers import Offer, remember
from cardtable.ui.driver import Driver
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.paused import Paused
from cardtable.ui.screens.review import Review
from tests.strategies import WITH_PUZZLES
from tests.ui.album_tour import album_screens
from tests.ui.tables import play_on, sit, tap_cards
from tests.ui.youngest_tour import youngest_screens

_RICHEST = {
    "addemup": (
        {
            "grid": "3x4",
            "red_negative": True,
            "flip_target": True,
            "max_set": 6,
            "sets_per_turn": 3,
        },
        "human,easy,easy",
    ),
    "six-up": ({"grid": "3x5", "point_limit": 5, "minutes": 5}, "human,human"),
    "war": ({"cards_per_turn": 2}, "human,easy,easy,medium"),
    "one-two-three": ({"penalties": True}, "human,human,easy"),
    "dernier": ({"effects": {"1": "reverse", "2": "draw2"}}, "human,easy,easy,easy,medium"),
    "scopa": (
        dict.fromkeys(("sums", "scopa", "settebello", "denari", "primiera"), True),
        "human,easy,easy",
    ),
    "product": ({}, "human,easy"),
    "briscola": ({"trumps": True, "points": True}, "human,easy"),
    "tressette": ({"scoring": "thirds"}, "human,easy"),
    "triumph": ({"scoring": "thirds", "trumps": "yellow_one"}, "human,easy,easy,easy"),
    "whist": ({"hook": True}, "human,easy,easy,easy"),
}


def tour(window):
    driver = Driver(window)
    yield from _home_and_its_pages(driver)
    for name in GAMES:
        yield from _before_a_game(driver, name)
        yield from _a_game(driver, name)
    yield from _special_moments(driver)
    yield from _arithmetic_in_war(driver)
    yield from _round_the_table(driver)
    yield from _a_family(driver)
    yield from album_screens(driver)
    yield from youngest_screens(driver)


def _round_the_table(driver):
    for name in ("scopa", "addemup"):
        sit(driver.window, name, seats="human,easy,easy,easy")
        driver.wait_for_turn()
        yield f"{name}-for-four"


def _arithmetic_in_war(driver):
    _visit(driver, "war", "step:table", "computer")
    if "skip-tutorial" in driver.window.sheet.targets:
        driver.press("skip-tutorial")
    yield "war-pick-a-table"
    steps = {step.key: step.options for step in GAMES["war"].ladder}
    for key in ("table-hidden", "products-12", "digits", "fractions"):
        for seats in ("human,easy", "human,easy,easy,easy"):
            sit(driver.window, "war", steps[key], seats)
            play_on(driver, lambda: driver.playback.quiz)
            yield f"war-{key}-{seats.count(',') + 1}"


def _a_family(driver):
    window = driver.window
    window.go_home()
    show_first_screen(window)
    yield "first-start"
    driver.press("animal:penguin")
    yield "first-start-age"
    driver.press("age:5")
    yield "home-of-a-child"
    war = Offer(GAMES["war"]).setup(window.laptop)
    remember(window.laptop, war.with_options({"top": 3}))
    yield _visit(driver, "war", "changed-rules")
    window.go_home()
    driver.press("my-deck")
    driver.wait_for(lambda: driver.playback.quiz)
    yield "my-deck"
    window.go_home()
    yield _visit(driver, "who")
    _visit(driver, "who", "new", "animal:rabbit", "age:9")
    first = next(each for each in window.laptop.pupils.all() if each.age == 5)
    yield _visit(driver, "together", f"pupil:{first.id}", "grown-up")
    for id in ("go", "product", "friend"):
        driver.press(id)
    yield "which-two-of-three"
    _visit(driver, "together", "go", "addemup", "friend", "skip-tutorial", "target:10")
    for id in ("sign:2:back", "target:2:next", "min_set:1:next"):
        driver.press(id)
    yield "make-it-even"
    window.go_home()
    yield "home-of-two"
    window.unlocked = True
    driver.press("parents")
    yield "parents"
    driver.press("details")
    yield "parents-details-with-a-guest"
    driver.press("give")
    yield "parents-give"
    driver.press("reply:1")
    driver.press("close")
    yield "parents-with-play"
    removed = window.laptop.pupils.add_child("Maximilian", "owl", 9)
    window.laptop.pupils.delete([removed.id])
    window.go_home()
    window.unlocked = True
    driver.press("parents")
    yield "parents-with-removed"
    driver.press("removed")
    yield "parents-removed"


def _visit(driver, *ids):
    driver.window.go_home()
    for id in ids:
        driver.reach(id) if id in GAMES else driver.press(id)
    return "-".join(ids).replace(":", "-") or "home"


def _home_and_its_pages(driver):
    for path in (
        "",
        "menu",
        "menu menu:sliders",
        "menu menu:info",
        "desk",
        "meet",
        "meet deck",
        "meet deck card:6y unit:0 done",
        "meet unit:0 unit:1 done",
        "games",
        "together",
        "puzzles",
        "stickers",
        "stickers page:next sticker:boat",
        "stickers page:next page:next sticker:medal",
        "six-up sliders tab:options option:holes",
        "dernier sliders tab:options option:effects power:skip",
        "briscola sliders tab:options inventing:True option:card_points value:1 points:11",
        "war sliders tab:players seat:0:face",
    ):
        yield _visit(driver, *path.split())
    driver.start("addemup", "friend")
    yield "target"
    driver.window.push(Paused(driver.window))
    yield "paused"


def _before_a_game(driver, name):
    yield _visit(driver, name)
    yield _visit(driver, name, "sliders")
    for tab in ("tab:options", "tab:players"):
        if tab in driver.window.sheet.targets:
            driver.press(tab)
            yield f"{name}-{tab[4:]}"
    if len(GAMES[name].ladder) > 1:
        _visit(driver, name, "sliders", f"step:{GAMES[name].ladder[-1].key}", "done")
        yield f"{name}-new-step"
    for guide in ("teach", "puzzle play") if name in WITH_PUZZLES else ("teach",):
        stop = _visit(driver, name, *guide.split())
        driver.wait_for_turn()
        yield stop


def _a_game(driver, name):
    screen = sit(driver.window, name, *_RICHEST[name])
    driver.wait_for_turn()
    yield f"{name}-start"
    driver.press("rules")
    yield f"{name}-rules"
    if "page:next" in driver.window.sheet.targets:
        driver.press("page:next")
        yield f"{name}-more-rules"
    driver.press("close")
    for _ in range(3):
        driver.step()
    driver.wait_for_turn()
    for _ in range(3):
        if "hint" in driver.window.sheet.targets:  # it goes once it has no more to show
            driver.press("hint")
    yield f"{name}-hint"
    screen.host.referee.skip_to_end()
    screen.host.publish()
    driver.window.release()
    driver.window.refresh()
    yield f"{name}-end"


def _special_moments(driver):
    window = driver.window
    for name in ("six-up", "war", "product"):
        screen = sit(window, name)
        play_on(driver, lambda screen=screen: screen.playback.quiz)
        yield f"{name}-question"
        question = screen.playback.quiz.question
        driver.answer(
            int(question.answer == 0)
            if question.method is AnswerMethod.POINT
            else question.answer + 1
        )
        yield f"{name}-mistake"
        for id in ("way-picture", "another-way", "leave-way"):
            if id in window.sheet.targets:
                driver.press(id)
                yield f"{name}-{id}"
    screen = sit(window, "addemup", {"grid": "3x4"})
    driver.wait_for_turn()
    for id in [id for id in window.sheet.targets if id.startswith("card:")]:
        if screen.playback.quiz:
            driver.answer()
        driver.press(id)
    yield "addemup-twelve-cards"
    driver.answer(0)
    yield "addemup-mistake"
    driver.press("leave-way")
    driver.press("end")
    yield "addemup-look-again"
    driver.press("reply:1")
    driver.wait_for_turn()
    driver.press("missed")
    yield "addemup-missed"
    sit(window, "addemup", {"operations": "divide", "target": 24}, deck="9s 3h 2c 7d 4s")
    driver.wait_for_turn()
    tap_cards(driver, "9s")
    driver.press("divide")
    yield "addemup-four-signs"
    tap_cards(driver, "2c")
    yield "addemup-left-over"
    driver.press("again")
    driver.press("clear")
    tap_cards(driver, "3h")
    driver.press("minus")
    tap_cards(driver, "9s")
    driver.answer(6)
    driver.wait_for(lambda: "reverse" in window.sheet.targets)
    yield "addemup-other-way-round"
    screen = sit(window, "whist", seats="human,human,easy")
    driver.wait_for_turn()
    yield "curtain"
    play_on(driver, lambda: screen.playback.movers and screen.playback.view.facts.last_trick)
    driver.press("last-trick")
    yield "last-trick"
    driver.press("close")
    play_on(driver, lambda: screen.playback.movers and screen.playback.view.facts.sheet)
    driver.press("sheet")
    yield "whist-sheet"
    window.go_home(Review(window, watch(screen.host.match, screen.playback.seating.players)))
    yield "review"
