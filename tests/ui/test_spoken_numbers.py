"""What the voice is given to say, and when it is told to stop."""

import pytest

from cardtable.ui.access.voice import Voice, in_words
from cardtable.words import set_language


@pytest.mark.parametrize(
    ("language", "shown", "spoken"),
    [
        ("de", "Fuchs hat 1 Karte.", "Fuchs hat eine Karte."),
        ("de", "Ein Set mit 1 Karte!", "Ein Set mit einer Karte!"),
        ("de", "Fuchs hat 1 Punkt. Das ist 1 Punkt.", "Fuchs hat einen Punkt. Das ist ein Punkt."),
        ("de", "Es endet nach 1 Zug.", "Es endet nach einem Zug."),
        ("de", "1 + 2", "1 plus 2"),
        ("it", "Hai 1 carta e 1 punto.", "Hai una carta e un punto."),
        ("it", "Gioca l’1 rosso. Hai 11 carte.", "Gioca l’1 rosso. Hai 11 carte."),
        ("es", "Tienes 1 baza y 1 punto.", "Tienes una baza y un punto."),
        ("fr", "Tu as 1 carte et 1 pli.", "Tu as une carte et un pli."),
        ("pt", "Tem 1 carta e 1 ponto.", "Tem uma carta e 1 ponto."),
        ("pt", "O 2 azul leva 2 vazas.", "O 2 azul leva duas vazas."),
        ("pt", "12 cartas, 21 cartas, 22 cartas", "12 cartas, 20 e uma cartas, 20 e duas cartas"),
        ("pt", "2 × 3", "2 vezes 3"),
        ("pl", "Lis ma 1 kartę i 1 punkt.", "Lis ma jedną kartę i 1 punkt."),
        ("pl", "2 dziesiątki i 1 jedność", "dwie dziesiątki i jedna jedność"),
        ("pl", "12 kart, 21 kart, 22 karty", "12 kart, 21 kart, 20 dwie karty"),
        ("pl", "To gra dla 3 osób.", "To gra dla trzech osób."),
        ("pl", "czerwone 2, żółte 2", "czerwone 2, żółte 2"),
        ("uk", "Лев має 1 карту, 2 фішки, 2 бали.", "Лев має одну карту, дві фішки, 2 бали."),
        ("uk", "11 карт, 14 карт, 21 карта", "11 карт, 14 карт, 20 одна карта"),
        ("uk", "Склади 12 з 3 карт.", "Склади 12 з трьох карт."),
        ("uk", "Роздай по 1 карті.", "Роздай по одній карті."),
        ("nl", "Vos heeft 1 kaart.", "Vos heeft 1 kaart."),
        ("de", "21 Karte, 2,1 Punkt", "21 Karte, 2,1 Punkt"),
        ("en", "You have 1 card.", "You have 1 card."),
    ],
)
def test_a_number_agrees_with_its_noun(language, shown, spoken):
    set_language(language)
    assert in_words(shown) == spoken


def test_hushing_stops_speech_that_has_not_yet_begun(qapp):
    voice, calls = Voice("mock"), []
    assert voice.trouble is None
    voice._speech.say, voice._speech.stop = calls.append, lambda: calls.append("stop")
    voice.say("Hello")
    assert not voice.speaking
    voice.hush()
    assert calls == ["Hello", "stop"]
