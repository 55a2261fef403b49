"""Chooses the picture on each rule's card in Invent a game, written as in `About`."""

from cardtable.engine.game import AnyGame

# By an option's key. "{}" is its value, or "?" while it is switched off.
_PICTURES = {
    "top": "0b → {}r",
    "call": "2b = 2y icon:shout",
    "turn_limit": "{} icon:flag",
    "penalties": "2y → back back",
    "slap_sum": "icon:plus {} icon:hand",
    "match": "5y → 2y 5r",
    "effects": "10p icon:reverse icon:skip",
    "target": "icon:plus = {}",
    "grid": "grid:{}",
    "holes": "back icon:close back",
    "point_limit": "{} icon:star",
    "minutes": "{} icon:clock",
    "long_rows": "5c 7d 3s 2h",
    "red_negative": "4h → -4h",
    "flip_target": "back → 7c",
    "max_set": "{} icon:cards",
    "sets_per_turn": "{} icon:take",
    "sums": "7y = 3b 4r",
    "must_capture": "7y icon:take 7b",
    "scopa": "icon:broom → 1",
    "settebello": "7y → 1",
    "denari": "2y 5y 9y",
    "primiera": "7y 7b 6r 7p",
    "make": "icon:plus = {}",
    "equal_first": "7y = 7b",
    "pairs": "icon:friend icon:friend",
    "match_to": "{} icon:trophy",
    "operation": "+ − ×",
    "trumps": "4p icon:crown",
    "points": "8b → 8",
    "card_points": "3b → ?",
    "must_follow": "5y → 2y",
    "scoring": "8r icon:count",
    "hook": "icon:speak icon:skip",
    "last_round": "1 → {}",
    "exact_points": "icon:check → {}",
    "trick_points": "icon:take → {}",
    "miss_points": "icon:close → {}",
}
# These are counts of cards, and are shown as so many.
_BACKS = ("face_down", "hand_size")


def picture_of(game: AnyGame, key: str) -> str:
    """An option with no picture of its own has its game's."""
    value = game.options[key]
    if key in _BACKS:
        return "back " * value or "0"
    if key == "cards_per_turn":
        return "3r" if value == 1 else "3r + 2y"
    if key == "lowest_wins":
        return f"{'1b' if value else '9b'} icon:trophy"
    shown = value or ("0" if key.endswith("_points") else "?")
    return _PICTURES.get(key, game.about.picture).format(shown)
