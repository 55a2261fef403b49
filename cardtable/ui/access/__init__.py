"""Other ways in and out: speech, sound, screen readers and one-switch scanning."""
