"""Cardtable: card games in which children practise maths."""

__version__ = "0.3.0"
