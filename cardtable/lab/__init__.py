"""Plays many games at once and compares rule sets. It does not use Qt."""
