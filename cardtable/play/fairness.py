"""Chooses the handicaps that Make it even offers to players of different ages."""

from collections.abc import Mapping

from cardtable.engine.game import AnyGame
from cardtable.engine.handicaps import Handicap
from cardtable.engine.zones import HAND
from cardtable.play.setup import Setup

# A grown-up counts as a little older than the oldest child whom the games are for.
GROWN_UP_AGE = 13
# A child who is this much younger gets a step's whole head start.
_YEARS_FOR_WHOLE_HEAD_START = 4


def can_open_cards(game: AnyGame) -> bool:
    return HAND[0] in game.zones and not game.open_handed


def can_give_head_start(game: AnyGame) -> bool:
    """Games without hands or choices are even already, and Dernier is won by going out."""
    has_choices = HAND[0] in game.zones or game.has_return_game
    return has_choices and not game.lowest_score_wins


def offered_handicaps(setup: Setup, ages: Mapping[int, int]) -> list[Handicap]:
    """A head start for the younger, or else open cards for the oldest. `ages` is by seat."""
    game, oldest = setup.game, max(ages.values())
    years = max(_YEARS_FOR_WHOLE_HEAD_START, oldest - min(ages.values()))
    whole = setup.nearest_step.head_start
    # More players share the same cards, and both partners' head starts count.
    starts = {
        seat: round(whole * (oldest - age) / years * 2 / game.players) for seat, age in ages.items()
    }
    shows_cards = can_open_cards(game) and not any(starts.values())
    if game.partnered:
        starts = _for_weaker_team(starts, ages)
    return [
        Handicap(
            head_start=starts.get(seat, 0), open_cards=shows_cards and ages.get(seat) == oldest
        )
        for seat in game.seats
    ]


def _for_weaker_team(starts: Mapping[int, int], ages: Mapping[int, int]) -> dict[int, int]:
    """Partners share a score, so only the difference counts. The team's youngest is given it."""
    teams = ([seat for seat in starts if seat % 2 == team] for team in (0, 1))
    stronger, weaker = sorted(teams, key=lambda team: sum(starts[seat] for seat in team))
    gap = sum(starts[seat] for seat in weaker) - sum(starts[seat] for seat in stronger)
    return {min(weaker, key=ages.__getitem__): gap} if gap else {}
