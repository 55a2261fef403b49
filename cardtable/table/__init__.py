"""Holds what the games' tables share. A table draws from views, and can only send commands."""
