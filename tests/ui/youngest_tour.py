"""Shows the screens of a child who cannot read, and Dernier's call and catch."""

from cardtable.coach.examples import EXAMPLES
from cardtable.engine.cards import parse_card
from cardtable.games.whist.tutorial import WhistTutorial
from tests.games.test_dernier_catching import DECK, OPENING
from tests.ui.tables import card_id, play_on, sit


def youngest_screens(driver):
    window = driver.window
    child = window.laptop.pupils.add_child("Mia", "frog", 4)
    window.sign_in([child])
    window.go_home()
    yield "picture-home"
    driver.press("meet")
    for card in ("5r", "7p", "6y", "8b"):
        window.top._begin(parse_card(card))
        window.top._go_on()
        window.refresh()
        yield f"meet-pattern-{card}"
    for _ in range(3):
        window.top._go_on()
    window.refresh()
    yield "meet-patterns"
    screen = sit(window, "war", {"top": 4, "turn_limit": 6}, pupil=child.id)
    driver.wait_for_turn()
    for at, example in enumerate([*sum(EXAMPLES.values(), ()), *WhistTutorial.examples]):
        screen.example._begin([example])
        screen.example._step = 9
        window.refresh()
        yield f"example-{at}"
    screen.example.close()
    window.refresh()
    yield from _ending(driver, "two")
    sit(window, "dernier", {"turn_limit": 10}, "human,easy,easy,easy,easy", pupil=child.id)
    yield from _ending(driver, "five")
    window.sign_in([])
    screen = sit(window, "dernier", {"catching": True}, "human,human", DECK, open_hand=True)
    for text in OPENING:
        driver.wait_for_turn()
        driver.make(screen.playback.game.parse(text))
    driver.wait_for_turn()
    yield "dernier-call"
    driver.press(card_id(driver, "6y"))
    driver.wait_for_turn()
    yield "dernier-catch"
    driver.press("rules")
    yield "dernier-catching-rules"


def _ending(driver, name):
    play_on(driver, lambda: driver.playback.over)
    driver.window.refresh()
    yield f"picture-ending-{name}"
