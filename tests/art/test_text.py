"""Text in any script: how it is wrapped, ordered, cleaned, sorted and listed."""

import pytest

from cardtable.art.text import fit
from cardtable.school.pupils import Name, tidy
from cardtable.school.storage.files import safe_name
from cardtable.ui.pupil_order import pupils_in_order
from cardtable.words import Who, all_of, msg, one_of, quote, set_language
from tests.school.folders import list_pupils

pytestmark = pytest.mark.usefixtures("qapp")

ALI, SARA = "علي", "שרה"
ALIREZA = "علی\u200cرضا"  # noqa: RUF001
TEACHER = "👩\u200d🏫"


def left_to_right(text, *parts):
    layout = fit(text, 900, 40, 20, True).layout
    return sorted(parts, key=lambda p: layout.lineAt(0).cursorToX(layout.text().index(p) + 1)[0])


def test_japanese_wraps():
    text = "カードをえらんで、ぜんぶでじゅうになるようにしましょう。"
    fitted = fit(text, 160, 200, 20, True)
    assert (fitted.size, fitted.whole, "".join(fitted.lines)) == (20, True, text)
    assert len(fitted.lines) > 1
    assert fitted.width <= 160.5


def test_a_right_to_left_name_does_not_turn_its_sentence_round():
    sentence = msg("{who} wins!", who=Who(0)).render([ALI])
    assert sentence == f"{ALI} wins!"
    assert left_to_right(sentence, "wins", ALI) == [ALI, "wins"]
    assert left_to_right(f"Won: {ALI}, {SARA} 12", "12", SARA, ALI) == [ALI, SARA, "12"]


@pytest.mark.parametrize("written", ["7 + 5 = 12", "3 × (4 − 1) = ?", "−2 + −3 < 10"])
def test_a_sum_stays_on_one_line(written):
    for width in range(130, 400, 9):
        lines = fit(f"Look at this one: {written} is it", width, 200, 20, True).lines
        assert any(written in line.replace("\xa0", " ") for line in lines)


def test_words_are_cut_short_at_14_px_but_a_number_never_is():
    fitted = fit(f"{TEACHER} Maximilian Schwarzenbach the Third", 100, 36, 20, True)
    assert (fitted.size, fitted.whole, len(fitted.lines)) == (14, False, 2)
    assert fitted.lines[-1].endswith("…")
    assert fitted.width <= 100.5
    assert fit("1000", 24, 20, 20, True).lines == ["1000"]


@pytest.mark.parametrize("name", [ALIREZA, f"Ms {TEACHER}"])
def test_joiners_survive(name):
    assert tidy(f" \u202e{name}\u200b \u200d") == quote(name) == name


def test_a_file_name_keeps_its_joiners():
    assert safe_name(ALIREZA).endswith(ALIREZA)


def test_a_pupil_stored_without_a_joiner_is_not_added_again(laptop):
    list_pupils(laptop, [Name(ALIREZA.replace("\u200c", ""))])
    assert list_pupils(laptop, [Name(ALIREZA)]) == 0


def test_the_register_is_in_alphabetical_order(laptop):
    names = [Name(given, "", "2") for given in ("émile", "Łukasz", "Øyvind", "Zoë")]
    names.append(Name("Ada", "", "10"))
    list_pupils(laptop, names)
    assert [pupil.name for pupil in pupils_in_order(laptop)] == names


def test_lists_have_the_word_of_their_language():
    assert [str(all_of("abc"[:n])) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    set_language("de")
    assert all_of(map(Who, (0, 1))).render(["Ada", "Bo"]) == "Ada und Bo"
    assert str(one_of((2, 3, 4))) == "2, 3 oder 4"


def test_a_file_name_has_one_dash_between_words():
    assert safe_name("Die 3er-, 4er- und 5er-Reihe!") == "cardtable-Die-3er-4er-und-5er-Reihe"
