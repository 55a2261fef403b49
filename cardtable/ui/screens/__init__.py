"""Screens other than the card table."""
