"""Next for you is kept until the child plays again, since working it out slows every start.

The file holds no name or id. If it is missing or harmed, the advice is worked out afresh.
"""

import hashlib
import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardtable import __version__
from cardtable.bots import STRENGTHS
from cardtable.coach.recency import DAY
from cardtable.games import GAMES
from cardtable.school.child.next_step import Suggestion

FILE = "next-for-you.json"
# Answers fade by 3% in this time, which outlasts a weekend.
KEPT_SECONDS = 4 * DAY
_MOST_KEPT = 40
_HARM = (OSError, ValueError, TypeError, LookupError, RecursionError)


def kept_advice(
    folder: Path | None, grounds: object, advise: Callable[[], list[Suggestion]]
) -> list[Suggestion]:
    """`grounds` is all that the advice rests on, but for the date. Its `repr` is compared."""
    if not folder:
        return advise()
    key = hashlib.sha256(ascii((__version__, grounds)).encode()).hexdigest()[:24]
    kept: dict[str, Any] = {}
    with suppress(*_HARM):
        kept = dict(json.loads((folder / FILE).read_bytes()))
        at, rows = kept.pop(key)
        if 0 <= time.time() - at < KEPT_SECONDS and rows:
            return [_suggestion(*row) for row in rows]
    advice = advise()
    kept[key] = time.time(), [(game, step.key, *rest) for game, step, *rest in advice]
    with suppress(*_HARM):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE).write_text(json.dumps(dict(list(kept.items())[-_MOST_KEPT:])), "ascii")
    return advice


def _suggestion(
    game: str, key: str, target: int | None, opponent: str, chance: float | None
) -> Suggestion:
    step = {each.key: each for each in GAMES[game].ladder}[key]
    if opponent not in STRENGTHS or not isinstance(target, int | None):
        raise ValueError(opponent, target)
    return Suggestion(game, step, target, opponent, chance)
