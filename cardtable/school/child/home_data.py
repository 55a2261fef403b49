"""Gathers what Home shows to those who are signed in. Each part is worked out on first use."""

import time
from functools import cached_property

from cardtable.coach.memory import day_of
from cardtable.games import GAMES, MY_DECK_GAME
from cardtable.play.chosen_deal import MY_DECK
from cardtable.school.child.history import history_of
from cardtable.school.child.next_step import Suggestion
from cardtable.school.child.offers import Offer, is_my_deck, offers
from cardtable.school.child.players import family, names_here
from cardtable.school.child.rewards import Rewards, rewards_of
from cardtable.school.child.suggestion_cache import kept_advice
from cardtable.school.laptop import Laptop
from cardtable.school.saved_games import SavedGame

_OLDEST_FOR_PICTURES, _OLDEST_FOR_MEETING, _OLDEST_NON_READER = 4, 5, 6


class HomeData:
    def __init__(self, laptop: Laptop) -> None:
        self._laptop, self._history = laptop, history_of(laptop)
        self.playing = laptop.playing
        self.offers = offers(laptop)
        self.has_pupils, self.has_family = bool(laptop.pupils.all()), bool(family(laptop))
        # A parent must be able to bring back the last child whom they removed.
        self.has_family |= any(not each.class_id for each in laptop.pupils.recently_deleted.all())
        self._games = {offer.kind.name: offer for offer in self.offers if not offer.activity}
        # Two children are offered what suits the younger.
        self._youngest = min(laptop.playing, key=lambda each: each.age or 99, default=None)
        self._age = self._youngest.age if self._youngest else 0

    @cached_property
    def names(self) -> list[str]:
        """Of those who are playing, told apart from their namesakes."""
        names = names_here(self._laptop, self.playing) if self.playing else {}
        return [names[each.id] for each in self.playing]

    @cached_property
    def rewards(self) -> Rewards:
        return rewards_of(self._laptop) if len(self.playing) > 1 else Rewards(self._history.played)

    @cached_property
    def unfinished(self) -> list[SavedGame]:
        """The newest first."""
        if self._laptop.needs_name:
            return []  # the guest's, which a pupil would take for their own
        on_offer = {offer.kind.name for offer in self.offers}
        has_deck = self._laptop.lesson and self._laptop.lesson.deck
        saved = self._laptop.games.unfinished()
        return [e for e in saved if e.record.game in on_offer or (has_deck and is_my_deck(e))]

    @property
    def to_continue(self) -> SavedGame | None:
        """The newest game that leaves out nobody who is signed in."""
        together = self.playing if len(self.playing) > 1 else ()
        return next((each for each in self.unfinished if each.seats_all(together)), None)

    @property
    def offers_my_deck(self) -> bool:
        """It is one child's, so it is not offered to two."""
        return len(self.playing) < 2 and MY_DECK_GAME in self._games

    @property
    def suggests_my_deck(self) -> bool:
        """Once a day. A young child's very first game is Next for you, which has a tutorial."""
        can_start = bool(self._history.played) or self._age > _OLDEST_NON_READER
        return self.offers_my_deck and can_start and not self.has_played_deck_today

    @property
    def unfinished_deck(self) -> SavedGame | None:
        """Only today's, since an older one lacks the facts that have come due."""
        today, decks = day_of(time.time()), filter(is_my_deck, self.unfinished)
        return next((each for each in decks if day_of(each.saved_at.timestamp()) == today), None)

    @property
    def has_played_deck_today(self) -> bool:
        today = day_of(time.time())
        return any(
            each.step == MY_DECK and day_of(each.at) == today for each in self._history.games
        )

    def has_unfinished(self, offer: Offer) -> bool:
        return any(
            each.record.game == offer.kind.name and not is_my_deck(each) for each in self.unfinished
        )

    @cached_property
    def _ranked(self) -> list[Suggestion]:
        is_own = self._youngest in (None, *self._laptop.playing[:1])
        history = self._history if is_own else history_of(self._laptop, self._youngest)
        grounds = history.played, self._age, list(self._games)
        return kept_advice(self._laptop.cache, grounds, lambda: history.adviser.ranked(self._games))

    @property
    def _is_youngest(self) -> bool:
        return 0 < self._age <= _OLDEST_FOR_PICTURES

    @property
    def suggestions(self) -> list[Suggestion]:
        """The best first. The youngest get no game that is meant for children at school."""
        if not self._is_youngest:
            return self._ranked
        return [s for s in self._ranked if GAMES[s.game].about.from_age <= _OLDEST_FOR_PICTURES]

    @property
    def suits_pictures(self) -> bool:
        """Whether Home is only a few pictures."""
        return self._is_youngest and bool(self.suggestions)

    @property
    def next(self) -> Suggestion | None:
        return next(iter(self.suggestions or self._ranked), None)

    @property
    def suits_meeting(self) -> bool:
        """Whether Meet the cards has a tile."""
        return self._age <= _OLDEST_FOR_MEETING

    @property
    def newest_invention(self) -> Offer | None:
        return next((offer for offer in self.offers[::-1] if offer.activity), None)

    def others(self, count: int) -> list[Offer]:
        """The games that suit next best, made up with the youngest of the rest.

        The advice turns away from the game last finished, but a child will look for it.
        """
        names = list(
            dict.fromkeys([*(each.game for each in self.suggestions or self._ranked), *self._games])
        )
        shown = names[1 : count + 1]
        finished = [each for each in self._history.games if each.step != MY_DECK]
        if finished and finished[-1].game in names[count + 1 :]:
            shown[-1] = finished[-1].game
        return [self._games[name] for name in shown]
