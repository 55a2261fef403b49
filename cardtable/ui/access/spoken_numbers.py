"""Writes out a number so that it agrees with its noun. Speech engines would say "eins Karte"."""

# Some Ukrainian words look like Latin ones.
# ruff: noqa: RUF001

import re
from typing import NamedTuple


class _Form(NamedTuple):
    """How a digit is said before any of `next_words`, where the text before it matches `after`."""

    digit: int
    word: str
    next_words: str
    after: str = ""


class _Language(NamedTuple):
    # The first that fits is used. Where none does, the engine's own word is right.
    forms: list[_Form]
    # What joins the tens to a last digit that still agrees: "vinte e duas cartas".
    after_tens: str | None = None


_DE_FEMININE = (
    "Karte Aufgabe Gruppe Reihe Zahl Linie Acht Person Minute Frage Runde Antwort Art Ecke Stimme "
    "Stunde neue gelbe"
)
_DE_MASCULINE = (
    "Zehner Einer Teller Punkt Zug Stern Stich Zehnerstapel Sieg Laptop Tag Finger Sprung "
    "Würfelpunkt"
)
_DE_NEUTER = "Spiel Loch Plättchen Drittel Rätsel Jahr Set Ergebnis neues"
_DE_DATIVE = r"\b(mit|in|nach|von|aus|zu|bei|auf|seit|vor) $"
_DE_OBJECT = (
    r"\b(für|um|ha[bs]?t|haben|(bekomm|gewinn|brauch|nimm|zieh|verlier|sag|hol|gib|mach)\w*)\b"
    r"[^.:!?]*$"
)
_PT_FEMININE = (
    "carta dezena unidade resposta pergunta fila ficha vaza rodada jogada partida vitória estrela "
    "amarela escopa pilha peça conta maneira mão hora parte casa fileira bolinha"
)
_PT_FEMININE_PLURAL = " ".join(f"{noun}s" for noun in _PT_FEMININE.split())
_PL_GENITIVE = "graczy osób grach"
_UK_GENITIVE = "карт партій партіях років"

# English and Dutch numbers do not change. An adjective stands for the noun that it comes before.
_LANGUAGES = {
    "de": _Language([
        _Form(1, "einer", _DE_FEMININE, _DE_DATIVE),
        _Form(1, "eine", _DE_FEMININE),
        _Form(1, "einem", f"{_DE_MASCULINE} {_DE_NEUTER}", _DE_DATIVE),
        _Form(1, "einen", _DE_MASCULINE, _DE_OBJECT),
        _Form(1, "ein", f"{_DE_MASCULINE} {_DE_NEUTER} ganzer"),
    ]),
    "es": _Language([
        _Form(1, "una", "carta decena unidad fila partida amarilla estrella línea ficha baza "
              "victoria pregunta ronda respuesta esquina hora jugada manera mano operación"),
        _Form(1, "un", "grupo plato resultado punto número hueco ocho tercio jugador montón minuto "
              "portátil reto año día dedo salto"),
    ]),
    "fr": _Language([
        _Form(1, "une", "carte dizaine unité réponse bonne rangée assiette partie combinaison fois "
              "étoile minute annonce victoire manche question façon heure main"),
        _Form(1, "un", "groupe nouveau point coup nombre trou jeton tiers tour pli joueur paquet "
              "défi an jour bond calcul carreau doigt résultat sommet"),
    ]),
    "it": _Language([
        _Form(1, "una", "carta decina unità fila partita combinazione mossa stella presa vittoria "
              "risposta sfida mano domanda punta tessera"),
        _Form(1, "un", "gruppo piatto nuovo punto numero buco gettone minuto terzo giro giocatore "
              "mazzetto PC anno giorno calcolo dito modo risultato salto"),
    ]),
    "pl": _Language([
        _Form(1, "jedna", "karta dziesiątka jedność grupa dziura godzina minuta gra gwiazdka kupka "
              "liczba ósemka trzecia wygrana nowa zdobyta ukończona udzielona kropka"),
        _Form(1, "jedną", "kartę grupę gwiazdkę lewę minutę rundę zagadkę dobrą trafną odkrytą "
              "zakrytą żółtą"),
        _Form(1, "jedno", "działanie pytanie oczko"),
        _Form(2, "dwie", "karty dziesiątki jedności grupy dziury godziny minuty gry gwiazdki kupki "
              "liczby ósemki trzecie wygrane lewy rundy zagadki nowe zdobyte ukończone "
              "udzielone dobre trafne odkryte zakryte żółte kropki"),
        _Form(2, "dwóch", _PL_GENITIVE),
        _Form(3, "trzech", _PL_GENITIVE),
        _Form(4, "czterech", _PL_GENITIVE),
    ], after_tens=" "),
    "pt": _Language([
        _Form(1, "uma", f"{_PT_FEMININE} {_PT_FEMININE_PLURAL} vez"),
        _Form(2, "duas", _PT_FEMININE_PLURAL),
    ], after_tens=" e "),
    "uk": _Language([
        _Form(1, "одна", "карта одиниця група правильна виграна нова порожня скопа зірка дірка "
              "лінія фішка вісімка третина партія хвилина година перемога гра плитка цятка"),
        _Form(1, "одну", "карту відповідь жовту фішку хвилину взятку гру задачку зірку"),
        _Form(1, "одній", "карті партії"),
        _Form(1, "однієї", "карти"),
        _Form(1, "одне", "число точне запитання"),
        _Form(2, "дві", "карти одиниці групи відповіді правильні виграні нові тарілки жовті скопи "
              "зірки дірки лінії фішки вісімки третини партії хвилини години перемоги гри плитки "
              "цятки взятки задачки"),
        _Form(2, "двох", _UK_GENITIVE),
        _Form(3, "трьох", _UK_GENITIVE),
        _Form(4, "чотирьох", _UK_GENITIVE),
    ], after_tens=" "),
}  # fmt: skip
# From 10 to 19, the last digit is not a word of its own.
_COUNT = re.compile(r"(?<![\w,.−'’/-])(?P<tens>[2-9])?(?P<digit>\d)(?= (?P<next>\w+))")


def with_agreement(text: str, language: str) -> str:
    if language not in _LANGUAGES:
        return text
    forms, after_tens = _LANGUAGES[language]

    def written(count: re.Match[str]) -> str:
        if count["tens"] and after_tens is None:
            return count[0]
        for form in forms:
            if (
                form.digit == int(count["digit"])
                and count["next"] in form.next_words.split()
                and re.search(form.after, text[: count.start()], re.IGNORECASE)
            ):
                return f"{count['tens']}0{after_tens}{form.word}" if count["tens"] else form.word
        return count[0]

    return _COUNT.sub(written, text)
