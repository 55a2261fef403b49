"""Runs a game for people. The host holds it, and each table plays back what the host sends."""
