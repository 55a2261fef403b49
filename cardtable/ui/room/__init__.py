"""Holds a room's screens. Only `navigation` and `play_together` load before one is used."""
