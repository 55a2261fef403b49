"""Holds each school year's unit of lessons: what they teach, and the decks and games they use."""
