"""A card fills on its third day, stays full, and follows a pupil round their class's laptops."""

from cardtable.coach.deck_plan import OILER_VALUES, STANDARD_VALUES, facts_on
from cardtable.coach.difficulty import fact_of
from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.school.child.album import Album, cards_filled_in, cards_of
from cardtable.school.child.history import history_of
from tests.school.folders import look, new_class, send
from tests.ui.album_tour import note_day

FACT, TWIN, INVERSE = Fact("x", (7, 8)), Fact("x", (8, 7)), Fact("/", (56, 7))


def album(laptop, child):
    return Album([history_of(laptop, child).whole_memory])


def test_a_card_fills_on_the_third_day_and_is_new_only_then(laptop):
    child, seen = laptop.pupils.add_child("Ada", "fox", 9), []
    missed = (FACT, 54, "split-it")
    for days_ago, answers in enumerate([[FACT] * 5, [missed], [TWIN], [FACT], [missed], [FACT]]):
        key = note_day(laptop, child, 900 - 100 * days_ago, answers)
        seen.append(
            (album(laptop, child).days(TWIN), cards_filled_in(history_of(laptop, child), key))
        )
    assert seen == [(1, []), (1, []), (2, []), (3, [FACT]), (3, []), (3, [])]
    assert [album(laptop, child).filled(each) for each in Operation] == [0, 0, 2, 0]
    assert not album(laptop, child).days(INVERSE)


def test_my_deck_can_ask_every_card():
    asked = {*facts_on(OILER_VALUES), *facts_on(STANDARD_VALUES)}
    left = {fact_of(*fact) for each in Operation for fact in cards_of(each)} - asked
    assert not left


def test_the_album_follows_a_pupil_to_any_laptop_of_the_class(laptop, another, tmp_path):
    folder = tmp_path / "class"
    _, _, (ann, ben, _) = new_class(laptop, folder)
    for days_ago in (3, 2, 1):
        here = another(f"laptop{days_ago}", folder)
        look(here)
        here.sign_in([ann])
        look(here)
        key = note_day(here, ann, days_ago, [FACT])
        assert cards_filled_in(history_of(here, ann), key) == [FACT] * (days_ago == 1)
        assert send(here)
    fresh = another("fresh", folder)
    look(fresh)
    fresh.sign_in([ann])
    look(fresh)
    assert album(fresh, ann).is_filled(FACT) and not album(fresh, ben).days(FACT)
