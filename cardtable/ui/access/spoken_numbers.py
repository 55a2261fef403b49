"""Writes out a number so that it agrees with its noun. Speech engines would say "eins Karte"."""

import re

# The nouns that can follow a 1, by language and by the word for "one" that they take.
NOUNS = {
    "de": {
        "eine": "Karte Aufgabe Gruppe Reihe Zahl Linie Acht Person Minute Frage Runde Antwort neue "
        "gelbe",
        "ein": "Spiel Loch Plättchen Drittel Rätsel Jahr Set neues",
        # Masculine, which changes when it is an object.
        "einen": "Zehner Einer Teller Punkt Zug Stern Stich Zehnerstapel Sieg Laptop Tag",
    },
    "es": {
        "una": "carta decena unidad fila partida amarilla estrella línea ficha baza victoria "
        "pregunta ronda respuesta",
        "un": "grupo plato resultado punto número hueco ocho tercio jugador montón minuto portátil "
        "reto año día",
    },
    "fr": {
        "une": "carte dizaine unité réponse bonne rangée assiette partie combinaison fois étoile "
        "minute annonce victoire manche question",
        "un": "groupe nouveau point coup nombre trou jeton tiers tour pli joueur paquet défi an "
        "jour",
    },
    "it": {
        "una": "carta decina unità fila partita combinazione mossa stella presa vittoria risposta "
        "sfida mano domanda",
        "un": "gruppo piatto nuovo punto numero buco gettone minuto terzo giro giocatore mazzetto "
        "PC anno giorno",
    },
}
# Portuguese engines say "um" and "dois", which suit every other noun. Plurals add an s.
PORTUGUESE_FEMININE = (
    "carta dezena unidade resposta pergunta fila ficha vaza rodada jogada partida vitória estrela "
    "amarela escopa pilha peça conta maneira mão hora parte casa vez"
)
_PORTUGUESE_COUNT = re.compile(
    rf"(?<![\w,.−/-])([2-9]?)([12]) (?=(?:{'|'.join(PORTUGUESE_FEMININE.split())})s?\b)"
)
_ONE_AND_WORD = re.compile(r"(?<![\w,.−'’/-])1 (\w+)")
_GERMAN_DATIVE = re.compile(r"\b(mit|in|nach|von|aus|zu|bei|auf|seit|vor) $", re.IGNORECASE)
_GERMAN_OBJECT = re.compile(
    r"\b(für|um|ha[bs]?t|haben|(bekomm|gewinn|brauch|nimm|zieh|verlier|sag|hol|gib|mach)\w*)\b"
    r"[^.:!?]*$",
    re.IGNORECASE,
)


def with_agreement(text: str, language: str) -> str:
    if language == "pt":
        return _PORTUGUESE_COUNT.sub(_in_portuguese_feminine, text)

    def written(found: re.Match[str]) -> str:
        for one, nouns in NOUNS.get(language, {}).items():
            if found[1] in nouns.split():
                before = text[: found.start()]
                return f"{_in_german_case(one, before) if language == 'de' else one} {found[1]}"
        return found[0]

    return _ONE_AND_WORD.sub(written, text)


def _in_german_case(one: str, before: str) -> str:
    if _GERMAN_DATIVE.search(before):
        return "einer" if one == "eine" else "einem"
    return "ein" if one == "einen" and not _GERMAN_OBJECT.search(before) else one


def _in_portuguese_feminine(count: re.Match[str]) -> str:
    """The last digit agrees after the tens too: "vinte e duas cartas"."""
    tens = f"{count[1]}0 e " if count[1] else ""
    return tens + ("uma " if count[2] == "1" else "duas ")
