"""Speaking ten languages, and the check that keeps their catalogues whole."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

import translations
from cardtable.cli import main
from cardtable.engine.cards import parse_card
from cardtable.resources import resource_folder
from cardtable.ui.files import choose_new_file
from cardtable.words import all_of, language, msg, nmsg, one_of, set_language
from tests.ui.desk_driver import DeskDriver
from tests.ui.tables import sit

RECORD = str(Path(__file__).parent / "records" / "war-youngest.cardtable")
OTHERS = ("ar", "de", "es", "fr", "it", "nl", "pl", "pt", "uk")


def test_the_language_changes_in_the_middle_of_a_game(driver, window):
    screen = sit(window, "briscola")
    driver.step()
    driver.wait_for_turn()
    captions, moves = {window.sheet.caption}, list(screen.host.match.moves)
    for code in OTHERS:
        for id in ("menu", "menu:sliders", f"language:{code}", "back"):
            driver.press(id)
        captions.add(window.sheet.caption)
    assert len(captions) == 10
    assert (window.top, screen.host.match.moves) == (screen, moves)


@pytest.mark.parametrize(("system", "spoken"), [("fr_CA", "fr"), ("de_CH", "de"), ("ja_JP", "en")])
def test_the_language_follows_the_system(window, monkeypatch, system, spoken):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    window.language = ""
    window.apply_settings()
    assert language() == spoken


@pytest.mark.parametrize("code", OTHERS)
def test_no_line_of_a_transcript_stays_english(code, capsys):
    def lines(code):
        assert main(["replay", RECORD, "--lang", code]) == 0
        return set(capsys.readouterr().out.splitlines()) - {""}

    assert not lines("en") & lines(code)


def test_qts_own_words_follow_each_change_of_language(window):
    def buttons_of_the_save_dialog():
        def read_and_close():
            dialog = QApplication.activeModalWidget()
            found.update(each.text().replace("&", "") for each in dialog.findChildren(QPushButton))
            dialog.reject()

        found = set()
        QTimer.singleShot(0, read_and_close)
        choose_new_file(window, "game", ".cardtable")
        return found

    field = QLineEdit(window)
    for code, cancel, paste in [
        ("it", "Annulla", "Incolla"),
        ("de", "Abbrechen", "Einfügen"),
        ("es", "Cancelar", "Pegar"),
        ("fr", "Annuler", "Coller"),
        ("pt", "Cancelar", "Colar"),
        ("en", "Cancel", "Paste"),
    ]:
        window.change_settings(language=code)
        assert cancel in buttons_of_the_save_dialog()
        menu = field.createStandardContextMenu()
        assert paste in [each.text().replace("&", "").split("\t")[0] for each in menu.actions()]


@pytest.mark.parametrize(
    ("card", "phrase"),
    [
        ("7r", "il 7 rosso"),
        ("8b", "l’8 blu"),
        ("1y", "l’1 giallo"),
        ("0p", "lo 0 viola"),
        ("10h", "il 10 di cuori"),
    ],
)
def test_an_italian_article_fits_its_card(card, phrase):
    set_language("it")
    played = msg("{who} plays the {card}.", who="Ada", card=parse_card(card))
    missing = msg("The {card} is not on the table.", card=parse_card(card))
    assert str(played) == f"Ada gioca {phrase}."
    assert str(missing) == f"{phrase.capitalize()} non è sul tavolo."


def test_italian_articles_fit_numbers_and_leave_typed_names_alone():
    set_language("it")
    powers = [str(msg("The power of the {value}", value=value)) for value in (0, 8, 11, 18)]
    assert powers == [f"Il potere {end}" for end in ("dello 0", "dell’8", "dell’11", "del 18")]
    assert str(msg("{who} wins!", who="il 8")) == "Vince il 8!"


@pytest.mark.parametrize(
    ("code", "link", "lasts"),
    [
        ("es", "e", ["Inés", "Íñigo", "Hilario", "Yvonne", "isabel"]),
        ("es", "y", ["Ana", "Hierro", "Yolanda", "Elena", ""]),
        ("it", "ed", ["Elena", "Émile", "Eco"]),
        ("it", "e", ["Edoardo", "Anna", "Irene"]),
        ("fr", "et", ["Inés", "Elena"]),
    ],
)
def test_and_fits_the_last_name_of_a_list(code, link, lasts):
    set_language(code)
    for last in lasts:
        assert str(all_of(["Mar y Isa", last])) == f"Mar y Isa {link} {last}"


def test_other_linking_words_fit_what_follows():
    set_language("es")
    choices = [str(one_of([2, last])) for last in (4, 8, 11, 110, "Óscar")]
    assert choices == ["2 o 4", "2 u 8", "2 u 11", "2 o 110", "2 u Óscar"]
    set_language("it")
    turns = [str(msg("It is {who}'s turn.", who=who)) for who in ("Anna", "Adamo", "Elena")]
    assert turns == ["Tocca ad Anna.", "Tocca a Adamo.", "Tocca a Elena."]


@pytest.mark.parametrize(
    ("name", "whose"),
    [("Léa", "de Léa"), ("Inès", "d’Inès"), ("Écho", "d’Écho"), ("Hibou", "de Hibou")],
)
def test_french_elides_before_a_name(name, whose):
    set_language("fr")
    said = msg("Waiting for {who} to come back.", who=name)
    assert str(said) == f"On attend le retour {whose}."


@pytest.mark.parametrize(
    ("code", "exclaimed", "plain"),
    [("de", "Eins, zwei, drei! 3", "Scopa: 3"), ("fr", "Un, deux, trois\xa0! 3", "Scopa\xa0: 3")],
)
def test_no_colon_follows_a_title_that_exclaims(code, exclaimed, plain):
    set_language(code)
    titles = msg("One, Two, Three!"), "Scopa"
    said = [str(msg("{option}: {value}", option=each, value=3)) for each in titles]
    assert said == [exclaimed, plain]


def test_french_has_curly_apostrophes_and_no_break_before_its_punctuation():
    files = resource_folder("i18n").glob("fr/*/*.po")
    written = [e.string for file in files for e in read_po(BytesIO(file.read_bytes())) if e.id]
    forms = [form for each in written for form in ([each] if isinstance(each, str) else each)]
    assert [form for form in forms if re.search("'|[^\xa0][?!:;»%]|«[^\xa0]", form)] == []


def test_plurals_follow_the_language():
    set_language("fr")
    said = [str(nmsg("{n} card", "{n} cards", n=n)) for n in (0, 1, 2)]
    assert said == ["0 carte", "1 carte", "2 cartes"]


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ('msgid "Hi {who}"\nmsgstr "Ciao {who}"', None),
        ('msgid "Hi {who}"\nmsgstr ""', "missing"),
        ('#, fuzzy\nmsgid "Hi {who}"\nmsgstr "Ciao {who}"', "missing"),
        ('msgid "Hi {who}"\nmsgstr "Ciao {chi}"', "wrong placeholders"),
        ('msgid "Hi {who}"\nmsgstr "Ciao {who"', "wrong placeholders"),
        ('msgid "Hi {who}"\nmsgstr "Ciao {who}"\n\nmsgid "Bye"\nmsgstr "Ciao"', "stale"),
    ],
)
def test_the_check_finds_each_kind_of_fault(tmp_path, entries, fault):
    (tmp_path / "code.py").write_text('msg("Hi {who}")')
    catalogue = tmp_path / "it" / "LC_MESSAGES" / "cardtable.po"
    catalogue.parent.mkdir(parents=True)
    catalogue.write_text(f'msgid ""\nmsgstr "Language: it\\n"\n\n{entries}\n')
    faults = translations.check(translations.extract(tmp_path), tmp_path)
    assert [line.split(": ")[1] for line in faults] == ([fault] if fault else [])


def test_a_message_that_moves_to_the_teachers_part_keeps_its_translation(tmp_path):
    (desk := tmp_path / "source" / "ui" / "desk").mkdir(parents=True)
    (desk / "page.py").write_text('msg("Marks"), msg("Hi")')
    (desk.parent / "home.py").write_text('msg("Hi")')
    (folder := tmp_path / "it" / "LC_MESSAGES").mkdir(parents=True)
    (folder / "cardtable.po").write_text('msgid "Marks"\nmsgstr "Voti"\n')
    translations.update(translations.extract(tmp_path / "source"), tmp_path, [("it", "teachers")])
    found = {
        file.stem: {e.id: e.string for e in read_po(BytesIO(file.read_bytes())) if e.id}
        for file in folder.iterdir()
    }
    assert found == {"cardtable": {"Hi": ""}, "teachers": {"Marks": "Voti"}}


@pytest.mark.parametrize(("system", "at_the_desk"), [("de_DE", "de"), ("pl_PL", "en")])
def test_the_desk_passes_over_a_language_without_the_teachers_part(
    window, monkeypatch, system, at_the_desk
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    window.change_settings(language="pl")
    desk = DeskDriver(window).open("pupils")
    assert language() == at_the_desk
    desk.press("back")
    assert language() == "pl"
