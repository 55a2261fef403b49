"""Fits a game to people of different ages who share a laptop."""

from cardtable.coach.coach import coach_for
from cardtable.play.fairness import GROWN_UP_AGE
from cardtable.play.players import GROWN_UP
from cardtable.play.setup import Setup
from cardtable.school.child.offers import Offer, own_setup
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil


def seats_for_friends(laptop: Laptop, offer: Offer) -> int:
    """How many people sit down: two, or as many of those signed in as the game allows."""
    most = offer.activity.game.players if offer.activity else max(offer.kind.player_counts)
    return max(2, min(laptop.people, most))


def _children(laptop: Laptop, setup: Setup) -> dict[int, Pupil]:
    """Those whose age is known, by seat."""
    aged = {each.id: each for each in laptop.playing if each.age}
    return {seat: aged[each.pupil] for seat, each in enumerate(setup.players) if each.pupil in aged}


def ages_at(laptop: Laptop, setup: Setup) -> dict[int, int]:
    """The age of each person whose age is known, by seat."""
    people = [seat for seat, each in enumerate(setup.players) if each.is_person]
    grown_ups = {seat: GROWN_UP_AGE for seat in people if setup.players[seat].animal == GROWN_UP}
    return grown_ups | {seat: child.age for seat, child in _children(laptop, setup).items()}


def at_own_levels(laptop: Laptop, setup: Setup) -> Setup:
    """Spares a child the questions that are beyond them, and asks an older child for more."""
    game, children = setup.game, _children(laptop, setup)
    coach, step = coach_for(game), setup.nearest_step
    from_age = max(game.about.from_age, step.from_age, coach.asks_from_age)
    youngest = min((each.age for each in children.values()), default=0)
    for seat, child in children.items():
        own_step = own_setup(laptop, type(game), child).nearest_step
        is_ahead = game.ladder.index(own_step) >= game.ladder.index(step) > 0
        help = setup.players[seat].help
        if child.age + is_ahead < from_age:
            help = coach.level_for_younger(help).key
        elif not help and child.age > youngest:
            help = coach.level_for_older(child.age).key
        setup = setup.with_player(seat, help=help)
    return setup
