"""Holds the pages that Home leads to: all games, the album, and the parents' page."""
