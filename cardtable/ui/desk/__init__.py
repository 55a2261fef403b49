"""Holds the teacher's desk: pupils, lessons, progress and printing."""
