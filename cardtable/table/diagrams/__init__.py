"""Lays out the picture of a way as pieces, which glide from one diagram to the next."""
