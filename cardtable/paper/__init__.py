"""Makes printable sheets as vector PDF. Each function returns the file's bytes."""
