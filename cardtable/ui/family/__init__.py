"""Holds the pages that Home leads to: all games, the sticker book, and the parents' page."""
