"""Tells Next for you that War leaves nothing to choose."""

from cardtable.games.practice import Practice


class WarPractice(Practice):
    has_choices = False
