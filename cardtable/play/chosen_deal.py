"""Names what a deal may have been chosen for. A record keeps this under `chosen_deal`."""

from collections.abc import Mapping

KEY = "chosen_deal"
MY_DECK, NEXT_FOR_YOU = "my-deck", "next-for-you"


def chosen_deal_of(extras: Mapping[str, object]) -> str:
    """Reads a record's extras. It is empty for an honest shuffle."""
    return next((each for each in (MY_DECK, NEXT_FOR_YOU) if extras.get(KEY) == each), "")
