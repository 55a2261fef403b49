"""Holds the laptop's database with all its SQL, its spare copy, and safe writing of files."""
