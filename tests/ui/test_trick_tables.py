"""The questions of the trick games, in the window."""

import re

import pytest

from cardtable.coach.answers import Standing
from cardtable.games.tricks.coach import WhoTakes
from cardtable.games.tricks.heaps import Heaps
from cardtable.games.whist.coach import OwnRow
from cardtable.stage.looks import CardLook, Glow
from cardtable.ui.driver import WAYS
from tests.ui.tables import faces_shown, play_on, sit, words_shown


def near_the_end(window, name, options, seats="", seed=3):
    """All but the last trick is played for the child."""
    screen = sit(window, name, options, seats, seed=seed)
    host = screen.host
    host.referee.skip_to_end()
    host.referee.wind_to(len(host.match.moves) - host.match.game.players)
    host.publish()
    window.refresh()
    return screen


def asks(screen, operation):
    return lambda: screen.playback.quiz and screen.playback.quiz.question.operation == operation


def text_of(window, id):
    return window.sheet.pieces[id].look.text


def numbers_told(window):
    """Leaving out the cards themselves, and the keys to answer with."""
    sheet = window.sheet
    words = [str(name) for id, (_, name) in sheet.described.items() if not id.startswith("card:")]
    text = " ".join([*words, sheet.caption, sheet.spoken]).replace("−", "-")
    return {int(each) for each in re.findall(r"-?\d+", text)}


def givens(window, question):
    """The numbers that a question has to show, which its answer may happen to equal."""
    subject = question.subject
    if isinstance(subject, OwnRow):
        entry, facts = subject.entry, window.top.playback.view.facts
        known = (entry.before, entry.points, abs(entry.points)) if subject.has_points else ()
        return {*facts.bids, *facts.tricks, *entry.rates, *known}
    if isinstance(subject, Heaps):
        heaps = enumerate(subject.heaps)
        return {heap.points for at, heap in heaps if at < subject.at or not heap.cards}
    return {0, 1} if question.operation == "thirds" else set()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("briscola", {"trumps": True, "points": True}),
        ("tressette", {"scoring": "thirds"}),
        ("triumph", {"scoring": "last_trick"}),
        ("whist", {}),
    ],
)
def test_nothing_gives_an_answer_away(driver, window, name, options):
    screen, checked, leaks = sit(window, name, options, seed=3), set(), []
    playback = screen.playback

    def look():
        if name != "whist" and not playback.subject and not playback.over:
            leaks.extend(w for w in words_shown(window) if re.search(r"\d (point|cards? won)", w))
        if not playback.quiz:
            return
        question, pieces = playback.quiz.question, window.sheet.pieces
        checked.add(question.operation)
        if isinstance(question.subject, WhoTakes):
            looks = [piece.look for piece in pieces.values() if isinstance(piece.look, CardLook)]
            leaks.extend(each for each in looks if each.glow is not Glow.NONE or each.dim)
            leaks.extend(words for words in words_shown(window) if "wins" in words)
            leaks.extend([window.sheet.suggested] * window.sheet.suggested.startswith("answer:"))
        elif not playback.quiz.written:
            leaks.extend({question.answer} & numbers_told(window) - givens(window, question))

    window.composed.connect(look)
    for _ in range(200):
        driver.step()
    assert playback.over
    assert not leaks
    assert {"trick", "+"} <= checked


@pytest.mark.parametrize("way", WAYS)
def test_filling_the_plates_is_help_and_leaves_the_answer_to_the_child(driver, window, way):
    screen = near_the_end(window, "tressette", {"scoring": "thirds"})
    play_on(driver, asks(screen, "thirds"))
    cards, driver.way = screen.playback.subject.cards, way
    assert len(cards) > 4
    assert "plate:1:thirds" not in window.sheet.pieces
    for card in cards[:4]:
        driver.press(screen.table.id_of(card), "plate")
    pies = [window.sheet.pieces[f"plate:{at}:thirds:pie"].look.args for at in range(2)]
    assert pies == [(3,), (1,)]
    driver.answer()
    last = screen.host.referee.question_log.asked(0)[-1]
    assert (last.operation, last.standing) == ("thirds", Standing.RIGHT_WITH_HELP)


def test_spare_thirds_are_a_stacked_fraction(driver, window):
    screen = near_the_end(window, "triumph", {"scoring": "thirds"})
    heard = []
    window.composed.connect(lambda: heard.extend(words_shown(window)))
    play_on(driver, lambda: screen.playback.over)
    view = screen.playback.view
    spares = [each.spare_thirds for each in screen.playback.game.tallies(view.zones, view.facts)]
    side = spares.index(max(spares))
    assert window.sheet.pieces[f"side:{side}:spare"].look.thirds == spares[side]
    assert not [words for words in heard if "/3" in words]


def test_hands_are_covered_while_a_child_points_at_the_trick(driver, window):
    screen = sit(window, "tressette", seats="human,human")
    play_on(driver, asks(screen, "trick"))
    assert faces_shown(window) == {card for _, card in screen.playback.subject.plays}


def test_the_barred_bid_is_not_marked_until_it_is_tried(driver, window):
    screen = sit(window, "whist", {"hook": True}, "human,human,human", open_hand=True)
    for bid in ("bid:0", "bid:0"):
        driver.wait_for_turn()
        driver.press(bid)
    driver.wait_for_turn()
    assert window.sheet.pieces["bid:0"].look.style == window.sheet.pieces["bid:1"].look.style
    assert not {"barred", "why-barred"} & window.sheet.pieces.keys()
    assert "1" not in window.sheet.caption
    driver.press("bid:1")
    assert {"barred", "why-barred"} <= window.sheet.pieces.keys()
    assert window.sheet.caption.startswith("You cannot bid 1: 0 + 0 + 1 = 1")
    assert len(screen.host.match.moves) == 2


def test_whists_last_sheet_carries_the_earlier_deals_forward(driver, window):
    screen = near_the_end(window, "whist", {"last_round": 9})
    play_on(driver, lambda: screen.playback.over)
    rows = screen.playback.view.facts.sheet
    shown = sum(f"sheet:{index}" in window.sheet.pieces for index in range(9))
    assert 0 < shown < 9
    for seat in range(4):
        carried, total = (
            int(text_of(window, f"sheet:{line}:{seat}").replace("−", "-"))
            for line in ("carried", "total")
        )
        assert carried + sum(row.entries[seat].points for row in rows[-shown:]) == total
        assert total == screen.playback.view.scores[seat]
