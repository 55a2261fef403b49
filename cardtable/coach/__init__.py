"""Decides what a game asks of a child, what help they get, and what they are likely to know."""
