from cardtable.games import new_game
from cardtable.school.child.offers import offers
from cardtable.school.inventions import keep_invention
from cardtable.ui.screens.table import start_table
from tests.ui.tables import sit


def test_the_tables_rules_have_the_inventions_name_and_own_rule(window, laptop, driver):
    keep_invention(laptop, "Roar", new_game("war"), own_rule="Roar when you win")
    offer = offers(laptop)[-1]
    start_table(window, offer, offer.setup(laptop, 1))
    if "play" in window.sheet.targets:
        driver.press("play")
    driver.press("rules")
    assert str(window.top.title) == "How to play Roar"
    assert "Our own rule: Roar when you win" in window.sheet.spoken


def test_the_longest_rules_take_two_roomy_pages(window, driver):
    window.resize(1024, 600)
    everything = ("sums", "equal_first", "scopa", "settebello", "denari", "primiera", "pairs")
    screen = sit(window, "scopa", dict.fromkeys(everything, True), "human,easy,easy,easy")
    rules = [str(rule.text) for rule in screen.playback.game.rules()]
    driver.press("rules")
    first = window.sheet.spoken
    assert window.sheet.pieces["rule:0"].box.h >= 60
    driver.press("page:next")
    assert len(rules) == 10
    assert (first, window.sheet.spoken) == (" ".join(rules[:5]), " ".join(rules[5:]))
