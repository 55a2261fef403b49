"""The class card, recovering a class, and what the desk says about other laptops and files."""

from contextlib import closing

import pytest

from cardtable.play.players import ANIMALS
from cardtable.school.laptop import open_laptop
from cardtable.school.sync import joining
from tests.school.folders import join, lesson, look, new_class, play, teacher_at
from tests.ui import two_windows as two
from tests.ui.desk_driver import DeskDriver, choosing
from tests.ui.desk_tour import hear_from
from tests.ui.test_desk_progress import pages_of


@pytest.fixture
def share(tmp_path):
    return tmp_path / "share"


@pytest.fixture
def desk(window, laptop, share):
    new_class(laptop, share)
    return DeskDriver(window).open()


@pytest.fixture
def child(desk, laptop, share, tmp_path):
    with closing(open_laptop(tmp_path / "child")) as child:
        join(child, laptop, share)
        yield child


def sync(desk):
    desk.window.classroom.send()
    desk.settle()
    desk.desk.refresh()


def test_the_card_is_offered_until_it_is_printed(desk, laptop, tmp_path):
    id, keys = desk.desk.class_id, laptop.keys
    desk.go("homework")
    assert not desk.shows("settle")
    desk.go("pupils")
    desk.press("settle")
    assert desk.find("code").pictures == keys.pictures(id) and not desk.shows("recovery-code")
    with choosing(tmp_path / "card.pdf"):
        desk.press("ok")
    (page,) = pages_of(tmp_path / "card.pdf")
    assert keys.recovery_code(id) in page and keys.class_code(id) in page
    assert " ".join(str(ANIMALS[each]) for each in keys.pictures(id)) in " ".join(page.split())
    assert not desk.shows("settle")
    desk.menu("class-menu", "card")
    desk.press("show-code")
    assert desk.text("recovery-code") == keys.recovery_code(id)


def test_the_code_brings_a_class_back_from_its_folder(desk, laptop, child, share, tmp_path):
    play(child, child.pupils.all()[0], "sitting1")
    look(child)
    code = laptop.keys.recovery_code(desk.desk.class_id)
    desk.window.close()
    with two.started(tmp_path / "new laptop") as driver:
        new = DeskDriver(driver.window).open("pupils")
        with choosing(share):
            new.menu("class-menu", "recover")
        new.keys("AAAA")
        new.press("ok")
        assert "No class in this folder" in new.text("fault")
        new.type("recovery-code", code)
        new.press("ok")
        assert [row[0] for row in new.rows("pupils")] == ["Ann", "Ben", "Cy"]
        new.go("progress")
        new.tab("tabs", 1)
        assert "Games: 1" in new.text("summary")
        new.go("lessons")
        new.press("hand-out")
    look(child)
    assert child.lesson


@pytest.mark.parametrize("answer", ["ok", "other-desk"])
def test_one_of_two_desks_is_chosen(desk, laptop, child, share, tmp_path, answer):
    id = desk.desk.class_id
    with closing(open_laptop(tmp_path / "second")) as second:
        joining.recover_class(second, share, laptop.keys.recovery_code(id))
        rival = teacher_at(second)
        rival.use_folder(share, id)
        sync(desk)
        look(second)
        assert "Another desk also runs" in desk.text("loose-end") and rival.other_desks(id)
        desk.press("settle", answer)
        look(second)
        assert not desk.shows("loose-end") and not rival.other_desks(id)
        assert bool(second.joined_classes) == (answer == "ok") != bool(laptop.joined_classes)


@pytest.mark.parametrize("answer", ["ok", "decline"])
def test_a_hand_written_lesson_waits_for_the_teacher(desk, child, share, answer):
    (share / "mine.cardlesson").write_text(lesson("<b>Easy & quick").to_json())
    sync(desk)
    look(child)
    assert "<b>Easy & quick" in desk.text("loose-end") and not child.lesson
    desk.press("settle", answer)
    sync(desk)
    look(child)
    assert bool(child.lesson) == (answer == "ok") and not desk.shows("loose-end")


def test_laptops_that_need_a_visit_are_named(desk, laptop):
    pupils = desk.desk.pupils()
    hear_from(laptop, "Trolley9", pupils[:1], needs="pictures")
    desk.desk.refresh()
    assert desk.text("loose-end") == "1 laptop is waiting for the class's pictures: Trolley9."
    for at in range(6):
        hear_from(laptop, f"Trolley{at}", pupils[:1], needs="upgrade")
    desk.desk.refresh()
    assert desk.text("loose-end").startswith("6 laptops still have an older Cardtable: Trolley0")
    desk.press("settle")
    assert desk.text("laptops").endswith("Trolley5")
