"""Paints Cardtable's own vector art. `geometry` is plain arithmetic, and the rest use Qt."""
