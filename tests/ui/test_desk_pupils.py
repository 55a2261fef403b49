"""The register, class lists, and what is done to a whole class."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from cardtable.school.class_lists.headings import ColumnRole
from tests.ui.desk_driver import CTRL, DeskDriver, choosing
from tests.ui.desk_tour import add_class


@pytest.fixture
def desk(window):
    add_class(window, "2B", ["Ada Young", "Ben Okoro", "Émile Zola", "Zara Berg"])
    return DeskDriver(window).open("pupils")


def names(desk):
    return [f"{given} {family}".strip() for given, family, *_ in desk.rows("pupils")]


def import_list(desk, path, text, encoding="utf-8"):
    path.write_text(text, encoding)
    with choosing(path):
        desk.press("import")


def test_tab_between_names_loses_nothing_even_when_news_arrives(desk, laptop):
    desk.click_row("pupils", 0, twice=True)
    desk.keys("Zuzu")
    desk.desk.refresh()
    desk.key(Qt.Key.Key_Tab)
    desk.keys("<b>&Co")
    desk.desk.refresh()
    desk.key(Qt.Key.Key_Return)
    assert names(desk) == ["Ben Okoro", "Émile Zola", "Zara Berg", "Zuzu <b>&Co"]
    assert laptop.pupils.all()[-1].name == ("Zuzu", "<b>&Co", "2B")


@pytest.mark.parametrize(("column", "typed", "told"), [(0, " ", "given name"), (3, "6½", "whole")])
def test_a_bad_cell_is_refused_in_words(desk, column, typed, told):
    before = desk.rows("pupils")
    desk.click_row("pupils", 0, column, twice=True)
    desk.keys(typed)
    desk.key(Qt.Key.Key_Return)
    assert told in desk.text("notice") and desk.rows("pupils") == before


def test_it_sorts_searches_and_copies(desk):
    desk.sort_by("pupils", 1)
    assert names(desk) == ["Zara Berg", "Ben Okoro", "Ada Young", "Émile Zola"]
    desk.type("search", "BE")
    assert names(desk) == ["Zara Berg", "Ben Okoro"]
    desk.select("pupils", 1)
    desk.key(Qt.Key.Key_C, CTRL)
    assert QGuiApplication.clipboard().text().startswith("Ben\tOkoro\tUsual")


@pytest.mark.parametrize(
    ("typed", "found"),
    [("zoe", "Zoé Quillon"), ("o'marrow", "Tobin O’Marrow"), ("lucja senovali", "Łucja Şenovalı")],  # noqa: RUF001
)
def test_a_search_needs_no_accent_and_takes_any_apostrophe(window, typed, found):
    add_class(window, "3/4", [found, "Ada Young"])
    desk = DeskDriver(window).open("pupils")
    desk.type("search", typed)
    assert names(desk) == [found]


def test_several_are_changed_archived_and_brought_back_at_once(desk, laptop):
    desk.select("pupils", 0, 2)
    desk.menu("change", "version", "harder")
    assert [each.version for each in laptop.pupils.all()] == ["harder", "usual"] * 2
    desk.menu("change", "archive")
    assert names(desk) == ["Ben Okoro", "Zara Berg"]
    desk.press("leavers")
    desk.select("pupils", 0)
    desk.menu("change", "bring-back")
    assert len(laptop.pupils.all()) == 3


def test_pupils_are_merged_exported_and_deleted(desk, tmp_path):
    desk.select("pupils", 0, 1)
    desk.menu("change", "merge")
    desk.choose("keep", desk.desk.pupils()[1].id)
    desk.press("ok")
    desk.select("pupils", 0)
    with choosing(tmp_path / "ben"):
        desk.menu("change", "export")
    assert json.loads((tmp_path / "ben.json").read_bytes())["pupil"]["given"] == "Ben"
    desk.menu("change", "delete")
    desk.key(Qt.Key.Key_Return)
    assert names(desk) == ["Ben Okoro", "Émile Zola", "Zara Berg"]
    desk.menu("change", "delete")
    desk.press("ok")
    assert names(desk) == ["Émile Zola", "Zara Berg"]


def test_pasted_names_join_the_class_and_going_back_loses_none(desk):
    QGuiApplication.clipboard().setText("Cy Dunn\nDee Fox")
    desk.select("pupils", 0)
    desk.key(Qt.Key.Key_V, CTRL)
    desk.press("ok", "cancel")
    assert desk.find("lines").toPlainText() == "Cy Dunn\nDee Fox"
    desk.press("ok", "ok", "ok")
    assert len(names(desk)) == 6 and desk.desk.class_name == "2B"


def test_next_years_list_is_shown_first_and_keeps_who_is_who(desk, laptop, tmp_path):
    before = laptop.pupils.all()
    rows = "Ada,Young,3B\nBen,Okoro,3B\nZara,Berg,3B\nNew,Child,3B\nNot,Wanted,3B"
    import_list(desk, tmp_path / "next.csv", f"First name,Last name,Class\n{rows}")
    desk.click_row("lines", 5, on_tick=True)
    desk.press("ok")
    assert desk.text("summary") == "Joiners: 1 · Changes: 3 · Leavers: 1 · As before: 0"
    assert laptop.pupils.all() == before
    desk.press("ok")
    assert names(desk) == ["Ada Young", "Ben Okoro", "New Child", "Zara Berg"]
    assert (desk.desk.class_id, desk.desk.class_name) == (before[0].class_id, "3B")
    assert laptop.pupils.all()[0].id == before[0].id


@pytest.mark.parametrize(
    ("heading", "cells", "year"),
    [
        ("Year", ("Year 3", "Y3"), 3),
        ("Year group", ("4", "4"), 4),
        ("Stage", ("Reception", "Reception"), 0),
        ("Year", ("Year 3", "Year 4"), None),
        ("Grade", ("3", "3"), None),
    ],
)
def test_a_list_gives_a_new_class_its_year(desk, tmp_path, heading, cells, year):
    text = f"First name,Last name,{heading}\nIvy,Lee,{cells[0]}\nMax,Roy,{cells[1]}"
    import_list(desk, tmp_path / "Oak.csv", text)
    desk.press("ok", "ok")
    assert (desk.desk.class_name, desk.desk.group.year) == ("Oak", year)


def test_a_leaver_can_be_declined(desk, tmp_path):
    import_list(desk, tmp_path / "l.csv", "First name,Last name\nAda,Young\nBen,Okoro\nZara,Berg")
    desk.press("ok")
    desk.click_row("changes", 0, on_tick=True)
    desk.press("ok")
    assert len(names(desk)) == 4


def test_the_encoding_the_order_and_the_columns_can_be_corrected(desk, tmp_path):
    text = "First name;Last name;Code\nWałęsa;Łucja;17\nNowak;Jan;18"
    import_list(desk, tmp_path / "4C.csv", text, "cp1250")
    assert "Windows-1252" in desk.find("guesses").toPlainText()
    desk.choose("encoding", "cp1250")
    desk.press("swap")
    desk.choose("role:2", ColumnRole.NUMBER)
    desk.press("ok", "ok")
    assert [(*each.name, each.number) for each in desk.desk.pupils()] == [
        ("Jan", "Nowak", "4C", "18"),
        ("Łucja", "Wałęsa", "4C", "17"),
    ]


def test_a_bad_file_is_named(desk, tmp_path):
    import_list(desk, tmp_path / "class.numbers", "")
    assert "class.numbers" in desk.text("notice") and not desk.dialog


def test_a_class_is_renamed_handed_over_restored_and_deleted(desk, laptop, tmp_path):
    desk.menu("class-menu", "rename")
    desk.keys("3B")
    desk.key(Qt.Key.Key_Return)
    with choosing(tmp_path / "3B.cardbackup"):
        desk.menu("class-menu", "hand-over")
        desk.press("ok")
        assert names(desk) == []
        desk.menu("class-menu", "restore")
    assert len(names(desk)) == 4 and desk.desk.class_name == "3B"
    desk.menu("class-menu", "delete")
    desk.press("ok")
    assert laptop.pupils.everyone() == []


def test_twin_classes_are_offered_for_merging(desk, window, laptop):
    add_class(window, "Owls", [*names(desk), "One More"])
    desk.desk.refresh()
    desk.press("settle", "ok")
    assert len(laptop.pupils.everyone()) == len(names(desk)) == 5
    assert desk.text("settle") == "Class card"


def test_plain_names_bring_no_warning_and_their_notice_stays_with_their_class(desk):
    first = desk.desk.class_id
    desk.press("type")
    desk.find("lines").setPlainText("Inès\nTom")
    desk.press("ok")
    assert not desk.shows("guesses")
    desk.type("class-name", "3C")
    desk.press("ok", "ok")
    assert desk.text("notice") == "The class has 2 pupils."
    desk.choose("class", first)
    assert not desk.shows("notice")
