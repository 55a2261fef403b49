"""Provides speech, sound, screen reader support and one-switch scanning."""
