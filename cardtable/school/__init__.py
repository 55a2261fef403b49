"""Stores and exchanges what a laptop knows: settings, games, pupils, lessons and results."""
