"""Chooses the picture on each rule's card in Invent a game, written as in `About`."""

from cardtable.engine.game import AnyGame
from cardtable.games.materials import materials_of

# The options that several games have. "{}" is its value, or "?" while it is switched off.
_PICTURES = {
    "deck": "3r 3h",
    "turn_limit": "{} icon:flag",
    "target": "icon:plus = {}",
    "grid": "grid:{}",
    "pairs": "icon:friend icon:friend",
    "operation": "+ − ×",
    "trumps": "4p icon:crown",
    "scoring": "8r icon:count",
}
# These are counts of cards, and are shown as so many.
_BACKS = ("face_down", "hand_size")


def picture_of(game: AnyGame, key: str) -> str:
    """An option with no picture of its own has its game's."""
    value = game.options[key]
    if key in _BACKS:
        return "back " * value or "0"
    if key == "top":
        lowest, *_, highest = sorted(game.deck)
        return f"{lowest} → {highest}"
    if key == "cards_per_turn":
        return "3r" if value == 1 else "3r + 2y"
    if key == "lowest_wins":
        return f"{'1b' if value else '9b'} icon:trophy"
    pictures = {**_PICTURES, **materials_of(game).option_pictures}
    shown = value or ("0" if key.endswith("_points") else "?")
    return pictures.get(key, game.about.picture).format(shown)
