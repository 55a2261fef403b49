"""Holds the screens on which a child chooses, sets up and plays a game."""
