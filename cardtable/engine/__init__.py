"""Provides what every game is built from: cards, zones, options, states, views and records."""
